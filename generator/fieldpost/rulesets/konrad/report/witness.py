"""What reaches one audience of a day. A side's secrets are sorted from the rest here."""

from dataclasses import replace
from itertools import takewhile
from typing import Any

from fieldpost.core.rulings import Ruled
from fieldpost.core.turn import Outcome
from fieldpost.core.view import UMPIRE
from fieldpost.gamekit import events
from fieldpost.rulesets.konrad.model.events import Fought, Party
from fieldpost.rulesets.konrad.model.scenario import Scenario
from fieldpost.rulesets.konrad.model.state import State


class Witness(events.Witness):
    def __init__(self, scenario: Scenario, outcome: Outcome[State], audience: str) -> None:
        state, commands = outcome.state, scenario.commands(outcome.state)
        self.scenario = scenario
        self.day, self.weather = state.day, state.weather
        self.place, self.control = scenario.country.place, scenario.control(state)
        self.commands = {side: c for side, c in commands.items() if audience in (side, UMPIRE)}
        """Those that the audience may look into: none for the public, both for the umpire."""
        self._units = [command.army.units for command in commands.values()]
        super().__init__(_without_shared_reasons(outcome.events, audience), audience)
        self.waiting = any(battle.winner is None for battle in self.of(Fought))

    def own(self, battle: Fought) -> list[Party]:
        """The halves of a battle that the audience may read."""
        return [party for party in battle.parties if party.side in self.commands]

    def title(self, unit: str) -> str:
        """The name of a unit whose id the audience has learned."""
        first, second = self._units
        return (first.get(unit) or second[unit]).title

    def isolated(self, side: str, division: str) -> bool:
        at = self.commands[side].force.positions[division]
        return self.scenario.country.isolated(at, side, self.control)


def _without_shared_reasons(happened: list[Any], audience: str) -> list[Any]:
    """KH14. A day's record opens with its weather and initiative rulings, which may share a reason.

    An audience reads that only if it may know of every side's ruling that has it.
    """
    opening: list[Ruled] = list(takewhile(lambda event: isinstance(event, Ruled), happened))
    secret = {ruled.why for ruled in opening if ruled.audiences and not ruled.known_to(audience)}
    told = [replace(ruled, why="") if ruled.why in secret else ruled for ruled in opening]
    return [*told, *happened[len(opening) :]]
