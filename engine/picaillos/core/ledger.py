"""The one place where money moves."""

from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import Final

from picaillos.core.events import Event, Paid

HOUSE: Final = ""
"""The account of the pot or the bank. No player can have an empty name."""


class Ledger:
    """Every purse and the house's account. Their sum never changes."""

    def __init__(self, players: Iterable[str], stake: int, tell: Callable[[Event], None]) -> None:
        self._purses = dict.fromkeys(players, stake) | {HOUSE: 0}
        self._tell = tell
        self.purses: Mapping[str, int] = MappingProxyType(self._purses)

    def pay(self, payer: str, payee: str, owed: int, rule: str) -> int:
        """Move what is owed, or all that the payer has. Returns what moved."""
        return self._move(payer, payee, min(owed, self._purses[payer]), rule, owed)

    def issue(self, payee: str, amount: int, rule: str) -> None:
        """Pay from a house that never runs out: its account goes below zero."""
        self._move(HOUSE, payee, amount, rule, amount)

    def _move(self, payer: str, payee: str, amount: int, rule: str, owed: int) -> int:
        if amount < 0:
            raise ValueError(f"{rule} moves a negative amount")
        self._purses[payer] -= amount
        self._purses[payee] += amount
        self._tell(Paid(payer, payee, amount, rule, owed))
        return amount
