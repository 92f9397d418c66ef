"""What a side knows as it writes its orders."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from fieldpost.core.words import Names
from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.generic.model.army import Army
from fieldpost.rulesets.generic.model.country import Country
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.model.state import State
from fieldpost.rulesets.generic.model.ways import Going, Ways


@dataclass(frozen=True)
class Known:
    side: str
    turn: int
    """The open one."""
    last_turn: int
    sides: Mapping[str, str]
    """Every side's name, by its id."""
    team: tuple[str, ...]
    ways: Ways
    army: Army

    @property
    def country(self) -> Country:
        return self.ways.country

    @cached_property
    def side_names(self) -> Names[str]:
        return Names((side, [name], side) for side, name in self.sides.items())

    @cached_property
    def forces(self) -> list[str]:
        """In the order of battle."""
        return [unit for unit in self.army.tree() if unit in self.army.forces]

    @cached_property
    def stacks(self) -> dict[str, list[str]]:
        return grouped((self.army.forces[unit].at, unit) for unit in self.forces)

    def formations(self) -> list[str]:
        return list(dict.fromkeys(map(self.army.formation, self.forces)))

    def going(self, unit: str) -> Going:
        return self.ways.going(self.army.profile(unit).types)

    def place_of(self, unit: str) -> str:
        return self.army.forces[self.army.force_of(unit) or unit].at


def observe(scenario: Scenario, state: State, side: str) -> Known:
    campaign = scenario.campaign
    return Known(
        side,
        state.turn + 1,
        campaign.turns,
        {key: entry.name for key, entry in campaign.sides.items()},
        state.team(side),
        scenario.ways(state),
        scenario.army(state, side),
    )
