"""A counter's face, and what a tap on it tells."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from fieldpost.core.view import Echelon, Symbol, Unit, View
from fieldpost.publish.maps.lettering import fitted
from fieldpost.publish.maps.macros import macros
from fieldpost.publish.maps.sheet import Box, place_name
from fieldpost.publish.maps.sides import emblem
from fieldpost.publish.maps.symbols import shapes

_MOST_LISTED = 24
_FAINTEST = 3


class CounterShape(NamedTuple):
    """The size of a counter, and the space for each thing on it. Tokens share the strength's."""

    width: float
    height: float
    symbol: Box
    name: Box
    strength: Box
    tokens: Box | None = None


TILE = CounterShape(
    68, 60, Box(3, 2, 35, 39), Box(3, 42, 62, 15), Box(39, 21, 27, 17), Box(39, 4, 26, 13)
)
BROAD = CounterShape(76, 35, Box(2, 2, 26, 31), Box(29, 3, 45, 14), Box(29, 19, 45, 13))
SLIM = CounterShape(82, 25, Box(2, 1, 21, 23), Box(24, 1.5, 56, 12), Box(24, 13.5, 56, 10.5))
STRIP = CounterShape(82, 17, Box(2, 1, 15, 15), Box(18, 2, 50, 13), Box(68, 2, 13, 13))
STAND = CounterShape(50, 32, Box(2, 2, 22, 28), Box(24.5, 2, 24, 14), Box(24.5, 17.5, 24, 12))


class Counter(NamedTuple):
    unit: Unit
    shape: CounterShape
    box: Box


def face(counter: Counter, side: int, with_emblem: bool) -> Markup:
    unit = counter.unit
    words = unit.counter, unit.strength, unit.tokens
    return _face(counter.shape, side, unit.symbol, unit.echelon, *words, unit.age, with_emblem)


def token_style(token: str) -> str:
    """One of four tints, chosen by its letters, so that a token looks the same on every map."""
    return f"token fm-tint-{sum(map(ord, token)) % 4}"


def fading(unit: Unit) -> int:
    return min(unit.age, _FAINTEST)


@lru_cache(maxsize=8192)
def _face(
    shape: CounterShape,
    side: int,
    icon: Symbol,
    echelon: Echelon | None,
    name: str,
    strength: str,
    tokens: tuple[str, ...],
    age: int,
    with_emblem: bool,
) -> Markup:
    marks = [(token_style(token), token) for token in tokens]
    marks += [("age", f"\u2212{age}")] * bool(age)
    sign = ""
    if with_emblem:
        shape, box = _with_emblem(shape)
        sign = emblem(side, box.middle, box.width / 2 - 1)
    elif not marks and not strength:
        shape = _without_strength(shape)
    row, figure = shape.tokens or shape.strength, shape.strength
    space = row.width / 2 if strength and not shape.tokens else row.width
    width = min(row.height * 1.15, space / max(len(marks), 1))
    badges = []
    for number, (kind, text) in enumerate(marks):
        box = Box(row.right - (len(marks) - number) * width, row.top, width - 0.7, row.height)
        badges.append((kind, box, fitted(text, *box.middle, box.width * 0.8, box.height * 0.85)))
    if not shape.tokens:
        figure = figure._replace(width=figure.width - len(marks) * width - bool(marks))
    lines = [
        fitted(text, *box.middle, box.width - 1, box.height * 0.98)
        for text, box in ((name, shape.name), (strength, figure))
        if text.strip()
    ]
    # The symbol with its echelon is 160 wide, and a diamond stands taller than a rectangle.
    top, bottom = (24, 176) if side % 2 else (46, 154)
    top -= 36 * bool(echelon)
    scale = min(shape.symbol.width / 158, shape.symbol.height / (bottom - top))
    x, y = shape.symbol.middle
    place = x - 100 * scale, y - (top + bottom) / 2 * scale, round(scale, 3)
    drawn: Markup = macros("counter.svg").face(
        shape, side, place, shapes(side, icon, echelon), lines, badges, sign
    )
    return drawn


def _with_emblem(shape: CounterShape) -> tuple[CounterShape, Box]:
    """The shape with less space for its name, and the square that is left for the emblem."""
    name = shape.name
    size = min(name.height, 13)
    square = Box.around((name.right - size / 2, name.middle[1]), size, size)
    return shape._replace(name=name._replace(width=name.width - size)), square


def _without_strength(shape: CounterShape) -> CounterShape:
    if shape.tokens:
        return shape._replace(symbol=shape.symbol._replace(left=0, width=shape.width))
    return shape._replace(name=shape.name._replace(top=(shape.height - shape.name.height) / 2))


class Details:
    """The text behind each counter of a view: its name, then a line for each thing known."""

    def __init__(self, view: View, sides: dict[str, str]) -> None:
        self._sides, self._legend = sides, dict(view.legend)
        self._children: dict[tuple[str, str], list[Unit]] = defaultdict(list)
        for unit in view.units:
            if unit.parent and not unit.counter:
                self._children[unit.side, unit.parent].append(unit)

    def of(self, unit: Unit) -> str:
        return "\n".join([" ".join(line.split()) for line in self._lines(unit)])

    def _lines(self, unit: Unit) -> Iterator[str]:
        yield unit.name
        where = f"{self._sides[unit.side]}, at {place_name(unit.at or '')}"
        strength = unit.strength and f"strength {unit.strength}"
        yield ", ".join(filter(None, (where, strength, unit.status)))
        if unit.age:
            yield f"Last seen {unit.age} turn{'s' * (unit.age > 1)} ago"
        for token in unit.tokens:
            if (meaning := self._legend.get(token, "")).casefold() not in unit.status.casefold():
                yield f"{token}: {meaning}"
        children = self._children.get((unit.side, unit.id or ""), [])
        listed = {child.id for child in children}
        yield from (f"{label}: {value}" for label, value in unit.facts if label not in listed)
        for child in children[:_MOST_LISTED]:
            yield "• " + ", ".join(filter(None, (child.name, child.strength, child.status)))
        if len(children) > _MOST_LISTED:
            yield f"and {len(children) - _MOST_LISTED} more"
