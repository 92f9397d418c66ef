"""One view's map, as a figure that stands by itself.

It has no ids, so any number may share a page. It refers only to its board's `map_files`.
"""

from collections.abc import Callable, Iterator
from functools import partial

from markupsafe import Markup

from fieldpost.core.board import Board
from fieldpost.core.picture import Picture
from fieldpost.core.view import View
from fieldpost.publish.files import parcel
from fieldpost.publish.maps import legend, marks
from fieldpost.publish.maps.arrows import arrows_of
from fieldpost.publish.maps.base_map import BaseMap, base_map_of
from fieldpost.publish.maps.counters import Details, face, fading
from fieldpost.publish.maps.layout import Layout, layout_of
from fieldpost.publish.maps.macros import macros
from fieldpost.publish.maps.paths import between, line, stamped
from fieldpost.publish.maps.sheet import MARGIN, Sheet, short
from fieldpost.publish.maps.sides import has_emblems
from fieldpost.publish.maps.terrain import line_groups
from fieldpost.publish.templating import template

_CROSS = "m-9-9 18 18m0-18-18 18"


def map_files(board: Board, picture: Callable[[Picture], bytes]) -> dict[str, Callable[[], bytes]]:
    """The public files that all maps of a board share: each path, and what makes its content."""
    base, files = base_map_of(board), dict[str, Callable[[], bytes]]()
    if base.file:
        files[base.file[0]] = partial(str.encode, str(parcel(*base.file).content))
    if base.picture and board.backdrop:
        files[base.picture] = partial(picture, board.backdrop.picture)
    return files


def draw_map(
    board: Board, view: View, sides: dict[str, str], up: str = "", any_unit: bool = False
) -> Markup:
    """`sides` holds each side's id and name, in the order that gives them their colours.

    `up` is the way from the page to the campaign's folder. With `any_unit`, every side's counters
    can be chosen, and not only the reader's own.
    """
    base, numbers = base_map_of(board), {side: number for number, side in enumerate(sides)}
    sheet = base.sheet
    layout = layout_of(sheet, base.names, view, numbers)
    arrows = list(arrows_of(sheet, view, numbers, layout))
    holdings, fog = base.control.holdings(view, numbers), base.control.fog(view)
    return Markup(
        template("templates/maps/map.html").render(
            n=short,
            terrain=macros("terrain.svg"),
            margin=MARGIN,
            base=base,
            up=up,
            opened=line_groups(view.opened, sheet),
            cuts=stamped((between(sheet.spot(a), sheet.spot(b)) for a, b in view.cut), _CROSS),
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
            counters=_counters(sheet, layout, view, sides, numbers, any_unit),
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
    sheet: Sheet,
    layout: Layout,
    view: View,
    sides: dict[str, str],
    numbers: dict[str, int],
    any_unit: bool,
) -> Iterator[tuple[object, ...]]:
    details = Details(view, sides)
    for counter in layout.counters:
        unit, shape, box = counter
        side, scale = numbers[unit.side], box.width / shape.width
        place = f"translate({box.left:.1f} {box.top:.1f})" + f"scale({scale:.3g})" * (scale < 1)
        own = unit if any_unit or unit.side == view.audience else None
        cell = sheet.cell(unit.at) if sheet.spots and unit.at else ""
        drawn = face(counter, side, has_emblems(sides))
        yield side, fading(unit), own, cell, place, details.of(unit), drawn
