"""Starting games."""

from dataclasses import replace
from typing import Any

from page.shell.device import attic, settings
from page.shell.lids import LIDS
from page.shell.navigation import navigator
from page.shell.store.saves import Cover
from page.shell.table.box import Box
from page.shell.table.plan import Plan, Seat, settle_pawns
from page.shell.widgets.pawns import NAMES
from page.shell.words import t
from picaillos import Match


def start(plan: Plan) -> None:
    """Deal a game and go to it."""
    edition = plan.edition or attic.editions.in_use(LIDS[plan.game].open().game)
    sit_down(replace(plan, edition=edition).deal())


def sit_down(match: Match[Any]) -> None:
    attic.saves.put(match, Cover.of(match))
    navigator.go(f"#/game/{match.heading.id}")


def quick_game(game: str) -> None:
    start(usual_plan(LIDS[game].open()))


def usual_plan(box: Box[Any]) -> Plan:
    """One human, under the name last used here, among computers."""
    name = settings["name"] if isinstance(settings["name"], str) else t("Player", "Joueur")
    seats = [Seat("", "regular", "")] * box.usual_seats
    seats[box.game.fixed_seats] = Seat(name, None, "")
    options = {option.key: option.default for option in box.game.options}
    plan = Plan(box.lid.name, seats, options | dict(box.quick_options))
    return completed(box, plan)


def completed(box: Box[Any], plan: Plan) -> Plan:
    """Every seat gets a pawn of its own, and a seat without a name goes to the computer."""
    taken = {seat.name.strip() for seat in plan.seats}

    def name_for(pawn: str) -> str:
        wishes = (NAMES.get(pawn, "Gaston"), "Claude", "Camille", *NAMES.values())
        name = next(wish for wish in wishes if wish not in taken)
        taken.add(name)
        return name

    pawns = settle_pawns([seat.pawn for seat in plan.seats], len(plan.seats), box.fixed_pawns)
    seats = [
        Seat(seat.name.strip(), seat.level, pawn)
        if seat.name.strip()
        else Seat(name_for(pawn), seat.level or "regular", pawn)
        for seat, pawn in zip(plan.seats, pawns, strict=True)
    ]
    return replace(plan, seats=seats)
