"""What the lobby knows of a game without opening its box, which takes time."""

import importlib
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from picaillos.core.text import Text

if TYPE_CHECKING:
    from page.shell.table.box import Box


@dataclass(frozen=True)
class Lid:
    """`album` is the title of the game's book of keepsakes, if it has one."""

    name: str
    title: str
    blurb: Text
    facts: Text
    album: Text | None = None

    def open(self) -> "Box[Any]":
        box: Box[Any] = importlib.import_module(f"page.{self.name}.box").BOX
        return box


LIDS: dict[str, Lid] = {}
"""Filled by `page.main`, in the lobby's order."""
