"""Who holds the ground: each side's tint, the front line, what changed hands, and the fog."""

from itertools import groupby
from typing import NamedTuple

from fieldpost.core.board import Board
from fieldpost.core.view import View
from fieldpost.publish.maps import paths
from fieldpost.publish.maps.paths import Square
from fieldpost.publish.maps.sheet import CELL, Sheet

_HATCHING = (
    "m0 20 20-20m20 0-40 40m0 20 60-60m20 0-80 80m0 20 100-100"
    "m0 20-80 80m20 0 60-60m0 20-40 40m20 0 20-20"
)


class HeldGround(NamedTuple):
    side: int
    ground: str
    front: str
    gained: str


def holdings(board: Board, sheet: Sheet, view: View, sides: dict[str, int]) -> list[HeldGround]:
    if not sheet.grid:
        return []
    cells = sheet.grid.cells
    owners = {
        cells[at]: side
        for at, side in view.control.items()
        if board.front_line and at in cells and not _is_lake(board, at)
    }
    places = {goal.id: sheet.cell(goal.at) for goal in board.objectives}
    found = []
    for side, number in sides.items():
        won = (places.get(key, key) for key in view.gained if view.control.get(key) == side)
        gained = paths.stamped((sheet.box(at)[:2] for at in won if at in cells), _HATCHING)
        found.append(HeldGround(number, *_borders(owners, side), gained))
    return found


def _is_lake(board: Board, at: str) -> bool:
    return at in board.cells and board.cells[at].ground == "lake"


def _borders(owners: dict[Square, str], side: str) -> tuple[str, str]:
    """The outline of a side's ground, and the stretches of it that face the enemy."""
    ground = front = ""
    for ring in paths.rings(square for square, owner in owners.items() if owner == side):
        ground += paths.polygon(paths.corners(ring, 0))
        corners = paths.corners(ring, 2.5)
        corners.append(corners[0])
        start = 0
        for faces_the_enemy, stretch in groupby(edge.outside in owners for edge in ring):
            end = start + len(list(stretch))
            if faces_the_enemy:
                front += paths.line(corners[start : end + 1])
            start = end
    return ground, front


def fog(sheet: Sheet, view: View) -> str:
    """The outline of all that is out of sight. It runs on past the map, so has no edge there."""
    if view.watched is None or not sheet.grid:
        return ""
    grid, watched = sheet.grid, set(view.watched)
    if watched.issuperset(grid.cells):
        return ""
    near, east, south = -2 * CELL, (grid.columns + 2) * CELL, (grid.rows + 2) * CELL
    drawn = paths.polygon(((near, near), (east, near), (east, south), (near, south)))
    for ring in paths.rings(paths.past_the_edge({grid.cells[at] for at in watched}, grid)):
        corners = paths.corners(ring, 0)
        turns = [at for n, at in enumerate(corners) if ring[n][2:] != ring[n - 1][2:]]
        drawn += paths.rounded(turns, 22)
    return drawn
