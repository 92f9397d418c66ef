"""Where counters and battle marks go, so that none hides another, or a name."""

from collections import defaultdict
from dataclasses import dataclass, field
from math import ceil, dist, sqrt

from fieldpost.core.board import Place, Point
from fieldpost.core.view import Battle, Unit, View
from fieldpost.publish.maps.counters import BROAD, SLIM, STAND, STRIP, TILE, Counter, CounterShape
from fieldpost.publish.maps.free_space import FreeSpace
from fieldpost.publish.maps.names import DOT, Names
from fieldpost.publish.maps.sheet import Box, Sheet
from fieldpost.publish.maps.sides import has_emblems

BURST = 28
_CORNER = 23
"""The size of a battle's mark in the corner of a cell."""
MARKER = 18
_GAP = 1.5
_FULLEST = 0.2
"""The share of a table that counters may cover before they are made smaller."""

_Stacks = dict[str, list[Unit]]
_Battles = dict[Place, list[Battle]]


@dataclass
class Layout:
    counters: list[Counter] = field(default_factory=list)
    battles: list[tuple[list[Battle], Box]] = field(default_factory=list)
    pins: list[tuple[Counter, Point]] = field(default_factory=list)
    """Each counter that had to stand aside, and where its unit really is."""
    covered: dict[Place, Box] = field(default_factory=dict)
    """What the counters at each place cover, so that an arrow can stop short of them."""
    with_names: dict[Place, Box] = field(default_factory=dict)
    """The same, down to the foot of the name beneath them."""


def layout_of(sheet: Sheet, names: Names, view: View, sides: dict[str, int]) -> Layout:
    units = [(unit, unit.at) for unit in view.units if unit.counter and unit.at is not None]
    units.sort(key=lambda pair: (pair[0].age, sides[pair[0].side]))
    battles: _Battles = defaultdict(list)
    for battle in view.battles:
        battles[sheet.geometry.nearest(battle.at)].append(battle)
    if not sheet.spots:
        return _on_table(sheet, names, view, units, battles)
    stacks: _Stacks = defaultdict(list)
    for unit, at in units:
        stacks[sheet.cell(at)].append(unit)
    lay_out = _on_grid if sheet.grid else _above_places
    return lay_out(sheet, names, stacks, battles, has_emblems(sides))


def _on_grid(
    sheet: Sheet, names: Names, stacks: _Stacks, battles: _Battles, emblems: bool
) -> Layout:
    layout = Layout()
    for place, fought in battles.items():
        cell = sheet.box(sheet.cell(place))
        layout.battles.append((fought, Box(cell.right - _CORNER, cell.top + 2, _CORNER, _CORNER)))
    for at, stack in stacks.items():
        cell, foot = sheet.box(at), names.bands.get(at, 5) + 1
        left, right = (10, _CORNER + 1.5) if at in battles else (9, 9)
        space = Box(
            cell.left + left, cell.top + 5, cell.width - left - right, cell.height - 5 - foot
        )
        counters = _stacked(stack, space, emblems)
        layout.counters += counters
        layout.covered[at] = whole = _bounds(counters)
        if at in names.bands:
            layout.with_names[at] = whole._replace(height=cell.bottom - 5 - whole.top)
    return layout


def _above_places(
    sheet: Sheet, names: Names, stacks: _Stacks, battles: _Battles, emblems: bool
) -> Layout:
    layout, free = Layout(), _clear_of(names, sheet, 3)
    for at, stack in stacks.items():
        x, y = spot = sheet.spots[at]
        space = Box(0, 0, 84, 108) if len(stack) < 5 else Box(0, 0, 168, 132)
        wanted = _stacked(stack, space, emblems)
        whole = _bounds(wanted)
        above = x, y - DOT - 7 - whole.height / 2
        box = free.take_near(above, whole.width, whole.height)
        east, south = box.left - whole.left, box.top - whole.top
        layout.counters += (each._replace(box=each.box.moved(east, south)) for each in wanted)
        if dist(box.middle, above) > DOT:
            layout.pins.append((layout.counters[-1], spot))
    for place, fought in battles.items():
        x, y = sheet.spot(place)
        layout.battles.append((fought, free.take_near((x + 60, y - 60), BURST, BURST)))
    return layout


