"""O1 to O9: the deal, the dice, the quotation, sales, dividends and purchases."""

import json
from collections import Counter

import pytest
from trading_hall import EDITION, NAMES, Hall, dividend_of, only, played

import picaillos
from picaillos.core.events import Paid, Rolled, TurnBegan
from picaillos.core.ledger import HOUSE
from picaillos.oncle import Phase, Roll, Sell, notes
from picaillos.oncle.events import Bought, Dealt, Dividend, FirstPlayerDrawn, QuotationChanged, Sold


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_o1_each_starts_with_10000_and_four_different_stocks(seats):
    match = picaillos.new_match("oncle", NAMES[:seats], seed=seats)
    view = match.view()
    assert list(view.cash.values()) == [10_000] * seats
    assert [len(held) for held in view.holdings.values()] == [4] * seats
    assert len(view.owners) == 4 * seats
    assert {dealt.player: dealt.stocks for dealt in only(match.events(), Dealt)} == view.holdings


@pytest.mark.parametrize("seats", [2, 6])
def test_o1_takes_three_to_five_players(seats):
    with pytest.raises(picaillos.BadInput, match="3 to 5 players"):
        picaillos.new_match("oncle", list("ABCDEF")[:seats])


def test_o1_the_rulebooks_notes_make_up_the_stake():
    assert notes(10_000) == {5_000: 1, 1_000: 3, 500: 3, 100: 5}
    for cash in range(0, 60_000, 700):
        assert sum(note * count for note, count in notes(cash).items()) == cash


def test_o2_the_first_player_is_drawn_by_lot():
    firsts = Counter()
    for seed in range(150):
        match = picaillos.new_match("oncle", NAMES[:3], seed=seed)
        assert only(match.events(), FirstPlayerDrawn) == [FirstPlayerDrawn(match.to_act)]
        firsts[match.to_act] += 1
    assert min(firsts[name] for name in NAMES[:3]) > 30


def test_o2_play_goes_left_and_the_bank_never_runs_out():
    hall = Hall({"Ada": [61, 62, 63, 64, 65]}, target=1_000_000)
    turns = [only(hall.roll(65), TurnBegan)[0].player for _ in range(30)]
    assert turns == ["Bob", "Cy", "Ada"] * 10
    assert sum(hall.cash) == 30_000 + 30 * 5 * dividend_of(65)


@pytest.mark.parametrize(("dice", "number"), [((5, 2), 52), ((5, 3), 53), ((2, 5), 25)])
def test_o3_five_and_two_are_52_and_not_7(dice, number):
    hall = Hall()
    events = hall.roll(number)
    assert only(events, Rolled)[0].dice == hall.view.dice == dice
    assert hall.view.owners == {number: "Ada"}


def test_o3_there_are_thirty_stocks_and_six_doubles():
    assert len(EDITION.companies) == 30
    assert list(EDITION.squares) == [11, 22, 33, 44, 55, 66]


def test_o4_the_quotation_changes_on_every_double_and_only_then():
    for step in played(["regular"] * 4, seed=1).steps:
        doubles = [roll for roll in only(step.events, Rolled) if roll.dice[0] == roll.dice[1]]
        assert len(only(step.events, QuotationChanged)) == len(doubles)


def test_o4_quotations_repeat_in_the_order_first_seen():
    match = played(["never-sell"] * 4, seed=2, target=200_000)
    changes, size = only(match.events(), QuotationChanged), len(EDITION.quotations)
    cards = [change.quotation for change in changes]
    assert len(cards) > 2 * size
    assert sorted(cards[:size]) == sorted(EDITION.quotations)
    assert cards[size:] == cards[:-size]
    assert [change.first_time for change in changes].count(True) == size
    assert match.view().quotations_seen == tuple(cards[:size])


def test_o4_a_record_holds_only_the_top_card():
    match = picaillos.new_match("oncle", NAMES[:3])
    *stocks, quotation, _first = json.loads(match.dumps())["deal"]
    assert sorted(stocks) == sorted(match.view().owners)
    assert (quotation,) == match.view().quotations_seen


def test_o5_the_roller_may_sell_one_stock_before_rolling():
    hall = Hall({"Ada": [12, 13]})
    assert hall.match.actions() == [Roll("Ada"), Sell("Ada", 12), Sell("Ada", 13)]
    events = hall.play(Sell("Ada", 12))
    assert events == (Sold("Ada", 12, 2000, False), Paid(HOUSE, "Ada", 2000, "O5", 2000))
    assert hall.view.owners == {13: "Ada"}
    assert (hall.view.phase, hall.match.actions()) == (Phase.SOLD, [Roll("Ada")])


@pytest.mark.parametrize("sale", [Sell("Bob", 21), Sell("Ada", 21), Sell("Ada", 31)])
def test_o5_nobody_sells_out_of_turn_or_what_he_does_not_own(sale):
    with pytest.raises(picaillos.IllegalAction):
        Hall({"Ada": [12], "Bob": [21]}).play(sale)


def test_o6_his_own_stock_pays_him_its_dividend():
    hall = Hall({"Ada": [53]})
    assert only(hall.roll(53), Paid) == [Paid(HOUSE, "Ada", 1100, "O6", 1100)]
    assert hall.match.to_act == "Bob"


def test_o7_anothers_stock_pays_its_owner_who_pays_a_flat_500():
    hall = Hall({"Cy": [53, 54]})
    assert only(hall.roll(53), Dividend) == [Dividend("Cy", "Ada", 53, 1100, 2, 500)]
    assert hall.cash == [10_500, 10_000, 10_000 + 2200 - 500]


def test_o8_the_banks_stock_must_be_bought_even_the_one_just_sold():
    hall = Hall({"Ada": [45]})
    hall.play(Sell("Ada", 45))
    events = hall.roll(45)
    assert only(events, Bought) == [Bought("Ada", 45, 2000, True)]
    assert only(events, Paid) == [Paid("Ada", HOUSE, 2000, "O8", 2000)]
    assert hall.view.owners == {45: "Ada"}


def test_o9_three_blue_stocks_pay_three_times_the_dividend():
    hall = Hall({"Ada": [61, 63, 65, 12], "Bob": [62]})
    hall.roll(63)
    assert hall.cash[0] == 10_000 + 3 * dividend_of(63)


def test_o9_retail_pays_least_and_blue_most():
    assert list(EDITION.groups) == ["retail", "food", "transport", "leisure", "industry", "blue"]
    for company in EDITION.companies.values():
        assert company.group == list(EDITION.groups)[company.number // 10 - 1]
    dividends = [company.dividend for company in EDITION.companies.values()]
    assert dividends == sorted(dividends)
    assert dividends[0] >= 500


def test_a_view_is_a_snapshot_that_cannot_be_changed():
    hall = Hall()
    before = hall.view
    hall.roll(12)
    assert (before.cash["Ada"], before.owners, before.holdings["Ada"]) == (10_000, {}, ())
    with pytest.raises(TypeError):
        before.cash["Ada"] = 0
