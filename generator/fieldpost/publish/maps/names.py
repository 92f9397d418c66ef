"""Where the names of places and the objectives go. Counters keep clear of them.

On a grid they stand in a band along the foot of a cell. Elsewhere they go where there is space.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import dist

from fieldpost.core.board import Area, Board, Line, Objective, Point
from fieldpost.publish.maps.free_space import FreeSpace
from fieldpost.publish.maps.lettering import TextLine, ems, fitted, halves
from fieldpost.publish.maps.paths import between, divided
from fieldpost.publish.maps.sheet import CELL, Box, Sheet

TRIANGLE = 26, 22
DOT = 11
"""Half the space that a linked place's dot takes."""
_FOOT = 5
"""Left clear under a band, for the cost of crossing the line."""
_SPILL = 22
"""How far a long name may reach into the band of the next cell, if that is empty."""
_STYLES = {"river": "water", "stream": "water", "lake": "water", "road": "way", "railway": "way"}


@dataclass
class Names:
    labels: list[tuple[str, TextLine]] = field(default_factory=list)
    """Each with its style."""
    objectives: list[tuple[Objective, Box]] = field(default_factory=list)
    dots: list[Point] = field(default_factory=list)
    """The named places that have no terrain to show where they are."""
    bands: dict[str, float] = field(default_factory=dict)
    """On a grid, the height that is taken at the foot of each cell."""
    boxes: list[Box] = field(default_factory=list)
    """Off a grid, all that is taken."""
    plates: list[Box] = field(default_factory=list)
    """Plain paper behind the names of linked places, whatever the picture has there."""


def names_of(board: Board, sheet: Sheet) -> Names:
    if sheet.is_linked:
        return _beside_places(board, sheet)
    return _on_grid(board, sheet) if sheet.grid else _on_table(board, sheet)


def _on_grid(board: Board, sheet: Sheet) -> Names:
    names, goals = Names(), {sheet.cell(goal.at): goal for goal in board.objectives}
    wanted = {at: ("place", goal.name if goal.name != at else "") for at, goal in goals.items()}
    for at, cell in board.cells.items():
        if cell.name:
            wanted[at] = ("city" if cell.ground == "city" else "place", cell.name)
            names.dots += [sheet.spot(at)] * (cell.ground == "open")
    for feature in _named(board):
        cells = (sheet.cell((x / sheet.zoom, y / sheet.zoom)) for x, y in _anchors(feature, sheet))
        if free := next((at for at in cells if at not in wanted), None):
            wanted[free] = (_STYLES.get(feature.kind, "land"), feature.name)
    for at, (style, text) in wanted.items():
        _band(names, sheet, at, style, text, goals.get(at), wanted)
    return names


def _band(
    names: Names,
    sheet: Sheet,
    at: str,
    style: str,
    text: str,
    goal: Objective | None,
    wanted: dict[str, tuple[str, str]],
) -> None:
    box, size = sheet.box(at), 15 if style in ("place", "city") else 13
    sign = TRIANGLE[0] if goal else 0
    left, right = (box.left + 6, box.right - 6) if sheet.squares else (box.left, box.right)
    lines: tuple[str, ...] = (text,)
    if ems(text) * size * 0.85 > right - left - sign and len(lines := halves(text)) > 1:
        size = 12
    height = max(TRIANGLE[1] if goal else 0, len(lines) * size + 2)
    length = max(map(ems, lines)) * size * 0.92 * bool(text)
    names.bands[at] = height + _FOOT
    for way in "E" if goal else "WE":
        near = sheet.squares and sheet.squares.step(at, way)
        if length + sign > right - left and near and near not in wanted:
            left, right = (left - _SPILL, right) if way == "W" else (left, right + _SPILL)
            names.bands[near] = max(names.bands.get(near, 0), height + _FOOT)
    length = min(length, right - left - sign)
    start = min(max(box.middle[0] - (length + sign) / 2, left), right - length - sign)
    foot = box.bottom - _FOOT
    if goal:
        names.objectives.append((goal, Box(start, foot - TRIANGLE[1], *TRIANGLE)))
    for row, words in enumerate(filter(None, lines)):
        middle = foot - 1 - (len(lines) - row - 0.5) * size
        names.labels.append((style, fitted(words, start + sign + length / 2, middle, length, size)))


