"""What a side knows as it writes its orders."""

from dataclasses import dataclass

from fieldpost.rulesets.konrad.model.command import Command
from fieldpost.rulesets.konrad.model.country import Country
from fieldpost.rulesets.konrad.model.scenario import Scenario
from fieldpost.rulesets.konrad.model.state import State
from fieldpost.rulesets.konrad.model.tables import Tables


@dataclass(frozen=True)
class Known:
    """What a side knows as it writes its orders for `day`. Its contacts are in its own force."""

    day: int
    weather: str
    country: Country
    tables: Tables
    control: dict[str, str]
    command: Command

    def formations(self) -> list[str]:
        return self.command.divisions


def observe(scenario: Scenario, state: State, side: str) -> Known:
    command, control = scenario.command(state, side), scenario.control(state)
    return Known(state.day + 1, state.forecast, scenario.country, scenario.tables, control, command)
