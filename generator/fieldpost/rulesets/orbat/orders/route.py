"""Reading a route: places by name, or in centimetres."""

import re

from fieldpost.core.board import Point
from fieldpost.core.problems import quoted, suggest
from fieldpost.core.words import Misread, Words
from fieldpost.rulesets.orbat.model.ruler import snapped
from fieldpost.rulesets.orbat.model.terrain import Tabletop

NUMBER = re.compile(r"[0-9]{1,6}(\.[0-9]+)?(cm)?")
_POINT = "write centimetres from the west edge and then from the north, such as 45,60"

_N = r"\d+(?:\.\d+)?"
_DOUBTS = (
    (re.compile(r"(?:[\s,(\[]|\d,)-\d+(?:\.\d+)?\s*,|\d\s*,\s*-\d"), "has a minus sign", _POINT),
    (re.compile(r"(?<![\w.])\.\d"), "has a number that begins with a point", "write 0.5 for .5"),
    (
        re.compile(rf"(?<![\w.]){_N}(?:[ ,;]+{_N}){{3}}"),
        "has four numbers in a row",
        'put "to" between two points, and write fractions with a point, such as 45.5,60',
    ),
)
"""Words carry no punctuation, so these would be read as something that was not meant."""


def refuse_doubtful_numbers(words: Words) -> None:
    text = words.written.text
    for pattern, what, fix in _DOUBTS:
        if pattern.search(text.partition(":")[2] or text):
            raise Misread(f"{quoted(text)} {what}", fix)


def centimetres(words: Words) -> float | None:
    if not (number := words.match(NUMBER)):
        return None
    words.take("cm", "centimetres", "centimeters")
    return float(number.removesuffix("CM"))


def read_route(words: Words, table: Tabletop) -> tuple[Point, ...]:
    """The places that come next, if any. Those after `via` are visited first."""
    route = _places(words, table)
    if route and words.take("via", "by way of", "through"):
        if not (first := _places(words, table)):
            raise no_place(words, table)
        return (*route[:-1], *first, route[-1])
    return route


def _places(words: Words, table: Tabletop) -> tuple[Point, ...]:
    points: list[Point] = []
    while True:
        start = words.position
        if not (point := _place(words, table)):
            words.take("and")
            words.take("then")
            linked = words.take("on to", "to", "towards", "toward", "into")
            if not (point := _place(words, table)):
                if linked:
                    raise no_place(words, table)
                words.position = start
                return tuple(points)
        points.append(point)


def _place(words: Words, table: Tabletop) -> Point | None:
    start = words.position
    pair = len(words.rest) > 1 and all(NUMBER.fullmatch(word) for word in words.rest[:2])
    if not pair:
        if mark := words.name(table.places) or (words.take("the") and words.name(table.places)):
            return mark.at
        words.position = start
    if (east := centimetres(words)) is None:
        return None
    if (south := centimetres(words)) is None:
        raise Misread(f"{east:g} is only half of a point", _POINT, "OH2")
    return snapped((east, south))


def no_place(words: Words, table: Tabletop) -> Misread:
    if not words:
        return Misread("the order does not say where to", f"name a place, or {_POINT}", "OH2")
    words.take("the")
    said = " ".join(words.rest[:3])
    close = table.places.nearest(words.rest)
    fix = f"did you mean {close}?" if close else f"{suggest('', table.landmarks)}, or {_POINT}"
    return Misread(f"there is no place {quoted(said)}", fix, "OH2")
