"""The map as everyone knows it, before any unit is put on it."""

from dataclasses import dataclass, field
from typing import Literal

from fieldpost.core.geometry import Geometry
from fieldpost.core.geometry import Place as Place
from fieldpost.core.geometry import Point as Point
from fieldpost.core.picture import Backdrop

Ground = Literal["open", "field", "wood", "hill", "ridge", "rough", "marsh", "town", "city", "lake"]
LineKind = Literal["river", "stream", "road", "track", "railway", "ferry", "hedge", "wall"]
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
    word: str = ""
    """The game's own word for its kind."""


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
    scale: tuple[float, str] | None
    """A length on the map and what it stands for, such as `(1, "10 km")`."""
    geometry: Geometry = field(default_factory=Geometry)
    cells: dict[str, Cell] = field(default_factory=dict)
    areas: tuple[Area, ...] = ()
    lines: tuple[Line, ...] = ()
    objectives: tuple[Objective, ...] = ()
    crossings: dict[tuple[str, str], int] = field(default_factory=dict)
    """What each line and corner costs to cross, once for each pair of cells."""
    front_line: bool = False
    """Whether `control` covers the cells, so that a front runs between the sides."""
    backdrop: Backdrop | None = None

    @property
    def names(self) -> set[str]:
        """Of all that is named on the map."""
        return {
            *(each.name for each in self.cells.values()),
            *(each.name for each in self.areas),
            *(each.name for each in self.lines),
            *(each.name for each in self.objectives),
        } - {""}

    def point(self, place: Place) -> Point:
        return self.geometry.point(place)
