"""Arrows for what was ordered and what happened."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from fieldpost.core.board import Place, Point
from fieldpost.core.view import View
from fieldpost.publish.maps import paths
from fieldpost.publish.maps.layout import Layout
from fieldpost.publish.maps.sheet import Box, Sheet

# From the bottom up, each with the length and the half width of its head.
_HEADS = {
    "ordered": (13, 8),
    "moved": (16, 10),
    "retreated": (15, 9),
    "stopped": (0, 12),
    "attacked": (17, 15),
    "fired": (13, 5),
}
_LANES = (9, 25, -9, -25)
"""How far to the right of the middle each further arrow into a cell runs."""


class DrawnArrow(NamedTuple):
    kind: str
    side: int
    shaft: str
    head: str
    label: str


def arrows_of(
    sheet: Sheet, view: View, sides: dict[str, int], layout: Layout
) -> Iterator[DrawnArrow]:
    """Arrows that agree are drawn as one, and an order that was carried out only as the deed."""
    labels: dict[tuple[str, str, tuple[Place, ...]], list[str]] = defaultdict(list)
    for arrow in sorted(view.arrows, key=lambda arrow: list(_HEADS).index(arrow.kind)):
        labels[arrow.kind, arrow.side, arrow.path].append(arrow.label)
    done = {(side, path) for kind, side, path in labels if kind not in ("ordered", "fired")}
    lanes = Counter[tuple[Place, ...]]()
    for (kind, side, path), words in labels.items():
        points = [sheet.spot(at) for n, at in enumerate(path) if not n or at != path[n - 1]]
        if len(points) < 2 or (kind == "ordered" and (side, path) in done):
            continue
        if sheet.grid:
            points = _aside(points, _LANES[lanes[path[-2:]] % len(_LANES)])
            lanes[path[-2:]] += 1
        elif kind == "fired":
            points = _aside(points, 4)
        # Between two stacks there is no room to stop short of a name as well.
        clear = None if path[-2] in layout.covered else layout.with_names.get(path[-1])
        points[-1] = _short_of(points[-2], points[-1], clear or layout.covered.get(path[-1]))
        shaft, head = shape(kind, sides[side], points, smooth=bool(sheet.grid))
        yield DrawnArrow(kind, sides[side], shaft, head, "\n".join(dict.fromkeys(words)))


def _aside(points: list[Point], by: float) -> list[Point]:
    east, south = paths.heading(points[-2], points[-1])
    return [(x - south * by, y + east * by) for x, y in points]


def _short_of(start: Point, end: Point, box: Box | None) -> Point:
    """Where the last stretch meets the counters at its end."""
    if box is None or box.holds(start):
        return end
    shares = [
        ((low if b > a else high) - a) / (b - a)
        for a, b, low, high in (
            (start[0], end[0], box.left, box.right),
            (start[1], end[1], box.top, box.bottom),
        )
        if a != b
    ]
    return paths.between(start, end, min(max(*shares, 0.1), 1))


def shape(kind: str, side: int, points: list[Point], smooth: bool = False) -> tuple[str, str]:
    """The shaft and the head. The second side's heads are barbed, and a halt ends in a bar."""
    (x, y), (east, south) = points[-1], paths.heading(points[-2], points[-1])
    length, half = _HEADS[kind]

    def at(back: float, right: float) -> Point:
        return x - east * back - south * right, y - south * back + east * right

    if length:
        notch = length * (0.62 if side else 1)
        head = [at(0, 0), at(length, half), at(notch, 0), at(length, -half)]
    else:
        notch, head = 6, [at(2, half), at(8, half), at(8, -half), at(2, -half)]
    shaft = [*points[:-1], at(min(notch - 1, dist(points[-2], points[-1])), 0)]
    if smooth and len(shaft) > 2:
        return paths.curve(paths.divided(shaft, 75)), paths.polygon(head)
    return paths.line(shaft), paths.polygon(head)
