"""Home: the boxes, the saved games, and the way to everything else."""

import js
from htpy import Node, a, button, div, footer, h1, h2, img, main, nav, p, section, small, span

from page.shell.browser import dom
from page.shell.browser.commands import does
from page.shell.device import attic
from page.shell.lids import LIDS, Lid
from page.shell.navigation import Screen
from page.shell.screens import shelves
from page.shell.screens.bar import bar
from page.shell.table import dealing
from page.shell.widgets.icons import icon
from page.shell.words import say, t


class Lobby(Screen):
    """Its top is what `index.html` paints before Python starts: keep the two alike."""

    def show(self) -> None:
        tagline = t(
            "Two family games, back from the attic", "Deux jeux de famille, redescendus du grenier"
        )
        content = main(".lobby", tabindex=-1)[
            h1(".tagline")[tagline],
            _notices(),
            div(".boxes")[map(_box, LIDS.values())],
            shelves.shelves(),
            nav(".row.elsewhere", aria_label=t("More", "Autres pages"))[_links()],
        ]
        dom.patch("app", [bar(None), content, _footer()])

    def stored_elsewhere(self, key: str) -> None:
        self.show()


def _box(lid: Lid) -> Node:
    quick = button(".primary", does(dealing.quick_game, lid.name), data_start=lid.name)
    return section(class_=f"box box-{lid.name}", aria_labelledby=f"title-{lid.name}")[
        img(".lid", src=f"art/{lid.name}-lid.svg", alt=""),
        h2(id=f"title-{lid.name}", lang="fr")[lid.title],
        p[say(lid.blurb)],
        div(".row")[
            quick[t("Quick game", "Partie rapide")],
            a(".button", href=f"#/new/{lid.name}")[t("Set the table", "Préparer la table")],
        ],
        div(".row.facts")[
            small[say(lid.facts)],
            a(".button.quiet", href=f"#/rules/{lid.name}")[t("Rules", "Règles")],
        ],
    ]


def _links() -> Node:
    links = [
        ("chart", "#/statistics", t("Statistics", "Statistiques")),
        *(("ticket", f"#/album/{it.name}", say(it.album)) for it in LIDS.values() if it.album),
        ("print", "#/editions", t("Editions and printing", "Éditions et impression")),
        ("download", "#/backup", t("Back up, restore, open", "Sauvegarder, restaurer, ouvrir")),
    ]
    return [a(".button", href=address)[icon(name), words] for name, address, words in links]


def update() -> None:
    js.picaillosUpdate()


def _notices() -> Node:
    notices = []
    if dom.root.getAttribute("data-update") == "ready":
        words = t(
            "A new version is ready. Your games stay.",
            "Une nouvelle version est prête. Vos parties restent.",
        )
        notices.append([p[words], button(does(update))[t("Update", "Mettre à jour")]])
    if attic.store.unsaved:
        words = t(
            "This browser's storage is full or forbidden: what is new lasts only while this tab "
            "is open.",
            "Le stockage du navigateur est plein ou interdit : ce qui est nouveau sera perdu à "
            "la fermeture de cet onglet.",
        )
        notices.append([p[words], a(".button", href="#/backup")[t("Back up", "Sauvegarder")]])
    return div(role="status")[(div(".notice")[notice] for notice in notices)]


def _footer() -> Node:
    ready = dom.root.getAttribute("data-offline") == "ready"
    return footer[
        p("#offline", role="status")[
            ready and span[icon("check"), t("Ready to play offline", "Prêt à jouer hors ligne")]
        ],
        p[
            t(
                "Free software, with no account and no tracking. Not affiliated with the games' "
                "publishers.",
                "Logiciel libre, sans compte ni traçage. Sans lien avec les éditeurs des jeux.",
            ),
            " ",
            a(href="licences.txt")[t("Licences", "Licences")],
        ],
    ]
