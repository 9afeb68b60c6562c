"""Every error that the engine raises on purpose."""

from typing import Self

from picaillos.core.text import Text


class PicaillosError(ValueError):
    """An error with its cause in both languages; `str()` gives the English."""

    def __init__(self, en: str, fr: str) -> None:
        super().__init__(en, fr)
        self.text = Text(en, fr)

    def __str__(self) -> str:
        return self.text.en

    @classmethod
    def within(cls, en: str, fr: str, cause: "PicaillosError") -> Self:
        """The same cause, with the place where it arose in front."""
        return cls(f"{en}: {cause.text.en}", f"{fr}\u00a0: {cause.text.fr}")


class IllegalAction(PicaillosError):
    """The rules do not allow this now. The match is unchanged."""


class BadInput(PicaillosError):
    """A file, name or option cannot be used."""


class BadEdition(BadInput):
    """An edition is malformed, or gives a game that cannot be finished."""


class UnreadableRecord(BadInput):
    """A record is malformed, or one of its steps breaks the rules."""


class NewerFormat(BadInput):
    """A file was written by a later release."""
