"""Which parts of a table are still free to put a name or a counter on."""

from functools import cache
from math import ceil, floor

from fieldpost.core.board import Point
from fieldpost.publish.maps.sheet import Box

_NEAR, _FAR = 6, 110
"""How many steps each way are searched."""
_DISTRICT = 64


@cache
def _outward(steps: int) -> list[tuple[int, int]]:
    span = range(-steps, steps + 1)
    return sorted(((x, y) for y in span for x in span), key=lambda at: at[0] ** 2 + at[1] ** 2)


class FreeSpace:
    """A bit for each small square of the sheet, and a number for each row of them."""

    def __init__(self, width: float, height: float, grain: float = 3) -> None:
        self._width, self._height, self._grain = width, height, grain
        self._rows = [0] * (ceil(height / grain) + 1)
        self._searched: dict[tuple[float, ...], int] = {}

    def _bits(self, box: Box) -> tuple[int, range]:
        west, east = max(floor(box.left / self._grain), 0), max(ceil(box.right / self._grain), 0)
        north, south = max(floor(box.top / self._grain), 0), ceil(box.bottom / self._grain)
        return (1 << east) - (1 << west), range(north, min(south, len(self._rows)))

    def is_free(self, box: Box) -> bool:
        if box.left < 0 or box.top < 0 or box.right > self._width or box.bottom > self._height:
            return False
        bits, rows = self._bits(box)
        return not any(map(bits.__and__, self._rows[rows.start : max(rows.stop, 0)]))

    def take(self, box: Box) -> Box:
        bits, rows = self._bits(box)
        for row in rows:
            self._rows[row] |= bits
        return box

    def take_near(self, point: Point, width: float, height: float) -> Box:
        """The nearest free box. On a full table it is the one at the point itself."""
        step = min(width, height) / 4
        return self.take(
            self._close_by(point, width, height, step)
            or self._further_off(point, width, height)
            or Box.around(point, width, height)
        )

    def _close_by(self, point: Point, width: float, height: float, step: float) -> Box | None:
        """Most places are ruled out by a single row, before a box is made for them."""
        start, stride = Box.around(point, width, height), max(round(step / self._grain), 1)
        west, across = floor(start.left / self._grain), (1 << ceil(width / self._grain)) - 1
        middle, rows, length = int(point[1] / self._grain), self._rows, stride * self._grain
        for x, y in _outward(_NEAR):
            row, column = middle + y * stride, west + x * stride
            if column >= 0 and 0 <= row < len(rows) and not rows[row] >> column & across:
                box = Box(start.left + x * length, start.top + y * length, width, height)
                if self.is_free(box):
                    return box
        return None

    def _further_off(self, point: Point, width: float, height: float) -> Box | None:
        """A district's search goes on from where it stopped, so a crowd costs no more a head."""
        west, north = point[0] // _DISTRICT * _DISTRICT, point[1] // _DISTRICT * _DISTRICT
        key, places = (west, north, width, height), _outward(_FAR)
        across, down = width + 2 * self._grain, height + 2 * self._grain
        for index in range(self._searched.get(key, 0), len(places)):
            x, y = places[index]
            box = Box(west + x * across / 2, north + y * down / 2, width, height)
            if self.is_free(box):
                self._searched[key] = index
                return box
        self._searched[key] = len(places)
        return None
