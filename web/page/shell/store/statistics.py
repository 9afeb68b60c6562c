"""Games, wins and records by player name, counted from the souvenirs."""

from collections.abc import Iterable
from dataclasses import dataclass

from page.shell.store.souvenirs import Souvenir


@dataclass
class Career:
    """`quickest` is the fewest turns that a win took; `streak` the most wins in a row."""

    games: int = 0
    wins: int = 0
    richest: int = 0
    quickest: int | None = None
    streak: int = 0
    running: int = 0

    def add(self, souvenir: Souvenir, name: str) -> None:
        self.games += 1
        self.richest = max(self.richest, souvenir.money.get(name, 0))
        if souvenir.winner == name:
            self.wins += 1
            self.running += 1
            self.streak = max(self.streak, self.running)
            self.quickest = min(self.quickest or souvenir.turns, souvenir.turns)
        elif souvenir.winner is not None:
            self.running = 0


def careers(souvenirs: Iterable[Souvenir], game: str) -> dict[str, Career]:
    """Of the humans in a game's finished games, given oldest first. Most wins first."""
    found: dict[str, Career] = {}
    for souvenir in souvenirs:
        if souvenir.game == game and souvenir.ranking:
            for name in souvenir.humans:
                found.setdefault(name, Career()).add(souvenir, name)
    return dict(sorted(found.items(), key=lambda entry: (-entry[1].wins, -entry[1].games)))