def _clear_of(names: Names, sheet: Sheet, grain: float) -> FreeSpace:
    free = FreeSpace(sheet.width, sheet.height, grain)
    for box in names.boxes:
        free.take(box)
    return free


def _bounds(stack: list[Counter]) -> Box:
    first, east = stack[0].box, max(counter.box.right for counter in stack)
    return Box(first.left, first.top, east - first.left, stack[-1].box.bottom - first.top)


def _fit(shape: CounterShape, count: int, space: Box) -> tuple[float, int]:
    """The scale, and the number of columns, that leave so many counters largest."""
    width, height = (
        (space.width + _GAP) / (shape.width + _GAP),
        (space.height + _GAP) / (shape.height + _GAP),
    )
    fits = (
        (min(1, width / n, height / ceil(count / n)), n) for n in range(1, ceil(sqrt(count)) + 1)
    )
    return max(fits, key=lambda fit: fit[0])


def _shape_for(stack: list[Unit], space: Box, emblems: bool) -> CounterShape:
    """A tall stack is easier to read at one line a counter, if their strengths are short."""
    count = len(stack)
    if count < 3:
        return TILE if count == 1 else BROAD
    short = not emblems and all(
        len(unit.strength) < 3 and not unit.tokens and not unit.age for unit in stack
    )
    return STRIP if short and _fit(STRIP, count, space)[0] > _fit(SLIM, count, space)[0] else SLIM


def _stacked(stack: list[Unit], space: Box, emblems: bool) -> list[Counter]:
    count, shape = len(stack), _shape_for(stack, space, emblems)
    wide, high = shape.width + _GAP, shape.height + _GAP
    (scale, columns), (x, y) = _fit(shape, count, space), space.middle
    left = x - (columns * wide - _GAP) * scale / 2
    top = y - (ceil(count / columns) * high - _GAP) * scale / 2
    size = shape.width * scale, shape.height * scale
    return [
        Counter(
            unit,
            shape,
            Box(left + n % columns * wide * scale, top + n // columns * high * scale, *size),
        )
        for n, unit in enumerate(stack)
    ]


def _on_table(
    sheet: Sheet,
    names: Names,
    view: View,
    units: list[tuple[Unit, Place]],
    battles: _Battles,
) -> Layout:
    share = (
        _FULLEST * sheet.width * sheet.height / (STAND.width * STAND.height * max(len(units), 1))
    )
    scale = min(1, sqrt(share), min(sheet.width, sheet.height) / 2 / STAND.width)
    size, layout = (STAND.width * scale, STAND.height * scale), Layout()
    free = _clear_of(names, sheet, 2 * scale)
    for marker in view.markers:
        free.take(Box.around(sheet.spot(marker.at), MARKER, MARKER))
    spots = [sheet.kept_on(sheet.spot(at)) for _, at in units]
    crowd = _Crowd(spots, size[0])
    aside = []
    for (unit, at), spot in zip(units, spots, strict=True):
        box = Box.around(spot, *size)
        if free.is_free(box) and crowd.is_alone(box):
            layout.counters.append(Counter(unit, STAND, free.take(box)))
            layout.covered[at] = box
        else:
            aside.append((unit, spot))
    for _, spot in aside:
        free.take(Box.around(spot, 9 * scale, 9 * scale))
    for unit, spot in aside:
        layout.counters.append(Counter(unit, STAND, free.take_near(spot, *size)))
        layout.pins.append((layout.counters[-1], spot))
    for at, fought in battles.items():
        layout.battles.append((fought, free.take_near(sheet.kept_on(sheet.spot(at)), BURST, BURST)))
    return layout


class _Crowd:
    """The units' own spots, in buckets as wide as a counter."""

    def __init__(self, spots: list[Point], reach: float) -> None:
        self._reach = reach
        self._buckets: dict[Point, list[Point]] = defaultdict(list)
        for x, y in spots:
            self._buckets[x // reach, y // reach].append((x, y))

    def is_alone(self, box: Box) -> bool:
        """Whether the box holds no spot but its own."""
        x, y = box.left // self._reach, box.top // self._reach
        near = (self._buckets.get((x + east, y + south), ()) for east in (0, 1) for south in (0, 1))
        within = (spot for bucket in near for spot in bucket if box.holds(spot))
        next(within, None)
        return next(within, None) is None
