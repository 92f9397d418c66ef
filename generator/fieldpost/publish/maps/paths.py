"""Lines and curves as compact SVG path data, and the outlines of groups of cells."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import ceil, dist
from typing import NamedTuple, TypeAlias
from zlib import crc32

import shapely

from fieldpost.core.board import Point
from fieldpost.core.grid import Grid
from fieldpost.publish.maps.sheet import CELL

Square: TypeAlias = tuple[int, int]
"""A cell's column and row."""

_MOST_PIECES = 200


def jitter(*key: object) -> float:
    """From -1 to 1, and always the same for one key, so that a map never changes between builds."""
    return (crc32(repr(key).encode()) * 2654435761 >> 12) % 2001 / 1000 - 1


def between(a: Point, b: Point, share: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def heading(a: Point, b: Point) -> Point:
    length = dist(a, b) or 1
    return (b[0] - a[0]) / length, (b[1] - a[1]) / length


def _figures(points: Iterable[Point]) -> str:
    return " ".join([f"{round(x)} {round(y)}" for x, y in points])


def line(points: Iterable[Point]) -> str:
    return f"M{_figures(points)}"


def polygon(points: Iterable[Point]) -> str:
    return f"M{_figures(points)}z"


def curve(points: Sequence[Point]) -> str:
    """From the first point to the last, bending at the others."""
    if len(points) < 3:
        return line(points)
    # A smooth curve's bends are implied by the points half way between them. With even bends those
    # are whole numbers, and no error builds up along the way.
    bends = [(2 * round(x / 2), 2 * round(y / 2)) for x, y in points[1:-1]]
    ends = [*(between(a, b) for a, b in pairwise(bends)), points[-1]]
    onward = f"t{_figures(_steps(ends))}" if len(ends) > 1 else ""
    return f"{line(points[:1])}Q{_figures([bends[0], ends[0]])}{onward}".replace(" -", "-")


def _steps(points: Iterable[Point]) -> Iterator[Point]:
    return ((round(b[0]) - round(a[0]), round(b[1]) - round(a[1])) for a, b in pairwise(points))


def loop(points: Sequence[Point]) -> str:
    """A closed curve that bends at each point."""
    start = between(points[-1], points[0])
    return curve([start, *points, start]) + "z"


def dots(points: Sequence[Point]) -> str:
    """Strokes of no length, which round caps turn into discs."""
    return stamped(points[:1], "h0") + "".join(f"m{x} {y}h0" for x, y in _steps(points))


def rounded(points: Sequence[Point], radius: float) -> str:
    """A polygon with round corners."""
    drawn = ""
    for n, corner in enumerate(points):
        start, end = (
            between(corner, near, radius / dist(corner, near))
            for near in (points[n - 1], points[(n + 1) % len(points)])
        )
        drawn += f"{'L' if n else 'M'}{_figures([start])}Q{_figures([corner, end])}"
    return drawn + "z"


def divided(points: Sequence[Point], step: float, stray: float = 0) -> list[Point]:
    """The same line with a point every `step` or less, each new one up to `stray` to the side."""
    finer = [points[0]]
    for a, b in pairwise(points):
        pieces, (east, south) = min(ceil(dist(a, b) / step), _MOST_PIECES), heading(a, b)
        for piece in range(1, pieces):
            x, y = between(a, b, piece / pieces)
            aside = stray and stray * jitter(round(x), round(y))
            finer.append((x - south * aside, y + east * aside))
        finer.append(b)
    return finer


def stamped(points: Iterable[Point], shape: str) -> str:
    """A shape in relative commands, at each point."""
    return "".join([f"M{round(x)} {round(y)}{shape}" for x, y in points])


class Edge(NamedTuple):
    """One side of a cell, from corner `x, y` along a heading, with the cell on its right."""

    x: int
    y: int
    east: int
    south: int

    @property
    def outside(self) -> Square:
        """The cell on its left."""
        return self.x + min(self.east + self.south, 0), self.y + min(self.south - self.east, 0)


def past_the_edge(squares: Iterable[Square], grid: Grid) -> set[Square]:
    """These cells, and those just off the map beside them."""
    return {
        (x + east, y + south)
        for x, y in squares
        for east in {0, -(x == 0), int(x == grid.columns - 1)}
        for south in {0, -(y == 0), int(y == grid.rows - 1)}
    }


def rings(squares: Iterable[Square]) -> Iterator[list[Edge]]:
    """The closed outlines of these cells: clockwise round them, and the other way round holes."""
    whole = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in sorted(squares)])
    for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(whole))):
        points = shapely.get_coordinates(ring).astype(int).tolist()
        yield [Edge(x, y, east - x, south - y) for (x, y), (east, south) in pairwise(points)]


def corners(ring: Sequence[Edge], inset: float) -> list[Point]:
    """Where each edge begins, once the outline has been moved inward."""
    points = []
    for before, edge in zip([ring[-1], *ring], ring, strict=False):
        east, south = edge.east or before.east, edge.south or before.south
        points.append((edge.x * CELL - south * inset, edge.y * CELL + east * inset))
    return points
