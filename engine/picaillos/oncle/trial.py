"""Prove that games on an edition end.

Imported editions travel in records, so the verdict must never change: the seeds, the cap, the
rules revision and the way of playing are fixed here for good, and owe nothing to `players`.
"""

from picaillos.core.chance import Chance
from picaillos.core.errors import BadEdition
from picaillos.core.setup import Setup
from picaillos.oncle.edition import Edition
from picaillos.oncle.table import OncleTable

MAX_TURNS = 3_000
_OPTIONS = {"target": 100_000, "declare": False}


def prove_edition(edition: Edition) -> None:
    """Refuse an edition on which the trial game does not end, at any table size."""
    for seats in (3, 4, 5):
        if trial_turns(edition, seats) > MAX_TURNS:
            raise BadEdition(
                f"a trial game for {seats} players had not ended after {MAX_TURNS} turns: "
                "raise the dividends, or make the squares and newspapers cost less",
                f"une partie d’essai à {seats} joueurs n’était pas finie après {MAX_TURNS} "
                "tours\u00a0: augmentez les dividendes, ou allégez les cases et les journaux",
            )


def trial_turns(edition: Edition, seats: int) -> int:
    """Play the long game, always taking the first action listed, to its end or past the cap."""
    table = OncleTable(Setup(tuple("ABCDE"[:seats]), {}, _OPTIONS, edition), Chance(seed=seats))
    while table.outcome is None and table.turns <= MAX_TURNS:
        table.apply(table.actions()[0])
        table.events.clear()
    return table.turns
