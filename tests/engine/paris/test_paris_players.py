"""Computer players and the coach. Their strength is measured by `picaillos simulate`."""

from itertools import pairwise, permutations
from random import Random
from statistics import fmean

import pytest
from paris_scenes import BOARD, NAMES, Scene, imported, moments, village

import picaillos
from picaillos.core.players import finish
from picaillos.paris import GAME, odds, tour
from picaillos.paris.actions import Go, Stay, Walk
from picaillos.paris.odds import Atlas, Errand, heat_map
from picaillos.paris.preview import preview

COACH = GAME.coach()


def choice(level, scene, seed=0):
    return GAME.players[level](Random(seed)).choose(scene.match.view(), scene.match.actions())


def game(levels, seed, **options):
    computers = dict(zip(NAMES, levels, strict=False))
    match = picaillos.new_match("paris", list(computers), seed=seed, computers=computers, **options)
    players = {name: GAME.players[level](Random(name)) for name, level in computers.items()}
    while not match.outcome:
        match.play(players[match.to_act].choose(match.view(), match.actions()))
    return match


@pytest.mark.parametrize(
    "errand", [Errand(("halles",)), Errand(("gare-de-lyon",), "gare-de-lyon")], ids=str
)
def test_expected_turns_are_one_more_than_the_mean_of_the_best_stops(errand):
    resting = finish(Atlas(BOARD).odds(errand)).resting
    assert resting[errand.goals[0]] == 0
    for point in BOARD.points.keys() - errand.goals:
        best = [
            min((resting[end] for stop in stops for end in BOARD.landings(stop)), default=None)
            for stops in (BOARD.stops(point, die, (), errand.station) for die in range(1, 7))
        ]
        mean = fmean(resting[point] if turns is None else turns for turns in best)
        assert resting[point] == pytest.approx(1 + mean, abs=1e-3)


def test_p30_a_station_takes_six_turns_at_best():
    resting = finish(Atlas(BOARD).odds(Errand(("gare-de-lyon",), "gare-de-lyon"))).resting
    assert sorted(resting.values())[1] == pytest.approx(6, abs=0.01)


def test_the_heat_map_counts_a_fortune_as_the_place_it_sends_to():
    scene = Scene()
    scene["Ada"].cards = ["halles"]
    heat = finish(heat_map(scene.match.view(), "Ada"))
    assert heat.keys() == BOARD.points.keys()
    assert heat["halles"] == heat["maraichers"] == 0 < heat["louvre"] < heat["porte-saint-cloud"]


def test_thought_that_is_dropped_half_way_spoils_nothing_and_old_odds_are_forgotten(monkeypatch):
    monkeypatch.setattr(odds, "ERRANDS_KEPT", 1)
    board = imported(village()).board
    atlas, errand = Atlas(board), Errand(("p4",))
    dropped = atlas.odds(errand)
    for _ in range(20):
        next(dropped)
    first = finish(atlas.odds(errand))
    assert first == finish(Atlas(board).odds(errand))
    assert finish(atlas.odds(errand)) is first
    finish(atlas.odds(Errand(("p6",))))
    assert finish(atlas.odds(errand)) is not first


def test_p5_the_tour_starts_where_a_shortest_one_does():
    hand = ["zoo", "bastille", "louvre", "tour-eiffel", "parc-des-princes"]
    shortest = min(permutations(hand), key=lambda o: sum(BOARD.distance(*p) for p in pairwise(o)))
    detours = finish(tour.detours(BOARD, hand))
    assert detours[shortest[0]] == 0 < detours["louvre"]


@pytest.mark.parametrize("level", ["nearest", "novice", "regular", "expert"])
def test_every_level_takes_a_visit_or_a_win(level):
    scene = Scene()
    scene["Ada"].cards = ["arc-de-triomphe"]
    scene.roll("Ada", 5, "luna-park")
    assert choice(level, scene).stop == "arc-de-triomphe"
    scene.give_ticket("Ada", "gare-montparnasse")
    scene.roll("Ada", 1, "pasteur")
    assert choice(level, scene).stop == "gare-montparnasse"


