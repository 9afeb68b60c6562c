"""Where luck comes from, and where money moves."""

import random
from collections import Counter

import pytest

from picaillos import BadInput
from picaillos.core.chance import FACES, Chance
from picaillos.core.events import Paid
from picaillos.core.fairness import tally
from picaillos.core.ledger import HOUSE, Ledger
from picaillos.core.reading import Field


def throws(chance, number):
    return [chance.die() for _ in range(number)]


def test_a_seed_gives_these_dice_on_every_python():
    assert throws(Chance(1), 10) == [1, 6, 5, 2, 3, 3, 4, 5, 1, 1]


def test_unseeded_dice_ignore_the_global_generator():
    def after_seeding():
        random.seed(1)
        return throws(Chance(), 50)

    assert after_seeding() != after_seeding()


@pytest.mark.parametrize("seed", [1, None])
def test_dice_are_uniform_whatever_came_before(seed):
    dice = throws(Chance(seed), 60_000)
    pairs = Counter(zip(dice[::2], dice[1::2], strict=True))
    for first in FACES:
        # Fair unseeded dice fail this once in a hundred billion runs.
        assert tally([pairs[first, second] for second in FACES]).p_value > 1e-12
        assert 4_400 < sum(pairs[first, second] for second in FACES) < 5_600


def test_chance_notes_what_it_gave_once():
    chance = Chance(1)
    given = (chance.die(), chance.draw(["louvre", "pantheon"]))
    assert chance.collect() == given
    assert chance.collect() == ()


def test_a_replay_gives_the_record_and_leaves_a_seed_where_play_would():
    played, replayed = Chance(1), Chance(1)
    played.die()
    replayed.follow([Field(4)])
    assert replayed.die() == 4
    replayed.collect()
    assert throws(replayed, 20) == throws(played, 20)


@pytest.mark.parametrize(
    ("script", "cause"), [([], "missing"), ([7], "7 cannot come up"), ([1, 2], "do not call for")]
)
def test_a_replay_refuses_what_chance_could_not_give(script, cause):
    def throw_one():
        chance.die()
        chance.collect()

    chance = Chance()
    chance.follow([Field(luck) for luck in script])
    with pytest.raises(BadInput, match=cause):
        throw_one()


def test_a_short_payer_gives_what_he_has():
    told = []
    ledger = Ledger(["Ada", "Bob"], 10, told.append)
    assert ledger.pay("Ada", "Bob", 25, "P34") == 10
    assert ledger.purses == {"Ada": 0, "Bob": 20, HOUSE: 0}
    assert told == [Paid("Ada", "Bob", 10, "P34", owed=25)]


def test_the_bank_goes_below_zero_so_that_the_books_balance():
    ledger = Ledger(["Ada"], 10, [].append)
    ledger.issue("Ada", 500, "O6")
    assert ledger.purses == {"Ada": 510, HOUSE: -500}


def test_money_moves_no_other_way():
    ledger = Ledger(["Ada", "Bob"], 10, [].append)
    with pytest.raises(ValueError, match="negative"):
        ledger.pay("Ada", "Bob", -5, "P16")
    with pytest.raises(TypeError):
        ledger.purses["Ada"] = 1_000
