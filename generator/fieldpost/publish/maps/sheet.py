"""The sheet that a board is drawn on.

A square is 100 of its units across, a hex holds such a square, and a table is 1,200 long.
"""

from statistics import median
from typing import NamedTuple

import shapely

from fieldpost.core.board import Board, Place, Point
from fieldpost.core.geometry import LinkedPlaces
from fieldpost.core.grid import Grid
from fieldpost.core.hexes import Hexes

CELL = 100
HEX = 120
APART = 190
"""From a linked place to the next, as a rule."""
TABLE = 1200
_SMALLEST, _LARGEST = 600, 9000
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

    def moved(self, east: float, south: float) -> "Box":
        return Box(self.left + east, self.top + south, self.width, self.height)

    def holds(self, point: Point, margin: float = 0) -> bool:
        x, y = point[0] - self.left, point[1] - self.top
        return -margin <= x <= self.width + margin and -margin <= y <= self.height + margin


class Sheet:
    def __init__(self, board: Board) -> None:
        self.geometry = geometry = board.geometry
        self.squares = geometry if isinstance(geometry, Grid) else None
        self.grid = geometry if isinstance(geometry, Grid | Hexes) else None
        self.is_linked = isinstance(geometry, LinkedPlaces)
        self.zoom = _zoom(board)
        self._corner: Point = 0, 0
        self.width, self.height = round(board.width * self.zoom), round(board.height * self.zoom)
        if self.is_linked and not board.backdrop:
            self._frame_the_places()
        self.spots = {cell: self.spot(centre) for cell, centre in geometry.centres.items()}

    def _frame_the_places(self) -> None:
        places = self.geometry.centres
        points = [at for cell in places for at in (places[cell], *self.geometry.outline(cell))]
        west, north, east, south = shapely.MultiPoint(list(map(self.spot, points))).bounds
        self._corner = west - APART * 0.7, north - APART * 0.7
        self.width, self.height = (
            round(east - west + APART * 1.4),
            round(south - north + APART * 1.4),
        )

    def spot(self, place: Place) -> Point:
        if isinstance(place, str):
            return self.spots[place]
        return place[0] * self.zoom - self._corner[0], place[1] * self.zoom - self._corner[1]

    def outline(self, cell: str) -> list[Point]:
        """In whole numbers, so that neighbours' corners meet."""
        return [(round(x), round(y)) for x, y in map(self.spot, self.geometry.outline(cell))]

    def box(self, cell: str) -> Box:
        return Box.around(self.spots[cell], CELL, CELL)

    def cell(self, place: Place) -> str:
        """The cell that holds a place, or the nearest."""
        return str(self.geometry.nearest(place))

    def kept_on(self, point: Point) -> Point:
        return min(max(point[0], 0), self.width), min(max(point[1], 0), self.height)


def _zoom(board: Board) -> float:
    geometry, longest = board.geometry, max(board.width, board.height)
    if isinstance(geometry, Grid | Hexes):
        return CELL if isinstance(geometry, Grid) else HEX
    points = shapely.MultiPoint(list(set(geometry.centres.values()))).geoms
    if len(points) < 2:
        return (_SMALLEST if points else TABLE) / longest
    _, gaps = shapely.STRtree(list(points)).query_nearest(
        list(points), exclusive=True, all_matches=False, return_distance=True
    )
    return min(max(APART / float(median(gaps)), _SMALLEST / longest), _LARGEST / longest)


def place_name(place: Place) -> str:
    return place if isinstance(place, str) else f"{place[0]:g},{place[1]:g}"


def short(number: float) -> str:
    """A figure for an SVG attribute."""
    return f"{round(number, 1) + 0:g}"
