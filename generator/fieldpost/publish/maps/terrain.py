"""The ground, and the rivers, roads and hedges that run over it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import cos, pi, sin
from typing import NamedTuple

import shapely

from fieldpost.core.board import Board, Line, Point
from fieldpost.publish.maps import paths
from fieldpost.publish.maps.regions import Regions, rings
from fieldpost.publish.maps.sheet import CELL, Sheet
from fieldpost.publish.maps.textures import houses, texture

# From the bottom up. Lakes and buildings lie over the lines, so that a river ends at the shore.
_BELOW = ("hill", "ridge", "field", "rough", "marsh", "open", "wood", "town", "city")
_ABOVE = ("lake", "ruin", "building")
WIDTHS = {
    "stream": 3.5,
    "river": 11,
    "ferry": 2.5,
    "track": 2.5,
    "road": 4,
    "railway": 5,
    "hedge": 9,
    "wall": 6,
}
_CONTOURS = {"hill": (1, 14, 26, 38), "ridge": (4, 20, 37)}
_HOUSES = {"town": 27, "city": 50}
_ABOUT_A_PLACE = 62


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


def terrain_of(board: Board, sheet: Sheet, regions: Regions) -> Terrain:
    below, above = (
        [patch for kind in kinds if (patch := _patch(board, sheet, regions, kind)).shapes]
        for kinds in (_BELOW, _ABOVE)
    )
    return Terrain(below, line_groups(board.lines, sheet), above)


def line_groups(lines: Iterable[Line], sheet: Sheet) -> list[LineGroup]:
    kinds: dict[str, dict[float, list[list[Point]]]] = defaultdict(lambda: defaultdict(list))
    for line in sorted(lines, key=lambda line: list(WIDTHS).index(line.kind)):
        width = line.width * sheet.zoom if line.width else WIDTHS[line.kind]
        kinds[line.kind][width].append([sheet.spot(point) for point in line.path])
    return [
        LineGroup(kind, tuple((w, "".join(_courses(kind, of, sheet))) for w, of in widths.items()))
        for kind, widths in kinds.items()
    ]


def _courses(kind: str, lines: list[list[Point]], sheet: Sheet) -> Iterator[str]:
    """On a table the rules measure to a line, and a link has only its ends: those are straight."""
    if sheet.grid and not sheet.squares:
        # A river comes a hex's side at a time, and bends smoothly only once they are joined.
        pieces = [[(round(x), round(y)) for x, y in line] for line in lines if len(line) > 1]
        joined = shapely.get_parts(shapely.line_merge(shapely.MultiLineString(pieces)))
        lines = [list(line.coords) for line in joined]
    for points in filter(None, lines):
        if not sheet.grid:
            yield paths.line(points)
        elif kind in ("river", "stream"):
            yield paths.curve(paths.divided(points, 38, 7 if sheet.squares else 3))
        else:
            whole = [*_way_out(points[0], sheet), *points, *_way_out(points[-1], sheet)]
            yield paths.curve(paths.divided(whole, 75))


def _way_out(end: Point, sheet: Sheet) -> list[Point]:
    """A road that ends in the middle of an outermost cell goes on to the map's edge."""
    (x, y), half = end, CELL / 2
    if not sheet.squares or x % CELL != half or y % CELL != half:
        return []
    east = (x + half == sheet.width) - (x == half)
    south = (y + half == sheet.height) - (y == half)
    return [(x + east * CELL, y + south * CELL)] if east or south else []


def _patch(board: Board, sheet: Sheet, regions: Regions, kind: str) -> GroundPatch:
    shapes = []
    cells = {name for name, cell in board.cells.items() if cell.ground == kind != "open"}
    if cells and sheet.grid:
        outlines = list(rings(regions.joined(cells, past_the_edge=kind != "town")))
        for inset in _CONTOURS.get(kind, (20 if kind == "town" else 2,)):
            shapes.append("".join(_blob(ring, inset, bool(sheet.squares)) for ring in outlines))
    elif cells:
        layers = (area_shapes(kind, _around(at, sheet), exact=False) for at in sorted(cells))
        shapes += map("".join, zip(*layers, strict=True))
    signs = "".join(_signs(kind, at, sheet, cells) for at in sorted(cells))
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


def _around(cell: str, sheet: Sheet) -> list[Point]:
    """A cell's outline, or else a patch of ground about it."""
    x, y = sheet.spots[cell]
    reaches = (_ABOUT_A_PLACE * (1 + paths.jitter(cell, n) / 7) for n in range(9))
    return sheet.outline(cell) or [
        (x + 1.15 * reach * cos(n * pi / 4.5), y + 0.85 * reach * sin(n * pi / 4.5))
        for n, reach in enumerate(reaches)
    ]


def _blob(ring: list[Point], inset: float, of_squares: bool) -> str:
    """A natural outline round cells."""
    corners, points = paths.inset(ring, inset), []
    stray = (9 - inset / 7) / (1 if of_squares else 2)
    for n, (corner, ahead) in enumerate(zip(corners, [*corners[1:], corners[0]], strict=True)):
        east, south = paths.heading(corner, ahead)
        # A corner is cut and a side bulges, so that nothing looks square. A hex is round enough.
        for share, bulge in ((0.2, -3), (0.5, 3), (0.8, -3)) if of_squares else ((0.5, 4),):
            x, y = paths.between(corner, ahead, share)
            out = bulge * (1 - inset / 50) + stray * paths.jitter(*ring[n], share)
            points.append((x + south * out, y - east * out))
    return paths.loop(points)


def _signs(kind: str, cell: str, sheet: Sheet, alike: set[str]) -> str:
    box = sheet.box(cell)
    if kind in _HOUSES:
        return houses(box, _HOUSES[kind])
    if not sheet.squares:
        return texture(kind, [paths.between(at, box.middle, 0.13) for at in _around(cell, sheet)])
    north, east, south, west = (11 * (sheet.squares.step(cell, way) not in alike) for way in "NESW")
    left, top = box.left + west, box.top + north
    right, bottom = box.right - east, box.bottom - south
    return texture(kind, ((left, top), (right, top), (right, bottom), (left, bottom)))
