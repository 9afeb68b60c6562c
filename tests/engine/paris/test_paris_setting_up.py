"""P1 to P7."""

import pytest
from paris_scenes import BOARD, EDITION, NAMES, POT, Scene, of_kind, payments, played

import picaillos
from picaillos.core.actions import Roll
from picaillos.core.events import TurnBegan
from picaillos.paris.events import SightCardDrawn, Visited


def deal(players=5, **options):
    return picaillos.new_match("paris", NAMES[:players], seed=3, **options)


@pytest.mark.parametrize("players", [NAMES[:2], [*NAMES, "Gus"]])
def test_p1_one_agent_and_two_to_six_tourists(players):
    with pytest.raises(picaillos.BadInput, match="3 to 7 players"):
        picaillos.new_match("paris", players)


def test_p1_the_first_name_is_the_agent():
    view = deal().view()
    assert view.agent == "Agent"
    assert [tourist.name for tourist in view.tourists] == NAMES[1:5]


def test_p2_everyone_starts_with_200_and_the_pot_with_nothing_but_fares():
    view = deal().view()
    fares = {each.name: EDITION.travel_cards[each.gate].fare for each in view.tourists}
    assert view.purses == {"Agent": 200} | {name: 200 - fare for name, fare in fares.items()}
    assert view.pot == sum(fares.values())


@pytest.mark.parametrize("seed", range(20))
def test_p3_each_tourist_starts_on_a_different_gate_and_pays_its_fare(seed):
    match = picaillos.new_match("paris", NAMES, seed=seed)
    tourists = match.view().tourists
    assert len({each.gate for each in tourists}) == 6
    assert all(each.point == each.gate in BOARD.gates for each in tourists)
    assert payments(match.deal_events) == [
        (each.name, POT, EDITION.travel_cards[each.gate].fare, "P3") for each in tourists
    ]


@pytest.mark.parametrize(("tourists", "share"), [(2, 15), (3, 10), (4, 7), (5, 6), (6, 5)])
def test_p4_the_thirty_cards_are_shared_equally(tourists, share):
    view = deal(tourists + 1).view()
    assert view.options.sights == share
    assert all(len(each.cards) == 1 for each in view.tourists)


def test_p4_the_next_card_comes_with_a_visit():
    scene = Scene()
    (card,) = scene["Ada"].cards
    events = scene.land("Ada", card)
    assert of_kind(Visited, events) == [Visited("Ada", card, left=9)]
    assert of_kind(SightCardDrawn, events) == [SightCardDrawn("Ada", *scene["Ada"].cards)]
    assert scene["Ada"].seen == [card] != scene["Ada"].cards


def test_p4_no_card_is_dealt_twice():
    drawn = [event.sight for event in of_kind(SightCardDrawn, played(1, players=3).events())]
    assert len(drawn) == len(set(drawn)) > 15


def test_p5_an_open_hand_is_dealt_at_once_and_visited_in_any_order():
    scene = Scene(open_hand=True)
    assert len({card for each in scene.table.tourists.values() for card in each.cards}) == 30
    *others, last = scene["Ada"].cards
    events = scene.land("Ada", last)
    assert (scene["Ada"].seen, scene["Ada"].cards) == ([last], others)
    assert not of_kind(SightCardDrawn, events)


def test_p6_a_short_game_has_fewer_sights():
    match = played(2, sights=3)
    assert len(match.view().tourist(match.outcome.winner).seen) == 3


def test_p6_nobody_can_visit_more_than_his_share():
    assert deal(sights=7).view().options.sights == 7
    with pytest.raises(picaillos.BadInput, match="4 Tourists can visit at most 7 each, not 8"):
        deal(sights=8)


def test_p7_the_agent_leaves_the_prefecture_first():
    match = deal()
    assert (match.view().agent_point, match.actions()) == ("prefecture", [Roll("Agent")])


def test_p7_play_goes_left_and_nobody_plays_twice_or_passes():
    turns = [event.player for event in of_kind(TurnBegan, played(4).events())]
    assert turns == (NAMES[:5] * len(turns))[: len(turns)]


def test_a_view_is_a_snapshot():
    scene = Scene()
    before = scene.match.view()
    scene.land("Ada", "cambronne")
    assert (before.purses["Ada"], before.tourist("Ada").point) == (200, "porte-clichy")
    with pytest.raises(TypeError):
        before.purses["Ada"] = 0
