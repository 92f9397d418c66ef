"""Objectives, battles and markers: the signs on a map that are not units."""

from functools import lru_cache
from math import cos, radians, sin

from markupsafe import Markup

from fieldpost.core.board import Objective, Point
from fieldpost.core.view import Battle, View
from fieldpost.publish.maps import paths
from fieldpost.publish.maps.lettering import fitted
from fieldpost.publish.maps.macros import macros
from fieldpost.publish.maps.sheet import Box


@lru_cache(maxsize=1024)
def triangle(points: int, side: int | None, box: Box) -> Markup:
    """Hollow until somebody holds it, and on its point while every second side does."""
    base, tip = (box.top + 1, box.bottom) if side and side % 2 else (box.bottom - 1, box.top)
    x = box.middle[0]
    outline = paths.polygon(((box.left + 1, base), (box.right - 1, base), (x, tip)))
    figure = fitted(str(points), x, base + (tip - base) * 0.3, box.width * 0.48, box.height * 0.52)
    drawn: Markup = macros("marks.svg").triangle(outline, figure)
    return drawn


def objective_words(goal: Objective, view: View, sides: dict[str, str]) -> str:
    holder = sides.get(view.control.get(goal.id, ""))
    held = f"\nHeld by {holder}{', taken this turn' * (goal.id in view.gained)}" if holder else ""
    return f"{goal.name}\nObjective, worth {goal.points}{held}"


def battle_words(battles: list[Battle]) -> str:
    return "\n".join(
        line for battle in battles for line in (battle.title, *(n.text for n in battle.summary))
    )


@lru_cache(maxsize=64)
def fields(radius: float, lettered: tuple[tuple[str, float], ...]) -> Markup:
    """The circle round a marker, with a spoke between each lettered field and the next."""
    bearings = sorted((bearing % 360, letter) for letter, bearing in lettered)
    letters, spokes = [], ""

    def out(bearing: float, share: float) -> Point:
        angle = radians(bearing)
        return sin(angle) * radius * share, -cos(angle) * radius * share

    for n, (bearing, letter) in enumerate(bearings):
        gap = (bearings[(n + 1) % len(bearings)][0] - bearing) % 360 or 360
        letters.append((letter, out(bearing, 0.68)))
        spokes += paths.line(((0, 0), out(bearing + gap / 2, 1)))
    drawn: Markup = macros("marks.svg").fields(radius, letters, spokes)
    return drawn
