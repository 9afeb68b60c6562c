"""Keeps one game in the store, and notices when another tab has played it."""

from dataclasses import replace
from typing import Any

from page.shell.store.attic import Attic
from page.shell.store.saves import Cover
from page.shell.store.souvenirs import Keepsake, Souvenir
from picaillos import Match


class Keeper:
    def __init__(self, attic: Attic, game_id: str, cover: Cover) -> None:
        self._attic = attic
        self.key = attic.saves.key(game_id)
        self.cover = replace(cover, deleted=False)  # Playing it takes it out of the bin.
        self._last_seen = attic.store.read_saved(self.key)
        self._keepsakes: list[Keepsake] = []

    def overtaken(self) -> bool:
        """Whether the store holds something that this tab did not put there."""
        return self._attic.store.read_saved(self.key) not in (self._last_seen, None)

    @property
    def safe(self) -> bool:
        """False while the storage refuses the game."""
        return self.key not in self._attic.store.unsaved

    def save(self, match: Match[Any], keepsakes: list[Keepsake]) -> None:
        written = self._attic.saves.put(match, self.cover)
        if self.safe:
            self._last_seen = written
        # A copy or a branch shares its past with another game, which has the souvenir.
        counts = self.cover.claims != [] and not (self.cover.copy or match.notes.get("branch"))
        if counts and (match.outcome or keepsakes != self._keepsakes):
            self._attic.souvenirs.put(match.heading.id, Souvenir.of(match, keepsakes))
        self._keepsakes = keepsakes

    def claim(self, seats: list[str] | None) -> None:
        self.cover = replace(self.cover, claims=seats)
