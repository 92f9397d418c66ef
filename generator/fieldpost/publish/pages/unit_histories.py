"""What each of a side's units has done and lost, gathered a turn at a time."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from fieldpost.core.view import Fate, Unit, View
from fieldpost.publish.pages.forces import Formation, formations_of, place_name
from fieldpost.publish.pages.reader import Side

UNCHARGED = "Not charged to any unit"


class Entry(NamedTuple):
    turn: int
    standing: str
    fates: Sequence[Fate]


class Loss(NamedTuple):
    """A unit's own casualties, without those of the units beneath it."""

    formation: str
    unit: str
    casualties: int


class UnitHistories:
    """`add` every turn's view in order, and only then read the rest."""

    def __init__(self, side: Side) -> None:
        self.side = side
        self.entries: dict[str, list[Entry]] = {}
        self._last: dict[str, Unit] = {}
        self._own_losses: dict[str | None, int] = {}
        self._casualties: int | None = None

    def add(self, view: View) -> None:
        """A unit gets an entry if it had an order, or if something about it has changed."""
        fates: dict[str, list[Fate]] = {}
        for fate in view.fates:
            fates.setdefault(fate.unit, []).append(fate)
        own = {unit.id: unit for unit in view.units if unit.side == self.side.id and unit.id}
        beneath: dict[str | None, int] = {}
        for name, unit in own.items():
            before = self._last.get(name)
            if name in fates or before is None or _has_changed(before, unit, own):
                lost = (unit.losses or 0) - ((before.losses or 0) if before else 0)
                entry = Entry(view.turn, _standing(unit, lost), fates.get(name, ()))
                self.entries.setdefault(name, []).append(entry)
            if unit.losses:
                beneath[unit.parent] = beneath.get(unit.parent, 0) + unit.losses
        self._own_losses |= {
            name: 0 if unit.losses is None else unit.losses - beneath.get(name, 0)
            for name, unit in own.items()
        }
        self._last |= own
        self._casualties = view.casualties.get(self.side.id)

    @cached_property
    def formations(self) -> list[Formation]:
        """Every unit that the side has ever had, as it last stood."""
        return formations_of(self._last.values())

    @cached_property
    def losses(self) -> list[Loss]:
        """They add up to the side's casualties."""
        losses = [
            Loss(formation.head.name, unit.name, self._own_losses[unit.id])
            for formation in self.formations
            for unit in formation.units
        ]
        rest = (self._casualties or 0) - sum(loss.casualties for loss in losses)
        return [*losses, Loss(UNCHARGED, "", rest)] if rest and self._casualties else losses

    @property
    def worst_hit(self) -> list[tuple[str, int]]:
        """The same by formation, for those that have suffered."""
        totals = [
            (formation.head.name, sum(self._own_losses[unit.id] for unit in formation.units))
            for formation in self.formations
        ]
        totals += ((name, lost) for name, unit, lost in self.losses[-1:] if not unit)
        return sorted((total for total in totals if total[1]), key=lambda total: -total[1])


def _standing(unit: Unit, lost: int) -> str:
    strength = unit.strength and f"strength {unit.strength}"
    words = (place_name(unit.at), strength, unit.status, f"lost {lost:,}" if lost > 0 else "")
    return " · ".join(filter(None, words))


def _has_changed(before: Unit, unit: Unit, own: dict[str, Unit]) -> bool:
    """A march together with its parent is told in the parent's history."""
    if unit.at != before.at and not (unit.parent in own and own[unit.parent].at == unit.at):
        return True
    return (
        unit.strength != before.strength
        or unit.status != before.status
        or unit.losses != before.losses
    )
