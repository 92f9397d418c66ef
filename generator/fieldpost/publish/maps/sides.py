"""What tells one side from another: its emblem, and its colour if the GM has chosen one."""

from collections.abc import Mapping, Sized
from functools import cache

from fieldpost.core.board import Point

EMBLEMS = (
    "0 2,10 2,10 8,0 8",  # bar
    "5 0,10 5,5 10,0 5",  # diamond
    "3 0,7 0,10 3,10 7,7 10,3 10,0 7,0 3",  # disc
    "5 0,10 9.5,0 9.5",  # triangle
    "3.3 0,6.7 0,6.7 3.3,10 3.3,10 6.7,6.7 6.7,6.7 10,3.3 10,3.3 6.7,0 6.7,0 3.3,3.3 3.3",  # cross
    "5 0,6.4 3.4,10 3.7,7.2 6.1,8.1 9.8,5 7.8,1.9 9.8,2.8 6.1,0 3.7,3.6 3.4",  # star
    "0 0,10 0,6 5,10 10,0 10,4 5",  # hourglass
    "0 0.5,5 4.5,10 0.5,10 5.5,5 9.5,0 5.5",  # chevron
    "2 0,5 3,8 0,10 2,7 5,10 8,8 10,5 7,2 10,0 8,3 5,0 2",  # saltire
    "0 1,2.8 4.5,5 0.5,7.2 4.5,10 1,9 9.5,1 9.5",  # crown
    "0 0,10 0,10 3.5,6.8 3.5,6.8 10,3.2 10,3.2 3.5,0 3.5",  # hammer
    "0 3.2,5 3.2,5 0,10 5,5 10,5 6.8,0 6.8",  # arrow
)
"""Corners in a square of 10. `assets/map_sides.css` cuts the pages' flags to the same shapes."""

_NAMED = {"blue": 0, "red": 1, "green": 2, "purple": 3, "orange": 4, "black": 7, "brown": 10}
_CONTRAST = 5.6
"""Against white or black, which leaves 4.5 against the pages' paper."""


def has_emblems(sides: Sized) -> bool:
    """Two sides differ enough by their frames and corners. More need a sign on each counter."""
    return len(sides) > 2


def emblem(side: int, middle: Point, radius: float) -> str:
    return f"M{round(middle[0], 1):g} {round(middle[1], 1):g}{_emblem(side, radius)}"


@cache
def _emblem(side: int, radius: float) -> str:
    corners = [(5.0, 5.0), *(tuple(map(float, at.split())) for at in EMBLEMS[side].split(","))]
    steps = (
        round((b - a) * radius / 5, 1)
        for n, corner in enumerate(corners[1:])
        for a, b in zip(corners[n], corner, strict=True)
    )
    return "m" + " ".join(f"{step:g}" for step in steps) + "z"


def colour_styles(colours: Mapping[str, str | None]) -> str:
    """Custom properties for the sides that do not have the usual colour of their number.

    The GM's own is as near as can be read on light and on dark. A side called red is red, and
    hands its usual colour to the side that would have been.
    """
    usual = list(range(len(EMBLEMS)))
    for number, side in enumerate(colours):
        if (named := _NAMED.get(side.lower())) is not None:
            usual[usual.index(named)], usual[number] = usual[number], named
    styles = ""
    for number, colour in enumerate(colours.values()):
        for theme, toward in (("light", 0), ("dark", 255)):
            if colour or usual[number] != number:
                shade = _legible(colour, toward) if colour else f"var(--fm-{theme}-{usual[number]})"
                styles += f"--fp-{theme}-{number}:{shade};"
    return styles


def _legible(colour: str, toward: int) -> str:
    """Darkened toward 0, or lightened toward 255, until it stands out from the other extreme."""
    for share in range(21):
        mixed = [round(part + (toward - part) * share / 20) for part in bytes.fromhex(colour[1:])]
        red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in mixed)
        light = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        if (light / 0.07 if toward else 1.05 / light) >= _CONTRAST:
            break
    return f"#{bytes(mixed).hex()}"
