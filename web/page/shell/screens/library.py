"""Screens to read and print: the rules, the album, the print-and-play sheets."""

from typing import Any

import js
from htpy import Node, a, button, div, h2, p, section, span

from page.shell.browser.commands import does
from page.shell.device import attic
from page.shell.navigation import Screen
from page.shell.screens.bar import page
from page.shell.table.box import Box
from page.shell.widgets.icons import icon, tool
from page.shell.words import say, t


def print_page() -> None:
    js.print()


def _print_button() -> Node:
    return button(".primary", does(print_page))[icon("print"), t("Print", "Imprimer")]


class Rules(Screen):
    def __init__(self, box: Box[Any]) -> None:
        self._box = box

    def show(self) -> None:
        box = self._box
        play = a(".button.primary", href=f"#/new/{box.lid.name}")[t("Play", "Jouer")]
        page(box.lid.title, [_rules(box), div(".row.screen-only")[play]])


def _rules(box: Box[Any]) -> Node:
    edition = attic.editions.in_use(box.game)
    return section(".rules")[h2[t("The rules", "Les règles")], box.rules(edition)]


class Printing(Screen):
    def __init__(self, box: Box[Any]) -> None:
        self._box = box

    def show(self) -> None:
        box = self._box
        edition = attic.editions.in_use(box.game)
        about = t(
            "Everything needed to play “{title}” on a real table, dice apart. Print on A4 or "
            "Letter "
            "at 100%, then cut along the lines.",
            "Tout pour jouer à « {title} » sur une vraie table, sauf les dés. Imprimez en A4 à "
            "100 %, puis découpez le long des traits.",
            title=edition.title,
        )
        label = t("Sheets", "Feuilles")
        content = [
            div(".notice.screen-only")[p[about], _print_button()],
            div(".sheets", tabindex=0, role="group", aria_label=label)[box.sheets(edition)],
            _rules(box),
        ]
        page(t("Print and play", "Imprimer et jouer"), content, "printing")


class Album(Screen):
    def __init__(self, box: Box[Any]) -> None:
        self._box = box
        self._page = 0

    def show(self) -> None:
        lid, n = self._box.lid, self._page
        souvenirs = [it for it in attic.souvenirs.all().values() if it.game == lid.name]
        leaf, pages = self._box.album(souvenirs, n)
        controls = div(".row.leafing.screen-only")[
            tool(
                "back", t("Previous page", "Page précédente"), does(self.turn, -1), disabled=n == 0
            ),
            span(role="status")[t("Page {n} of {all}", "Page {n} sur {all}", n=n + 1, all=pages)],
            tool(
                "next", t("Next page", "Page suivante"), does(self.turn, 1), disabled=n + 1 >= pages
            ),
            _print_button(),
        ]
        page(say(lid.album) if lid.album else lid.title, [controls, leaf], "album")

    def turn(self, by: str) -> None:
        self._page += int(by)
        self.show()
