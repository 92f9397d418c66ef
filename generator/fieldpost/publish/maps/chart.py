"""All of a map that is the same in every view, drawn once for each board."""

import json
from string import ascii_uppercase
from weakref import finalize

from markupsafe import Markup

from fieldpost.core.board import Board
from fieldpost.publish.maps.costs import costs_of
from fieldpost.publish.maps.drawing import part
from fieldpost.publish.maps.legend import terrain_key
from fieldpost.publish.maps.names import names_of
from fieldpost.publish.maps.sheet import CELL, FOOT, MARGIN, Sheet
from fieldpost.publish.maps.terrain import terrain_of

_MOST_TICKS = 16


class Chart:
    def __init__(self, board: Board) -> None:
        self.sheet = sheet = Sheet(board)
        self.names = names_of(board, sheet)
        self.width = max(sheet.width, 240) + 2 * MARGIN
        self.height = sheet.height + 2 * MARGIN + FOOT
        across, down = _rulers(board, sheet)
        step = CELL if board.grid else _tick(board) * sheet.zoom
        self.ground: Markup = part("terrain.svg").ground(
            terrain_of(board, sheet), self.names.dots, sheet, step
        )
        self.lettering: Markup = part("terrain.svg").names(self.names.labels)
        costs = costs_of(board, sheet)
        self.costs = part("terrain.svg").costs(costs) if board.crossings else ""
        length, words = board.scale
        self.margins: Markup = part("terrain.svg").margins(
            sheet, across, down, length * sheet.zoom, words
        )
        self.key = terrain_key(board, costs)
        self.facts = _facts(board, sheet)


_CHARTS: dict[int, Chart] = {}


def chart_of(board: Board) -> Chart:
    """A board holds dictionaries and has no hash, so it is known by identity while it lives."""
    if id(board) not in _CHARTS:
        _CHARTS[id(board)] = Chart(board)
        finalize(board, _CHARTS.pop, id(board))
    return _CHARTS[id(board)]


def _tick(board: Board) -> int:
    steps = (int(step * 10**power) for power in range(9) for step in (1, 2, 5))
    return next(step for step in steps if max(board.width, board.height) / step <= _MOST_TICKS)


def _rulers(board: Board, sheet: Sheet) -> list[list[tuple[int, str]]]:
    """The labels along the north edge and the west edge, each with its distance along."""
    if not board.grid:
        return [
            [(round(n * sheet.zoom), str(n)) for n in range(0, int(side) + 1, _tick(board))]
            for side in (board.width, board.height)
        ]
    return [
        [
            (n * CELL + CELL // 2, ascii_uppercase[n] if board.grid.letters == axis else str(n + 1))
            for n in range(count)
        ]
        for axis, count in (("columns", board.grid.columns), ("rows", board.grid.rows))
    ]


def _facts(board: Board, sheet: Sheet) -> str:
    """What the script needs to turn a tap into a place, and to say what is there."""
    facts: dict[str, object] = {"zoom": sheet.zoom, "size": (board.width, board.height)}
    if board.grid:
        facts["letters"] = board.grid.letters
        facts["cells"] = {at: (c.name, c.terrain or c.ground) for at, c in board.cells.items()}
    return json.dumps(facts, ensure_ascii=False, separators=(",", ":"))
