"""Where a map's places lie. Squares, hexes, linked places and the table all answer alike.

A named place of any shape is a cell. The table has none, and its places are points.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import dist
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
"""East and south of the north-west corner.

The measure is the step between two squares or hexes, a picture's pixel, or a table's centimetre.
"""

Place: TypeAlias = str | Point
"""A cell's name, or a point."""


@dataclass(frozen=True)
class Geometry:
    """By itself, the open table."""

    @property
    def centres(self) -> Mapping[str, Point]:
        """The middle of each cell, by its name."""
        return {}

    def outline(self, cell: str) -> tuple[Point, ...]:
        """A cell's corners in order, or none if it is only a point."""
        return ()

    def __contains__(self, cell: object) -> bool:
        return cell in self.centres

    def point(self, place: Place) -> Point:
        return self.centres[place] if isinstance(place, str) else place

    def nearest(self, place: Place) -> Place:
        """The cell nearest to a point. On the table, that is the point itself."""
        if isinstance(place, str) or not self.centres:
            return place
        return min(self.centres, key=lambda cell: dist(self.centres[cell], place))

    def border(self, cell: str, other: str) -> tuple[Point, ...]:
        """The corners that two cells share: the ends of their edge, if they have one."""
        theirs = self.outline(other)
        return tuple(a for a in self.outline(cell) if any(dist(a, b) < 1e-6 for b in theirs))


@dataclass(frozen=True)
class LinkedPlaces(Geometry):
    """Places that the GM has put down one by one. Their links are a board's `lines`."""

    places: Mapping[str, Point]
    outlines: Mapping[str, tuple[Point, ...]] = field(default_factory=dict)

    @property
    def centres(self) -> Mapping[str, Point]:
        return self.places

    def outline(self, cell: str) -> tuple[Point, ...]:
        return self.outlines.get(cell, ())

    @property
    def size(self) -> Point:
        """Without a picture: the places, and the same margin on opposite sides of them."""
        points = [*self.places.values(), *(at for each in self.outlines.values() for at in each)]
        across, down = ([point[axis] for point in points] for axis in (0, 1))
        return max(across) + max(min(across), 1), max(down) + max(min(down), 1)
