"""The pawns on the map. They step aside for one another, and for the stops on offer."""

from collections.abc import Collection, Mapping

from htpy import Node, div, span

from page.paris.map import CityMap
from page.paris.map.geometry import Patch
from page.shell.widgets.icons import icon
from page.shell.widgets.pawns import figurine

HALF_WIDTH, HALF_HEIGHT = 14, 30
TARGET_RING = 9
"""How far a lit stop reaches beyond its point's own mark."""
# Where the feet go, from the point: the best first.
_STANCES = (
    8j, -15 + 8j, 15 + 8j, 24j, -30 + 12j, 30 + 12j, -22 + 36j, 22 + 36j, 48j,
    -44 + 20j, 44 + 20j, -58 + 28j, 58 + 28j, -42 - 12j, 42 - 12j, -42 + 62j, 42 + 62j, -44j,
)  # fmt: skip


def target_radius(city: CityMap, point: str) -> int:
    return round(city.radius(point)) + TARGET_RING


def body(feet: complex) -> Patch:
    return Patch(feet - HALF_HEIGHT * 1j, HALF_WIDTH, HALF_HEIGHT)


def stances(city: CityMap, points: Mapping[str, str], stops: Collection[str]) -> dict[str, complex]:
    """Each player's offset from the point that he is on."""
    targets = [Patch(city.at(stop), radius=target_radius(city, stop)) for stop in stops]
    placed: list[Patch] = []
    chosen = {}
    for player, point in points.items():
        at = city.at(point)
        near = [patch for patch in targets if abs(patch.centre - at) < 150]
        shared = sum(other == point for other in points.values()) > 1
        costs = {}
        for stance in _STANCES[shared:]:
            patch = body(at + stance)
            on_targets = sum(max(0.0, -patch.gap(target)) for target in near)
            # A neighbour's hat may hide one's feet, but no more.
            on_pawns = sum(max(0.0, -patch.gap(other) - 8) for other in placed)
            costs[stance] = 100 * on_targets + on_pawns
            if not costs[stance]:
                break
        chosen[player] = min(costs, key=costs.__getitem__)
        placed.append(body(at + chosen[player]))
    return chosen


def place(city: CityMap, at: complex) -> str:
    """The CSS transform that puts an HTML element on a map position."""
    x, y, _, _ = city.view_box
    return f"translate({at.real - x:.1f}px, {at.imag - y:.1f}px)"


def figurines(
    city: CityMap,
    points: Mapping[str, str],
    pawns: Mapping[str, str],
    stops: Collection[str],
    *,
    moving: str | None,
    spared: str | None,
) -> Node:
    """`spared` wears the ticket that protects him from the Agent."""
    offsets = stances(city, points, stops)

    def standing(player: str) -> Node:
        at, offset = city.at(points[player]), offsets[player]
        depth = round((at + offset).imag - city.view_box[1])
        return div(
            id=f"figurine-{pawns[player]}",
            class_=["standing", f"pawn-{pawns[player]}", {"moving": player == moving}],
            data_at=points[player],
            style=f"transform: {place(city, at)}; z-index: {depth}",
        )[
            span(".stance", style=f"translate: {offset.real:.0f}px {offset.imag:.0f}px")[
                figurine(pawns[player]), player == spared and span(".spared")[icon("ticket")]
            ]
        ]

    return [standing(player) for player in points]
