"""Editions: export one, edit it, import it, play it, print it."""

import json
from contextlib import suppress

from htpy import Node, a, button, div, h2, input, label, li, p, section, span, ul

from page.shell.browser import dom, files
from page.shell.browser.commands import does, on_change
from page.shell.device import attic
from page.shell.lids import LIDS, Lid
from page.shell.navigation import Screen, navigator
from page.shell.screens.bar import page
from page.shell.screens.opening import file_button
from page.shell.widgets import notices
from page.shell.widgets.icons import icon, tool
from page.shell.words import say, t
from picaillos import BadInput
from picaillos.core.reading import parse
from picaillos.shelf import GAMES


class Workshop(Screen):
    def show(self) -> None:
        about = t(
            "An edition is a game's board and cards, as a text file. If you own a real box, export "
            "ours, change it in a text editor, and import it. Saved games and links carry their "
            "edition with them.",
            "Une édition, c'est le plateau et les cartes d'un jeu, dans un fichier texte. Si vous "
            "avez une vraie boîte, exportez la nôtre, modifiez-la dans un éditeur de texte, puis "
            "importez-la. Les parties et leurs liens emportent leur édition avec eux.",
        )
        content = [
            map(_panel, LIDS.values()),
            section(".panel")[
                h2[t("Your own edition", "Votre propre édition")],
                p[about],
                file_button(t("Import an edition", "Importer une édition"), "file"),
            ],
        ]
        page(t("Editions and printing", "Éditions et impression"), content)


def _panel(lid: Lid) -> Node:
    names = ["", *attic.editions.files(lid.name)]
    return section(".panel", data_editions=lid.name)[
        h2(lang="fr")[lid.title],
        ul(".editions", on_change(choose))[(_edition(lid.name, name) for name in names)],
        div(".row")[
            a(".button.primary", href=f"#/new/{lid.name}")[t("Play", "Jouer")],
            a(".button", href=f"#/print/{lid.name}")[
                icon("print"), t("Print and play", "Imprimer et jouer")
            ],
        ],
    ]


def _edition(game: str, name: str) -> Node:
    title = say(attic.editions.title(GAMES[game], name))
    in_use = name == (attic.editions.chosen(game) or "")
    return li[
        label(".switch")[
            input(type="radio", name=game, value=name, checked=in_use),
            span[t("{title} (imported)", "{title} (importée)", title=title) if name else title],
        ],
        button(does(export, f"{game}:{name}"))[icon("download"), t("Export", "Exporter")],
        bool(name) and tool("bin", t("Delete", "Supprimer"), does(remove, f"{game}:{name}")),
    ]


def choose(field: dom.Element) -> None:
    attic.editions.choose(field.name, field.value or None)


def export(which: str) -> None:
    game, name = which.split(":")
    box = GAMES[game]
    text = box.editions[box.current_edition].read_text(encoding="utf-8")
    if name:
        text = attic.editions.files(game)[name]
        with suppress(BadInput):
            text = json.dumps(parse(text).value, ensure_ascii=False, indent=1)
    files.download(f"picaillos-{game}-edition.json", text)


def remove(which: str) -> None:
    game, name = which.split(":")
    text = attic.editions.files(game)[name]

    def put_back() -> None:
        attic.editions.add_file(game, text)
        notices.dismiss()
        navigator.redraw()

    attic.editions.remove(game, name)
    navigator.redraw()
    undo = button(does(put_back))[t("Undo", "Annuler")]
    notices.toast(t("The edition is deleted.", "L'édition est supprimée."), undo)
