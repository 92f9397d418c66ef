"""The ground that belongs to each cell, from which terrain, control, fronts and fog are shaped."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from fieldpost.core.board import Point
from fieldpost.publish.maps import paths
from fieldpost.publish.maps.sheet import APART, CELL, Sheet

_INSET = 2.5
"""How far within its own ground a side's front line runs."""
_BY_HAND = 8
"""Outlines that the GM has drawn count as touching across so much."""
_SHORTEST = 24


class Regions:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self.border = cache(self._edge if sheet.grid else self._meeting)
        """The line just inside a cell where it meets another."""

    @cached_property
    def shapes(self) -> dict[str, BaseGeometry]:
        """A place with no outline gets the ground near it that is nearer to no other."""
        sheet = self._sheet
        outlines = {cell: sheet.outline(cell) for cell in sheet.spots}
        shapes: dict[str, BaseGeometry] = {
            cell: shapely.Polygon(corners) for cell, corners in outlines.items() if len(corners) > 2
        }
        if sheet.grid:
            return shapes
        shapes = {
            cell: shapely.make_valid(shape, method="structure", keep_collapsed=False)
            for cell, shape in shapes.items()
        }
        outlined, spots = shapely.union_all(list(shapes.values())), sorted({*sheet.spots.values()})
        whole = shapely.box(-APART, -APART, sheet.width + APART, sheet.height + APART)
        shares = shapely.voronoi_polygons(shapely.MultiPoint(spots), extend_to=whole, ordered=True)
        nearest = dict(zip(spots, shapely.get_parts(shares), strict=False))
        for cell, spot in sheet.spots.items():
            if cell not in shapes:
                near = shapely.Point(spot).buffer(APART, 6) & nearest.get(spot, whole)
                shapes[cell] = near - outlined
        return shapes

    def joined(self, cells: Iterable[str], past_the_edge: bool = False) -> BaseGeometry:
        """With `past_the_edge`, squares at the map's edge run on beyond it."""
        cells = sorted(set(cells))
        shapes, squares = [self.shapes[cell] for cell in cells], self._sheet.squares
        if not self._sheet.grid:
            return shapely.union_all(shapes).buffer(1, 1).buffer(-1, 1).simplify(1)
        if past_the_edge and squares:
            shapes += [
                _square(x + east, y + south)
                for x, y in map(squares.cells.__getitem__, cells)
                for east in {0, -(x == 0), int(x == squares.columns - 1)}
                for south in {0, -(y == 0), int(y == squares.rows - 1)}
                if east or south
            ]
        return shapely.coverage_union_all(shapes)

    def middles(self, whole: BaseGeometry) -> list[Point]:
        """The middle of one cell well within each separate piece of some joined cells."""
        within = shapely.point_on_surface(shapely.get_parts(whole))
        spots = list(self._sheet.spots.values())
        return [spots[n] for n in self._tree.query_nearest(within, all_matches=False)[1]]

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree(shapely.points(list(self._sheet.spots.values())))

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        if self._sheet.grid:
            return self._sheet.grid.beside
        cells, shapes = list(self.shapes), list(self.shapes.values())
        found: dict[str, tuple[str, ...]] = defaultdict(tuple)
        for a, b in sorted(shapely.STRtree(shapes).query(shapes, "dwithin", _BY_HAND).T.tolist()):
            found[cells[a]] += (cells[b],) * (a != b)
        return found

    def _edge(self, cell: str, other: str) -> str:
        """On a grid the two share a whole side."""
        sheet = self._sheet
        east, south = paths.heading(sheet.spots[other], sheet.spots[cell])
        ends = sorted({*sheet.outline(cell)} & {*sheet.outline(other)})
        return paths.line((x + east * _INSET, y + south * _INSET) for x, y in ends)

    def _meeting(self, cell: str, other: str) -> str:
        gap = _BY_HAND if all(map(self._sheet.outline, (cell, other))) else 0.5
        inside = self.shapes[cell].buffer(-_INSET, join_style="mitre").boundary
        near = self.shapes[other].buffer(_INSET + gap, join_style="mitre")
        parts = shapely.get_parts(shapely.line_merge(inside & near))
        return "".join(paths.line(p.simplify(1.2).coords) for p in parts if p.length > _SHORTEST)


@cache
def _square(column: int, row: int) -> BaseGeometry:
    return shapely.box(column * CELL, row * CELL, (column + 1) * CELL, (row + 1) * CELL)


def rings(shape: BaseGeometry) -> Iterator[list[Point]]:
    """Its outlines: clockwise round it, and the other way round holes."""
    for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shape))):
        if points := shapely.get_coordinates(ring)[:-1].tolist():
            yield points


def outlined(shape: BaseGeometry) -> str:
    return "".join(map(paths.stepped, rings(shape)))
