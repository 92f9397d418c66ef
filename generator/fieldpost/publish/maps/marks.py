"""Objectives, battles and markers: the signs on a map that are not units."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, radians, sin

from markupsafe import Markup

from fieldpost.core.board import Objective, Point
from fieldpost.core.view import Battle, Marker, View
from fieldpost.publish.maps import paths
from fieldpost.publish.maps.drawing import part
from fieldpost.publish.maps.lettering import fitted
from fieldpost.publish.maps.sheet import Box, Sheet


@lru_cache(maxsize=1024)
def triangle(points: int, side: int | None, box: Box) -> Markup:
    """Hollow until somebody holds it, and on its point while the second side does."""
    base, tip = (box.top + 1, box.bottom) if side else (box.bottom - 1, box.top)
    x = box.middle[0]
    outline = paths.polygon(((box.left + 1, base), (box.right - 1, base), (x, tip)))
    figure = fitted(str(points), x, base + (tip - base) * 0.3, box.width * 0.48, box.height * 0.52)
    drawn: Markup = part("marks.svg").triangle(outline, figure)
    return drawn


def objective_words(goal: Objective, view: View, sides: dict[str, str]) -> str:
    holder = sides.get(view.control.get(goal.id, ""))
    held = f"\nHeld by {holder}{', taken this turn' * (goal.id in view.gained)}" if holder else ""
    return f"{goal.name}\nObjective, worth {goal.points}{held}"


def battle_words(battles: list[Battle]) -> str:
    return "\n".join(
        line for battle in battles for line in (battle.title, *(n.text for n in battle.summary))
    )


def fields(marker: Marker, sheet: Sheet) -> Iterator[tuple[str, Point, str]]:
    """Each field's letter, where it is written, and the spoke between it and the next."""
    (x, y), radius = sheet.spot(marker.at), marker.radius * sheet.zoom
    bearings = sorted((bearing % 360, letter) for letter, bearing in marker.fields)

    def out(bearing: float, share: float) -> Point:
        angle = radians(bearing)
        return x + sin(angle) * radius * share, y - cos(angle) * radius * share

    for n, (bearing, letter) in enumerate(bearings):
        gap = (bearings[(n + 1) % len(bearings)][0] - bearing) % 360 or 360
        yield letter, out(bearing, 0.68), paths.line(((x, y), out(bearing + gap / 2, 1)))
