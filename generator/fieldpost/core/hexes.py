"""A map of hexes, each named by its column and row, such as `0304`."""

from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from typing import Literal

from fieldpost.core.geometry import Geometry, Point

_RADIUS = 1 / sqrt(3)
"""From a hex's middle to a corner, when its neighbours' middles are 1 away."""
_CORNERS = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))
"""Of a flat-topped hex, in half radii across and half steps down."""


@dataclass(frozen=True)
class Hexes(Geometry):
    """Flat tops make columns, and the `shifted` ones lie half a hex lower. Pointed tops make rows,
    and the shifted ones lie half a hex to the east. Lines are odd or even by their number, from 1.
    """

    columns: int
    rows: int
    top: Literal["flat", "pointed"] = "flat"
    shifted: Literal["odd", "even"] = "even"

    @cached_property
    def cells(self) -> dict[str, tuple[int, int]]:
        """Every hex's column and row, counted from 0, by name, in reading order."""
        return {
            f"{column + 1:02}{row + 1:02}": (column, row)
            for row in range(self.rows)
            for column in range(self.columns)
        }

    @cached_property
    def centres(self) -> dict[str, Point]:
        return {cell: self._point(*at) for cell, at in self._lattice.items()}

    def outline(self, cell: str) -> tuple[Point, ...]:
        across, along = self._lattice[cell]
        return tuple(self._point(across + a, along + b) for a, b in _CORNERS)

    @property
    def size(self) -> Point:
        across, along = map(max, zip(*self._lattice.values(), strict=True))
        return self._point(across + 2, along + 1)

    @cached_property
    def beside(self) -> dict[str, tuple[str, ...]]:
        """The hexes that share an edge with each hex."""
        names = {at: cell for cell, at in self._lattice.items()}
        steps = ((0, -2), (3, -1), (3, 1), (0, 2), (-3, 1), (-3, -1))
        return {
            cell: tuple(near for a, b in steps if (near := names.get((across + a, along + b))))
            for cell, (across, along) in self._lattice.items()
        }

    @cached_property
    def _lattice(self) -> dict[str, tuple[int, int]]:
        """Each middle in whole numbers, so that neighbours share their corners exactly."""
        found = {}
        for cell, at in self.cells.items():
            line, along = at if self.top == "flat" else at[::-1]
            found[cell] = 3 * line + 2, 2 * along + 1 + (line % 2 == (self.shifted == "even"))
        return found

    def _point(self, across: int, along: int) -> Point:
        x, y = across * _RADIUS / 2, along / 2
        return (x, y) if self.top == "flat" else (y, x)
