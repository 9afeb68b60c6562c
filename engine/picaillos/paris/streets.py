"""The street plan, and the walks that anyone can take on it (P8, P9)."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

Path = tuple[str, ...]
"""The points of a walk, its start included."""

SHORTEST_LOOP = 3


class Streets:
    """Which points touch. Walks and distances are worked out when first asked for."""

    def __init__(self, points: Iterable[str], streets: Iterable[tuple[str, str]]) -> None:
        touching: dict[str, list[str]] = {point: [] for point in points}
        for one, other in streets:
            touching[one].append(other)
            touching[other].append(one)
        # Sorted, so that the order of a file's streets changes no game.
        self.neighbours: Mapping[str, tuple[str, ...]] = {
            point: tuple(sorted(others)) for point, others in touching.items()
        }
        # Each plan has its own caches, which go when it goes.
        self.walks = lru_cache(maxsize=6_000)(self._walks)
        self.reach = lru_cache(maxsize=6_000)(self._reach)
        self.distances = lru_cache(maxsize=400)(self._distances)

    def _walks(self, start: str, steps: int) -> tuple[Path, ...]:
        """P8, P9: exactly so many steps and no point twice, but a real loop may close."""
        if steps == 0:
            return ((start,),)
        may_close = steps >= SHORTEST_LOOP
        return tuple(
            [
                (*walk, to)
                for walk in self.walks(start, steps - 1)
                if steps == 1 or walk[-1] != start
                for to in self.neighbours[walk[-1]]
                if to not in walk or (may_close and to == start)
            ]
        )

    def _reach(self, start: str, steps: int) -> Mapping[str, Path]:
        return by_stop(self.walks(start, steps))

    def _distances(self, start: str) -> Mapping[str, int]:
        """The steps of the shortest walk to each point, pawns ignored."""
        steps = {start: 0}
        reached = [start]
        for point in reached:
            for neighbour in self.neighbours[point]:
                if neighbour not in steps:
                    steps[neighbour] = steps[point] + 1
                    reached.append(neighbour)
        return steps

    def distance(self, start: str, goal: str) -> int:
        return self.distances(goal)[start]

    def shortest_walk(self, start: str, goal: str) -> Path:
        steps = self.distances(goal)
        walk = [start]
        while walk[-1] != goal:
            walk.append(min(self.neighbours[walk[-1]], key=steps.__getitem__))
        return tuple(walk)


def by_stop(walks: Iterable[Path]) -> dict[str, Path]:
    """The first walk to each stop."""
    stops: dict[str, Path] = {}
    for walk in walks:
        stops.setdefault(walk[-1], walk)
    return stops
