"""P8 to P13, with the rulebook's examples."""

from itertools import pairwise
from random import Random

import pytest
from paris_scenes import BOARD, EDITION, Scene, of_kind, payments

import picaillos
from picaillos.paris.actions import Walk
from picaillos.paris.board import Constraint
from picaillos.paris.events import Stuck, Visited, Walked

STREETS = {frozenset(street["ends"]): street for street in EDITION.data["streets"]}
NEXT = {point: [other for ends in STREETS if point in ends for other in ends - {point}]
        for point in BOARD.points}  # fmt: skip
TRACKS = {(t["path"][0], t["die"]): tuple(t["path"]) for t in EDITION.data["red_tracks"]}


def naive_walks(path, steps):
    if steps:
        return [w for to in NEXT[path[-1]] for w in naive_walks((*path, to), steps - 1)]
    is_loop = path[0] == path[-1] and len(path) > 3
    return [path] if len(set(path)) == len(path) - is_loop else []


def naive_legal_walks(start, die, occupied, station):
    track = TRACKS.get((start, die))
    if track and track[-1] not in occupied:
        return [track]
    walks = [walk for walk in naive_walks((start,), die) if walk[-1] not in occupied]
    for steps in range(1, die):
        if any(walk[-1] == station for walk in naive_walks((start,), steps)):
            walks = [walk for walk in walks if walk[-1] != station]
            return [walk for walk in walks if walk[steps] == station] or walks
    return walks


@pytest.mark.parametrize("seed", range(5))
def test_stops_agree_with_a_naive_reading_of_the_rules(seed):
    stream = Random(seed)
    for _ in range(150):
        station = stream.choice([None, *BOARD.stations])
        near = [p for p in BOARD.points if not station or 0 < BOARD.distance(p, station) < 7]
        start, die = stream.choice(near), stream.randint(1, 6)
        if not station and stream.random() < 0.5:
            start, die = stream.choice(list(TRACKS))
        ends = sorted({walk[-1] for walk in naive_walks((start,), die)} - {start})
        occupied = stream.sample(ends, min(len(ends), stream.randint(0, 5)))
        legal = naive_legal_walks(start, die, occupied, station)
        stops = BOARD.stops(start, die, occupied, station)
        assert stops.keys() == {walk[-1] for walk in legal}
        assert all(path in legal and path[-1] == stop for stop, path in stops.items())
        move = BOARD.move(start, die, occupied, station)
        allowed = {w for w in naive_walks((start,), die) if BOARD.allows(move, w, station)}
        assert allowed == set(legal)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("atlantis", 3), "start"),
        (("bastille", 7), "die"),
        (("bastille", 1, ["atlantis"]), "occupied"),
        (("bastille", 1, (), "louvre"), "station"),
    ],
)
def test_stops_names_a_bad_argument(arguments, cause):
    with pytest.raises(picaillos.BadInput, match=f"^{cause}: "):
        BOARD.stops(*arguments)


def test_changing_the_stops_does_not_change_the_board():
    BOARD.stops("louvre", 2).clear()
    assert BOARD.stops("louvre", 2)


@pytest.mark.parametrize("die", range(2, 7))
def test_p8_luna_park_reaches_the_arc_de_triomphe_on_two_to_six(die):
    assert len(BOARD.stops("luna-park", die)["arc-de-triomphe"]) == die + 1


def test_p8_any_legal_path_is_taken_and_recorded_whole():
    scene = Scene()
    scene.roll("Ada", 6, "louvre")
    listed = {action.stop: action for action in scene.match.actions()}
    assert len(listed) == len(scene.match.actions())
    path = next(w for w in BOARD.walks("louvre", 6) if w != listed[w[-1]].path)
    assert scene.table.listed(Walk("Ada", path)) == listed[path[-1]]
    assert of_kind(Walked, scene.play(Walk("Ada", path)))[0].path == path
    assert scene.match.steps[-1].action.path == path


