"""A game's box: its rules, components and computer players."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic

from picaillos.core.actions import Action
from picaillos.core.errors import BadEdition, BadInput, NewerFormat
from picaillos.core.players import Coach, Player
from picaillos.core.reading import Field, parse
from picaillos.core.setup import Edition, Option, Setup, read_names, read_options
from picaillos.core.table import Table, View

MAX_EDITION_BYTES = 4_000_000
LEVELS = ("novice", "regular", "expert")
"""The computer players that every game has for people to play against."""


@dataclass(frozen=True, eq=False)
class Game(Generic[View]):
    """Released `revisions` and `editions` stay for ever, so that old records replay.

    The last of each is the current one.
    """

    name: str
    seats: range
    options: tuple[Option, ...]
    actions: tuple[type[Action], ...]
    revisions: Mapping[int, type[Table[View]]]
    editions: Mapping[str, Path]
    read_edition: Callable[[Field], Edition]
    """Checks the form of an edition."""
    prove_edition: Callable[[Any], None]
    """Checks that a game on it can be finished. Tests do this for the shipped ones."""
    players: Mapping[str, type[Player[View]]]
    coach: type[Coach[View]]
    fixed_seats: int = 0
    """How many of the first seats have a role of their own, and so do not rotate."""
    _shipped: dict[str, Edition] = field(default_factory=dict, repr=False)
    _proved: list[Edition] = field(default_factory=list, repr=False)
    """The edition imported last: every record of a game on it brings it again."""

    @property
    def current_edition(self) -> str:
        return list(self.editions)[-1]

    def shipped_edition(self, name: str | None = None) -> Edition:
        name = name or self.current_edition
        if name not in self._shipped:
            self._shipped[name] = self.read_edition(parse(self.editions[name].read_bytes()))
        return self._shipped[name]

    def name_of(self, edition: Edition) -> str | None:
        """The name of a shipped edition; None for an imported one."""
        return next((name for name, known in self._shipped.items() if known is edition), None)

    def import_edition(self, source: str | bytes | Field) -> Edition:
        """Read and prove the content of an edition file."""
        try:
            root = source if isinstance(source, Field) else parse(source, MAX_EDITION_BYTES)
            root.get("game", self.name).one_of([self.name])
            edition = self.read_edition(root)
            if self._proved and self._proved[0].data == edition.data:
                return self._proved[0]
            Field(dict(edition.data), root.place).portable()
            self.prove_edition(edition)
            self._proved[:] = [edition]
        except NewerFormat:
            raise
        except BadInput as error:
            raise BadEdition(*error.text) from None
        return edition

    def set_up(self, players: Field, computers: Field, options: Field, edition: Edition) -> Setup:
        names = read_names(players, self.seats)
        levels = {
            Field(name, computers.place).one_of(names): level.one_of(self.players)
            for name, level in computers.entries().items()
        }
        return Setup(names, levels, read_options(options, self.options), edition)
