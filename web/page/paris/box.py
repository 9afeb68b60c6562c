"""What Touristes à Paris brings to the page."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import cast

from htpy import Node

from page.paris import LID, album, options
from page.paris.scene import ParisScene
from page.shell.store.souvenirs import Keepsake, Souvenir
from page.shell.table.box import Box
from page.shell.table.plan import Plan
from page.shell.words import number, t
from picaillos import Match
from picaillos.core.setup import Edition
from picaillos.paris import GAME
from picaillos.paris.edition import ParisEdition
from picaillos.paris.view import ParisView

__all__ = ["BOX"]


class ParisBox(Box[ParisView]):
    lid = LID
    game = GAME
    scene = ParisScene
    usual_seats = 5
    quick_options = MappingProxyType({"sights": 3})
    computer_names = ("Gaston", "Odette", "Marcel", "Lucie", "Émile", "Suzon", "Léon", "Irène")
    fixed_pawns = ("agent",)

    def amount(self, money: int) -> str:
        return f"{number(money)}\u00a0P"

    def role(self, seat: int) -> str:
        return t("Tourist {n}", "Touriste {n}", n=seat) if seat else t("Agent", "Agent")

    def options_form(self, plan: Plan) -> Node:
        return options.form(plan)

    def fit(self, plan: Plan) -> None:
        options.fit(plan)

    def minutes(self, plan: Plan) -> float:
        return options.minutes(plan)

    def rules(self, edition: Edition) -> Node:
        from page.paris import rules  # Long, and not needed to start a game.

        return rules.rules(cast(ParisEdition, edition))

    def sheets(self, edition: Edition) -> Node:
        from page.paris import sheets

        return sheets.sheets(cast(ParisEdition, edition))

    def keepsakes(self, match: Match[ParisView]) -> list[Keepsake]:
        return album.keepsakes(match)

    def album(self, souvenirs: Sequence[Souvenir], page: int) -> tuple[Node, int]:
        return album.album(souvenirs, page)


BOX = ParisBox()
