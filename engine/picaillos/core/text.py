"""Words that the engine holds for players: edition text and the causes of errors."""

from typing import NamedTuple


class Text(NamedTuple):
    """The same words in both languages."""

    en: str
    fr: str

    def __call__(self, lang: str) -> str:
        return self.fr if lang == "fr" else self.en


def quoted(value: object, most: int = 60) -> str:
    """Show a value from outside in an error, on one short line."""
    shown = repr(value)
    return shown if len(shown) <= most else shown[: most - 1] + "…"
