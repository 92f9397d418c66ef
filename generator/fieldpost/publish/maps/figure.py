"""One view's map, as a figure that stands by itself.

It has no ids and no references, so any number may share a page, and each prints or saves alone.
"""

from collections.abc import Iterator

from markupsafe import Markup

from fieldpost.core.board import Board
from fieldpost.core.view import View
from fieldpost.publish.maps import control, legend, marks
from fieldpost.publish.maps.arrows import arrows_of
from fieldpost.publish.maps.base_map import BaseMap, base_map_of
from fieldpost.publish.maps.counters import Details, face, fading
from fieldpost.publish.maps.layout import Layout, layout_of
from fieldpost.publish.maps.paths import line
from fieldpost.publish.maps.sheet import MARGIN, short
from fieldpost.publish.templating import template


def draw_map(board: Board, view: View, sides: dict[str, str]) -> Markup:
    """`sides` holds each side's id and name, in the order that gives them their colours."""
    base, numbers = base_map_of(board), {side: number for number, side in enumerate(sides)}
    sheet = base.sheet
    layout = layout_of(sheet, base.names, view, numbers)
    arrows = list(arrows_of(sheet, view, numbers, layout))
    holdings, fog = control.holdings(board, sheet, view, numbers), control.fog(sheet, view)
    return Markup(
        template("templates/maps/map.html").render(
            n=short,
            margin=MARGIN,
            base=base,
            sheet=sheet,
            view=view,
            reader=sides.get(view.audience) or view.audience.capitalize(),
            numbers=numbers,
            layout=layout,
            holdings=holdings,
            fog=fog,
            arrows=arrows,
            marks=marks,
            objectives=list(_objectives(base, view, sides, numbers)),
            pins=_pins(layout, numbers),
            counters=_counters(layout, view, sides, numbers),
            forces_key=legend.forces_key(view, layout, sides),
            events_key=list(legend.events_key(board, view, sides, arrows, holdings, fog)),
        )
    )


def _objectives(
    base: BaseMap, view: View, sides: dict[str, str], numbers: dict[str, int]
) -> Iterator[tuple[object, ...]]:
    for goal, box in base.names.objectives:
        side = numbers.get(view.control.get(goal.id, ""))
        words = marks.objective_words(goal, view, sides)
        yield goal, side, words, marks.triangle(goal.points, side, box)


def _pins(layout: Layout, numbers: dict[str, int]) -> Iterator[tuple[object, ...]]:
    for (unit, _, box), spot in layout.pins:
        yield numbers[unit.side], *map(short, spot), line((spot, box.middle)), short(box.width / 12)


def _counters(
    layout: Layout, view: View, sides: dict[str, str], numbers: dict[str, int]
) -> Iterator[tuple[object, ...]]:
    details = Details(view, sides)
    for counter in layout.counters:
        unit, shape, box = counter
        side, scale = numbers[unit.side], box.width / shape.width
        place = f"translate({box.left:.1f} {box.top:.1f})" + f"scale({scale:.3g})" * (scale < 1)
        own = unit if unit.side == view.audience else None
        yield side, fading(unit), own, place, details.of(unit), face(counter, side)
