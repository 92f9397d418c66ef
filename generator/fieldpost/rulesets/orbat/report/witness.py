"""One audience's share of a turn. Every part of a report is written from this alone."""

from dataclasses import dataclass, field
from typing import TypeAlias

from fieldpost.core.rulings import Ruled
from fieldpost.core.turn import Outcome
from fieldpost.core.view import UMPIRE
from fieldpost.gamekit.events import Event
from fieldpost.gamekit.events import Witness as BaseWitness
from fieldpost.rulesets.orbat.model import events
from fieldpost.rulesets.orbat.model.known import Findings
from fieldpost.rulesets.orbat.model.scenario import Scenario
from fieldpost.rulesets.orbat.model.state import State, Unit

Deed: TypeAlias = events.Moved | events.Idle | events.Shot | events.Tended | events.Recovered


@dataclass
class Activation:
    """Of another side's, only the shots are known, and neither its dice nor whom they called."""

    step: int
    side: str
    rolls: tuple[events.Roll, ...] = ()
    units: tuple[str, ...] = ()
    deeds: list[Deed] = field(default_factory=list)


class Witness(BaseWitness):
    def __init__(self, scenario: Scenario, outcome: Outcome[State], audience: str) -> None:
        state = outcome.state
        self.turn, self.result = state.turn, state.result
        self.table, self.tables = scenario.table, scenario.tables
        self.sides = {side: entry.name for side, entry in scenario.campaign.sides.items()}
        self.platoons = {
            side: scenario.platoon(state, side) for side in self.sides if audience in (side, UMPIRE)
        }
        super().__init__(outcome.events, audience)
        self.findings = {
            side: Findings.of(scenario, state, audience, side)
            for side in self.sides
            if side not in self.platoons
        }
        self.control = state.control if audience == UMPIRE else state.intelligence[audience].control
        self._pieces: dict[str, tuple[str, Unit]] = {
            name: (side, unit)
            for forces in (self.platoons, self.findings)
            for side, force in forces.items()
            for unit in force.units.values()
            for name in (unit.id, *unit.places)
        }
        self.activations: list[Activation] = []
        self._listen(outcome.events)
        self.deeds = [deed for activation in self.activations for deed in activation.deeds]
        self.shots = [deed for deed in self.deeds if isinstance(deed, events.Shot)]

    def _listen(self, happened: list[object]) -> None:
        current = Activation(0, "")
        for event in happened:
            if isinstance(event, events.Activated):
                if event.step == current.step and set(event.units) <= set(current.units):
                    current.rolls += event.rolls  # a tank that a card has called
                elif event.side in self.platoons:
                    current = Activation(event.step, event.side, event.rolls, event.units)
                    self.activations.append(current)
                elif event.step != current.step:
                    current = Activation(event.step, event.side)
            elif isinstance(event, events.Shot):
                if current.side not in self.platoons and not current.deeds:
                    self.activations.append(current)
                current.deeds.append(event)
            elif (
                isinstance(event, events.Moved | events.Idle | events.Tended | events.Recovered)
                and current.side in self.platoons
            ):
                current.deeds.append(event)

    def knows(self, event: Event | Ruled) -> bool:
        if isinstance(event, events.Ordered | events.Unchanged | events.MarkerRemoved):
            return any(event.unit in platoon.units for platoon in self.platoons.values())
        return super().knows(event)

    def side_of(self, piece: str) -> str:
        """Of a unit or a stand."""
        return self._pieces[piece][0]

    def unit(self, piece: str) -> Unit:
        return self._pieces[piece][1]

    def name(self, piece: str) -> str:
        """A unit's or a stand's, with its side's unless that is the reader's."""
        side, unit = self._pieces[piece]
        name = unit.name if piece == unit.id else unit.stand_name(piece)
        plain = side == self.audience or name.startswith(self.sides[side])
        return name if plain else f"{self.sides[side]} {name}"
