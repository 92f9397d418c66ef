"""Lines and curves as compact SVG path data."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import ceil, dist
from zlib import crc32

from fieldpost.core.board import Point

_MOST_PIECES = 200


def jitter(*key: object) -> float:
    """From -1 to 1, and always the same for one key, so that a map never changes between builds."""
    return (crc32(repr(key).encode()) * 2654435761 >> 12) % 2001 / 1000 - 1


def between(a: Point, b: Point, share: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def heading(a: Point, b: Point) -> Point:
    length = dist(a, b) or 1
    return (b[0] - a[0]) / length, (b[1] - a[1]) / length


def _figures(points: Iterable[Point]) -> str:
    return " ".join([f"{round(x)} {round(y)}" for x, y in points])


def line(points: Iterable[Point]) -> str:
    return f"M{_figures(points)}"


def polygon(points: Iterable[Point]) -> str:
    return f"M{_figures(points)}z"


def curve(points: Sequence[Point]) -> str:
    """From the first point to the last, bending at the others."""
    if len(points) < 3:
        return line(points)
    # A smooth curve's bends are implied by the points half way between them. With even bends those
    # are whole numbers, and no error builds up along the way.
    bends = [(2 * round(x / 2), 2 * round(y / 2)) for x, y in points[1:-1]]
    ends = [*(between(a, b) for a, b in pairwise(bends)), points[-1]]
    onward = f"t{_figures(_steps(ends))}" if len(ends) > 1 else ""
    return f"{line(points[:1])}Q{_figures([bends[0], ends[0]])}{onward}".replace(" -", "-")


def _steps(points: Iterable[Point]) -> Iterator[Point]:
    return ((round(b[0]) - round(a[0]), round(b[1]) - round(a[1])) for a, b in pairwise(points))


def loop(points: Sequence[Point]) -> str:
    """A closed curve that bends at each point."""
    start = between(points[-1], points[0])
    return curve([start, *points, start]) + "z"


def dots(points: Sequence[Point]) -> str:
    """Strokes of no length, which round caps turn into discs."""
    return stamped(points[:1], "h0") + "".join(f"m{x} {y}h0" for x, y in _steps(points))


def rounded(points: Sequence[Point], radius: float) -> str:
    """A polygon with round corners."""
    drawn = ""
    for n, corner in enumerate(points):
        start, end = (
            between(corner, near, radius / dist(corner, near))
            for near in (points[n - 1], points[(n + 1) % len(points)])
        )
        drawn += f"{'L' if n else 'M'}{_figures([start])}Q{_figures([corner, end])}"
    return drawn + "z"


def divided(points: Sequence[Point], step: float, stray: float = 0) -> list[Point]:
    """The same line with a point every `step` or less, each new one up to `stray` to the side."""
    finer = [points[0]]
    for a, b in pairwise(points):
        pieces, (east, south) = min(ceil(dist(a, b) / step), _MOST_PIECES), heading(a, b)
        for piece in range(1, pieces):
            x, y = between(a, b, piece / pieces)
            aside = stray and stray * jitter(round(x), round(y))
            finer.append((x - south * aside, y + east * aside))
        finer.append(b)
    return finer


def stamped(points: Iterable[Point], shape: str) -> str:
    """A shape in relative commands, at each point."""
    return "".join([f"M{round(x)} {round(y)}{shape}" for x, y in points])


def stepped(points: Sequence[Point]) -> str:
    """A polygon in relative steps, which repeat and so compress well."""
    return f"{line(points[:1])}l{_figures(_steps(points))}z".replace(" -", "-")


def strokes(lines: Iterable[Sequence[Point]]) -> str:
    """Straight lines between the ends of each, in relative steps."""
    ends = [end for each in lines for end in (each[0], each[-1])]
    steps = (f"{'lm'[n % 2]}{x} {y}" for n, (x, y) in enumerate(_steps(ends)))
    return line(ends[:1]) + "".join(steps) if ends else ""


def inset(ring: Sequence[Point], by: float) -> list[Point]:
    """The corners of a clockwise outline, once its sides have been moved inward."""
    points = []
    for n, (x, y) in enumerate(ring):
        (a, b), (c, d) = heading(ring[n - 1], (x, y)), heading((x, y), ring[(n + 1) % len(ring)])
        reach = by / max(1 + a * c + b * d, 0.5)
        points.append((x - (b + d) * reach, y + (a + c) * reach))
    return points
