"""How a place is found on a map: grid lines, the rulers in the margin, and hexes' numbers."""

from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

import shapely

from fieldpost.core.board import Board
from fieldpost.core.grid import Grid
from fieldpost.core.hexes import Hexes
from fieldpost.publish.maps import paths
from fieldpost.publish.maps.costs import Row, rows_of
from fieldpost.publish.maps.regions import Regions, outlined
from fieldpost.publish.maps.sheet import CELL, Sheet, short

_MOST_TICKS = 16

_Ruler = list[tuple[int, str]]
"""Labels, each with its distance along the edge."""


class Graticule(NamedTuple):
    lines: str
    across: _Ruler
    down: _Ruler
    numbers: tuple[Row, ...] = ()
    rim: str = ""
    """The scraps of the sheet that lie outside every hex."""


def ruled(board: Board, sheet: Sheet, regions: Regions) -> Graticule:
    if sheet.is_linked:
        shapes = (regions.shapes[at] for at in sheet.spots if sheet.geometry.outline(at))
        return Graticule("".join(map(outlined, shapes)), [], [])
    if not sheet.grid:
        steps = (int(step * 10**power) for power in range(9) for step in (1, 2, 5))
        tick = next(n for n in steps if max(board.width, board.height) / n <= _MOST_TICKS)
        across, down = (
            [(round(n * sheet.zoom), str(n)) for n in range(0, int(side) + 1, tick)]
            for side in (board.width, board.height)
        )
        return Graticule(_squared(sheet, tick * sheet.zoom), across, down)
    spots = {at: sheet.spots[cell] for cell, at in sheet.grid.cells.items()}
    columns, rows = _labels(sheet.grid)
    across = [(round(spots[n, 0][0]), label) for n, label in enumerate(columns)]
    down = [(round(spots[0, n][1]), label) for n, label in enumerate(rows)]
    if sheet.squares:
        return Graticule(_squared(sheet, CELL), across, down)
    edges = {
        (min(a, b), max(a, b))
        for corners in map(sheet.outline, sheet.spots)
        for a, b in pairwise([*corners, corners[0]])
    }
    numbers = rows_of([(round(x), round(y) - 50, cell) for cell, (x, y) in sheet.spots.items()])
    rim = shapely.box(-1, -1, sheet.width + 1, sheet.height + 1) - regions.joined(sheet.spots)
    scraps = "" if board.backdrop else outlined(rim)
    return Graticule(paths.strokes(sorted(edges)), across, down, tuple(numbers), scraps)


def _squared(sheet: Sheet, step: float) -> str:
    down = (f"M{short(n * step)} 0v{sheet.height}" for n in range(1, int(sheet.width / step) + 1))
    across = (f"M0 {short(n * step)}h{sheet.width}" for n in range(1, int(sheet.height / step) + 1))
    return "".join((*down, *across))


def _labels(grid: Grid | Hexes) -> list[list[str]]:
    """The columns' labels, and the rows'."""
    letters = grid.letters if isinstance(grid, Grid) else None
    return [
        [
            ascii_uppercase[n] if letters == axis else str(n + 1).zfill(0 if letters else 2)
            for n in range(count)
        ]
        for axis, count in (("columns", grid.columns), ("rows", grid.rows))
    ]


def for_the_script(sheet: Sheet) -> dict[str, object]:
    """What `assets/map_geometry.js` needs to turn a tap into a place."""
    size = round(sheet.width / sheet.zoom, 3), round(sheet.height / sheet.zoom, 3)
    facts: dict[str, object] = {"zoom": sheet.zoom, "size": size}
    if sheet.is_linked:
        facts["places"] = [(at, round(x), round(y)) for at, (x, y) in sheet.spots.items()]
    if not (grid := sheet.grid):
        return facts
    spots = {at: sheet.spots[cell] for cell, at in grid.cells.items()}
    x, y = spots[0, 0]
    facts["grid"] = {
        "labels": _labels(grid),
        "rowFirst": bool(sheet.squares and sheet.squares.letters == "rows"),
        "first": (x, y),
        "east": [b - a for a, b in zip((x, y), spots.get((1, 0), (x, y)), strict=True)],
        "south": [b - a for a, b in zip((x, y), spots.get((0, 1), (x, y)), strict=True)],
        "corners": [(round(a - x), round(b - y)) for a, b in sheet.outline(next(iter(grid.cells)))],
    }
    return facts
