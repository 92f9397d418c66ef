"""A turn's shots, gathered into the fights that a report tells of."""

from collections.abc import Callable, Iterable

from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.orbat.model.events import Shot


def firefights(shots: Iterable[Shot], unit_of: Callable[[str], str]) -> list[list[Shot]]:
    """Units that shoot at one another, directly or through others, are in one fight."""
    shots, fight_of = list(shots), dict[str, frozenset[str]]()
    for shot in shots:
        pair = unit_of(shot.firer), unit_of(shot.target)
        joined = frozenset(pair).union(*(fight_of.get(unit, ()) for unit in pair))
        fight_of |= dict.fromkeys(joined, joined)
    return list(grouped((fight_of[unit_of(shot.firer)], shot) for shot in shots).values())