@pytest.mark.parametrize("level", ["nearest", "regular", "expert"])
@pytest.mark.parametrize(("card", "answer"), [("buttes-chaumont", Go), ("pasteur", Stay)])
def test_p22_vaugirard_is_left_when_la_villette_is_nearer(level, card, answer):
    scene = Scene()
    scene["Ada"].cards = [card]
    scene.land("Ada", "vaugirard")
    assert choice(level, scene) == answer("Ada")


def test_the_expert_takes_a_bad_fortune_as_a_short_cut_where_nearest_does_not():
    scene = Scene()
    scene["Ada"].cards = ["parc-des-princes"]
    starts = [walk[-1] for walk in BOARD.walks("glaciere", 2)]
    scene.roll("Ada", 2, max(starts, key=BOARD.distances("parc-des-princes").get))
    assert choice("expert", scene).stop == "glaciere"
    scene["Ada"].cards = ["sacre-coeur"]
    scene.roll("Ada", 1, max(BOARD.neighbours["couronnes"], key=BOARD.distances("zoo").get))
    assert choice("expert", scene).stop == "couronnes" != choice("nearest", scene).stop


def test_nearest_takes_a_stop_fewest_steps_from_its_goal_or_its_prey():
    for match, action in moments(2, level="nearest", chaos=0, sights=3):
        if isinstance(action, Walk):
            view = match.view()
            if action.player == view.agent:
                targets = [t.point for t in view.tourists if t.name != view.last_ticketed]
            else:
                targets = view.tourist(action.player).goals
            steps = {a: min(BOARD.distance(a.stop, t) for t in targets) for a in match.actions()}
            assert steps[action] == min(steps.values())


@pytest.mark.parametrize("level", ["regular", "expert"])
def test_a_good_agent_walks_the_way_that_tickets_two(level):
    scene = Scene()
    street = BOARD.walks("louvre", 4)[0]
    scene.put("Ada", street[1])
    scene.put("Bob", street[2])
    scene.roll("Agent", 4, "louvre")
    assert preview(scene.match.view(), choice(level, scene)).ticketed == ("Ada", "Bob")


def test_better_tourists_finish_sooner_and_better_agents_take_more():
    def mean(figure, *levels):
        return fmean(figure(game(levels, seed, sights=5)) for seed in range(12))

    def turns(level):
        return mean(lambda match: match.turns, "random", level, level)

    def takings(level):
        return mean(lambda match: match.money["Agent"], level, *["nearest"] * 3)

    assert turns("expert") < turns("novice")
    assert takings("expert") > takings("novice") > takings("random")


def test_the_expert_plays_an_open_hand_and_an_imported_board():
    assert game(["expert"] * 3, 1, sights=3, open_hand=True, easy_arrival=True).outcome.winner
    assert game(["expert"] * 3, 1, edition=imported(village())).outcome.winner


def test_the_coach_weighs_every_action_and_puts_the_experts_first():
    expert = GAME.players["expert"](Random(0))
    for match, _ in moments(3, sights=2):
        view, actions = match.view(), match.actions()
        advice = finish(COACH.advise(view, actions))
        assert len(advice) == len(actions) and {each.action for each in advice} == set(actions)
        chances = finish(COACH.chances(view))
        assert sum(chances.values()) == pytest.approx(1) and chances["Agent"] == 0
        if isinstance(actions[0], Walk):
            figures = {each.action: each.figure for each in advice}
            assert figures[expert.choose(view, actions)] == pytest.approx(advice[0].figure)


def test_the_coach_favours_the_leader_and_is_sure_of_a_win():
    scene = Scene(sights=3)
    scene.give_ticket("Bob", "gare-montparnasse")
    assert finish(COACH.chances(scene.match.view()))["Bob"] > 0.7
    scene.roll("Bob", 1, "pasteur")
    best, second, *_ = finish(COACH.advise(scene.match.view(), scene.match.actions()))
    assert (best.action.stop, best.figure, best.chance) == ("gare-montparnasse", 0, 1)
    assert second.figure > 5.9 and second.chance < 1
