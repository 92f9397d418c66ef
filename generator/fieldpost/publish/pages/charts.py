"""Running totals over the turns, laid out for `templates/chart.html`."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fieldpost.publish.pages.reader import Side

WIDTH, HEIGHT = 400, 210
LEFT, RIGHT, TOP, BOTTOM = 52, 388, 10, 180
MOST_CURVES = 4


class Curve(NamedTuple):
    side: Side
    points: list[tuple[float, float]]
    latest: float


@dataclass(frozen=True)
class Chart:
    title: str
    curves: list[Curve]
    levels: list[tuple[float, int]]
    """Each rule across the chart: its height and its figure."""
    turns: list[tuple[float, int]]
    last: int

    width, height, left, right, bottom = WIDTH, HEIGHT, LEFT, RIGHT, BOTTOM

    @property
    def panels(self) -> list[Curve]:
        """Where the curves are too many to tell apart, each has a panel, the highest first."""
        is_crowded = len(self.curves) > MOST_CURVES
        return sorted(self.curves, key=lambda curve: -curve.latest) if is_crowded else []


def chart(title: str, totals: Sequence[Mapping[str, float]], sides: Iterable[Side]) -> Chart:
    """`totals` are by side, from turn 0 on."""
    figures = [0, *(figure for total in totals for figure in total.values())]
    step = _round_step((max(figures) - min(figures)) / 4)
    low = math.floor(min(figures) / step) * step
    high = max(math.ceil(max(figures) / step) * step, low + step)
    last = max(len(totals) - 1, 1)

    def x(turn: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * turn / last, 1)

    def y(figure: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (figure - low) / (high - low), 1)

    curves = [
        Curve(side, [(x(turn), y(figure)) for turn, figure in known], known[-1][1])
        for side in sides
        if (known := [(turn, all_[side.id]) for turn, all_ in enumerate(totals) if side.id in all_])
    ]
    return Chart(
        title,
        curves,
        [(y(figure), figure) for figure in range(low, high + 1, step)],
        [(x(turn), turn) for turn in range(0, last + 1, _round_step(last / 9))],
        len(totals) - 1,
    )


def _round_step(least: float) -> int:
    """The smallest of 1, 2, 5, 10, 20, 50... that is enough."""
    power: int = 10 ** max(math.floor(math.log10(max(least, 1))), 0)
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)
