"""French and English. Both stand side by side where they are used, so neither can be forgotten."""

import re
from collections.abc import Sequence
from functools import cache

from picaillos.core.text import Text

LANGUAGES = ("en", "fr")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]")
_MONTHS = Text(
    "January February March April May June July August September October November December",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
)
_current = ["en"]


def lang() -> str:
    return _current[0]


def speak(language: str) -> None:
    """Use this language from now on."""
    _current[0] = language


def t(en: str, fr: str, /, **values: object) -> str:
    """The sentence in the player's language, with its `{values}` filled in.

    Type plain spaces and apostrophes: typography is applied to the sentence, never to a value.
    """
    sentence = _french(fr) if lang() == "fr" else en.replace("'", "’")
    return sentence.format_map({key: _shown(value) for key, value in values.items()})


@cache
def _french(sentence: str) -> str:
    return re.sub(r" (?=[:;!?»%$])|(?<=«) ", "\u00a0", sentence).replace("'", "’")


def _shown(value: object) -> str:
    if isinstance(value, Text):
        value = value(lang())
    if isinstance(value, int):
        return number(value)
    # Isolated, or an Arabic or Hebrew name would pull the figures beside it out of order.
    return f"\u2068{value}\u2069" if _RIGHT_TO_LEFT.search(str(value)) else str(value)


def say(text: Text) -> str:
    """Words from an edition or an error, in the player's language."""
    return text(lang())


def number(value: float, decimals: int = 0) -> str:
    written = f"{value:,.{decimals}f}".replace("-", "−")
    return written.replace(",", "\u00a0").replace(".", ",") if lang() == "fr" else written


def percent(share: float, decimals: int = 0) -> str:
    return t("{n}%", "{n} %", n=number(100 * share, decimals))


def count(n: int, en: tuple[str, str], fr: tuple[str, str]) -> str:
    """`count(2, ("turn", "turns"), ("tour", "tours"))`. French takes zero as singular."""
    noun = fr[n > 1] if lang() == "fr" else en[n != 1]
    return f"{number(n)}\u00a0{noun}"


def turns(n: int) -> str:
    return count(n, ("turn", "turns"), ("tour", "tours"))


def listing(items: Sequence[str], *, either: bool = False) -> str:
    """`a, b and c`, or `a, b or c`."""
    last = t(" or ", " ou ") if either else t(" and ", " et ")
    return last.join([", ".join(items[:-1]), items[-1]]) if len(items) > 1 else "".join(items)


def date(iso: str) -> str:
    year, month, day = map(int, iso.split("-"))
    first = "1er" if day == 1 and lang() == "fr" else day
    return f"{first} {say(_MONTHS).split()[month - 1]} {year}"


def level_name(level: str | None) -> str:
    """What plays a seat."""
    return {
        None: t("Human", "Humain"),
        "novice": t("Novice", "Novice"),
        "regular": t("Regular", "Habitué"),
        "expert": t("Expert", "Expert"),
    }.get(level, t("Computer", "Ordinateur"))
