"""The small signs that make ground read as what it is: trees, reeds, rocks, furrows and roofs."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, dist, sin

from fieldpost.core.board import Point
from fieldpost.publish.maps.paths import between, dots, jitter, line, stamped
from fieldpost.publish.maps.sheet import Box

# Each kind's spacing, and its sign.
_SIGNS = {
    "marsh": (27, "m-8 0h16m-8-2v-7m-3 7-3-5m9 5 3-5"),
    "rough": (24, "m-5 3 2-6 5-1 3 7zm8 4h3"),
    "ruin": (14, "m-2 2 1-4 4 1-1 3z"),
    "lake": (44, "m-9 0q3-4 6 0t6 0 6 0"),
}
_FURROW = 10
_TREE = 16
_MOST_ROWS = 80


def _spans(outline: Sequence[Point], y: float) -> Iterator[tuple[float, float]]:
    """Where a line from west to east is within the outline."""
    cuts = sorted(
        a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1])
        for a, b in pairwise([*outline, outline[0]])
        if (a[1] > y) != (b[1] > y)
    )
    return zip(cuts[::2], cuts[1::2], strict=True)


def _steps(low: float, high: float, step: float, shift: float = 0.5) -> list[float]:
    count = min(round((high - low) / step), _MOST_ROWS)
    return [low + (high - low) * (n + shift) / count for n in range(count)]


def _scatter(outline: Sequence[Point], step: float) -> Iterator[Point]:
    heights = [y for _, y in outline]
    for row, y in enumerate(_steps(min(heights), max(heights), step)):
        for west, east in _spans(outline, y):
            for x in _steps(west, east, step, 0.35 + row % 2 * 0.3):
                key = round(x), round(y)
                if jitter(key) > -0.7:
                    yield x + jitter(key, "x") * step / 4, y + jitter(key, "y") * step / 4


def _house(x: float, y: float, angle: float) -> str:
    """A short, thick stroke."""
    length = 9 + jitter(x, y) * 2.5
    east, south = cos(angle) * length, sin(angle) * length
    return stamped([(x - east / 2, y - south / 2)], f"l{round(east)} {round(south)}")


def houses(box: Box, radius: float) -> str:
    """Blocks along two crossing streets, out to `radius` from the middle."""
    (x, y), angle = box.middle, jitter(box.left, box.top) * 0.5
    c, s = cos(angle), sin(angle)
    lots = [offset * 12 + (2 if offset > 0 else -2) for offset in (-3.5, -2.5, -1.5, -0.5)]
    lots += [-lot for lot in lots]
    return "".join(
        _house(round(x + a * c - b * s), round(y + a * s + b * c), angle)
        for a in lots
        for b in lots
        if dist((a, b), (0, 0)) < radius * (1 + jitter(x + a, y + b) * 0.25)
    )


def _roof(outline: Sequence[Point]) -> str:
    """A hipped roof, for a building with four corners."""
    if len(outline) != 4:
        return ""
    a, b, c, d = outline
    if dist(a, b) < dist(b, c):
        a, b, c, d = b, c, d, a
    first, last = between(a, d), between(b, c)
    hip = min(0.5, dist(a, d) / 2 / (dist(a, b) or 1))
    near, far = between(first, last, hip), between(last, first, hip)
    return line((a, near, d)) + line((b, far, c)) + line((near, far))


def texture(kind: str, outline: Sequence[Point]) -> str:
    if kind == "building":
        return _roof(outline)
    if kind == "wood":
        return dots(list(_scatter(outline, _TREE)))
    if kind in ("town", "city"):
        lots = _scatter(outline, 20 if kind == "town" else 15)
        return "".join(_house(round(x), round(y), 0) for x, y in lots)
    if kind == "field":
        heights = [y for _, y in outline]
        return "".join(
            f"M{round(west + 4)} {round(y)}H{round(east - 4)}"
            for y in _steps(min(heights), max(heights), _FURROW)
            for west, east in _spans(outline, y)
            if east - west > 12
        )
    if kind not in _SIGNS:
        return ""
    step, sign = _SIGNS[kind]
    return stamped(_scatter(outline, step), sign)
