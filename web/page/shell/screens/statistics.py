"""Who has played on this device, and how well."""

from htpy import Node, h2, p, section

from page.shell.device import attic
from page.shell.lids import LIDS, Lid
from page.shell.navigation import Screen
from page.shell.screens.bar import page
from page.shell.store.statistics import Career, careers
from page.shell.widgets.figures import figures
from page.shell.words import number, percent, t, turns


class Statistics(Screen):
    def show(self) -> None:
        souvenirs = attic.souvenirs.all().values()
        panels = (
            section(".panel")[h2(lang="fr")[lid.title], _table(lid, careers(souvenirs, lid.name))]
            for lid in LIDS.values()
        )
        about = t(
            "Finished games played on this device, by name. Copies and games played on from a "
            "review do not count.",
            "Les parties finies sur cet appareil, par nom. Les copies et les parties reprises "
            "depuis une analyse ne comptent pas.",
        )
        page(t("Statistics", "Statistiques"), [panels, p(".soft")[about]])


def _table(lid: Lid, players: dict[str, Career]) -> Node:
    if not players:
        return p[t("Nobody has finished a game yet.", "Personne n'a encore fini de partie.")]
    columns = (
        t("Games", "Parties"),
        t("Wins", "Victoires"),
        t("Most in a row", "Meilleure série"),
        t("Quickest win", "Victoire éclair"),
        t("Biggest purse", "Plus gros magot"),
    )
    rows = {
        name: (
            number(career.games),
            f"{number(career.wins)}\u00a0({percent(career.wins / career.games)})",
            number(career.streak),
            turns(career.quickest) if career.quickest else "–",
            lid.open().amount(career.richest),
        )
        for name, career in players.items()
    }
    return figures(columns, rows, lid.title)
