"""The ground, and the rivers, roads and hedges that run over it."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from fieldpost.core.board import Board, Line, Point
from fieldpost.publish.maps import paths
from fieldpost.publish.maps.paths import Square
from fieldpost.publish.maps.sheet import CELL, Box, Sheet
from fieldpost.publish.maps.textures import houses, texture

# From the bottom up. Lakes and buildings lie over the lines, so that a river ends at the shore.
_BELOW = ("hill", "ridge", "field", "rough", "marsh", "open", "wood", "town", "city")
_ABOVE = ("lake", "ruin", "building")
WIDTHS = {
    "stream": 3.5,
    "river": 11,
    "road": 4,
    "track": 2,
    "ferry": 2,
    "railway": 5,
    "hedge": 9,
    "wall": 6,
}
_CONTOURS = {"hill": (1, 14, 26, 38), "ridge": (4, 20, 37)}
_HOUSES = {"town": 27, "city": 50}


class GroundPatch(NamedTuple):
    """All the ground of one kind."""

    kind: str
    shapes: tuple[str, ...]
    """Each lies on the one before, as a hill's contours do."""
    signs: str


class LineGroup(NamedTuple):
    """All the lines of one kind, drawn together so that they join without a seam."""

    kind: str
    paths: tuple[tuple[float, str], ...]
    """One for each width."""


class Terrain(NamedTuple):
    below: list[GroundPatch]
    courses: list[LineGroup]
    above: list[GroundPatch]


def terrain_of(board: Board, sheet: Sheet) -> Terrain:
    below, above = (
        [patch for kind in kinds if (patch := _patch(board, sheet, kind)).shapes]
        for kinds in (_BELOW, _ABOVE)
    )
    courses: dict[str, dict[float, str]] = defaultdict(lambda: defaultdict(str))
    for line in sorted(board.lines, key=lambda line: list(WIDTHS).index(line.kind)):
        width = line.width * sheet.zoom if line.width else WIDTHS[line.kind]
        courses[line.kind][width] += _course(line, sheet)
    return Terrain(
        below, [LineGroup(kind, tuple(of.items())) for kind, of in courses.items()], above
    )


def _course(line: Line, sheet: Sheet) -> str:
    """On a table the rules measure to a line, so there it is drawn exactly."""
    points = [sheet.spot(point) for point in line.path]
    if not sheet.grid:
        return paths.line(points)
    if line.kind in ("river", "stream"):
        return paths.curve(paths.divided(points, 38, 7))
    points = [*_way_out(points[0], sheet), *points, *_way_out(points[-1], sheet)]
    return paths.curve(paths.divided(points, 75))


def _way_out(end: Point, sheet: Sheet) -> list[Point]:
    """A road that ends in the middle of an outermost cell goes on to the map's edge."""
    (x, y), half = end, CELL / 2
    if x % CELL != half or y % CELL != half:
        return []
    east = (x + half == sheet.width) - (x == half)
    south = (y + half == sheet.height) - (y == half)
    return [(x + east * CELL, y + south * CELL)] if east or south else []


def _patch(board: Board, sheet: Sheet, kind: str) -> GroundPatch:
    shapes, signs = [], ""
    cells = [name for name, cell in board.cells.items() if cell.ground == kind != "open"]
    if cells and sheet.grid:
        squares = {sheet.grid.cells[name] for name in cells}
        if kind != "town":
            squares = paths.past_the_edge(squares, sheet.grid)
        insets = _CONTOURS.get(kind, (20 if kind == "town" else 2,))
        shapes += [_blob(squares, inset) for inset in insets]
        signs += "".join(_signs(kind, sheet.box(name), squares) for name in sorted(cells))
    for area in board.areas:
        if area.kind == kind:
            outline = [sheet.spot(point) for point in area.outline]
            shapes += area_shapes(kind, outline, exact=not sheet.grid)
            signs += texture(kind, outline)
    return GroundPatch(kind, tuple(shapes), signs)


def area_shapes(kind: str, outline: Sequence[Point], exact: bool) -> list[str]:
    shapes = [paths.polygon(outline) if exact or kind == "building" else _rounded(outline)]
    middle = sum(x for x, _ in outline) / len(outline), sum(y for _, y in outline) / len(outline)
    for inset in _CONTOURS.get(kind, ())[1:]:
        shapes.append(_rounded([paths.between(point, middle, inset / 55) for point in outline]))
    return shapes


def _rounded(outline: Sequence[Point]) -> str:
    return paths.loop(paths.divided([*outline, outline[0]], 60)[:-1])


def _blob(squares: Collection[Square], inset: float) -> str:
    """A natural outline round cells."""
    drawn = []
    for ring in paths.rings(squares):
        corners, points = paths.corners(ring, inset), []
        stray = 9 - inset / 7
        for edge, corner, ahead in zip(ring, corners, [*corners[1:], corners[0]], strict=True):
            # A corner is cut and a side bulges, so that nothing looks square.
            for share, bulge in ((0.2, -3), (0.5, 3), (0.8, -3)):
                x, y = paths.between(corner, ahead, share)
                out = bulge * (1 - inset / 50) + stray * paths.jitter(*edge, share)
                points.append((x + edge.south * out, y - edge.east * out))
        drawn.append(paths.loop(points))
    return "".join(drawn)


def _signs(kind: str, box: Box, squares: Collection[Square]) -> str:
    if kind in _HOUSES:
        return houses(box, _HOUSES[kind])
    x, y = box.left // CELL, box.top // CELL
    north, east, south, west = (
        0 if near in squares else 11 for near in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
    )
    left, top, right, bottom = (
        box.left + west,
        box.top + north,
        box.right - east,
        box.bottom - south,
    )
    return texture(kind, ((left, top), (right, top), (right, bottom), (left, bottom)))
