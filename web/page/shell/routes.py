"""The screen of each address. Screens are imported when first needed, to keep start-up short."""

from collections.abc import Callable
from typing import Any

from page.shell.browser import tasks
from page.shell.device import attic
from page.shell.lids import LIDS
from page.shell.navigation import Screen, navigator
from page.shell.screens.lobby import Lobby
from page.shell.screens.trouble import Refusal
from page.shell.store.links import is_link, read_link
from page.shell.table.box import Box
from picaillos import BadInput


async def resolve(address: str) -> Screen:
    place, _, name = address.removeprefix("#/").partition("/")
    try:
        if is_link(address):
            from page.shell.screens import arriving

            place, name = "game", await arriving.take_in(read_link(address))
            navigator.rename(f"#/game/{name}")
        if place in ("game", "review"):
            return await _saved_game(place, name)
        if name in LIDS:
            return _about_a_game(place, LIDS[name].open())
        return _about_the_attic(place)
    except BadInput as error:
        return Refusal(error, name if attic.saves.get(name) else None)


async def _saved_game(place: str, game_id: str) -> Screen:
    save = attic.saves.get(game_id)
    if save is None:
        raise BadInput(
            "this game is not on this device. To bring it here, share it from its menu",
            "cette partie n’est pas sur cet appareil. Pour l’y amener, partagez-la depuis son menu",
        )
    cover, match = save.cover(), await tasks.think(save.match())
    if attic.saves.get(game_id) != save:  # Another tab played while we were reading.
        return await _saved_game(place, game_id)
    if place == "review" and match.outcome:
        from page.shell.screens.review import Reviewing

        return Reviewing(match)
    from page.shell.screens.play import Play

    return Play(match, cover)


def _about_a_game(place: str, box: Box[Any]) -> Screen:
    from page.shell.screens.library import Album, Printing, Rules
    from page.shell.screens.setup import Setup

    screens: dict[str, Callable[[Box[Any]], Screen]] = {
        "new": Setup,
        "rules": Rules,
        "print": Printing,
        "album": Album,
    }
    return screens[place](box) if place in screens else Lobby()


def _about_the_attic(place: str) -> Screen:
    match place:
        case "statistics":
            from page.shell.screens.statistics import Statistics

            return Statistics()
        case "editions":
            from page.shell.screens.workshop import Workshop

            return Workshop()
        case "backup":
            from page.shell.screens.backing_up import BackingUp

            return BackingUp()
    return Lobby()
