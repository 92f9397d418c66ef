"""Measuring on the table, to the millimetre.

Only sums, products and square roots are used, since those come out alike on every machine.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from typing import Literal

from fieldpost.core.board import Point

Edge = Literal["north", "east", "south", "west"]

FORWARD: dict[Edge, Point] = {"south": (0, -1), "west": (1, 0), "north": (0, 1), "east": (-1, 0)}
"""The way that a side faces, by the edge at its back."""


def span(a: Point, b: Point) -> float:
    east, south = a[0] - b[0], a[1] - b[1]
    return sqrt(east * east + south * south)


def distance(a: Point, b: Point) -> float:
    """OR7: what the ruler reads from centre to centre."""
    return round(span(a, b), 1)


def length(path: Sequence[Point]) -> float:
    return round(sum(distance(a, b) for a, b in pairwise(path)), 1)


def snapped(point: Point) -> Point:
    return round(point[0], 1) + 0.0, round(point[1], 1) + 0.0  # adding zero turns -0.0 into 0.0


def roughly(point: Point) -> Point:
    """To the whole centimetre."""
    return float(round(point[0])), float(round(point[1]))


def shifted(point: Point, way: Point, by: float = 1) -> Point:
    return point[0] + way[0] * by, point[1] + way[1] * by


def along(start: Point, end: Point, share: float) -> Point:
    return shifted(start, shifted(end, start, -1), share)


def toward(start: Point, end: Point, reach: float) -> Point:
    """As far along the straight line as `reach` allows."""
    if distance(start, end) <= reach:
        return end
    whole = span(start, end)
    stop = snapped(along(start, end, reach / whole))
    if distance(start, stop) > reach:
        return snapped(along(start, end, max(reach - 0.1, 0) / whole))
    return stop


def walk(
    start: Point, route: Sequence[Point], reach: float
) -> tuple[list[Point], tuple[Point, ...]]:
    """The path of one move along a route, and the rest of the route."""
    path, ahead = [start], list(route)
    while ahead and reach > 0:
        stop = toward(path[-1], ahead[0], reach)
        reach = round(reach - distance(path[-1], stop), 1)
        if stop != path[-1]:
            path.append(stop)
        if stop != ahead[0]:
            break
        del ahead[0]
    return path, tuple(ahead)


def middle(points: Sequence[Point]) -> Point:
    tenths = [sum(round(point[axis] * 10) for point in points) for axis in (0, 1)]
    return snapped((tenths[0] / len(points) / 10, tenths[1] / len(points) / 10))


def written(point: Point) -> str:
    return f"{point[0]:g},{point[1]:g}"
