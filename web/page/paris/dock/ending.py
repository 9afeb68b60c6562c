"""Under the final ranking: the series, and whose trip the map shows."""

from htpy import Node, bdi, button, div, h3, li, ol, span, svg

from page.paris import series
from page.paris.stage.marks import trip_dashes
from page.shell.browser.commands import does
from page.shell.table import dealing
from page.shell.table.sitting import Sitting
from page.shell.widgets.pawns import figurine
from page.shell.widgets.shapes import line
from page.shell.words import t
from picaillos.paris.view import ParisView


class Ending:
    def __init__(self, sitting: Sitting[ParisView]) -> None:
        self._sitting = sitting
        self.only: str | None = None
        """The Tourist whose trip is shown alone."""

    def encore(self) -> Node:
        sitting = self._sitting
        games, totals = series.after(sitting.match)
        onwards = t(
            "Game {n} of a series, with {name} as Agent",
            "Partie {n} d'une série, avec {name} comme Agent",
            n=games + 1,
            name=sitting.match.players[1],
        )
        return div(".encore")[
            sitting.live and button("#next-game", does(self.next_game), type="button")[onwards],
            games > 1 and self._totals(games, totals),
            h3[t("The trips", "Les trajets")],
            div(".row.trips")[(self._trip(seat) for seat in range(1, len(sitting.match.players)))],
        ]

    def _totals(self, games: int, totals: dict[str, int]) -> Node:
        sitting = self._sitting
        return [
            h3[t("Totals after {n} games", "Totaux après {n} parties", n=games)],
            ol("#series.ranking")[
                (
                    li[
                        figurine(sitting.pawns[name]),
                        bdi[name],
                        span(".purse")[sitting.box.amount(total)],
                    ]
                    for name, total in totals.items()
                )
            ],
        ]

    def _trip(self, seat: int) -> Node:
        name = self._sitting.match.players[seat]
        dashes = trip_dashes(self._sitting.view, name)
        return button(
            does(self.single_out, seat),
            type="button",
            id=f"trip-{seat}",
            class_=f"pawn-{self._sitting.pawns[name]}",
            aria_pressed=str(name == self.only).lower(),
        )[
            svg(viewBox="0 0 60 12", aria_hidden="true")[
                line(".trip-line", x1=4, x2=56, y1=6, y2=6, stroke_dasharray=dashes)
            ],
            bdi[name],
        ]

    def single_out(self, seat: str) -> None:
        name = self._sitting.match.players[int(seat)]
        self.only = None if name == self.only else name
        self._sitting.redraw()

    def next_game(self) -> None:
        dealing.start(series.next_game(self._sitting.match, self._sitting.pawns))
