"""Opening whatever file the player brings: a game, a backup, an edition, or a link kept as text."""

from htpy import Node, input, label

from page.shell.browser import dom, files, services, tasks
from page.shell.browser.commands import on_change
from page.shell.device import attic
from page.shell.navigation import navigator
from page.shell.screens import arriving, preferences
from page.shell.store import backup
from page.shell.store.arrivals import Meeting
from page.shell.store.links import is_link, read_link
from page.shell.widgets import dialogs
from page.shell.widgets.icons import icon
from page.shell.words import say, t
from picaillos import BadInput
from picaillos.core import record
from picaillos.core.reading import decode, parse
from picaillos.shelf import game_of_edition


def file_button(words: str, name: str) -> Node:
    field = input(on_change(open_file), type="file", id=name)
    return label(".button.file")[icon("upload"), words, field]


async def open_file(field: dom.Element) -> None:
    for name, data in await files.chosen(field):
        try:
            await _open(decode(data))
        except BadInput as error:
            raise BadInput.within(name, name, error) from None


async def _open(text: str) -> None:
    # By its marks and not by parsing, so that a file cut short gets the error of its own kind.
    if f'"{backup.FORMAT}"' in text:
        _tell_restored(await tasks.think(backup.restore(attic, parse(text))))
    elif f'"{record.FORMAT}"' in text:
        await open_record(text)
    elif is_link(text) and not text.lstrip().startswith("{"):
        await open_record(read_link(text))
    else:
        _import_edition(text)


async def open_record(data: str | bytes) -> None:
    navigator.go(f"#/game/{await arriving.take_in(data)}")


def _import_edition(text: str) -> None:
    game = game_of_edition(parse(text))
    edition = game.import_edition(text)
    attic.editions.choose(game.name, attic.editions.add(game, edition))
    navigator.redraw()
    dialogs.tell(
        t("Edition imported", "Édition importée"),
        t(
            "New games now use “{title}”. Games in progress keep their own.",
            "Les nouvelles parties utilisent « {title} ». Celles en cours gardent la leur.",
            title=edition.title,
        ),
    )


def _tell_restored(restored: backup.Restored) -> None:
    services.ask_to_persist()
    preferences.apply()
    navigator.redraw()
    games = restored.games
    figures = (
        (t("Games added", "Parties ajoutées"), games[Meeting.NEW]),
        (t("Games brought up to date", "Parties mises à jour"), games[Meeting.LATER]),
        (
            t("Games already here", "Parties déjà présentes"),
            games[Meeting.SAME] + games[Meeting.EARLIER],
        ),
        (t("Games kept as copies", "Parties gardées en copie"), games[Meeting.CONTRADICTS]),
        (t("Results and souvenirs", "Résultats et souvenirs"), restored.souvenirs),
        (t("Editions", "Éditions"), restored.editions),
    )
    dialogs.tell(
        t("Backup restored", "Sauvegarde restaurée"),
        t("Nothing that was here has been lost.", "Rien de ce qui était ici n'a été perdu."),
        *(t("{what}: {n}", "{what} : {n}", what=what, n=n) for what, n in figures if n),
        *(
            t("Left out: {cause}", "Laissé de côté : {cause}", cause=say(error.text))
            for error in restored.refused[:10]
        ),
    )
