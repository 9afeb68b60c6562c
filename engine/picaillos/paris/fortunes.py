"""Bad and good fortunes (P14 to P24). A fortune with an id unknown here does nothing."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from picaillos.core.ledger import HOUSE
from picaillos.paris import performances, silence
from picaillos.paris.events import FortuneMet, Stayed
from picaillos.paris.pawn import Pawn
from picaillos.paris.tariff import BAD_LANGUAGE, DRUNKENNESS, HOSPITAL_BILL, PROFIT, Fee
from picaillos.paris.view import Act, Phase

if TYPE_CHECKING:
    from picaillos.paris.table import ParisTable


def sing_for_bruant(table: "ParisTable", tourist: Pawn) -> None:
    """Cabaret Bruant: a verse, or a round for the whole house."""
    performances.ask(table, tourist, Act.SONG)


def say_the_word(table: "ParisTable", tourist: Pawn) -> None:
    """Cambronne: amends to everyone for the General's language."""
    table.charge(tourist, BAD_LANGUAGE)


def slip_on_the_ice(table: "ParisTable", tourist: Pawn) -> None:
    """Glacière: a hospital bill, then a bed at Boucicaut."""
    table.charge(tourist, HOSPITAL_BILL)
    move_along(table, tourist)


def tell_a_story(table: "ParisTable", tourist: Pawn) -> None:
    """Asile: a funny story, or pay for someone else to tell one."""
    performances.ask(table, tourist, Act.STORY)


def drink_too_much(table: "ParisTable", tourist: Pawn) -> None:
    """Halle aux Vins: a fine, then a forfeit of the Agent's choosing."""
    table.charge(tourist, DRUNKENNESS)
    performances.ask_for_forfeit(table, tourist)


def move_along(table: "ParisTable", tourist: Pawn) -> None:
    """Couronnes, the Caserne, Maraîchers and Poissonniers: go where you are told."""
    table.send(tourist, FORTUNES[tourist.point].rule)


def choose_an_abattoir(table: "ParisTable", tourist: Pawn) -> None:
    """Vaugirard: stay, or go to La Villette. With a Tourist there, there is nothing to ask."""
    if table.board.sendings[tourist.point] in table.standing:
        move_along(table, tourist)
    else:
        table.ask(tourist.name, Phase.VAUGIRARD)


def stay_put(table: "ParisTable", tourist: Pawn) -> None:
    table.tell(Stayed(tourist.name, tourist.point))


def make_a_profit(table: "ParisTable", tourist: Pawn) -> None:
    """Commerce and Bourse: a little from the pot, or what it holds."""
    table.ledger.pay(HOUSE, tourist.name, PROFIT, "P24")


class Fortune(NamedTuple):
    """A rule and what it does, with what a preview tells of it."""

    rule: str
    befall: Callable[["ParisTable", Pawn], None]
    fee: Fee | None = None
    act: Act | None = None
    profit: int = 0
    silences: bool = False


FORTUNES = {
    "bruant": Fortune("P14", sing_for_bruant, act=Act.SONG),
    "muette": Fortune("P15", silence.fall_silent, silences=True),
    "cambronne": Fortune("P16", say_the_word, BAD_LANGUAGE),
    "glaciere": Fortune("P17", slip_on_the_ice, HOSPITAL_BILL),
    "asile": Fortune("P18", tell_a_story, act=Act.STORY),
    "halle-aux-vins": Fortune("P19", drink_too_much, DRUNKENNESS, Act.FORFEIT),
    "couronnes": Fortune("P20", move_along),
    "caserne-des-pompiers": Fortune("P21", move_along),
    "vaugirard": Fortune("P22", choose_an_abattoir),
    "maraichers": Fortune("P23", move_along),
    "poissonniers": Fortune("P23", move_along),
    "commerce": Fortune("P24", make_a_profit, profit=PROFIT),
    "bourse": Fortune("P24", make_a_profit, profit=PROFIT),
}


def meet(table: "ParisTable", tourist: Pawn) -> None:
    """P13: a fortune acts on the Tourist who stops on it, every time."""
    if fortune := FORTUNES.get(tourist.point):
        table.tell(FortuneMet(tourist.name, tourist.point, fortune.rule))
        fortune.befall(table, tourist)
