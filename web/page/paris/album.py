"""The Agent's ticket book (P28): a stub for each ticket of every game played on this device."""

from collections.abc import Sequence

from htpy import Node, a, div, h2, li, ol, p, section

from page.paris.cards import stub, vignette
from page.shell.store.souvenirs import Keepsake, Souvenir
from page.shell.widgets.printing import batches
from page.shell.widgets.stencils import stencil
from page.shell.words import count, t
from picaillos import Match
from picaillos.paris.souvenirs import stubs
from picaillos.paris.view import ParisView

STUBS_ON_A_PAGE = 12


def keepsakes(match: Match[ParisView]) -> list[Keepsake]:
    return [{"agent": each.agent, "tourist": each.tourist} for each in stubs(match)]


def album(souvenirs: Sequence[Souvenir], page: int) -> tuple[Node, int]:
    """Newest first, from souvenirs that come oldest first. Only print shows the other pages."""
    tickets = [
        (game.date, ticket.get("agent", ""), ticket.get("tourist", ""))
        for game in souvenirs
        for ticket in game.keepsakes
    ]
    if not tickets:
        return _empty_book(), 1
    pages = batches(list(enumerate(tickets, 1))[::-1], STUBS_ON_A_PAGE)
    leaves = [
        ol(class_=["ticket-leaf", {"print-only": n != min(page, len(pages) - 1)}])[
            _stubs(tuple(leaf))
        ]
        for n, leaf in enumerate(pages)
    ]
    games = sum(bool(game.keepsakes) for game in souvenirs)
    tally = t(
        "{tickets} in {games}",
        "{tickets} en {games}",
        tickets=count(len(tickets), ("ticket", "tickets"), ("contravention", "contraventions")),
        games=count(games, ("game", "games"), ("partie", "parties")),
    )
    return section(".stub-book")[_cover(tally), leaves], len(pages)


@stencil(500)
def _stubs(leaf: tuple[tuple[int, tuple[str, str, str]], ...]) -> Node:
    """Kept, since every turn of a page draws the whole book."""
    return [li[stub(*ticket, number)] for number, ticket in leaf]


def _cover(tally: str) -> Node:
    title = h2[t("The Agent's ticket book", "Le carnet à souches de l'Agent")]
    return div(".ticket-cover")[vignette("prefecture", "prefecture"), div[title, p[tally]]]


def _empty_book() -> Node:
    promise = t(
        "Whenever the Agent catches a Tourist, the ticket's stub is kept here, with the date and "
        "both names. In a few years it will make fine reading.",
        "Chaque fois que l'Agent pince un Touriste, la souche reste ici, avec la date et les deux "
        "noms. Dans quelques années, vous la relirez avec plaisir.",
    )
    return section(".stub-book")[
        _cover(
            t("Not one ticket yet. What good citizens!", "Pas une contravention. Quel civisme !")
        ),
        div(".ticket-leaf.blank-leaf")[
            stub("", "", "", 1),
            p[promise],
            a(".button.primary.screen-only", href="#/new/paris")[t("Play", "Jouer")],
        ],
    ]
