"""The lobby's saved games: in progress, finished, damaged and thrown away."""

from htpy import Node, a, b, button, div, h2, li, p, section, small, ul

from page.shell.browser import files
from page.shell.browser.commands import does
from page.shell.device import attic
from page.shell.lids import LIDS
from page.shell.navigation import navigator
from page.shell.store.saves import DAMAGED, Cover
from page.shell.widgets import dialogs, notices
from page.shell.widgets.icons import tool
from page.shell.words import date, listing, say, t
from picaillos import BadInput

IN_SIGHT = 4
_unfolded: set[str] = set()


def shelves() -> Node:
    covers: dict[str, Cover] = {}
    damaged = []
    for save in attic.saves.all():
        try:
            if save.id.startswith(DAMAGED):
                raise BadInput("it was damaged, and set aside", "abîmée, elle a été mise de côté")
            covers[save.id] = save.cover()
        except BadInput as error:
            damaged.append(_damaged(save.id, say(error.text)))
    latest = sorted(covers.items(), key=lambda entry: -entry[1].saved_at)
    kept = [entry for entry in latest if not entry[1].deleted]
    going_on = [_game(*entry) for entry in kept if not entry[1].finished]
    finished = [_game(*entry) for entry in kept if entry[1].finished]
    binned = [_game(*entry) for entry in latest if entry[1].deleted]
    return [
        _shelf("going-on", t("Games in progress", "Parties en cours"), going_on),
        _shelf("finished", t("Finished games", "Parties finies"), finished),
        _shelf("damaged", t("Games that cannot be opened", "Parties illisibles"), damaged),
        bool(binned) and _bin(binned),
    ]


def _shelf(name: str, title: str, games: list[Node]) -> Node:
    shown = games if name in _unfolded else games[:IN_SIGHT]
    more = t("Show all {n}", "Tout voir ({n})", n=len(games))
    return (
        bool(games)
        and section(".shelf", id=name)[
            h2[title],
            ul[shown],
            len(shown) < len(games) and button(".quiet", does(unfold, name))[more],
        ]
    )


def _bin(games: list[Node]) -> Node:
    title = t("Bin ({n})", "Corbeille ({n})", n=len(games))
    if "bin" not in _unfolded:
        return div(".row.shelf")[button(".quiet", does(unfold, "bin"))[title]]
    empty = button(does(ask_to_destroy, ""))[t("Empty the bin", "Vider la corbeille")]
    return section("#bin.shelf")[h2[title], ul[games], empty]


def _game(game_id: str, cover: Cover) -> Node:
    state = t("Turn {n}", "Tour {n}", n=cover.turns)
    if cover.finished:
        won = t("Won by {name}", "{name} a gagné", name=cover.winner)
        state = won if cover.winner else t("Ended early", "Arrêtée avant la fin")
    title = LIDS[cover.game].title + (t(" (copy)", " (copie)") if cover.copy else "")
    ways: Node
    if cover.deleted:
        ways = button(does(restore, game_id))[t("Restore", "Restaurer")]
    elif cover.finished:
        ways = a(".button", href=f"#/review/{game_id}")[t("Review", "Analyser")]
    else:
        ways = a(".button.primary", href=f"#/game/{game_id}")[t("Resume", "Reprendre")]
    return li(class_=f"save save-{cover.game}", data_save=game_id)[
        div[b[title], small[f"{state} · {date(cover.date)}"], small[listing(cover.players)]],
        ways,
        tool("download", t("Export", "Exporter"), does(export, game_id)),
        not cover.deleted and tool("bin", t("Delete", "Supprimer"), does(delete, game_id)),
    ]


def _damaged(game_id: str, cause: str) -> Node:
    return li(".save", data_save=game_id)[
        div[b[t("Unreadable game", "Partie illisible")], small[cause]],
        button(does(export, game_id))[t("Export", "Exporter")],
        tool("bin", t("Delete", "Supprimer"), does(ask_to_destroy, game_id)),
    ]


def unfold(shelf: str) -> None:
    _unfolded.add(shelf)
    navigator.redraw()


def export(game_id: str) -> None:
    if save := attic.saves.get(game_id):
        files.download(f"picaillos-{game_id}.json", save.salvage())


def delete(game_id: str) -> None:
    """Into the bin, where an older link of the game still finds its rolls."""
    attic.saves.change_cover(game_id, deleted=True)
    navigator.redraw()
    undo = button(does(restore, game_id))[t("Undo", "Annuler")]
    notices.toast(t("The game is in the bin.", "La partie est à la corbeille."), undo)


def restore(game_id: str) -> None:
    attic.saves.change_cover(game_id, deleted=False)
    notices.dismiss()
    navigator.redraw()


def ask_to_destroy(game_id: str) -> None:
    """One damaged save, or with no id all that is in the bin."""

    def body() -> Node:
        words = t(
            "This cannot be undone. Statistics and the ticket book keep what they have.",
            "C'est sans retour. Les statistiques et le carnet à souches gardent ce qu'ils ont.",
        )
        yes = button(".primary", does(destroy, game_id))[
            t("Delete for good", "Supprimer pour de bon")
        ]
        return [p[words], dialogs.buttons(yes)]

    dialogs.show(lambda: t("Delete for good?", "Supprimer pour de bon ?"), body)


def destroy(game_id: str) -> None:
    dialogs.close()
    notices.dismiss()
    if game_id:
        attic.saves.destroy(game_id)
    else:
        attic.saves.empty_the_bin()
    navigator.redraw()