def test_p8_only_a_walk_of_the_roll_along_streets_is_legal():
    scene = Scene()
    scene.roll("Ada", 2, "louvre")
    path = scene.match.actions()[0].path
    wrong = [(), path[:2], path[::-1], (path[0], "zoo", path[2]), list(path), None, (path, {})]
    for action in [*(Walk("Ada", each) for each in wrong), Walk("Bob", path)]:
        with pytest.raises(picaillos.IllegalAction):
            scene.play(action)


def test_p9_nobody_steps_forward_and_back():
    assert all(point not in BOARD.stops(point, 2) for point in BOARD.points)


def test_p9_a_six_loops_from_bercy_over_two_bridges():
    scene = Scene()
    loop = next(
        walk
        for walk in BOARD.walks("bercy", 6)
        if walk[-1] == "bercy"
        and sum("bridge" in STREETS[frozenset(ends)] for ends in pairwise(walk)) == 2
    )
    assert of_kind(Walked, scene.walk("Ada", *loop))[0].path == loop


def test_p10_a_tourist_passes_another_but_does_not_stop_on_him():
    scene = Scene()
    start, middle, end = BOARD.walks("louvre", 2)[0]
    scene.put("Bob", middle)
    scene.roll("Ada", 1, start)
    assert middle not in scene.stops()
    scene.walk("Ada", start, middle, end)
    assert scene["Ada"].point == end


def test_p10_walking_onto_the_agent_is_free():
    scene = Scene()
    assert payments(scene.land("Ada", "prefecture")) == []
    assert scene["Ada"].point == scene.table.agent_point


@pytest.mark.parametrize(
    ("die", "end"), [(3, "halle-aux-vins"), (5, "halle-aux-vins"), (6, "couronnes")]
)
def test_p11_bastille_sends_three_five_and_six_down_red_tracks(die, end):
    assert BOARD.stops("bastille", die) == {end: TRACKS["bastille", die]}


def test_p11_a_six_from_bastille_ends_at_the_cimetiere_montmartre():
    scene = Scene()
    events = scene.walk("Ada", *TRACKS["bastille", 6])
    assert of_kind(Walked, events)[0].constraint is Constraint.RED_TRACK
    assert scene["Ada"].point == "cimetiere-montmartre"


@pytest.mark.parametrize("die", [1, 2, 4])
def test_p11_other_rolls_from_bastille_are_free_red_streets_included(die):
    stops = BOARD.stops("bastille", die)
    assert len(stops) > 1 and TRACKS["bastille", 6][die] in stops


def test_p11_a_red_track_beats_a_winning_roll():
    cases = [(p, d, s) for p, d in TRACKS for s in BOARD.stations if BOARD.distance(p, s) == d]
    assert cases
    assert all(s not in BOARD.stops(p, d, station=s) for p, d, s in cases)


def test_p12_an_occupied_track_end_frees_the_roll():
    move = BOARD.move("bastille", 3, ["halle-aux-vins"])
    assert move.constraint is Constraint.TRACK_TAKEN
    assert move.stops.keys() == BOARD.reach("bastille", 3).keys() - {"halle-aux-vins"}


def test_p12_with_no_stop_he_stays_and_the_point_does_nothing():
    scene = Scene(players=7)
    for name, point in zip(list(scene.table.tourists)[1:], NEXT["cambronne"], strict=False):
        scene.put(name, point)
    events = scene.roll("Ada", 1, "cambronne")
    assert of_kind(Stuck, events) == [Stuck("Ada", "cambronne", 1)]
    assert (payments(events), scene.match.to_act) == ([], "Bob")


def test_p13_passing_over_a_sight_or_a_fortune_does_nothing():
    scene = Scene()
    scene["Ada"].cards = ["louvre"]
    for point in ("louvre", "cambronne"):
        before, *_, after = NEXT[point]
        events = scene.walk("Ada", before, point, after)
        assert not of_kind(Visited, events) and not payments(events)


def test_p13_a_point_acts_each_time():
    scene = Scene()
    scene.land("Ada", "cambronne")
    scene.land("Ada", "cambronne")
    assert scene.match.money["Ada"] == 200 - 2 * 25
