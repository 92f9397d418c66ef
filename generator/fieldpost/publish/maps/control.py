"""Who holds the ground: each side's tint, the front line, what changed hands, and the fog."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import shapely

from fieldpost.core.board import Board
from fieldpost.core.view import View
from fieldpost.publish.maps import paths
from fieldpost.publish.maps.regions import Regions, outlined, rings
from fieldpost.publish.maps.sheet import CELL, Sheet
from fieldpost.publish.maps.sides import emblem, has_emblems

_HATCHING = 20
_REMEMBERED = 256
"""A side's ground is often the same for its allies, for the umpire, and on the next turn."""


class HeldGround(NamedTuple):
    side: int
    ground: str
    emblems: str
    """Whose ground it is without the help of colour."""
    front: str
    gained: str


class Control:
    def __init__(self, board: Board, sheet: Sheet, regions: Regions) -> None:
        self._sheet, self._regions = sheet, regions
        lakes = {at for at, cell in board.cells.items() if cell.ground == "lake"}
        self._held = sheet.spots.keys() - lakes if board.front_line else set()
        self._places = {goal.id: sheet.cell(goal.at) for goal in board.objectives}
        self._ground = lru_cache(_REMEMBERED)(self._ground_of)
        self._hatched = lru_cache(None)(self._hatching)
        self._fog = lru_cache(16)(self._fog_beyond)

    def holdings(self, view: View, sides: dict[str, int]) -> list[HeldGround]:
        held: dict[str, list[str]] = defaultdict(list)
        teams = {}
        for at in sorted(self._held & view.control.keys()):
            side = view.control[at]
            held[side].append(at)
            teams[at] = view.teams.get(side) or sides.get(side)
        found, regions = [], self._regions
        for side, number in sides.items():
            front = "".join(
                regions.border(at, near)
                for at in held[side]
                for near in regions.neighbours[at]
                if teams.get(near, teams[at]) != teams[at]
            )
            won = (self._places.get(at, at) for at in view.gained if view.control.get(at) == side)
            gained = "".join(self._hatched(at) for at in won if at in self._sheet.spots)
            ground = self._ground(tuple(held[side]), number, has_emblems(sides))
            found.append(HeldGround(number, *ground, front, gained))
        return found

    def _ground_of(self, cells: tuple[str, ...], side: int, emblems: bool) -> tuple[str, str]:
        if not cells:
            return "", ""
        whole, spots = self._regions.joined(cells), self._sheet.spots
        if self._sheet.is_linked:
            return outlined(whole), "".join(emblem(side, spots[at], 11) for at in cells)
        middles = self._regions.middles(whole) if emblems else []
        return outlined(whole), "".join(emblem(side, at, 15) for at in middles)

    def _hatching(self, cell: str) -> str:
        shape = self._regions.shapes[cell]
        if not self._sheet.geometry.outline(cell):
            shape &= shapely.Point(self._sheet.spots[cell]).buffer(CELL * 0.7)
        if shape.is_empty:
            return ""
        west, north, east, south = map(round, shape.bounds)
        sums = range((west + north) // _HATCHING * _HATCHING, east + south, _HATCHING)
        lines = shapely.MultiLineString([((n - south, south), (n - north, north)) for n in sums])
        return paths.strokes(
            part.coords for part in shapely.get_parts(lines & shape) if part.length
        )

    def fog(self, view: View) -> str:
        """The outline of all that is out of sight. It has no edge where the map has one."""
        if view.watched is None or self._sheet.spots.keys() <= set(view.watched):
            return ""
        return self._fog(frozenset(view.watched))

    def _fog_beyond(self, watched: frozenset[str]) -> str:
        sheet, near = self._sheet, -2 * CELL
        east, south = sheet.width - near, sheet.height - near
        drawn = paths.polygon(((near, near), (east, near), (east, south), (near, south)))
        seen = self._regions.joined(watched, past_the_edge=True)
        if sheet.squares:
            return drawn + "".join(paths.rounded(ring, 22) for ring in rings(seen.simplify(0)))
        return drawn + outlined(seen)
