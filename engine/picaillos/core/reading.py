"""The one way in for files: any common encoding, bounded, with errors that name the place."""

import codecs
import json
import math
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, NoReturn

from picaillos.core.errors import BadInput, NewerFormat
from picaillos.core.text import Text, quoted

MAX_BYTES = 64_000_000
MAX_NESTING = 20
MAX_TEXT = 2_000
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")
_NUMBER = re.compile(r"[-+]?[0-9]{1,40}(\.[0-9]{1,20})?")
_SURROGATE = re.compile("[\ud800-\udfff]")


class BrokenJson(BadInput):
    """The text is not JSON."""


def read_file(path: str | Path, most: int = MAX_BYTES) -> bytes:
    """A file's bytes, or just enough of them for `decode` to refuse it as too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise BadInput(
            f"cannot read {path}: {error.strerror}", f"impossible de lire {path} ({error.strerror})"
        ) from None


def decode(data: str | bytes, most: int = MAX_BYTES) -> str:
    """Text from a file as people save it: UTF-8, 16 or 32, with or without a mark, or ANSI."""
    if len(data) > most:
        raise BadInput(
            f"the file is larger than {most // 1_000_000} MB",
            f"le fichier dépasse {most // 1_000_000} Mo",
        )
    if isinstance(data, str):
        return data.lstrip("\ufeff")
    encoding = json.detect_encoding(data)
    try:
        # Not final: a file cut in the middle of a letter is told as cut, not as another encoding.
        return codecs.getincrementaldecoder(encoding)().decode(data).lstrip("\ufeff")
    except UnicodeError:
        ansi = data.decode("cp1252", "replace")
        if encoding == "utf-8" and "\ufffd" not in ansi and "Ã" not in ansi:
            return ansi
    raise BadInput(
        "the file is not text in UTF-8 or UTF-16", "le fichier n’est pas du texte UTF-8 ou UTF-16"
    )


def parse(data: str | bytes, most: int = MAX_BYTES) -> "Field":
    """Read a JSON document."""
    text = decode(data, most).rstrip().removesuffix("\x1a")
    if not text:
        raise BadInput("the file is empty", "le fichier est vide")
    _check_nesting(text)
    try:
        return Field(DECODER.decode(text))
    except json.JSONDecodeError as error:
        en, fr = _slip(error)
        raise BrokenJson(
            f"line {error.lineno}, column {error.colno}: not valid JSON ({en})",
            f"ligne {error.lineno}, colonne {error.colno}\u00a0: JSON incorrect ({fr})",
        ) from None
    except BadInput:
        raise
    except ValueError:
        raise BrokenJson("a number is far too long", "un nombre est bien trop long") from None


def _slip(error: json.JSONDecodeError) -> Text:
    """The usual slips of a file edited by hand, in plainer words than the parser's."""
    before, rest = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos :]
    if not rest or error.msg.startswith("Unterminated"):
        return Text("the file stops too soon", "le fichier s’arrête trop tôt")
    if re.match(r",\s*[]}]", before + rest) or re.match(r",\s*[]}]", rest):
        return Text("remove the comma before the bracket", "ôtez la virgule avant la fermeture")
    if rest.startswith(("//", "/*", "#")):
        return Text("comments are not allowed", "les commentaires ne sont pas permis")
    if rest[0] in "'‘’“”«»":
        return Text('use straight double quotes, "', 'il faut des guillemets droits, "')
    return Text(error.msg.lower().removesuffix(" at"), "un signe manque ou est de trop")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise BrokenJson(
                    f"the key {quoted(key)} stands twice in one object",
                    f"la clé {quoted(key)} figure deux fois dans un même objet",
                )
            seen.add(key)
    return found


DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)


