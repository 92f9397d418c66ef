"""The table and what stands on it: sight, cover, obstacles and named places."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

import shapely
from shapely import LineString, Polygon

from fieldpost.core.board import Point
from fieldpost.core.words import Names, fold
from fieldpost.rulesets.orbat.model import ruler
from fieldpost.rulesets.orbat.model.files import AreaEntry, Map
from fieldpost.rulesets.orbat.model.tables import Tables

_HALF_A_MILLIMETRE = 0.05


def corners(area: AreaEntry) -> tuple[Point, ...]:
    if len(area.outline) > 2:
        return area.outline
    (west, north), (east, south) = area.outline
    return (west, north), (east, north), (east, south), (west, south)


class Feature:
    """A piece of terrain."""

    def __init__(self, kind: str, shape: Polygon | LineString) -> None:
        shapely.prepare(shape)
        self.kind, self.shape = kind, shape
        self.west, self.north, self.east, self.south = shape.bounds

    def may_meet(self, a: Point, b: Point) -> bool:
        """A quick test by its bounds, which spares most lines the exact one."""
        return not (
            (a[0] < self.west and b[0] < self.west)
            or (a[0] > self.east and b[0] > self.east)
            or (a[1] < self.north and b[1] < self.north)
            or (a[1] > self.south and b[1] > self.south)
        )

    def holds(self, point: Point) -> bool:
        return self.may_meet(point, point) and bool(shapely.intersects_xy(self.shape, *point))


@dataclass(frozen=True, slots=True)
class Landmark:
    name: str
    at: Point
    radius: float = 0


class Tabletop:
    def __init__(self, layout: Map, tables: Tables) -> None:
        self.layout, self._tables = layout, tables
        self.width, self.height, self.objectives = layout.width, layout.height, layout.objectives
        self._areas = [Feature(area.kind, Polygon(corners(area))) for area in layout.areas]
        lines = [Feature(line.kind, LineString(line.path)) for line in layout.lines]
        terrain = tables.terrain
        self._screens = [area for area in self._areas if area.kind in terrain.blocks_sight]
        self._hedgerows = [line for line in lines if line.kind in terrain.blocks_sight]
        self._shelters = [area for area in self._areas if area.kind in terrain.gives_cover]
        self._fences = [line for line in lines if line.kind in terrain.gives_cover]
        self._ruins = [area for area in self._areas if area.kind in terrain.counts_as_ruins]
        self.obstacles = [area for area in self._areas if area.kind in terrain.stops_tanks]
        self._clear = lru_cache(maxsize=50_000)(self._trace)

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.width and 0 <= point[1] <= self.height

    def kept_on(self, point: Point) -> Point:
        """The nearest point of the table."""
        return ruler.snapped(
            (min(max(point[0], 0), self.width), min(max(point[1], 0), self.height))
        )

    @property
    def extent(self) -> str:
        return f"use 0 to {self.width} across and 0 to {self.height} down"

    def in_sight(self, a: Point, b: Point) -> bool:
        """OR17, OH7: sight goes a short way into a wood, and past bocage that is near one end."""
        return self._clear(a, b) if a < b else a == b or self._clear(b, a)

    def may_see(self, eyes: list[Point], at: Point) -> list[Point]:
        """A quick sifting of many eyes: those with no whole wood or building in the way."""
        places = shapely.points(eyes)
        lines = shapely.shortest_line(places, shapely.points(at))
        for screen in sorted(self._screens, key=lambda s: ruler.span((s.west, s.north), at)):
            if len(places) and not screen.holds(at):
                clear = ~shapely.intersects(screen.shape, lines)
                clear |= shapely.intersects(screen.shape, places)
                places, lines = places[clear], lines[clear]
        return [(x, y) for x, y in shapely.get_coordinates(places).tolist()]

    def _trace(self, a: Point, b: Point) -> bool:
        screens = [screen for screen in self._screens if screen.may_meet(a, b)]
        hedgerows = [row for row in self._hedgerows if row.may_meet(a, b)]
        if not (screens or hedgerows):
            return True
        line, far = shapely.linestrings((a, b)), self._tables.distances
        crossed = [screen for screen in screens if shapely.intersects(screen.shape, line)]
        if not all(screen.holds(a) or screen.holds(b) for screen in crossed):
            return False
        whole, close = ruler.span(a, b), far.behind_cover + _HALF_A_MILLIMETRE
        if hedgerows and whole > 2 * close:
            between = shapely.linestrings(
                (ruler.along(a, b, close / whole), ruler.along(b, a, close / whole))
            )
            if any(shapely.intersects(row.shape, between) for row in hedgerows):
                return False
        depths = (shapely.length(shapely.intersection(screen.shape, line)) for screen in crossed)
        return all(round(float(depth), 1) <= far.sight_into for depth in depths)

    def cover(self, target: Point, firer: Point) -> str | None:
        """OH8: the kind of terrain that the target is in, or close behind."""
        for shelter in self._shelters:
            if shelter.holds(target):
                return shelter.kind
        near = ruler.toward(target, firer, self._tables.distances.behind_cover)
        for fence in self._fences:
            close = near != target and fence.may_meet(target, near)
            if close and fence.shape.intersects(LineString((target, near))):
                return fence.kind
        return None

    def ruins(self, point: Point) -> str | None:
        return next((ruin.kind for ruin in self._ruins if ruin.holds(point)), None)

    def obstacle(self, path: Sequence[Point]) -> Feature | None:
        """OH6: what bars a tank's way. One that it starts in lets it out."""
        for a, b in pairwise(path):
            for area in self.obstacles:
                in_the_way = a != b and area.may_meet(a, b) and not area.holds(a)
                if in_the_way and area.shape.intersects(LineString((a, b))):
                    return area
        return None

    def objective_name(self, objective: str) -> str:
        return self.objectives[objective].name or objective

    @cached_property
    def landmarks(self) -> dict[str, Landmark]:
        """The objectives by id, then the areas that have a name of their own."""
        marks = {
            key: Landmark(self.objective_name(key), objective.at, objective.radius)
            for key, objective in self.objectives.items()
        }
        taken = {fold(name) for key, mark in marks.items() for name in (key, mark.name)}
        for entry, area in zip(self.layout.areas, self._areas, strict=True):
            if entry.name and fold(entry.name) not in taken:
                inside = area.shape.point_on_surface()
                marks[entry.name] = Landmark(entry.name, ruler.roughly((inside.x, inside.y)))
        return marks

    @cached_property
    def places(self) -> Names[Landmark]:
        return Names((key, [mark.name], mark) for key, mark in self.landmarks.items())

    def nearest(self, point: Point) -> Landmark:
        return min(self.landmarks.values(), key=lambda mark: ruler.span(mark.at, point))

    def describe(self, point: Point) -> str:
        """`45,60`, with the name of a place that is there or close by."""
        near = self.nearest(point)
        if near.at == point:
            return f"{near.name} ({ruler.written(point)})"
        if ruler.distance(near.at, point) <= max(near.radius, 8):
            return f"{ruler.written(point)} near {near.name}"
        return ruler.written(point)
