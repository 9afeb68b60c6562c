"""P14 to P25, and P34."""

import pytest
from paris_scenes import NAMES, POT, Scene, moments, of_kind, payments

import picaillos
from picaillos.core.actions import HandOver, Roll
from picaillos.paris.actions import (
    Decline,
    Go,
    Perform,
    Refuse,
    ReportLapse,
    RetractLapse,
    SetForfeit,
    Stay,
    Volunteer,
)
from picaillos.paris.events import Blocked, Performed, Refused, Released, Sent, Visited
from picaillos.paris.view import Act, Performance, Phase


def lapses(scene):
    return {a.tourist for a in scene.match.interruptions() if isinstance(a, ReportLapse)}


def test_p14_a_verse_costs_nothing():
    scene = Scene()
    scene.land("Bob", "bruant")
    assert scene.match.actions() == [Perform("Bob"), Refuse("Bob")]
    assert payments(scene.play(Perform("Bob"))) == []
    assert scene.match.actions() == [Roll("Cy")]


def test_p14_no_verse_costs_20_and_5_a_head():
    scene = Scene()
    scene.land("Bob", "bruant")
    assert payments(scene.play(Refuse("Bob"))) == [
        *(("Bob", name, 5, "P14") for name in ("Cy", "Agent", "Ada")),
        ("Bob", POT, 20, "P14"),
    ]


@pytest.mark.parametrize("table", [{"computers": NAMES[:4]}, {"performances": False}])
@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize(("point", "fine"), [("bruant", 35), ("asile", 20), ("halle-aux-vins", 10)])
def test_p14_p18_p19_a_die_decides_for_computers_or_with_performances_off(table, die, point, fine):
    scene = Scene(**table)
    scene.dice = [die]
    events = scene.land("Ada", point)
    certain = 20 if point == "halle-aux-vins" else 0
    assert len(of_kind(Refused if die % 2 else Performed, events)) == 1
    assert scene.match.money["Ada"] == 200 - certain - fine * (die % 2)
    assert scene.match.actions() == [Roll("Bob")]


def test_p15_each_lapse_costs_5_and_leaves_the_turn_alone():
    scene = Scene()
    assert lapses(scene) == set()
    scene.land("Ada", "muette")
    scene.roll("Bob", 2)
    choices = scene.match.actions()
    for reporter in ("Agent", "Cy"):
        assert payments(scene.play(ReportLapse(reporter, "Ada"))) == [("Ada", POT, 5, "P15")]
    assert (lapses(scene), scene.match.actions()) == ({"Ada"}, choices)


def test_p15_a_retracted_lapse_gives_back_only_what_it_cost():
    scene = Scene()
    scene.land("Ada", "muette")
    scene.set_purse("Ada", 3)
    scene.play(ReportLapse("Bob", "Ada"))
    assert payments(scene.play(RetractLapse("Bob", "Ada"))) == [(POT, "Ada", 3, "P15")]
    with pytest.raises(picaillos.IllegalAction):
        scene.play(RetractLapse("Bob", "Ada"))


def test_p15_the_next_visit_ends_the_silence():
    scene = Scene()
    scene.land("Ada", "muette")
    assert of_kind(Released, scene.land("Ada", *scene["Ada"].cards)) == [Released("Ada")]
    assert lapses(scene) == set()


def test_p15_with_no_sight_left_the_silence_lasts():
    scene = Scene()
    scene.give_ticket("Ada", "gare-du-nord")
    scene.land("Ada", "muette")
    scene.land("Ada", "louvre")
    assert lapses(scene) == {"Ada"}


@pytest.mark.parametrize("point", ["bruant", "asile"])
def test_p15_a_silenced_tourist_still_performs_with_no_lapse(point):
    scene = Scene()
    scene.land("Ada", "muette")
    scene.land("Ada", point)
    assert lapses(scene) == set()
    scene.play(Perform("Ada"))
    assert lapses(scene) == {"Ada"}


