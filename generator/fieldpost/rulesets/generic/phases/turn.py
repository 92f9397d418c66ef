"""A turn as it is being played: the state, its indexes, and the events so far."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from fieldpost.core.dice import Dice
from fieldpost.core.turn import Outcome, Question
from fieldpost.rulesets.generic.model.army import Army
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.model.state import Force, State
from fieldpost.rulesets.generic.model.ways import Going, Ways
from fieldpost.rulesets.generic.phases.occupation import Occupation
from fieldpost.rulesets.generic.phases.sighting import Watch

_MANY_FACES = 2**48


class Turn:
    """Sides and forces are always taken in alphabetical order, so their listing decides nothing."""

    def __init__(self, scenario: Scenario, before: State, number: int, dice: Dice) -> None:
        self.scenario, self.tables, self.before, self.dice = scenario, scenario.tables, before, dice
        self.state = before.copy()
        self.state.turn = number
        self.events: list[Any] = []
        self.armies = {side: scenario.army(self.state, side) for side in sorted(before.sides)}
        self.occupation = Occupation(self.state, self.armies)
        self.watch = Watch(scenario, self.occupation, self.armies)
        self.entered: dict[str, Fraction] = {}
        """The moment at which each force that has moved entered its place."""
        self._lots: dict[str, int] = {}

    @property
    def ways(self) -> Ways:
        return self.scenario.ways(self.state)

    def forces(self) -> Iterator[tuple[Army, str]]:
        for army in self.armies.values():
            yield from ((army, unit) for unit in sorted(army.forces) if unit in army.forces)

    def going(self, army: Army, unit: str) -> Going:
        return self.ways.going(army.profile(unit).types)

    def lot(self, name: str) -> int:
        """The die that puts a force or a side before or after its equals, all through the turn."""
        if name not in self._lots:
            self._lots[name] = self.dice.roll(f"lot of {name}", _MANY_FACES)
        return self._lots[name]

    def rounded(self, label: str, figure: Fraction) -> int:
        """MR9: a fraction counts as one more as often as its size says."""
        whole, part = divmod(figure, 1)
        return whole + bool(part and self.dice.roll(label, part.denominator) <= part.numerator)

    def place(self, army: Army, unit: str, force: Force) -> None:
        """Make a force of a unit."""
        was_with = army.force_of(unit)
        army.reorganised(unit)
        army.forces[unit] = force
        self.occupation.enter(army.side, unit, force.at)
        self.watch.look(army.side, unit)
        if was_with:
            self.watch.look(army.side, was_with)

    def lift(self, army: Army, unit: str) -> None:
        """A force ceases to be one."""
        self.occupation.leave(army.side, unit, army.forces.pop(unit).at)
        army.reorganised(unit)
        if now_with := army.force_of(unit):
            self.watch.look(army.side, now_with)
        self.watch.look(army.side, unit)

    def step(self, army: Army, unit: str, end: str) -> None:
        force, side = army.forces[unit], army.side
        start, force.at = force.at, end
        force.came_from, force.toward, force.paid = start, "", Fraction()
        self.occupation.leave(side, unit, start)
        self.occupation.enter(side, unit, end)
        self.watch.look(side, unit)
        self.occupation.settle(start)
        self.occupation.settle(end)

    def march(self, army: Army, unit: str, end: str) -> None:
        """A step that others may see."""
        self.events += self.watch.glimpses(army.side, unit, army.forces[unit].at, end)
        self.step(army, unit, end)

    def clear_away(self) -> None:
        """Take off the map the forces that have no troops left."""
        for army, unit in self.forces():
            if not army.profile(unit).strength:
                self.lift(army, unit)

    def settle(self) -> None:
        for place in self.occupation.places:
            self.occupation.settle(place)

    def reconnoitre(self) -> None:
        self.settle()
        self.events += self.watch.report()

    def outcome(self, questions: list[Question] | None = None) -> Outcome[State]:
        state, before = self.state, self.before
        self.occupation.record()
        state.gained = _changed(before.control, state.control)
        for side, position in state.sides.items():
            if "control" in self.scenario.campaign.public:
                position.control = state.control.copy()
            position.gained = _changed(before.sides[side].control, position.control)
            position.watched = tuple(sorted(self.watch.seen[side]))
            position.sightings = dict(sorted(position.sightings.items()))
        return Outcome(state, self.events, questions or [])


def _changed(before: dict[str, str], after: dict[str, str]) -> tuple[str, ...]:
    return tuple(sorted(place for place, side in after.items() if before.get(place) != side))