def _beside_places(board: Board, sheet: Sheet) -> Names:
    """Each name goes beneath its place, after its objective's sign. Counters will stand above."""
    names, free = Names(dots=list(sheet.spots.values())), FreeSpace(sheet.width, sheet.height)
    goals = {sheet.cell(goal.at): goal for goal in board.objectives}
    names.boxes += (free.take(Box.around(dot, 2 * DOT, 2 * DOT)) for dot in names.dots)
    for at, (x, y) in sheet.spots.items():
        text = (at in board.cells and board.cells[at].name) or at
        length, sign = min(ems(text) * 20 * 0.92, 170), (TRIANGLE[0] + 3) * (at in goals)
        box = free.take_near((x, y + DOT + 20), length + sign + 12, 28)
        middle = box.left + sign + 6 + length / 2, box.middle[1]
        names.labels.append(("place", fitted(text, *middle, length, 20)))
        if at in goals:
            names.objectives.append((goals[at], Box(box.left + 4, box.top + 3, *TRIANGLE)))
        names.plates.append(box)
    names.boxes += names.plates
    return names


def _on_table(board: Board, sheet: Sheet) -> Names:
    names, free = Names(), FreeSpace(sheet.width, sheet.height)
    for goal in board.objectives:
        # Units make for an objective's middle, so its sign stands on the rim.
        x, y = sheet.spot(goal.at)
        rim = sheet.kept_on((x, y - goal.radius * sheet.zoom))
        box = free.take_near(rim, TRIANGLE[0] * 1.3, TRIANGLE[1] * 1.3)
        names.objectives.append((goal, box))
        names.boxes.append(box)
    wanted = [("place", goal.name, (box.middle[0], box.top - 16)) for goal, box in names.objectives]
    taken = {goal.name.casefold() for goal in board.objectives}
    for feature in _named(board):
        if feature.name.casefold() not in taken:
            x, y = _anchors(feature, sheet, inset=90)[0]
            if feature.kind in ("building", "ruin"):
                y = max(sheet.spot(corner)[1] for corner in _points(feature)) + 15
            wanted.append((_STYLES.get(feature.kind, "land"), feature.name, (x, y)))
    for style, text, point in wanted:
        size = 20 if style == "place" else 18
        length = min(ems(text) * size * 0.92, 260, sheet.width / 2)
        box = free.take_near(sheet.kept_on(point), length + 6, size + 5)
        names.labels.append((style, fitted(text, *box.middle, length, size)))
        names.boxes.append(box)
    return names


def _named(board: Board) -> Iterator[Line | Area]:
    """Each name once, and none that a cell already bears."""
    seen = {"", *(cell.name for cell in board.cells.values())}
    features: tuple[Line | Area, ...] = (*board.areas, *board.lines)
    for feature in features:
        if feature.name not in seen:
            seen.add(feature.name)
            yield feature


def _points(feature: Line | Area) -> Sequence[Point]:
    return feature.path if isinstance(feature, Line) else feature.outline


def _anchors(feature: Line | Area, sheet: Sheet, inset: float = 0) -> list[Point]:
    """Where its name might go, best first: for a road where it leaves the map, else the middle."""
    points = [sheet.kept_on(sheet.spot(point)) for point in _points(feature)]
    middle = sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)
    if isinstance(feature, Area):
        return [middle, *(between(middle, point) for point in points)]
    along = [between(a, b) for a, b in pairwise(divided(points, 20))] or points
    if _STYLES.get(feature.kind) == "way":
        return sorted(along, key=lambda at: abs(_from_edge(at, sheet) - inset))
    # A name is written low in its cell, so it goes best where the line runs low as well.
    return sorted(along, key=lambda at: dist(at, middle) + 4 * abs(at[1] % CELL - 80))


def _from_edge(point: Point, sheet: Sheet) -> float:
    return min(*point, sheet.width - point[0], sheet.height - point[1])
