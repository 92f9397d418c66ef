"""All of a map that is the same in every view, drawn once for each board."""

import json
from string import ascii_uppercase
from weakref import finalize

from markupsafe import Markup

from fieldpost.core.board import Board
from fieldpost.publish.maps.costs import costs_of
from fieldpost.publish.maps.legend import terrain_key
from fieldpost.publish.maps.macros import macros
from fieldpost.publish.maps.names import names_of
from fieldpost.publish.maps.sheet import CELL, FOOT, MARGIN, Sheet
from fieldpost.publish.maps.terrain import terrain_of

_MOST_TICKS = 16


class BaseMap:
    def __init__(self, board: Board) -> None:
        self.sheet = sheet = Sheet(board)
        self.names = names_of(board, sheet)
        self.width = max(sheet.width, 240) + 2 * MARGIN
        self.height = sheet.height + 2 * MARGIN + FOOT
        across, down = _rulers(board, sheet)
        step = CELL if sheet.grid else _tick(board) * sheet.zoom
        self.ground: Markup = macros("terrain.svg").ground(
            terrain_of(board, sheet), self.names.dots, sheet, step
        )
        self.lettering: Markup = macros("terrain.svg").names(self.names.labels)
        costs = costs_of(board, sheet)
        self.costs = macros("terrain.svg").costs(costs) if board.crossings else ""
        length, words = board.scale or (0, "")
        self.margins: Markup = macros("terrain.svg").margins(
            sheet, across, down, length * sheet.zoom, words
        )
        self.key = terrain_key(board, costs)
        self.facts = _facts(board, sheet)


_BASE_MAPS: dict[int, BaseMap] = {}


def base_map_of(board: Board) -> BaseMap:
    """A board holds dictionaries and has no hash, so it is known by identity while it lives."""
    if id(board) not in _BASE_MAPS:
        _BASE_MAPS[id(board)] = BaseMap(board)
        finalize(board, _BASE_MAPS.pop, id(board))
    return _BASE_MAPS[id(board)]


def _tick(board: Board) -> int:
    steps = (int(step * 10**power) for power in range(9) for step in (1, 2, 5))
    return next(step for step in steps if max(board.width, board.height) / step <= _MOST_TICKS)


def _rulers(board: Board, sheet: Sheet) -> list[list[tuple[int, str]]]:
    """The labels along the north edge and the west edge, each with its distance along."""
    if not sheet.grid:
        return [
            [(round(n * sheet.zoom), str(n)) for n in range(0, int(side) + 1, _tick(board))]
            for side in (board.width, board.height)
        ]
    return [
        [
            (n * CELL + CELL // 2, ascii_uppercase[n] if sheet.grid.letters == axis else str(n + 1))
            for n in range(count)
        ]
        for axis, count in (("columns", sheet.grid.columns), ("rows", board.grid.rows))
    ]


def _facts(board: Board, sheet: Sheet) -> str:
    """What the script needs to turn a tap into a place, and to say what is there."""
    facts: dict[str, object] = {"zoom": sheet.zoom, "size": (board.width, board.height)}
    if sheet.grid:
        facts["letters"] = sheet.grid.letters
        facts["cells"] = {at: (c.name, c.terrain or c.ground) for at, c in board.cells.items()}
    return json.dumps(facts, ensure_ascii=False, separators=(",", ":"))
