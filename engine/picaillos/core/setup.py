"""What is agreed before the first roll: who sits where, and the options."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from picaillos.core.errors import BadInput
from picaillos.core.reading import Field
from picaillos.core.text import Text, quoted

MAX_NAME = 80


@dataclass(frozen=True, eq=False)
class Edition:
    """A game's components. Each game adds its own fields.

    `data` is the file as JSON, with numbers and flags made plain: an imported edition travels
    inside a record in this form, and the page draws from it.
    """

    title: Text
    data: Mapping[str, Any]


@dataclass(frozen=True)
class Option:
    """A yes-or-no option, or with `span` a whole number."""

    key: str
    default: int | bool | None
    span: range | None = None

    def read(self, given: Field) -> int | bool | None:
        if given.value is None:
            return self.default
        return given.integer(self.span[0], self.span[-1]) if self.span else given.flag()


@dataclass(frozen=True)
class Setup:
    """`computers` names the computer player of each seat that starts with one."""

    players: tuple[str, ...]
    computers: Mapping[str, str]
    options: Mapping[str, Any]
    edition: Edition


def read_names(given: Field, seats: range) -> tuple[str, ...]:
    """Names are kept as typed, in any script, but each must show and differ from the others."""
    names = tuple(name.string(MAX_NAME) for name in given.items())
    if len(names) not in seats:
        raise BadInput(
            f"this game takes {seats[0]} to {seats[-1]} players, not {len(names)}",
            f"ce jeu se joue de {seats[0]} à {seats[-1]}, et non à {len(names)}",
        )
    seen = set()
    for name in names:
        plain = unicodedata.normalize("NFC", name.strip())
        if not plain:
            raise BadInput("a player's name is empty", "le nom d’un joueur est vide")
        if any(unicodedata.category(letter) == "Cc" for letter in name):
            raise BadInput(
                f"the name {quoted(name)} holds a control character",
                f"le nom {quoted(name)} contient un caractère de contrôle",
            )
        if plain in seen:
            raise BadInput(
                f"two players are named {quoted(name)}", f"deux joueurs s’appellent {quoted(name)}"
            )
        seen.add(plain)
    return names


def read_options(given: Field, options: Sequence[Option]) -> dict[str, Any]:
    keys = [option.key for option in options]
    for key in given.entries():
        if key not in keys:
            raise BadInput(
                f"unknown option {quoted(key)}; this game has {', '.join(keys)}",
                f"option inconnue {quoted(key)}\u00a0; ce jeu a {', '.join(keys)}",
            )
    return {option.key: option.read(given.get(option.key, None)) for option in options}
