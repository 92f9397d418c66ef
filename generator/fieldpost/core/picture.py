"""The GM's picture of his map, and how it lies under the places."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import dist

from fieldpost.core.geometry import Geometry, Point

_FAR_ENOUGH = 2
"""The cells that two places must lie apart, each way, to tell the picture's stretch."""


@dataclass(frozen=True, slots=True)
class Picture:
    """All that the rules and the record know of it. Its size is in pixels, the right way up."""

    digest: str
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class Backdrop:
    """A picture's corner and size, in the board's measure."""

    picture: Picture
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def whole(cls, picture: Picture) -> "Backdrop":
        """Under places that are given in its own pixels."""
        return cls(picture, 0, 0, picture.width, picture.height)

    @classmethod
    def under(cls, grid: Geometry, picture: Picture, pixels: Mapping[str, Point]) -> "Backdrop":
        """Under squares or hexes, given the pixels at the middles of two, which must differ.

        With none given, the grid is laid over the whole picture.
        """
        if not pixels:
            corners = [corner for cell in grid.centres for corner in grid.outline(cell)]
            width, height = map(max, zip(*corners, strict=True))
            return cls(picture, 0, 0, width, height)
        (a, b), (p, q) = map(grid.point, pixels), pixels.values()
        across = down = dist(a, b) / dist(p, q)
        if all(
            abs(b[n] - a[n]) >= _FAR_ENOUGH and (b[n] - a[n]) * (q[n] - p[n]) > 0 for n in (0, 1)
        ):
            across, down = ((b[n] - a[n]) / (q[n] - p[n]) for n in (0, 1))
        left, top = a[0] - p[0] * across, a[1] - p[1] * down
        return cls(picture, left, top, picture.width * across, picture.height * down)
