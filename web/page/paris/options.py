"""The options of a game, and how long it will last with them."""

from typing import cast

from htpy import Node

from page.shell.table.plan import Plan
from page.shell.widgets.fields import choice, switch
from page.shell.words import t
from picaillos.paris import GAME
from picaillos.paris.edition import ParisEdition

# Fitted to the median rounds of simulated games: see docs/paris-table.md.
ROUNDS_A_SIGHT = 4.75
ROUNDS_TO_THE_STATION = 2.0
ROUNDS_TO_AN_EASY_STATION = 0.9
OPEN_HAND = 0.85
"""Choosing the order of n sights takes as long as n to this power, drawn one by one."""
RIVALRY = 0.22
"""With more Tourists, the luckiest is home sooner."""
# Guesses, in seconds a turn.
COMPUTER, ALONE, IN_COMPANY, PERFORMING = 1.5, 9, 14, 3


def share(plan: Plan) -> int:
    """P4: the most sights that each Tourist of this table can visit."""
    edition = cast(ParisEdition, plan.edition or GAME.shipped_edition())
    return max(1, len(edition.sight_cards) // (len(plan.seats) - 1))


def fit(plan: Plan) -> None:
    if (plan.options["sights"] or 0) >= share(plan):
        plan.options["sights"] = None


def rounds(plan: Plan) -> float:
    options = plan.options
    sights = (options["sights"] or share(plan)) ** (OPEN_HAND if options["open_hand"] else 1)
    station = ROUNDS_TO_AN_EASY_STATION if options["easy_arrival"] else ROUNDS_TO_THE_STATION
    return float((ROUNDS_A_SIGHT * sights + station) * (4 / (len(plan.seats) - 1)) ** RIVALRY)


def minutes(plan: Plan) -> float:
    humans = sum(seat.level is None for seat in plan.seats)
    human = IN_COMPANY + PERFORMING * bool(plan.options["performances"]) if humans > 1 else ALONE
    return rounds(plan) * (humans * human + (len(plan.seats) - humans) * COMPUTER) / 60


def form(plan: Plan) -> Node:
    options, most = plan.options, share(plan)
    sights = {str(n): str(n) for n in range(1, most)}
    sights[""] = t("{n} (the full game)", "{n} (partie complète)", n=most)
    return [
        choice("sights", options["sights"], t("Sights to visit", "Lieux à visiter"), sights),
        switch(
            "performances",
            options["performances"],
            t("Songs, stories and forfeits", "Chansons, histoires et gages"),
            t(
                "Alone, they become small games. Switched off, a die decides.",
                "En solo, ce sont de petits jeux. Sans eux, le dé décide.",
            ),
        ),
        switch(
            "open_hand",
            options["open_hand"],
            t("Open hand", "Toutes les cartes en main"),
            t(
                "Get all your sights at once, and visit them in any order.",
                "Recevez tous vos lieux d'un coup, et visitez-les dans l'ordre de votre choix.",
            ),
        ),
        switch(
            "easy_arrival",
            options["easy_arrival"],
            t("Easy arrival", "Arrivée facile"),
            t(
                "Any walk that ends on your station wins, even a roundabout one.",
                "Tout trajet qui finit sur votre gare l'emporte, même par un détour.",
            ),
        ),
    ]
