"""All that the command prints goes through here, so that no file can drive the terminal."""

import codecs
import io
import json
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from typing import TypeVar

Item = TypeVar("Item")
# Control characters, line separators, and the marks that reverse the direction of a line.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_REDRAW_SECONDS = 0.1


def prepare() -> None:
    """A letter that the console lacks is shown as its escape."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def harmless(text: str) -> str:
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def say(line: str = "") -> None:
    print(harmless(line))


def say_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def say_json_text(text: str) -> None:
    """Print JSON as it is laid out. Where output is not UTF-8, escapes keep it whole."""
    if codecs.lookup(getattr(sys.stdout, "encoding", None) or "utf-8").name != "utf-8":
        text = re.sub(r"[^\x00-\x7f]", lambda found: json.dumps(found[0])[1:-1], text)
    print(text.rstrip())


def say_table(rows: Sequence[Sequence[str]]) -> None:
    """The first column is set to the left and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *others in rows:
        say("  ".join([first.ljust(widths[0]), *map(str.rjust, others, widths[1:])]).rstrip())


def complain(cause: str) -> None:
    with suppress(OSError):
        print(f"picaillos: {harmless(cause)}", file=sys.stderr)


def flush() -> None:
    try:
        print(end="", flush=True)
    except OSError:
        # Or Python would try again as it exits, and print the error itself.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def collect(items: Iterator[Item], total: int) -> list[Item]:
    """Gather the items, with a progress bar if standard error is a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        return list(items)
    gathered = []
    with closing(_Bar(total)) as bar:
        for item in items:
            gathered.append(item)
            bar.show(len(gathered))
    return gathered


class _Bar:
    def __init__(self, total: int) -> None:
        self._total = total
        self._width = min(60, shutil.get_terminal_size().columns - 1)
        self._began = time.monotonic()
        self._next = self._began
        self.show(0)

    def show(self, done: int) -> None:
        now = time.monotonic()
        if now < self._next:
            return
        self._next = now + _REDRAW_SECONDS
        left = f", {(now - self._began) * (self._total - done) / done:.0f} s left" if done else ""
        self._draw(f"[{'#' * (24 * done // self._total):-<24}] {done}/{self._total}{left}")

    def close(self) -> None:
        self._draw("")

    def _draw(self, line: str) -> None:
        print(f"\r{line[: self._width]:<{self._width}}", end="\r", file=sys.stderr, flush=True)
