"""The units of a side, and the slots in which they reach the field."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from fieldpost.core.words import Names
from fieldpost.rulesets.gettysburg.model.files import UnitEntry, UnitType

STACKING_LIMIT = 3


@dataclass(frozen=True, slots=True)
class Slot:
    """GR25: a turn and a road. `or_by` are the other roads that its unit may take."""

    turn: int
    road: str
    or_by: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Unit:
    id: str
    side: str
    type: UnitType
    name: str
    combat: int = 0
    capture_points: int = 0
    corps: str = ""
    leader: str = ""
    at: str = ""
    slot: Slot | None = None

    @classmethod
    def of(cls, entry: UnitEntry, side: str) -> "Unit":
        arrives = entry.arrives
        return cls(
            entry.id,
            side,
            entry.type,
            entry.name or entry.id,
            entry.combat,
            entry.capture_points,
            entry.corps or "",
            entry.leader or "",
            entry.at or "",
            Slot(arrives.turn, arrives.road, arrives.or_by) if arrives else None,
        )


class Army:
    def __init__(self, units: Iterable[Unit], movement: dict[str, int]) -> None:
        self.units = {unit.id: unit for unit in units}
        self.combat = {unit.id: unit.combat for unit in self.units.values()}
        self.allowance = {unit.id: movement[unit.type] for unit in self.units.values()}
        self.guns = self._of_type("artillery", "horse-artillery")
        self.cavalry = self._of_type("cavalry")
        self.headquarters = next(iter(self._of_type("headquarters")), "")
        slots = [(unit.id, unit.slot) for unit in self.units.values() if unit.slot]
        self.slots = dict(sorted(slots, key=lambda owned: owned[1].turn))
        """In the order of march, each under the id of the unit that the scenario puts in it."""
        self.marching = frozenset(self.slots)

    @cached_property
    def names(self) -> Names[str]:
        return Names(
            (unit.id, (unit.name, f"{unit.id}'s division", f"{unit.id} division"), unit.id)
            for unit in self.units.values()
        )

    def _of_type(self, *types: UnitType) -> dict[str, Unit]:
        return {unit.id: unit for unit in self.units.values() if unit.type in types}