def _check_nesting(text: str) -> None:
    # Before parsing, because a deep document would overflow WebAssembly's stack.
    depth = 0
    for bracket in _NOT_BRACKETS.sub("", _STRING.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            raise BadInput(
                f"the file nests more than {MAX_NESTING} levels deep",
                f"le fichier a plus de {MAX_NESTING} niveaux d’imbrication",
            )


class Field:
    """A value in a document, which knows its place: `points[3].x`."""

    __slots__ = ("place", "value")

    def __init__(self, value: object, place: str = "") -> None:
        self.value: Any = value
        self.place = place

    def refuse(self, en: str, fr: str) -> NoReturn:
        cause = BadInput(en, fr)
        raise BadInput.within(self.place, self.place, cause) if self.place else cause

    def _expected(self, en: str, fr: str) -> NoReturn:
        found = quoted(self.value)
        self.refuse(f"expected {en}, found {found}", f"il faut {fr}, et non {found}")

    def _child(self, key: str, value: object) -> "Field":
        return Field(value, f"{self.place}.{key}" if self.place else key)

    def _object(self) -> dict[str, Any]:
        if not isinstance(self.value, dict):
            self._expected("an object {…}", "un objet {…}")
        return self.value

    def __getitem__(self, key: str) -> "Field":
        if key not in self._object():
            self.refuse(f"the key {key!r} is missing", f"la clé {key!r} manque")
        return self._child(key, self.value[key])

    def __contains__(self, key: str) -> bool:
        return self._object().get(key) is not None

    def get(self, key: str, default: object) -> "Field":
        return self._child(key, self.value[key] if key in self else default)

    def entries(self) -> dict[str, "Field"]:
        return {
            Field(key, self.place).string(): self._child(quoted(key)[1:-1], value)
            for key, value in self._object().items()
        }

    def items(self, least: int = 0, most: int = 100_000) -> list["Field"]:
        if not isinstance(self.value, list | tuple):
            self._expected("a list […]", "une liste […]")
        if not least <= len(self.value) <= most:
            span = (least, least) if least == most else (f"{least} to {most}", f"{least} à {most}")
            self.refuse(
                f"expected {span[0]} items, found {len(self.value)}",
                f"il faut {span[1]} éléments, et non {len(self.value)}",
            )
        return [Field(item, f"{self.place}[{n}]") for n, item in enumerate(self.value)]

    def string(self, most: int = MAX_TEXT) -> str:
        if not isinstance(self.value, str) or _SURROGATE.search(self.value):
            self._expected("text in quotes", "du texte entre guillemets")
        if len(self.value) > most:
            self.refuse(f"longer than {most} characters", f"plus de {most} caractères")
        return self.value

    def text(self, most: int = MAX_TEXT) -> Text:
        """Words as `{"en": …, "fr": …}`; one string, or a lone language, serves for both."""
        if isinstance(self.value, str):
            return Text(self.string(most), self.string(most))
        en = self["en" if "en" in self or "fr" not in self else "fr"].string(most)
        fr = self.get("fr", en).string(most)
        return Text(en if en.strip() else fr, fr if fr.strip() else en)

    def one_of(self, allowed: Collection[str]) -> str:
        if self.string() not in allowed:
            names = ", ".join(list(allowed)[:12]) + ("…" if len(allowed) > 12 else "")
            self._expected(f"one of {names}", f"l’un de {names}")
        return self.string()

    def number(self, least: float = -1e9, most: float = 1e9) -> float:
        """A number, in quotes or not."""
        value = self.value
        if isinstance(value, str) and _NUMBER.fullmatch(value.strip()):
            value = float(value) if "." in value else int(value)
        if type(value) not in (int, float) or (type(value) is float and not math.isfinite(value)):
            self._expected("a number", "un nombre")
        if not least <= value <= most:
            self._expected(
                f"a number from {least:.0f} to {most:.0f}", f"un nombre de {least:.0f} à {most:.0f}"
            )
        number: float = value
        return number

    def integer(self, least: int = -(10**9), most: int = 10**9) -> int:
        number = self.number(least, most)
        # "1.000" is a thousand in French and one in English.
        if number != int(number) or (isinstance(self.value, str) and "." in self.value):
            self._expected("a whole number", "un nombre entier")
        return int(number)

    def flag(self) -> bool:
        word = str(self.value).strip().lower() if isinstance(self.value, str | int) else ""
        if word in ("true", "yes", "on", "1"):
            return True
        if word not in ("false", "no", "off", "0"):
            self._expected("true or false", "true ou false")
        return False

    def portable(self, depth: int = MAX_NESTING - 2) -> Any:
        """A value of any shape, once sure that it can stand in a record and be read again."""
        if isinstance(self.value, dict | list | tuple):
            if not depth:
                self.refuse("nested too deep", "imbrication trop profonde")
            if isinstance(self.value, dict):
                parts = list(self.entries().values())
            else:
                parts = self.items(most=MAX_BYTES)
            for part in parts:
                part.portable(depth - 1)
        elif isinstance(self.value, str):
            self.string(MAX_BYTES)
        elif isinstance(self.value, float) and not math.isfinite(self.value):
            self._expected("a number", "un nombre")
        return self.value

    def version(self, known: int, en: str, fr: str) -> int:
        """A format's version number. A later one is refused by name."""
        version = self.integer(1)
        if version > known:
            raise NewerFormat(
                f"this {en} is version {version}, from a newer Picaillos; this one reads up to "
                f"version {known}. Update Picaillos to open it",
                f"{fr} est en version {version}, d’un Picaillos plus récent\u00a0; celui-ci lit "
                f"jusqu’à la version {known}. Mettez Picaillos à jour pour l’ouvrir",
            )
        return version
