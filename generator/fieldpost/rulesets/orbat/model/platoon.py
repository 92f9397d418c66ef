"""One side's units and stands together, and who among them may do what."""

from collections.abc import Iterable, Iterator

from fieldpost.core.board import Point
from fieldpost.core.problems import counted
from fieldpost.rulesets.orbat.model.ruler import FORWARD, Edge, middle, shifted, snapped
from fieldpost.rulesets.orbat.model.state import Force, Plan, Stand, Unit
from fieldpost.rulesets.orbat.model.tables import Kind

TROOPS: tuple[Kind, ...] = ("team", "mg", "sniper", "recon")


class Platoon:
    def __init__(self, side: str, edge: Edge, units: Iterable[Unit], force: Force) -> None:
        self.side, self.edge, self.force = side, edge, force
        self.forward = FORWARD[edge]
        self.stands = {stand.id: stand for stand in force.stands}
        self.units: dict[str, Unit] = {}
        self.unit_of: dict[str, Unit] = {}
        self._stands_of: dict[str, list[Stand]] = {}
        self._of_kind: dict[Kind, list[Unit]] = {}
        for unit in (*units, *force.added):
            self._list(unit)

    def enlist(self, unit: Unit, stands: list[Stand]) -> None:
        self.force.stands += stands
        self.stands |= {stand.id: stand for stand in stands}
        self._list(unit)

    def _list(self, unit: Unit) -> None:
        self.units[unit.id] = unit
        self._stands_of[unit.id] = [self.stands[stand] for stand in unit.places]
        self.unit_of |= dict.fromkeys(unit.places, unit)
        self._of_kind.setdefault(unit.kind, []).append(unit)

    def all_stands(self, unit: Unit) -> list[Stand]:
        return self._stands_of[unit.id]

    def living(self, unit: Unit) -> list[Stand]:
        return [stand for stand in self._stands_of[unit.id] if not stand.lost]

    def fit(self, unit: Unit) -> list[Stand]:
        return [stand for stand in self._stands_of[unit.id] if stand.fit]

    def on_table(self) -> list[Stand]:
        return [stand for stand in self.force.stands if not stand.lost]

    def in_play(self, *kinds: Kind) -> Iterator[Unit]:
        """The units of these kinds, or of any, that have a stand on the table."""
        named = (unit for kind in kinds for unit in self._of_kind.get(kind, ()))
        return (unit for unit in (named if kinds else self.units.values()) if self.living(unit))

    def on_their_feet(self, *kinds: Kind) -> Iterator[Stand]:
        return (stand for unit in self.in_play(*kinds) for stand in self.fit(unit))

    def footholds(self) -> list[Point]:
        """OH14: where it has a stand that can hold ground."""
        stands = self.force.stands
        return [s.at for s in stands if s.fit and self.unit_of[s.id].kind != "medic"]

    def centre(self, unit: Unit) -> Point:
        """The middle of a unit in play, leaving out the wounded while anyone is on his feet."""
        places, stands = unit.places, self.fit(unit) or self.living(unit)
        if len(places) == 1:
            return stands[0].at
        return middle([snapped(shifted(stand.at, places[stand.id], -1)) for stand in stands])

    def plan(self, unit: Unit) -> Plan:
        """OH2: until told otherwise a unit stays and fires at will, and a medic helps."""
        return self.force.plans.get(unit.id) or Plan(helps=unit.kind == "medic")

    def condition(self, unit: Unit) -> str:
        """What ails a unit in play, in a few words. Empty if nothing does."""
        stands = self.living(unit)
        ills = {
            "lost": len(self.all_stands(unit)) - len(stands),
            "wounded": sum(stand.wounded for stand in stands),
            "grounded": sum(stand.grounded for stand in stands),
            "track lost": stands[0].track_lost,
            counted(stands[0].hits, "armour hit"): stands[0].hits,
        }
        team = unit.kind == "team"
        return ", ".join(f"{count} {ill}" if team else ill for ill, count in ills.items() if count)

    def has_lost(self, kind: Kind) -> bool:
        """OH5: all of a kind are dead, or lie wounded with no medic to come."""
        if any(self.on_their_feet(kind)):
            return False
        return not (any(self.in_play(kind)) and any(self.on_their_feet("medic")))

    def held_back(self, unit: Unit) -> bool:
        """O12, OR14: the sergeant waits while there is Recon and troops are behind him."""
        if unit.kind != "sgt" or self.has_lost("recon"):
            return False
        front = self._advance(self.centre(unit))
        return any(self._advance(stand.at) < front for stand in self.on_their_feet(*TROOPS))

    def may_fight(self, unit: Unit) -> bool:
        """O9: the commander fights only once the sergeant is lost."""
        if unit.kind == "cmd":
            return self.has_lost("sgt")
        return unit.kind != "medic" and not self.held_back(unit)

    def finds_the_hidden(self, unit: Unit) -> bool:
        """O18, OR19: Recon and snipers do. OR17: so does a sergeant who stands in for Recon."""
        return unit.kind in ("recon", "sniper") or (unit.kind == "sgt" and self.has_lost("recon"))

    def leaves_markers(self, unit: Unit) -> bool:
        """O13, OR16, O11, OH5: Recon and tanks do; then the sergeant, and then the commander."""
        if unit.kind in ("sgt", "cmd"):
            return self.has_lost("recon") and (unit.kind == "sgt" or self.has_lost("sgt"))
        return unit.kind in ("recon", "tank")

    def _advance(self, point: Point) -> float:
        return point[0] * self.forward[0] + point[1] * self.forward[1]
