"""Scores and standings, for any number of sides."""

from collections.abc import Iterable, Mapping

from fieldpost.core.turn import Standing
from fieldpost.core.view import Result

ScoreParts = dict[str, dict[str, int]]
"""Each kind of points, then each side's share."""


def tally(sides: Iterable[str], points: Iterable[tuple[str, int]]) -> dict[str, int]:
    """Each side's sum, which is 0 if it has no points."""
    sums = dict.fromkeys(sides, 0)
    for side, value in points:
        sums[side] += value
    return sums


def total(parts: ScoreParts) -> dict[str, int]:
    sums: dict[str, int] = {}
    for part in parts.values():
        for side, points in part.items():
            sums[side] = sums.get(side, 0) + points
    return sums


def standing_of(
    parts: ScoreParts,
    casualties: Mapping[str, int],
    holders: Iterable[str],
    battles: int,
    result: Result | None,
) -> Standing:
    """`holders` has the side of each sector or objective that is held."""
    score, held = total(parts), list(holders)
    ground = {side: held.count(side) for side in score}
    return Standing(score, dict(casualties), ground, battles, result)
