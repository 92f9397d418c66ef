"""The order of march: who is still to come, when and by which road (G8, GR25)."""

from collections.abc import Iterable, Iterator
from itertools import compress
from math import inf
from typing import NamedTuple

from fieldpost.rulesets.gettysburg.model.army import Army
from fieldpost.rulesets.gettysburg.model.state import Position


class Due(NamedTuple):
    """A unit on its way, in the slot that the scenario gave to `slot`."""

    unit: str
    slot: str
    turn: int
    road: str
    roads: tuple[str, ...]
    """All that the scenario permits."""


def column(army: Army, position: Position, until: float = inf) -> Iterator[Due]:
    """The units that are still to come, by turn `until`, in their order of march."""
    coming = army.marching.difference(position.at, position.gone)
    if not coming:
        return
    holders = map(position.dealt.get, army.slots, army.slots)
    for owner in compress(army.slots, map(coming.__contains__, holders)):
        slot, unit = army.slots[owner], position.dealt.get(owner, owner)
        if slot.turn > until:
            return
        roads, chosen = (slot.road, *slot.or_by), position.roads.get(owner)
        yield Due(unit, owner, slot.turn, chosen if chosen in roads else slot.road, roads)


def deal(army: Army, position: Position, marches: Iterable[tuple[str, ...]]) -> None:
    """GR25: the units named share out their own slots, in the order in which they are named."""
    for march in marches:
        named = set(march)
        slots = [due.slot for due in column(army, position) if due.unit in named]
        position.dealt.update(zip(slots, march, strict=True))
