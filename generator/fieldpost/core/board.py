"""The map as everyone knows it, before any unit is put on it."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from fieldpost.core.grid import Grid

Point: TypeAlias = tuple[float, float]
"""East and south of the north-west corner: in cells on a grid, in centimetres on a table."""

Place: TypeAlias = str | Point
"""A cell's name, or a point."""

Ground = Literal["open", "field", "wood", "hill", "ridge", "rough", "marsh", "town", "city", "lake"]
LineKind = Literal["river", "stream", "road", "railway", "hedge", "wall"]
AreaKind = Literal[Ground, "building", "ruin"]


@dataclass(frozen=True, slots=True)
class Cell:
    """A cell that is not plain open ground. `terrain` is the game's own word for its `ground`."""

    ground: Ground = "open"
    terrain: str = ""
    name: str = ""


@dataclass(frozen=True, slots=True)
class Line:
    kind: LineKind
    path: tuple[Point, ...]
    name: str = ""
    width: float | None = None
    """To scale, where the rules give it a width."""


@dataclass(frozen=True, slots=True)
class Area:
    kind: AreaKind
    outline: tuple[Point, ...]
    name: str = ""


@dataclass(frozen=True, slots=True)
class Objective:
    id: str
    """Its key in a view's `control`."""
    at: Place
    name: str
    points: int
    radius: float = 0


@dataclass(frozen=True)
class Board:
    width: float
    height: float
    scale: tuple[float, str]
    """A length on the map and what it stands for, such as `(1, "10 km")`."""
    grid: Grid | None = None
    cells: dict[str, Cell] = field(default_factory=dict)
    areas: tuple[Area, ...] = ()
    lines: tuple[Line, ...] = ()
    objectives: tuple[Objective, ...] = ()
    crossings: dict[tuple[str, str], int] = field(default_factory=dict)
    """What each line and corner costs to cross, once for each pair of cells."""
    front_line: bool = False
    """Whether `control` covers the cells, so that a front runs between the sides."""

    def point(self, place: Place) -> Point:
        if isinstance(place, str):
            assert self.grid, "only a grid has named cells"
            return self.grid.centre(place)
        return place
