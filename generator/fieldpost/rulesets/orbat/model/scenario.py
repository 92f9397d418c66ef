"""What the four files say, ready for play."""

from dataclasses import dataclass

from fieldpost.rulesets.orbat.model.files import Campaign, UnitEntry
from fieldpost.rulesets.orbat.model.platoon import Platoon
from fieldpost.rulesets.orbat.model.ruler import Edge
from fieldpost.rulesets.orbat.model.state import State, Unit
from fieldpost.rulesets.orbat.model.tables import Tables
from fieldpost.rulesets.orbat.model.terrain import Tabletop


@dataclass(frozen=True)
class Scenario:
    campaign: Campaign
    tables: Tables
    table: Tabletop
    entries: dict[str, tuple[UnitEntry, ...]]
    units: dict[str, list[Unit]]
    edges: dict[str, Edge]

    @property
    def sides(self) -> list[str]:
        return list(self.campaign.sides)

    def roster(self, side: str) -> list[str]:
        return [unit.id for unit in self.units[side]]

    def platoon(self, state: State, side: str) -> Platoon:
        return Platoon(side, self.edges[side], self.units[side], state.forces[side])

    def platoons(self, state: State) -> dict[str, Platoon]:
        return {side: self.platoon(state, side) for side in self.campaign.sides}

    def fixtures(self) -> dict[tuple[str, str], object]:
        table = self.table
        fixed: dict[tuple[str, str], object] = {
            ("map", key): objective.held_by for key, objective in table.objectives.items()
        }
        fixed |= {("map", "width"): table.width, ("map", "height"): table.height}
        for side, entries in self.entries.items():
            for entry in entries:
                fixed["forces", entry.id] = (side, entry.type, entry.letter, entry.at)
        return fixed
