"""The key to a map. It lists only what that map shows."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import get_args

from markupsafe import Markup

from fieldpost.core.board import Board, LineKind
from fieldpost.core.view import Echelon, Symbol, View
from fieldpost.publish.maps import paths
from fieldpost.publish.maps.arrows import DrawnArrow, shape
from fieldpost.publish.maps.control import HeldGround
from fieldpost.publish.maps.costs import Costs
from fieldpost.publish.maps.counters import token_style
from fieldpost.publish.maps.layout import Layout
from fieldpost.publish.maps.macros import macros
from fieldpost.publish.maps.marks import triangle
from fieldpost.publish.maps.sheet import Box
from fieldpost.publish.maps.sides import emblem, has_emblems
from fieldpost.publish.maps.symbols import in_words, shapes
from fieldpost.publish.maps.terrain import WIDTHS, GroundPatch, LineGroup, area_shapes
from fieldpost.publish.maps.textures import texture

_SWATCH = ((1, 1), (43, 1), (43, 27), (1, 27))
_BEND = ((5, 18), (16, 6), (28, 22), (39, 10))
_ARROWS = {"fired": "Line of fire", "attacked": "Attack", "retreated": "Retreat"}


@lru_cache(maxsize=1024)
def _entry(words: str, sign: str, *details: object) -> Markup:
    signs = macros("legend.html")
    entry: Markup = signs.entry(words[:1].upper() + words[1:], getattr(signs, sign)(*details))
    return entry


def terrain_key(board: Board, costs: Costs) -> Markup:
    words: dict[str, dict[str, None]] = {}
    for cell in () if board.backdrop else board.cells.values():
        if cell.ground != "open":
            words.setdefault(cell.ground, {})[cell.terrain or cell.ground] = None
    for area in board.areas:
        if area.kind != "open":
            words.setdefault(area.kind, {area.kind: None})
    entries = [_entry(", ".join(names), "ground", _patch(kind)) for kind, names in words.items()]
    for kind in get_args(LineKind):
        if called := dict.fromkeys(line.word or kind for line in board.lines if line.kind == kind):
            course = LineGroup(kind, ((WIDTHS[kind], paths.curve(_BEND)),))
            entries.append(_entry(", ".join(called), "course", course))
    if board.crossings:
        entries.append(_entry("cost to cross", "cost", ""))
    if costs.ticks:
        entries.append(_entry("cost along this diagonal only", "cost", "M8 28 36 0"))
    return Markup().join(entries)


def _patch(kind: str) -> GroundPatch:
    return GroundPatch(kind, tuple(area_shapes(kind, _SWATCH, exact=True)), texture(kind, _SWATCH))


@cache
def _arrow(kind: str, side: int) -> Markup:
    drawn = DrawnArrow(kind, side, *shape(kind, side, [(2, 14), (43, 14)]), "")
    return _entry(_ARROWS.get(kind, kind), "arrow", drawn)


def forces_key(view: View, layout: Layout, sides: dict[str, str]) -> Iterator[Markup]:
    numbers = {side: number for number, side in enumerate(sides)}
    for side, name in sides.items():
        number = numbers[side]
        sign = emblem(number, (22, 14), 9) * has_emblems(sides)
        yield _entry(name, "side", number, shapes(number, "infantry", None), sign)
    units = [counter.unit for counter in layout.counters]
    own = numbers.get(view.audience, 0)
    icons, echelons = {unit.symbol for unit in units}, {unit.echelon for unit in units}
    for icon in get_args(Symbol):
        if icon in icons:
            yield _entry(in_words(icon), "symbol", own, shapes(own, icon, None))
    for echelon in get_args(Echelon):
        if echelon in echelons:
            yield _entry(echelon, "echelon", shapes(0, "infantry", echelon))
    tokens = {token for unit in units for token in unit.tokens}
    yield from (
        _entry(words, "token", token, token_style(token))
        for token, words in view.legend
        if token in tokens
    )
    if any(unit.age for unit in units):
        yield _entry("turns since last seen", "token", "\u22122", "age")
    if layout.pins:
        yield _entry("exact position", "pin", own)


def events_key(
    board: Board,
    view: View,
    sides: dict[str, str],
    arrows: Iterable[DrawnArrow],
    holdings: list[HeldGround],
    fog: str,
) -> Iterator[Markup]:
    numbers = {side: number for number, side in enumerate(sides)}
    own = numbers.get(view.audience, 0)
    yield from (_arrow(kind, own) for kind in dict.fromkeys(arrow.kind for arrow in arrows))
    if view.battles:
        yield _entry("battle", "battle")
    if view.markers:
        yield _entry("marker", "marker", own)
    held = {view.control.get(goal.id) for goal in board.objectives}
    if held and has_emblems(sides):
        held = {None}
    for side, words in (
        (None, "objective"),
        *((s, f"{name} objective") for s, name in sides.items()),
    ):
        if side in held:
            number = numbers.get(side or "")
            yield _entry(words, "objective", number, triangle(5, number, Box(7, 1, 30, 26)))
    if fronts := [holding.side for holding in holdings if holding.front]:
        yield _entry("front line", "front", fronts[0], fronts[-1])
    if any(holding.gained for holding in holdings):
        yield _entry("ground gained", "gained", own)
    if view.cut:
        yield _entry("link cut", "cut")
    if fog:
        yield _entry("out of sight", "fog")
