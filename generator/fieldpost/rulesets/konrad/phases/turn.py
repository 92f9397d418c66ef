"""A day while it is being played."""

from typing import Any

from fieldpost.core.dice import Dice
from fieldpost.core.turn import Outcome, Question
from fieldpost.rulesets.konrad.model.events import ChangedHands, Fought, Isolated
from fieldpost.rulesets.konrad.model.scenario import Scenario
from fieldpost.rulesets.konrad.model.state import State
from fieldpost.rulesets.konrad.orders.kinds import Plan


class Turn:
    def __init__(self, scenario: Scenario, state: State, dice: Dice) -> None:
        """`state` becomes the day's own, to change."""
        self.scenario, self.state, self.dice = scenario, state, dice
        self.country, self.tables = scenario.country, scenario.tables
        self.commands = scenario.commands(state)
        self.control = scenario.control(state)
        self._control_at_dawn = dict(self.control)
        self.contacts_at_dawn = {side: force.contacts for side, force in state.forces.items()}
        self.events: list[Any] = []
        self.plans: dict[str, Plan] = {}
        self.battles: list[Fought] = []
        self.contested: set[str] = set()
        """The sectors that have been attacked."""
        self.pinned: set[str] = set()
        """The divisions that have been attacked."""
        self.moved: set[str] = set()
        self.retreated: set[str] = set()
        self.salvaging: set[str] = set()
        """The divisions that have taken a sector with armour."""
        self.strained: set[str] = set()
        """The regiments that have fought or been shaken, and so do not recover today."""
        self._isolated_at_dawn = self._isolated()
        self.revealed: dict[str, str] = {}
        """How much the umpire shows the enemy of each of these divisions."""

    def isolated(self, side: str, division: str) -> bool:
        at = self.commands[side].force.positions[division]
        return self.country.isolated(at, side, self.control)

    def _isolated(self) -> dict[tuple[str, str], bool]:
        on_map = ((side, d) for side, command in self.commands.items() for d in command.divisions)
        return {each: self.isolated(*each) for each in on_map}

    def outcome(self, questions: list[Question] | None = None) -> Outcome[State]:
        first, dawn = self.country.first_owner, self._control_at_dawn
        self.state.taken = {at: side for at, side in self.control.items() if side != first[at]}
        if changed := tuple(at for at, side in self.control.items() if side != dawn[at]):
            self.events.append(ChangedHands(changed))
        if not questions:
            self.events += (
                Isolated(side, division, relieved=not isolated)
                for (side, division), isolated in self._isolated().items()
                if isolated != self._isolated_at_dawn.get((side, division), False)
            )
        return Outcome(self.state, self.events, questions or [])
