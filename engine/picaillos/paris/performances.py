"""Songs, stories and forfeits (P14, P18, P19), from the asking to the applause or the bill."""

from typing import TYPE_CHECKING

from picaillos.core.actions import Action
from picaillos.paris.actions import Decline, Perform, Refuse, SetForfeit, Volunteer
from picaillos.paris.events import Declined, PerformanceAsked, Performed, Refused, Volunteered
from picaillos.paris.pawn import Pawn
from picaillos.paris.tariff import REFUSALS, STORYTELLER
from picaillos.paris.view import Act, Performance, Phase

if TYPE_CHECKING:
    from picaillos.paris.table import ParisTable


def ask(table: "ParisTable", tourist: Pawn, act: Act, text: str = "") -> None:
    table.performance = Performance(tourist.name, act, text)
    table.tell(PerformanceAsked(tourist.name, act, text))
    table.ask(tourist.name, Phase.PERFORM)


def ask_for_forfeit(table: "ParisTable", tourist: Pawn) -> None:
    table.performance = Performance(tourist.name, Act.FORFEIT)
    table.ask(table.agent, Phase.SET_FORFEIT)


def answer(table: "ParisTable", owed: Performance, action: Action) -> None:
    """Carry out one decision about the performance that is owed."""
    tourist = table.tourists[owed.tourist]
    table.performance = None
    match action:
        case SetForfeit(text=text):
            ask(table, tourist, Act.FORFEIT, text.strip())
        case Perform():
            table.tell(Performed(tourist.name, owed.act, owed.text))
        case Refuse():
            table.tell(Refused(tourist.name, owed.act))
            _seek_a_volunteer(table, owed, after=tourist.name)
        case Decline(player=player):
            table.tell(Declined(player, tourist.name))
            _seek_a_volunteer(table, owed, after=player)
        case Volunteer(player=player):
            table.tell(Volunteered(player, tourist.name))
            table.ledger.pay(tourist.name, player, STORYTELLER, REFUSALS[owed.act].rule)
            table.charge(tourist, REFUSALS[owed.act])


def _seek_a_volunteer(table: "ParisTable", owed: Performance, after: str) -> None:
    """P18: for a story, ask round from the payer's left. With nobody willing, he just pays."""
    if owed.act is Act.STORY:
        for player in table.left_of(after):
            if player == owed.tourist:
                break
            if player != table.agent and table.performs_in_person(player):
                table.performance = owed
                table.ask(player, Phase.VOLUNTEER)
                return
    table.charge(table.tourists[owed.tourist], REFUSALS[owed.act])


def answer_for_computers(table: "ParisTable") -> None:
    """A computer performs on an even die, never volunteers, and sets a stock forfeit.

    With performances off, so does everyone.
    """
    while (owed := table.performance) and not table.performs_in_person(player := table.to_act):
        if table.phase is Phase.SET_FORFEIT:
            answer(table, owed, SetForfeit(player))
        elif table.phase is Phase.VOLUNTEER:
            answer(table, owed, Decline(player))
        else:
            (die,) = table.roll(player, REFUSALS[owed.act].rule)
            answer(table, owed, Refuse(player) if die % 2 else Perform(player))