@pytest.mark.parametrize("table", [{"computers": ["Ada"]}, {"performances": False}])
def test_p15_a_computer_never_lapses(table):
    scene = Scene(**table)
    scene.land("Ada", "muette")
    assert scene["Ada"].silent and lapses(scene) == set()


def test_p16_cambronne_costs_5_a_head_and_10():
    assert payments(Scene().land("Cy", "cambronne")) == [
        *(("Cy", name, 5, "P16") for name in ("Agent", "Ada", "Bob")),
        ("Cy", POT, 10, "P16"),
    ]


def test_p17_glaciere_costs_10_and_a_bed_at_boucicaut():
    scene = Scene()
    assert payments(scene.land("Ada", "glaciere")) == [("Ada", POT, 10, "P17")]
    assert scene["Ada"].point == "hopital-boucicaut"


def test_p18_a_story_costs_nothing():
    scene = Scene()
    scene.land("Ada", "asile")
    assert scene.match.view().performance == Performance("Ada", Act.STORY)
    assert payments(scene.play(Perform("Ada"))) == []


def test_p18_volunteers_are_asked_from_the_left_and_paid_20():
    scene = Scene()
    scene.land("Bob", "asile")
    scene.play(Refuse("Bob"))
    assert scene.match.actions() == [Volunteer("Cy"), Decline("Cy")]
    scene.play(Decline("Cy"))
    paid = payments(scene.play(Volunteer("Ada")))
    assert paid == [("Bob", "Ada", 20, "P18"), ("Bob", POT, 20, "P18")]
    assert scene.match.actions() == [Roll("Cy")]


def test_p18_with_no_volunteer_only_the_pot_is_paid_and_computers_are_not_asked():
    scene = Scene(computers=["Cy"])
    scene.land("Bob", "asile")
    scene.play(Refuse("Bob"))
    assert payments(scene.play(Decline("Ada"))) == [("Bob", POT, 20, "P18")]


def test_p18_a_human_may_volunteer_for_a_computer():
    scene = Scene(computers=["Ada"])
    scene.dice = [3]
    scene.land("Ada", "asile")
    assert scene.match.actions() == [Volunteer("Bob"), Decline("Bob")]


@pytest.mark.parametrize(("answer", "fine"), [(Perform, []), (Refuse, [("Ada", POT, 10, "P19")])])
def test_p19_a_fine_that_is_no_ticket_then_a_forfeit(answer, fine):
    scene = Scene()
    paid = payments(scene.land("Ada", "halle-aux-vins"))
    assert paid == [("Ada", "Agent", 10, "P19"), ("Ada", POT, 10, "P19")]
    assert scene.match.actions() == [SetForfeit("Agent", "")]
    scene.play(SetForfeit("Agent", "Hop <b>à</b> cloche-pied"))
    assert scene.match.view().performance.text == "Hop <b>à</b> cloche-pied"
    assert payments(scene.play(answer("Ada"))) == fine
    assert (scene.match.view().last_ticketed, scene.match.to_act) == (None, "Bob")


def test_p19_only_the_agent_sets_a_forfeit_of_up_to_200_characters():
    scene = Scene()
    scene.land("Ada", "halle-aux-vins")
    for player, text in (("Agent", "x" * 201), ("Agent", "\ud800"), ("Agent", 3), ("Bob", "")):
        with pytest.raises(picaillos.IllegalAction):
            scene.play(SetForfeit(player, text))
    scene.play(SetForfeit("Agent", "x" * 200))
    assert scene.match.to_act == "Ada"


def test_p19_a_typed_forfeit_survives_a_save():
    games = (moment for seed in range(50) for moment in moments(seed))
    match = next(match for match, action in games if isinstance(action, SetForfeit))
    match.play(SetForfeit("Agent", 'Dire "coin-coin"\n🦆'))
    assert picaillos.loads(match.dumps()).view() == match.view()


