"""What can be asked for in mid-game: the rules, the position, the log, the seats, the end."""

from collections import deque
from collections.abc import Callable
from typing import Any

from htpy import Node, button, dd, div, dl, dt, kbd, li, ol, p, ul

from page.shell.browser import dom, files
from page.shell.browser.commands import does
from page.shell.device import settings
from page.shell.screens import dice_report, preferences, seating, sharing
from page.shell.store.saves import file_name
from page.shell.table import log
from page.shell.table.scene import Scene
from page.shell.table.sitting import Sitting
from page.shell.widgets import dialogs, notices
from page.shell.widgets.icons import icon, tool
from page.shell.words import t
from picaillos.core.actions import EndNow

WHOLE_LOG = 10_000


class Menu:
    def __init__(self, sitting: Sitting[Any], scene: Callable[[], Scene[Any]]) -> None:
        self._sitting = sitting
        self._scene = scene

    def tools(self) -> Node:
        """In the bar. The hidden buttons are there for their keys."""
        keyed = {"s": self.status, "l": self.log, "?": self.shortcuts}
        loud = settings["sound"]
        words = t("Mute", "Couper le son") if loud else t("Unmute", "Remettre le son")
        return [
            tool("sound" if loud else "mute", words, does(self.mute), id="mute", data_key="m"),
            tool("book", t("Rules", "Règles"), does(self.rules), id="rules", data_key="r"),
            tool("menu", t("Menu", "Menu"), does(self.show), id="menu"),
            [button(does(handler), hidden=True, data_key=key) for key, handler in keyed.items()],
        ]

    def show(self) -> None:
        dialogs.show(lambda: t("Menu", "Menu"), self._entries)

    def _entries(self) -> Node:
        going_on = self._sitting.live and self._sitting.match.outcome is None
        entries = [
            ("pin", t("Where things stand", "Où en est-on ?"), self.status),
            ("list", t("The whole log", "Tout l'historique"), self.log),
            ("people", t("Players and seats", "Joueurs et places"), self.seats),
            ("share", t("Share the game", "Partager la partie"), self.share),
            ("download", t("Export as a file", "Exporter en fichier"), self.export),
            ("die", t("Are the dice fair?", "Les dés sont-ils pipés ?"), self.dice),
            ("settings", t("Settings", "Réglages"), preferences.show),
            ("keys", t("Keyboard shortcuts", "Raccourcis clavier"), self.shortcuts),
            *[("moon", t("End now and rank", "Arrêter et classer"), self.end)] * going_on,
        ]
        return ul(".menu")[
            (li[button(does(handler))[icon(name), words]] for name, words, handler in entries)
        ]

    def mute(self) -> None:
        settings["sound"] = not settings["sound"]
        self._sitting.redraw()

    def rules(self) -> None:
        box, edition = self._sitting.box, self._sitting.match.heading.setup.edition
        dialogs.show(
            lambda: t("The rules", "Les règles"), lambda: div(".rules")[box.rules(edition)], "wide"
        )

    def status(self) -> None:
        dialogs.show(
            lambda: t("Where things stand", "Où en est-on ?"),
            lambda: ul(".status", tabindex=-1, autofocus=True)[
                (li[sentence] for sentence in self._scene().status())
            ],
        )

    def log(self) -> None:
        events = deque(self._sitting.match.events(), maxlen=WHOLE_LOG)
        dialogs.show(
            lambda: t("The whole log", "Tout l'historique"),
            lambda: ol(".log")[log.items(log.lines(self._scene(), events))],
        )
        body = dom.document.querySelector(".dialog-body")
        body.scrollTop = body.scrollHeight

    def seats(self) -> None:
        seating.Seating(self._sitting).show()

    def share(self) -> None:
        sharing.Sharing(self._sitting).show()

    def export(self) -> None:
        dialogs.close()
        files.download(file_name(self._sitting.match), self._sitting.match.dumps())
        notices.toast(
            t("The game is in your downloads.", "La partie est dans vos téléchargements.")
        )

    def dice(self) -> None:
        dialogs.show(
            lambda: t("Are the dice fair?", "Les dés sont-ils pipés ?"),
            lambda: dice_report.report(self._sitting.match),
            "wide",
        )

    def shortcuts(self) -> None:
        def body() -> Node:
            keys = [
                (
                    t("Space", "Espace"),
                    t("Roll, or take the main choice", "Lancer, ou faire le choix principal"),
                ),
                ("Tab", t("Go to the next choice", "Passer au choix suivant")),
                (t("Enter", "Entrée"), t("Take that choice", "Valider ce choix")),
                *self._scene().shortcuts(),
                ("U", t("Undo", "Annuler")),
                ("H", t("Ask the coach, if he is on", "Consulter l'entraîneur, s'il est activé")),
                ("S", t("Where things stand", "Où en est-on ?")),
                ("L", t("The whole log", "Tout l'historique")),
                ("R", t("The rules", "Les règles")),
                ("M", t("Mute or unmute", "Couper ou remettre le son")),
                ("?", t("This list", "Cette liste")),
                (t("Esc", "Échap"), t("Close a dialog", "Fermer une fenêtre")),
            ]
            return dl(".shortcuts")[([dt[kbd[key]], dd[words]] for key, words in keys)]

        dialogs.show(lambda: t("Keyboard shortcuts", "Raccourcis clavier"), body)

    def end(self) -> None:
        def body() -> Node:
            words = t(
                "Players are ranked as they stand, and nobody wins. To finish another day, just "
                "close the page: the game is saved.",
                "Les joueurs sont classés en l'état, et personne ne gagne. Pour finir un autre "
                "jour, fermez simplement la page : la partie est enregistrée.",
            )
            end = button(".primary", does(self.end_now))[t("End the game", "Arrêter la partie")]
            return [p[words], dialogs.buttons(end)]

        dialogs.show(lambda: t("End now and rank", "Arrêter et classer"), body)

    def end_now(self) -> None:
        dialogs.close()
        sitting = self._sitting
        sitting.interrupt(EndNow((sitting.humans or sitting.match.players)[0]))
