"""The markers' fields, and how a unit finds its way from one to the next (O14, OR5, OH4)."""

from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from math import sqrt

import shapely

from fieldpost.core.board import Point
from fieldpost.rulesets.orbat.model.platoon import Platoon
from fieldpost.rulesets.orbat.model.ruler import FORWARD, Edge, along, distance, shifted, span
from fieldpost.rulesets.orbat.model.state import Unit
from fieldpost.rulesets.orbat.model.tables import Letter, Tables
from fieldpost.rulesets.orbat.model.terrain import Tabletop

_SIN_60 = sqrt(3) / 2
_TURNS: dict[Letter, Point] = {"A": (1, 0), "B": (-0.5, _SIN_60), "C": (-0.5, -_SIN_60)}
"""The cosine and sine of each field's turn clockwise from the way that its side faces."""

_MARGIN = 0.1
"""How far inside its field a unit aims, so that rounding cannot put it outside."""

WORTH_MOVING = 0.5


def bearings(edge: Edge) -> tuple[tuple[str, float], ...]:
    """Each letter, and the middle of its field in degrees clockwise from north."""
    facing = 90 * list(FORWARD).index(edge)
    return tuple((letter, (facing + 120 * n) % 360) for n, letter in enumerate(_TURNS))


def _turned(way: Point, cosine: float, sine: float) -> Point:
    return way[0] * cosine - way[1] * sine, way[0] * sine + way[1] * cosine


def _dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1]


@dataclass(frozen=True, slots=True)
class Field:
    """The ground beside any marker where one unit may stop: a third of the circle, or all."""

    radius: float
    middle: Point | None

    @classmethod
    def of(cls, unit: Unit, platoon: Platoon, tables: Tables) -> "Field":
        middle = _turned(platoon.forward, *_TURNS[unit.letter]) if unit.letter else None
        return cls(tables.distances.around_marker, middle)

    def holds(self, marker: Point, point: Point) -> bool:
        if distance(marker, point) > self.radius:
            return False
        way = shifted(point, marker, -1)
        return not self.middle or _dot(way, self.middle) >= span(marker, point) / 2

    def nearest(self, marker: Point, point: Point) -> Point:
        """The spot in this marker's field that is closest to `point`."""
        tip, radius = marker, self.radius - _MARGIN
        if self.middle:
            tip, radius = shifted(marker, self.middle, _MARGIN), radius - _MARGIN
            way = shifted(point, tip, -1)
            if _dot(way, self.middle) < span(tip, point) / 2:
                borders = (_turned(self.middle, 0.5, sine) for sine in (_SIN_60, -_SIN_60))
                border = max(borders, key=lambda border: _dot(way, border))
                return shifted(tip, border, min(max(_dot(way, border), 0), radius))
        far = span(tip, point)
        return point if far <= radius else along(tip, point, radius / far)


@dataclass(frozen=True, slots=True)
class Trail:
    """A side's markers, as one unit can use them."""

    markers: list[Point]
    field: Field
    reach: float
    table: Tabletop

    @classmethod
    def of(cls, unit: Unit, platoon: Platoon, tables: Tables, table: Tabletop) -> "Trail":
        markers = list(dict.fromkeys(marker.at for marker in platoon.force.markers))
        return cls(markers, Field.of(unit, platoon, tables), tables.moves.of(unit.kind), table)

    def next_stop(self, start: Point, goal: Point) -> Point | None:
        """Where one move takes the unit, on the shortest way to the marker nearest its goal."""
        stops = {
            number: stop
            for number, marker in enumerate(self.markers)
            if span(start, marker) <= self.reach + self.field.radius
            and (stop := self._stop_at(marker, start, start))
        }
        if not stops:
            return None
        stride = self.reach + self.field.radius * 0.6 + 0.001  # off the grid, so never a tie
        links = _links(tuple(self.markers), stride)
        last = min(_ways(links, list(stops)), key=lambda number: (self._gap(number, goal), number))
        if self._gap(last, goal) > span(start, goal) - WORTH_MOVING:
            return None
        ways = _ways(links, [last])
        here = min((number for number in stops if number in ways), key=lambda n: (ways[n][0], n))
        marker, aim = self.markers[here], goal
        if here != last:
            onward = self.markers[ways[here][1]]
            aim = self.field.nearest(onward, self.field.nearest(marker, onward))
        stop = self._stop_at(marker, start, aim) or stops[here]
        # A short step may open the way to the next marker, but at the last it is not worth making.
        return stop if distance(start, stop) > (WORTH_MOVING if here == last else 0) else None

    def _gap(self, number: int, goal: Point) -> float:
        return distance(self.field.nearest(self.markers[number], goal), goal)

    def _stop_at(self, marker: Point, start: Point, aim: Point) -> Point | None:
        """A legal end to a move in this marker's field, as near to `aim` as the move allows."""
        near, far = self.field.nearest(marker, start), self.field.nearest(marker, aim)
        steps = 1 + int(span(near, far) * 10)
        for step in range(steps, -1, -1):
            stop = self.table.kept_on(along(near, far, step / steps))
            if distance(start, stop) <= self.reach and self.field.holds(marker, stop):
                return stop
        return None


@lru_cache(maxsize=4)
def _links(markers: tuple[Point, ...], stride: float) -> list[list[tuple[float, int]]]:
    """For each marker, those whose field can be reached from somewhere in its own."""
    points = shapely.points(markers)
    pairs = shapely.STRtree(points).query(points, "dwithin", stride)
    links: list[list[tuple[float, int]]] = [[] for _ in markers]
    for a, b in zip(*pairs.tolist(), strict=True):
        if a != b:
            links[a].append((span(markers[a], markers[b]), b))
    return links


def _ways(links: list[list[tuple[float, int]]], ends: list[int]) -> dict[int, tuple[float, int]]:
    """For every marker joined to `ends`, the length of the way there and the next marker on it."""
    ways: dict[int, tuple[float, int]] = {}
    open_ends = [(0.0, end, end) for end in sorted(ends)]
    while open_ends:
        cost, marker, onward = heappop(open_ends)
        if marker not in ways:
            ways[marker] = cost, onward
            for gap, other in links[marker]:
                if other not in ways:
                    heappush(open_ends, (cost + gap, other, marker))
    return ways
