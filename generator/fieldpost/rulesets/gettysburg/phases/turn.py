"""A turn in progress: the position, and the few ways in which it changes."""

from collections.abc import Sequence
from typing import Literal

from fieldpost.core.turn import Outcome, Question
from fieldpost.core.view import PUBLIC, UMPIRE
from fieldpost.rulesets.gettysburg.model import events
from fieldpost.rulesets.gettysburg.model.army import STACKING_LIMIT
from fieldpost.rulesets.gettysburg.model.known import strengths
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.state import Departure, Points, Sighting, State
from fieldpost.rulesets.gettysburg.orders.kinds import UnitOrder


class Camp:
    """One side while the turn is played."""

    enemy: "Camp"

    def __init__(self, scenario: Scenario, state: State, side: str) -> None:
        self.side = side
        self.army = scenario.armies(state.added)[side]
        self.position = state.sides[side]
        self.at = self.position.at
        self.stacks = self.position.stacks()
        self.strength = strengths(self.army, self.position)

    def place(self, unit: str, square: str) -> None:
        self._lift(unit)
        self.at[unit] = square
        self.stacks.setdefault(square, []).append(unit)

    def depart(self, unit: str, how: Departure) -> None:
        self._lift(unit)
        self.at.pop(unit, None)
        self.position.gone[unit] = how

    def meet(self, enemy_unit: str, sighting: Sighting) -> None:
        self.position.seen[enemy_unit] = sighting
        if self.position.revealed:
            self.position.revealed.pop(enemy_unit, None)

    def forget(self, enemy_unit: str) -> None:
        """Everyone has seen the unit leave the battle."""
        self.position.seen.pop(enemy_unit, None)
        self.position.revealed.pop(enemy_unit, None)

    def combat_units(self, square: str) -> list[str]:
        units = list(self.stacks.get(square, ()))
        if self.army.headquarters in units:
            units.remove(self.army.headquarters)
        return units

    def room(self, square: str) -> int:
        """G6: how many more combat units can stand there. The enemy's squares have no room."""
        return 0 if square in self.enemy.stacks else STACKING_LIMIT - len(self.combat_units(square))

    def can_stand(self, square: str) -> bool:
        return self.room(square) > 0

    def weaken(self, unit: str, points: int) -> None:
        self.strength[unit] -= points
        self.position.losses[unit] = self.position.losses.get(unit, 0) + points

    def score(self, kind: Points, points: int) -> None:
        self.position.points[kind] = self.position.points.get(kind, 0) + points

    def fighters(self, square: str) -> list[events.Fighter]:
        return [events.Fighter(unit, self.strength[unit]) for unit in sorted(self.stacks[square])]

    def _lift(self, unit: str) -> None:
        if square := self.at.get(unit):
            stack = self.stacks[square]
            stack.remove(unit)
            if not stack:
                del self.stacks[square]


class Turn:
    def __init__(self, scenario: Scenario, state: State) -> None:
        """`state` becomes the turn's own."""
        self.scenario = scenario
        self.field = scenario.field
        self.tables = scenario.tables
        self.state = state
        self.events: list[object] = []
        one, other = (Camp(scenario, state, side) for side in scenario.sides)
        one.enemy, other.enemy = other, one
        self.camps = {one.side: one, other.side: other}

    def outcome(self, questions: Sequence[Question] = ()) -> Outcome[State]:
        """The camps let go of each other, or every turn would wait for the garbage collector."""
        for camp in self.camps.values():
            del camp.enemy
        return Outcome(self.state, self.events, list(questions))

    def obeyed(self, camp: Camp, order: UnitOrder, upshot: events.Upshot) -> None:
        self.events.append(events.Obeyed(camp.side, order.unit, str(order), upshot))

    def destroy(self, camp: Camp, unit: str, trapped: bool = False) -> None:
        """G31, G32: the enemy scores the unit's printed value, whatever it had lost before."""
        entry, square = camp.army.units[unit], camp.at[unit]
        if unit == camp.army.headquarters:
            camp.enemy.score("headquarters", entry.capture_points)
            self.events.append(
                events.Destroyed(camp.side, unit, square, entry.capture_points, "captured")
            )
            camp.depart(unit, "captured")
        else:
            camp.enemy.score("combat", entry.combat)
            how: Literal["trapped", "losses"] = "trapped" if trapped else "losses"
            self.events.append(events.Destroyed(camp.side, unit, square, entry.combat, how))
            camp.depart(unit, "destroyed")
        camp.enemy.forget(unit)

    def show(self, force: events.Force) -> None:
        """GR28: whoever fights is seen where the fight leaves him, with the ground he holds."""
        camp, last = self.camps[force.side], None
        for fighter in force.units + force.guns:
            if square := camp.at.get(fighter.unit):
                sighting = Sighting(square, self.state.turn, camp.strength[fighter.unit])
                camp.enemy.meet(fighter.unit, sighting)
                if square != last and square in self.field.objectives:
                    last = square
                    if square not in camp.enemy.stacks:
                        self.proclaim(square, camp.side)

    def credit(self, audience: str, control: dict[str, str], square: str, side: str) -> None:
        """GR29: one audience learns who holds an objective."""
        if control.get(square) != side:
            control[square] = side
            self.events.append(events.Taken(audience, square, side))

    def proclaim(self, square: str, side: str) -> None:
        """Everyone learns who holds an objective."""
        self.credit(UMPIRE, self.state.control, square, side)
        self.credit(PUBLIC, self.state.public_control, square, side)
        for camp in self.camps.values():
            self.credit(camp.side, camp.position.control, square, side)
