"""`map.yaml`: sectors, who starts with them, and the rivers, roads and lakes drawn across them."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from fieldpost.core.board import Area, AreaKind, Board, Cell, Line, LineKind, Objective, Point
from fieldpost.core.documents import FileModel, Name
from fieldpost.core.grid import MOST_LETTERS, MOST_NUMBERS, STEPS, Grid
from fieldpost.core.rulings import Words
from fieldpost.rulesets.konrad.model.tables import OPEN, Tables

Waypoint = Annotated[str | tuple[float, float], Field(union_mode="left_to_right")]


class Sector(FileModel):
    name: Name | None = None
    terrain: Name | None = None
    points: int = Field(0, ge=0, le=100_000)


class Course(FileModel):
    """A river, stream or road, through sectors or points east and south of the corner."""

    name: Name | None = None
    path: tuple[Waypoint, ...] = Field(min_length=2, max_length=500)


class Outline(FileModel):
    kind: AreaKind
    name: Name | None = None
    outline: tuple[tuple[float, float], ...] = Field(min_length=3, max_length=500)


class Map(FileModel):
    rows: int = Field(ge=1, le=MOST_LETTERS)
    columns: int = Field(ge=1, le=MOST_NUMBERS)
    control: dict[str, Words]
    terrain: dict[Name, Words] = {}
    sectors: dict[str, Sector] = {}
    rivers: tuple[Course, ...] = ()
    streams: tuple[Course, ...] = ()
    roads: tuple[Course, ...] = ()
    areas: tuple[Outline, ...] = ()

    @cached_property
    def grid(self) -> Grid:
        """KR8: letters are rows from the north, and numbers rise eastward."""
        return Grid(self.columns, self.rows, "rows", "sector")

    def courses(self) -> Iterator[tuple[LineKind, int, Course]]:
        yield from (("stream", n, course) for n, course in enumerate(self.streams))
        yield from (("river", n, course) for n, course in enumerate(self.rivers))
        yield from (("road", n, course) for n, course in enumerate(self.roads))

    def span(self, written: str) -> list[str]:
        """The sectors of `C6` or `A1:E5`, and none if either corner is off the map."""
        first, colon, last = (part.strip() for part in written.partition(":"))
        last = last if colon else first
        return self.grid.span(first, last) if first in self.grid and last in self.grid else []

    def spread(self, spans: dict[str, tuple[str, ...]]) -> dict[str, str]:
        """Each sector in these spans, with the key that it is listed under."""
        return {at: key for key, some in spans.items() for one in some for at in self.span(one)}


class Country:
    """The map, as everyone knows it."""

    def __init__(self, file: Map, tables: Tables) -> None:
        self.file, self.grid = file, file.grid
        owners, painted = file.spread(file.control), file.spread(file.terrain)
        painted |= {at: sector.terrain for at, sector in file.sectors.items() if sector.terrain}
        self.first_owner = {at: owners[at] for at in self.grid.cells}
        self.terrain_name = {at: painted.get(at, OPEN) for at in self.grid.cells}
        self.terrain = {at: tables.terrain[name] for at, name in self.terrain_name.items()}
        self.points = {at: sector.points for at, sector in file.sectors.items() if sector.points}
        self.exits = {
            at: {
                direction: to
                for direction in STEPS
                if (to := self.grid.step(at, direction)) and self.terrain[to].passable
            }
            for at in self.grid.cells
        }
        """K11: where a division can go from each sector, by direction."""
        self._crossings: dict[tuple[str, str], bool] = {}

    def name(self, at: str) -> str:
        sector = self.file.sectors.get(at)
        return (sector and sector.name) or ""

    def place(self, at: str) -> str:
        """`Bicske (C6)`, or just `C6`."""
        name = self.name(at)
        return f"{name} ({at})" if name else at

    def in_order(self, at: str) -> tuple[int, int]:
        """A key that sorts sectors as the map is read."""
        column, row = self.grid.cells[at]
        return row, column

    def isolated(self, at: str, side: str, control: dict[str, str]) -> bool:
        """K60, KR20: no friendly sector shares an edge with it."""
        return all(control[to] != side for to in self.exits[at].values())

    def river_between(self, start: str, end: str) -> bool:
        """Whether the line between two sectors' centres ends on the far bank of a river."""
        if (start, end) not in self._crossings:
            step = self.grid.centre(start), self.grid.centre(end)
            self._crossings[start, end] = any(
                sum(_cross(step, reach) for reach in pairwise(self._path(river))) % 2
                for river in self.file.rivers
            )
        return self._crossings[start, end]

    @cached_property
    def board(self) -> Board:
        file = self.file
        return Board(
            file.columns,
            file.rows,
            (1, "10 km"),
            self.grid,
            cells={
                at: Cell(self.terrain[at].ground, terrain, self.name(at))
                for at, terrain in self.terrain_name.items()
                if terrain != OPEN or self.name(at)
            },
            areas=tuple(Area(area.kind, area.outline, area.name or "") for area in file.areas),
            lines=tuple(Line(kind, self._path(c), c.name or "") for kind, _, c in file.courses()),
            objectives=tuple(
                Objective(at, at, self.name(at) or at, points) for at, points in self.points.items()
            ),
            front_line=True,
        )

    def _path(self, course: Course) -> tuple[Point, ...]:
        return tuple(self.grid.centre(at) if isinstance(at, str) else at for at in course.path)


def _cross(one: tuple[Point, Point], other: tuple[Point, Point]) -> bool:
    def parts(line: tuple[Point, Point], ends: tuple[Point, Point]) -> bool:
        (x, y), (to_x, to_y) = line
        first, second = ((to_x - x) * (b - y) > (to_y - y) * (a - x) for a, b in ends)
        return first != second

    return parts(one, other) and parts(other, one)
