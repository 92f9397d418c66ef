"""A map of square cells named by a letter and a number, or like hexes by two numbers."""

import re
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase
from sys import intern
from typing import Literal

from fieldpost.core.geometry import Geometry, Point
from fieldpost.core.problems import quoted

MOST_LETTERS = 26
MOST_NUMBERS = 99
CELL = re.compile(r"[A-Za-z][0-9]{1,2}")

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
_CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))


@dataclass(frozen=True)
class Grid(Geometry):
    """Column 0 is in the west and row 0 in the north. `letters` says which of them is lettered."""

    columns: int
    rows: int
    letters: Literal["rows", "columns"] | None
    cell_word: str = "square"

    @cached_property
    def cells(self) -> dict[str, tuple[int, int]]:
        """Every cell's column and row, by name, in reading order."""
        return {
            self._name(column, row): (column, row)
            for row in range(self.rows)
            for column in range(self.columns)
        }

    @cached_property
    def centres(self) -> dict[str, Point]:
        return {cell: (column + 0.5, row + 0.5) for cell, (column, row) in self.cells.items()}

    def outline(self, cell: str) -> tuple[Point, ...]:
        x, y = self.cells[cell]
        return (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)

    @property
    def size(self) -> Point:
        return self.columns, self.rows

    @property
    def extent(self) -> str:
        return f"{self._name(0, 0)} to {self._name(self.columns - 1, self.rows - 1)}"

    def lacks(self, cell: object) -> tuple[str, str]:
        """The message and the fix for a cell that is not on the map."""
        if (capitals := str(cell).upper()) in self:
            return f"{quoted(str(cell))} is not in capitals", f"write {capitals}"
        return (
            f"{quoted(str(cell))} is not on the map",
            f"use a {self.cell_word} from {self.extent}",
        )

    def at(self, column: int, row: int) -> str | None:
        inside = 0 <= column < self.columns and 0 <= row < self.rows
        return self._name(column, row) if inside else None

    def step(self, cell: str, direction: str) -> str | None:
        """The next cell to the N, E, S or W, or None off the map."""
        (column, row), (east, south) = self.cells[cell], STEPS[direction]
        return self.at(column + east, row + south)

    @cached_property
    def beside(self) -> dict[str, tuple[str, ...]]:
        """The cells that share an edge with each cell, clockwise from the north."""
        return self._neighbours(*STEPS.values())

    @cached_property
    def around(self) -> dict[str, tuple[str, ...]]:
        """The cells that share an edge or a corner with each cell, edges first."""
        return self._neighbours(*STEPS.values(), *_CORNERS)

    def span(self, first: str, last: str) -> list[str]:
        """The rectangle of cells with these opposite corners."""
        (west, east), (north, south) = map(
            sorted, zip(self.cells[first], self.cells[last], strict=True)
        )
        return [self._name(c, r) for r in range(north, south + 1) for c in range(west, east + 1)]

    def centre(self, cell: str) -> tuple[float, float]:
        return self.centres[cell]

    def _name(self, column: int, row: int) -> str:
        """One string for each cell, since sets and dicts then find it by identity."""
        if not self.letters:
            return intern(f"{column + 1:02}{row + 1:02}")
        letter, number = (row, column) if self.letters == "rows" else (column, row)
        return intern(f"{ascii_uppercase[letter]}{number + 1}")

    def _neighbours(self, *steps: tuple[int, int]) -> dict[str, tuple[str, ...]]:
        return {
            cell: tuple(near for east, south in steps if (near := self.at(c + east, r + south)))
            for cell, (c, r) in self.cells.items()
        }
