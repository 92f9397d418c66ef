"""The sheet that a board is drawn on. A cell is 100 of its units across, and a table 1,200 long."""

from typing import NamedTuple

from fieldpost.core.board import Board, Place, Point
from fieldpost.core.grid import Grid

CELL = 100
TABLE = 1200
MARGIN = 28
FOOT = 34
"""Below the margin, for the scale."""


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, middle: Point, width: float, height: float) -> "Box":
        return cls(middle[0] - width / 2, middle[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def holds(self, point: Point, margin: float = 0) -> bool:
        x, y = point[0] - self.left, point[1] - self.top
        return -margin <= x <= self.width + margin and -margin <= y <= self.height + margin


class Sheet:
    def __init__(self, board: Board) -> None:
        self.grid = board.geometry if isinstance(board.geometry, Grid) else None
        self.zoom = CELL if self.grid else TABLE / max(board.width, board.height)
        self.width, self.height = round(board.width * self.zoom), round(board.height * self.zoom)

    def spot(self, place: Place) -> Point:
        if isinstance(place, str):
            return self.box(place).middle
        return place[0] * self.zoom, place[1] * self.zoom

    def box(self, cell: str) -> Box:
        assert self.grid, "only a grid has named cells"
        column, row = self.grid.cells[cell]
        return Box(column * CELL, row * CELL, CELL, CELL)

    def cell(self, place: Place) -> str:
        """The cell that holds a place, or the nearest."""
        if isinstance(place, str):
            return place
        assert self.grid, "only a grid has named cells"
        column = min(max(int(place[0]), 0), self.grid.columns - 1)
        return self.grid.at(column, min(max(int(place[1]), 0), self.grid.rows - 1)) or ""

    def kept_on(self, point: Point) -> Point:
        return min(max(point[0], 0), self.width), min(max(point[1], 0), self.height)


def place_name(place: Place) -> str:
    return place if isinstance(place, str) else f"{place[0]:g},{place[1]:g}"


def short(number: float) -> str:
    """A figure for an SVG attribute."""
    return f"{round(number, 1) + 0:g}"
