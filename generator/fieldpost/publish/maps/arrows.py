"""Arrows for what was ordered and what happened."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from fieldpost.core.board import Place, Point
from fieldpost.core.view import View
from fieldpost.publish.maps import paths
from fieldpost.publish.maps.layout import Layout
from fieldpost.publish.maps.names import DOT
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
_SHORTEST = 28
"""Less of an arrow than this cannot be made out."""
_LANES = (9, 25, -9, -25)
"""How far to the right of the middle each further arrow into a cell runs."""


class DrawnArrow(NamedTuple):
    kind: str
    side: int
    shaft: str
    head: str
    label: str
    on_top: bool = False
    """Between neighbouring stacks it lies over their edges, since they would hide it."""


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
        if sheet.spots:
            lane = _LANES[lanes[path[-2:]] % len(_LANES)]
            points = _aside(points, lane if sheet.grid else lane / 2)
            lanes[path[-2:]] += 1
        elif kind == "fired":
            points = _aside(points, 4)
        (before, end), number, label = points[-2:], sides[side], "\n".join(dict.fromkeys(words))
        behind, ahead = layout.covered.get(path[-2]), layout.covered.get(path[-1])
        # Between two stacks there is no room to stop short of a name as well.
        clear = None if behind else layout.with_names.get(path[-1])
        dot = Box.around(end, 3 * DOT, 3 * DOT) if sheet.is_linked else None
        points[-1] = _short_of(before, end, clear or ahead or dot)
        shaft, head = shape(kind, number, points, smooth=bool(sheet.grid))
        start = _short_of(end, before, behind)
        if not (sheet.grid and behind and ahead and dist(start, points[-1]) < _SHORTEST):
            yield DrawnArrow(kind, number, shaft, head, label)
            continue
        if len(points) > 2:
            yield DrawnArrow(kind, number, shaft, "", label)
        (x, y), (east, south) = paths.between(start, points[-1]), paths.heading(before, end)
        ends = [(x + east * n, y + south * n) for n in (-_SHORTEST / 2, _SHORTEST / 2)]
        yield DrawnArrow(kind, number, *shape(kind, number, ends), label, on_top=True)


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
    """The shaft and the head. Every second side's heads are barbed, and a halt ends in a bar."""
    (x, y), (east, south) = points[-1], paths.heading(points[-2], points[-1])
    length, half = _HEADS[kind]

    def at(back: float, right: float) -> Point:
        return x - east * back - south * right, y - south * back + east * right

    if length:
        notch = length * (0.62 if side % 2 else 1)
        head = [at(0, 0), at(length, half), at(notch, 0), at(length, -half)]
    else:
        notch, head = 6, [at(2, half), at(8, half), at(8, -half), at(2, -half)]
    shaft = [*points[:-1], at(min(notch - 1, dist(points[-2], points[-1])), 0)]
    if smooth and len(shaft) > 2:
        return paths.curve(paths.divided(shaft, 75)), paths.polygon(head)
    return paths.line(shaft), paths.polygon(head)
