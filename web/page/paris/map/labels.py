"""Where each name is written, so that none covers another or hides a point.

A point may carry `"label": [dx, dy, lines]`: the middle of its name, from the point, and the
number of lines to break it into. That place is used if it is free. Otherwise the name takes the
best of a few places round its point; a plain junction with no room goes unnamed.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from page.paris.map.badges import Badge
from page.paris.map.geometry import Crowd, Patch
from page.paris.map.plan import Plan, Point

FONT_SIZE = {"sight": 14, "station": 14, "prefecture": 14, "fortune": 14, "gate": 14, "plain": 11}
LEADING = 1.0
LONGEST_NAME = 48
FURTHEST_HINT = 150

# With no browser to measure text, widths are estimated, in ems: by letter, then by typeface.
_LETTERS = {" '’.,iIjl": 0.3, "-frst": 0.41, "mwMWœŒ": 0.88, "ABCDEFGHKLNOPQRTUVXYZ": 0.69}
_WIDTH = {letter: width for letters, width in _LETTERS.items() for letter in letters}
_TYPEFACE = {"sight": 1.0, "gate": 0.9, "plain": 0.9}
_SIDES = (1j, -1j, 1, -1, 0.7 + 0.7j, -0.7 + 0.7j, 0.7 - 0.7j, -0.7 - 0.7j)


class Label(NamedTuple):
    point: Point
    lines: tuple[str, ...]
    patch: Patch


def place_labels(plan: Plan, badges: Iterable[Badge]) -> list[Label]:
    crowd = Crowd()
    for point in plan.points.values():
        crowd.add(Patch(point.at, radius=point.radius))
    for badge in badges:
        crowd.add(Patch(badge.at, radius=badge.radius))

    labels = []
    named = [point for point in plan.points.values() if point.name.strip()]
    for point in sorted(named, key=lambda point: point.kind == "plain"):
        label, overlap = _best(_choices(point), crowd, plan)
        if not overlap or point.kind != "plain":
            crowd.add(label.patch)
            labels.append(label)
    return labels


def label_at(point: Point, offset: complex, line_count: int) -> Label:
    lines = _wrap(point.name, line_count)
    size = FONT_SIZE[point.kind]
    width = max(map(_ems, lines)) * size * _TYPEFACE.get(point.kind, 0.97)
    height = (len(lines) * LEADING + 0.2) * size
    return Label(point, lines, Patch(point.at + offset, width / 2, height / 2))


def _best(choices: Iterable[Label], crowd: Crowd, plan: Plan) -> tuple[Label, float]:
    """The first free choice, or else the least bad, and how much it overlaps."""
    tried = []
    for label in choices:
        off_sheet = 0 if plan.sheet.holds(label.patch) else FURTHEST_HINT
        tried.append((label, crowd.overlap(label.patch) + off_sheet))
        if not tried[-1][1]:
            break
    return min(tried, key=lambda choice: choice[1])


def _choices(point: Point) -> Iterator[Label]:
    match point.label:
        case [int(dx) | float(dx), int(dy) | float(dy), int(line_count)] if (
            abs(dx) < FURTHEST_HINT and abs(dy) < FURTHEST_HINT and 1 <= line_count <= 3
        ):
            yield label_at(point, complex(dx, dy), line_count)
    for clearance in (2, 11):
        for line_count in (2, 1) if len(point.name) > 12 else (1,):
            box = label_at(point, 0, line_count).patch
            for side in _SIDES:
                corner = complex(
                    box.half_width * _sign(side.real), box.half_height * _sign(side.imag)
                )
                yield label_at(point, side * (point.radius + clearance) + corner, line_count)


def _sign(value: float) -> int:
    return (value > 0) - (value < 0)


@cache
def _wrap(name: str, line_count: int) -> tuple[str, ...]:
    """A name in lines as even as can be, broken at spaces and after hyphens."""
    if len(name) > LONGEST_NAME:
        name = name[: LONGEST_NAME - 1] + "…"
    name = " ".join(name.replace("'", "’").split())
    breaks = [found.end() for found in re.finditer(r"[ -](?=\S)", name)]
    wrappings = (
        tuple(name[start:end].strip() for start, end in pairwise((0, *cuts, len(name))))
        for cuts in combinations(breaks, min(line_count - 1, len(breaks)))
    )
    return min(wrappings, key=lambda lines: max(map(_ems, lines)))


@cache
def _ems(line: str) -> float:
    return sum(
        _WIDTH.get(letter) or (1.05 if unicodedata.east_asian_width(letter) in "WF" else 0.55)
        for letter in unicodedata.normalize("NFD", line)
        if not unicodedata.combining(letter)
    )
