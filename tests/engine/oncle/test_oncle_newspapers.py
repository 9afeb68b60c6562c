"""O10 to O13: doubles, squares and La Trompette du Soir."""

import pytest
from trading_hall import EDITION, Hall, edition_with, only, played

import picaillos
from picaillos.core.events import Paid
from picaillos.core.ledger import HOUSE
from picaillos.oncle import Buy, Decline, Phase, Roll
from picaillos.oncle.events import (
    Bought,
    Dividend,
    KioskRefilled,
    NewspaperRead,
    OfferMissed,
    QuotationChanged,
    SquareReached,
)


def paper(effect):
    return edition_with(newspapers=[{"id": "only", "headline": "News", "effect": effect}])


def test_o10_a_double_changes_the_quotation_then_the_square_then_the_newspaper():
    hall = Hall()
    events = hall.roll(33, 4000, "reward")
    order = [type(event) for event in events[1:6]]
    assert order == [QuotationChanged, SquareReached, Paid, NewspaperRead, Paid]
    assert (hall.view.quotation, hall.cash[0]) == (4000, 10_000 - 100 + 2500)
    assert hall.match.to_act == "Bob"


@pytest.mark.parametrize(
    ("double", "change"), [(11, -100), (22, -3000), (33, -100), (44, -100), (55, -100), (66, 3000)]
)
def test_o10_squares_22_and_66_differ_from_the_rest(double, change):
    hall = Hall()
    assert only(hall.roll(double, 4000, "birthday"), Paid)[0].rule == "O10"
    assert hall.cash == [10_000 + change, 10_000, 10_000]


@pytest.mark.parametrize(("number", "amount"), [(43, 4300), (52, 5200), (15, 1500)])
def test_o11_a_roll_counts_in_hundreds(number, amount):
    hall = Hall()
    hall.read("birthday")
    assert only(hall.roll(number), Paid) == [Paid(HOUSE, "Ada", amount, "O11", amount)]


def test_o11_everyone_rolls_from_the_roller_each_settled_before_the_next():
    hall = Hall()
    hall.roll(12)
    hall.read("income-tax")
    assert hall.view.still_to_roll == ("Bob", "Cy", "Ada")
    for player in ("Bob", "Cy", "Ada"):
        assert (hall.view.phase, hall.match.actions()) == (Phase.NEWSPAPER, [Roll(player)])
        assert hall.view.newspaper.id == "income-tax"
        seen = hall.view.newspaper_rolls
        assert only(hall.roll(21), Paid) == [Paid(player, HOUSE, 2100, "O11", 2100)]
    assert [(roll.player, roll.amount) for roll in seen] == [("Bob", 2100), ("Cy", 2100)]
    assert (hall.view.roller, hall.view.phase, hall.view.newspaper) == ("Cy", Phase.TURN, None)


@pytest.mark.parametrize(
    ("newspaper", "changes"),
    [
        ("birthday", [1200, 4300, 5400]),
        ("income-tax", [-1200, -4300, -5400]),
        ("parrot", [5400 - 1200, 1200 - 4300, 4300 - 5400]),
        ("charity-ball", [4300 - 1200, 1200 - 4300 + 5400, -5400]),
        ("new-will", [1200, -4300, 5400]),
    ],
)
def test_o11_rolls_are_paid_or_received_with_the_bank_or_another_player(newspaper, changes):
    hall = Hall(cash={"Ada": 10_100})
    hall.read(newspaper)
    for number in (12, 43, 54):
        hall.roll(number)
    assert [cash - 10_000 for cash in hall.cash] == changes


@pytest.mark.parametrize(
    ("newspaper", "changes"),
    [
        ("reward", [2500, 0, 0]),
        ("favourite", [2000, -1000, -1000]),
        ("record-year", [1200, 400, 0]),
        ("wet-summer", [3000, 0, 0]),
        ("stamp-duty", [-1500, -500, 0]),
        ("blue-fades", [-1000, -1000, 0]),
    ],
)
def test_o11_some_newspapers_need_no_roll(newspaper, changes):
    hall = Hall({"Ada": [12, 13, 61], "Bob": [62]}, cash={"Ada": 10_100})
    hall.read(newspaper)
    assert [cash - 10_000 for cash in hall.cash] == changes
    assert (hall.match.to_act, hall.view.phase) == ("Bob", Phase.TURN)


def test_o11_most_newspapers_make_everyone_roll():
    kinds = [newspaper.effect.kind for newspaper in EDITION.newspapers.values()]
    assert len(kinds) >= 30 and len(set(kinds)) >= 8
    assert sum(kind.rolls for kind in kinds) > len(kinds) / 2


def test_o12_a_double_changes_the_quotation_and_its_amount_stands():
    hall = Hall()
    hall.read("birthday")
    events = hall.roll(66, 5000)
    assert (hall.view.quotation, hall.cash[0]) == (5000, 9_900 + 6600)
    assert not only(events, (SquareReached, NewspaperRead))
    assert hall.match.actions() == [Roll("Bob")]


def test_o12_the_new_quotation_prices_the_sale_that_the_double_forces():
    hall = Hall({"Ada": [12, 13]}, cash={"Ada": 100})
    hall.read("income-tax", quotation=500)
    hall.roll(44, 5000)
    hall.play(hall.match.actions()[0])
    assert hall.cash[0] == 5000 - 4400


def test_o12_these_rolls_pay_no_dividend_and_buy_no_stock():
    hall = Hall({"Ada": [12]})
    hall.read("birthday")
    assert not only(hall.roll(12) + hall.roll(13), (Dividend, Bought))
    assert hall.view.owners == {12: "Ada"}


def test_o13_a_newspaper_lets_each_player_buy_one_stock():
    hall = Hall({"Cy": [12]})
    hall.read("spring-clean")
    assert (hall.view.phase, hall.view.offer.price) == (Phase.OFFER, 1500)
    assert len(hall.match.actions()) == 1 + 29
    events = hall.play(Buy("Ada", 65))
    assert events[:2] == (Bought("Ada", 65, 1500, False), Paid("Ada", HOUSE, 1500, "O13", 1500))
    with pytest.raises(picaillos.IllegalAction):
        hall.play(Buy("Bob", 65))
    hall.play(Decline("Bob"))
    hall.play(Buy("Cy", 13))
    assert hall.view.owners == {12: "Cy", 13: "Cy", 65: "Ada"}
    assert (hall.match.to_act, hall.view.phase) == ("Bob", Phase.TURN)


def test_o13_an_offer_passes_over_whoever_lacks_the_cash_or_comes_too_late():
    blue_offer = paper({"kind": "offer", "group": "blue"})
    hall = Hall({"Ada": [61, 62, 63, 64]}, cash={"Ada": 3000}, edition=blue_offer)
    assert only(hall.read("only"), OfferMissed) == [OfferMissed("Ada", 3000, sold_out=False)]
    assert hall.match.actions() == [Decline("Bob"), Buy("Bob", 65)]
    assert only(hall.play(Buy("Bob", 65)), OfferMissed) == [OfferMissed("Cy", 3000, sold_out=True)]


def test_o13_newspapers_go_back_only_when_the_kiosk_is_empty():
    match, size = played(["regular"] * 5, seed=3, target=500_000), len(EDITION.newspapers)
    seen = only(match.events(), (NewspaperRead, KioskRefilled))
    assert {event.newspaper.id for event in seen[:size]} == set(EDITION.newspapers)
    assert seen[size] == KioskRefilled()
