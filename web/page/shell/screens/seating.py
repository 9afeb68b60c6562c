"""Who plays each seat: a human here, a human on another device, or the computer."""

from typing import Any

from htpy import Node, div, form, p

from page.shell.browser import dom
from page.shell.browser.commands import on_change
from page.shell.table.sitting import Sitting
from page.shell.widgets import dialogs
from page.shell.widgets.fields import choice
from page.shell.widgets.pawns import figurine
from page.shell.words import level_name, t
from picaillos.core.actions import HandOver
from picaillos.core.game import LEVELS

HERE, AWAY = "here", "away"


def _computer_choices() -> dict[str, str]:
    return {
        level: t("{level} (computer)", "{level} (ordinateur)", level=level_name(level))
        for level in LEVELS
    }


class Seating:
    def __init__(self, sitting: Sitting[Any]) -> None:
        self._sitting = sitting

    def show(self) -> None:
        dialogs.show(lambda: t("Players and seats", "Joueurs et places"), self._body)

    def _body(self) -> Node:
        words = t(
            "Any seat can change hands at any moment. When it is the turn of someone on another "
            "device, the game waits and gives you a link to send.",
            "Toute place peut changer de mains à tout moment. Au tour de quelqu'un qui joue sur un "
            "autre appareil, la partie attend et vous donne un lien à envoyer.",
        )
        return [p[words], self.form()]

    def form(self) -> Node:
        sitting = self._sitting
        choices = {
            HERE: t("Human, on this device", "Humain, sur cet appareil"),
            AWAY: t("Human, on another device", "Humain, sur un autre appareil"),
        }
        rows = []
        for number, player in enumerate(sitting.match.players):
            level = sitting.match.table.computers.get(player)
            value = level or (HERE if sitting.plays_here(player) else AWAY)
            other = {level: level_name(level)} if level and level not in LEVELS else {}
            field = choice(f"seat-{number}", value, player, choices | _computer_choices() | other)
            rows.append(div(".seating")[figurine(sitting.pawns[player]), field])
        return form(".fields", on_change(self.changed))[rows]

    def changed(self, field: dom.Element) -> None:
        sitting = self._sitting
        player, value = sitting.match.players[int(field.name.removeprefix("seat-"))], field.value
        if value in (HERE, AWAY) or not sitting.live:
            sitting.claim(self._claims(player, here=value != AWAY))
        # Claiming no seat at all is watching, which changes nothing: so not `interrupt`.
        action = HandOver(player, value if value in LEVELS else None)
        if value in (HERE, AWAY, *LEVELS) and action in sitting.match.interruptions():
            sitting.play(action)
        dialogs.refresh()

    def _claims(self, player: str, *, here: bool) -> list[str] | None:
        sitting = self._sitting
        match = sitting.match
        humans = [name for name in match.players if name not in match.table.computers]
        claims = [name for name in sitting.humans if name != player] + [player] * here
        return None if set(claims) >= {*humans, player} else claims
