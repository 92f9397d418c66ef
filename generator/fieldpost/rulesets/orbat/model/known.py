"""What an audience has found out, and what a side knows as it writes its orders."""

from dataclasses import dataclass
from functools import cached_property

from fieldpost.rulesets.orbat.model.platoon import Platoon
from fieldpost.rulesets.orbat.model.scenario import Scenario
from fieldpost.rulesets.orbat.model.state import Sighting, State, Unit
from fieldpost.rulesets.orbat.model.tables import Kind, Tables
from fieldpost.rulesets.orbat.model.terrain import Tabletop
from fieldpost.rulesets.orbat.model.vocabulary import Vocabulary


@dataclass(frozen=True)
class Findings:
    """What an audience has observed of one side that is not its own."""

    side: str
    units: dict[str, Unit]
    """Those that it has ever identified, in the order of their ids."""
    sightings: list[Sighting]
    killed: list[str]
    """OH13: the stands that fire has killed, which everyone saw."""

    @classmethod
    def of(cls, scenario: Scenario, state: State, audience: str, side: str) -> "Findings":
        learnt, force = state.intelligence[audience], state.forces[side]
        roll = {unit.id: unit for unit in (*scenario.units[side], *force.added)}
        return cls(
            side,
            {unit: roll[unit] for unit in learnt.met if unit in roll},
            [sighting for sighting in learnt.sightings if sighting.side == side],
            sorted(stand.id for stand in force.stands if stand.lost == "killed"),
        )

    @cached_property
    def unit_of(self) -> dict[str, Unit]:
        return {stand: unit for unit in self.units.values() for stand in unit.places}

    def kind(self, sighting: Sighting) -> Kind | None:
        return self.unit_of[sighting.stand].kind if sighting.stand else sighting.kind

    def destroyed(self, unit: Unit) -> bool:
        return all(stand in self.killed for stand in unit.places)


@dataclass(frozen=True)
class Known:
    platoon: Platoon
    enemy: Findings
    control: dict[str, str]
    tables: Tables
    table: Tabletop
    turns_left: int
    by_cards: bool

    def formations(self) -> list[str]:
        return [unit.id for unit in self.platoon.in_play()]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.platoon.units.values(), self.enemy.units.values())


def observe(scenario: Scenario, state: State, side: str) -> Known:
    return Known(
        scenario.platoon(state, side),
        Findings.of(scenario, state, side, scenario.campaign.enemy_of(side)),
        state.intelligence[side].control,
        scenario.tables,
        scenario.table,
        scenario.campaign.turns - state.turn,
        scenario.campaign.activation == "cards",
    )