def test_a_computer_that_takes_over_a_performance_answers_at_once():
    scene = Scene()
    scene.land("Ada", "halle-aux-vins")
    scene.play(HandOver("Bob", "regular"))
    assert scene.match.view().phase is Phase.SET_FORFEIT
    scene.play(HandOver("Agent", "regular"))
    assert scene.match.actions() == [Perform("Ada"), Refuse("Ada")]
    scene.dice = [1]
    assert payments(scene.play(HandOver("Ada", "regular"))) == [("Ada", POT, 10, "P19")]
    assert scene.match.actions() == [Roll("Bob")]


def test_a_computer_that_takes_over_a_volunteer_declines():
    scene = Scene()
    scene.land("Ada", "asile")
    scene.play(Refuse("Ada"))
    scene.play(HandOver("Bob", "novice"))
    assert scene.match.actions() == [Volunteer("Cy"), Decline("Cy")]


@pytest.mark.parametrize(
    ("rule", "fortune", "to"),
    [
        ("p20", "couronnes", "cimetiere-montmartre"),
        ("p21", "caserne-des-pompiers", "pompe"),
        ("p23", "maraichers", "halles"),
        ("p23", "poissonniers", "halles"),
    ],
)
def test_p20_p21_p23_he_is_sent_away_and_pays_nothing(rule, fortune, to):
    scene = Scene()
    events = scene.land("Ada", fortune)
    assert of_kind(Sent, events) == [Sent("Ada", fortune, to, rule.upper())]
    assert (scene["Ada"].point, payments(events)) == (to, [])


@pytest.mark.parametrize(("answer", "end"), [(Stay, "vaugirard"), (Go, "la-villette")])
def test_p22_vaugirard_or_la_villette(answer, end):
    scene = Scene()
    scene.land("Ada", "vaugirard")
    assert scene.match.actions() == [Stay("Ada"), Go("Ada")]
    scene.play(answer("Ada"))
    assert (scene["Ada"].point, scene.match.to_act) == (end, "Bob")


@pytest.mark.parametrize("point", ["commerce", "bourse"])
@pytest.mark.parametrize(("pot", "profit"), [(50, 5), (3, 3), (0, 0)])
def test_p24_five_from_the_pot_or_what_it_holds(point, pot, profit):
    scene = Scene()
    scene.set_purse("Bob", 200 - pot)
    assert payments(scene.land("Ada", point)) == [(POT, "Ada", profit, "P24")]


def test_p25_being_sent_to_ones_sight_is_a_visit():
    scene = Scene()
    scene["Ada"].cards = ["halles"]
    assert of_kind(Visited, scene.land("Ada", "maraichers"))[0].sight == "halles"


@pytest.mark.parametrize(
    ("fortune", "to", "fee"),
    [("glaciere", "hopital-boucicaut", 10), ("vaugirard", "la-villette", 0)],
)
def test_p25_with_a_tourist_there_he_pays_and_stays_put(fortune, to, fee):
    scene = Scene()
    scene.put("Cy", to)
    assert of_kind(Blocked, scene.land("Ada", fortune)) == [Blocked("Ada", fortune, to, "Cy")]
    assert (scene["Ada"].point, scene.match.money["Ada"]) == (fortune, 200 - fee)
    assert scene.match.to_act == "Bob"


def test_p34_a_short_purse_pays_players_from_the_left_before_the_pot():
    scene = Scene()
    scene.set_purse("Bob", 7)
    paid = [(payee, amount) for _, payee, amount, _ in payments(scene.land("Bob", "cambronne"))]
    assert paid == [("Cy", 5), ("Agent", 2), ("Ada", 0), (POT, 0)]


def test_p34_no_picaillo_is_made_or_lost():
    for match, _ in moments(5, chaos=0.6, sights=3):
        view = match.view()
        assert sum(view.purses.values()) + view.pot == 5 * 200
        assert min(view.pot, *view.purses.values()) >= 0
