"""What the scenario's files say."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from fieldpost.core.picture import Picture
from fieldpost.core.view import UMPIRE
from fieldpost.rulesets.generic.model.army import Army
from fieldpost.rulesets.generic.model.country import Country, Link, Pair
from fieldpost.rulesets.generic.model.files import Campaign, Map
from fieldpost.rulesets.generic.model.state import State, Unit
from fieldpost.rulesets.generic.model.tables import Tables
from fieldpost.rulesets.generic.model.ways import Ways


@dataclass(frozen=True)
class Scenario:
    campaign: Campaign
    map: Map
    country: Country
    picture: Picture | None
    tables: Tables
    units: Mapping[str, Mapping[str, Unit]]
    """By side and id, as they are listed."""
    _ways: dict[tuple[tuple[Link, ...], tuple[Pair, ...]], Ways] = field(default_factory=dict)

    def ways(self, state: State) -> Ways:
        if (key := (state.opened, state.cut)) not in self._ways:
            self._ways[key] = Ways(self.country, self.tables, *key)
        return self._ways[key]

    def army(self, state: State, side: str) -> Army:
        return Army(side, self.units[side], state.sides[side], self.tables)

    def all_units(self, state: State) -> dict[str, Unit]:
        """Every unit that there has ever been."""
        added = (unit for position in state.sides.values() for unit in position.added)
        listed = (unit for units in self.units.values() for unit in units.values())
        return {unit.id: unit for unit in (*listed, *added)}

    def circle(self, state: State, audience: str) -> tuple[str, ...]:
        """M2: the sides whose positions and sightings an audience has."""
        if audience in state.sides:
            return state.team(audience) if self.campaign.shared_sight else (audience,)
        return tuple(sorted(state.sides)) if audience == UMPIRE else ()

    def roster(self, side: str) -> list[str]:
        return [unit.id for unit in self.units[side].values() if unit.formation == unit.id]

    def fixtures(self) -> dict[tuple[str, str], object]:
        """Names, notes, costs, links and points may be edited in play. These may not."""
        fixed: dict[tuple[str, str], object] = {
            ("campaign", "shared_sight"): self.campaign.shared_sight
        }
        for side, entry in self.campaign.sides.items():
            fixed["campaign", side] = entry.team
            for unit in self.units[side].values():
                fixed["forces", unit.id] = replace(unit, name="", notes={})
        places = self.country.places
        if self.country.is_grid:
            fixed["map", "hexes" if self.map.hexes else "squares"] = self.country.geometry
        for key, place in places.items():
            if place.held_by or not self.country.is_grid:
                fixed["map", key] = place.held_by
        return fixed
