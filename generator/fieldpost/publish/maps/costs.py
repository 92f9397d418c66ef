"""What it costs to cross each line and corner, written where it is crossed."""

from collections import Counter, defaultdict
from typing import NamedTuple

from fieldpost.core.board import Board
from fieldpost.publish.maps.paths import between, dots
from fieldpost.publish.maps.sheet import CELL, Sheet

_Figure = tuple[int, int, int | str]
"""East, south, and the number to write."""


class Row(NamedTuple):
    """Figures at one height, each with its own place across."""

    y: int
    across: str
    figures: str


class Costs(NamedTuple):
    usual: list[Row]
    unusual: list[Row]
    """Those that differ from most lines, or from most corners. They are written on discs."""
    discs: str
    ticks: str
    """Which way each figure holds, at a corner whose two diagonals differ."""


def costs_of(board: Board, sheet: Sheet) -> Costs:
    places: dict[tuple[int, int], dict[int, int]] = defaultdict(dict)
    for (one, other), cost in board.crossings.items():
        a, b = sheet.spot(one), sheet.spot(other)
        x, y = between(a, b)
        places[round(x), round(y)][round((b[0] - a[0]) * (b[1] - a[1]) / CELL**2)] = cost
    tallies = [Counter[int](), Counter[int]()]
    for slopes in places.values():
        for slope, cost in slopes.items():
            tallies[abs(slope)][cost] += 1
    commonest = [max(sorted(tally), key=tally.__getitem__, default=0) for tally in tallies]
    usual: list[_Figure] = []
    unusual: list[_Figure] = []
    ticks = ""
    for (x, y), slopes in sorted(places.items()):
        odd = {slope: cost for slope, cost in slopes.items() if cost != commonest[abs(slope)]}
        if len(set(slopes.values())) == 1:
            (unusual if odd else usual).append((x, y, next(iter(slopes.values()))))
            continue
        for slope, cost in sorted(odd.items()):
            shift = 7 * slope * (len(odd) > 1)
            unusual.append((x + shift, y, cost))
            ticks += f"M{x + shift - 10 * slope} {y - 10}l{20 * slope} 20"
    discs = dots([(x, y) for x, y, _ in unusual])
    return Costs(rows_of(usual), rows_of(unusual), discs, ticks)


def rows_of(figures: list[_Figure]) -> list[Row]:
    rows: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for x, y, cost in figures:
        digits = str(cost)
        rows[y] += ((x - 3 * (len(digits) - 1) + 6 * n, digit) for n, digit in enumerate(digits))
    return [
        Row(y + 4, " ".join(str(x) for x, _ in row), "".join(digit for _, digit in row))
        for y, row in sorted(rows.items())
    ]
