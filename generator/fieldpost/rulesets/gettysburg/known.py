"""What a side knows as it writes its orders: the map, the tables and its own position."""

from collections.abc import Iterable

from fieldpost.rulesets.gettysburg.army import Army
from fieldpost.rulesets.gettysburg.battlefield import ENTRY_COST
from fieldpost.rulesets.gettysburg.orders import Move
from fieldpost.rulesets.gettysburg.scenario import Scenario
from fieldpost.rulesets.gettysburg.state import Position, State


def movement_points(army: Army, position: Position) -> dict[str, int]:
    """G3, G26: each unit's allowance, less what it has spent on entering."""
    if not position.entering:
        return army.allowance
    return army.allowance | {unit: army.allowance[unit] - ENTRY_COST for unit in position.entering}


def strengths(army: Army, position: Position) -> dict[str, int]:
    strength = army.combat.copy()
    for unit, lost in position.losses.items():
        strength[unit] -= lost
    return strength


class Known:
    def __init__(self, scenario: Scenario, state: State, side: str) -> None:
        self.side = side
        self.turn = state.turn + 1
        self.last_turn = scenario.campaign.turns
        self.invading = side == scenario.invader
        self.field = scenario.field
        self.tables = scenario.tables
        self.army = scenario.armies(state.added)[side]
        self.position = position = state.sides[side]
        self.at = position.at
        self.stacks = position.stacks()
        self.strength = strengths(self.army, position)
        self.points = movement_points(self.army, position)
        self.in_sight = {seen.at for seen in position.seen.values() if seen.turn == state.turn}
        """The squares where the enemy stands now."""
        self.in_sight.update(at for at, seen in position.glimpses.items() if seen.turn == state.turn)

    def to_come(self, unit: str) -> bool:
        return unit not in self.at and unit not in self.position.gone

    def destinations(self, moves: Iterable[Move]) -> dict[str, str]:
        """Where each unit will end if it meets nobody. One that exits has an empty square."""
        ends = self.at.copy()
        for move in moves:
            route, leaves = move.plan(self.field, self.points[move.unit])
            ends[move.unit] = "" if leaves else route.reached[-1]
        return ends

    def escorts(self) -> list[str]:
        """The combat units in the headquarters' square, strongest first."""
        headquarters = self.army.headquarters
        stack = self.stacks[self.at[headquarters]] if headquarters in self.at else []
        return strongest_first([unit for unit in stack if unit != headquarters], self.strength)

    def targets(self) -> dict[str, list[str]]:
        """G20: the enemy squares that can be bombarded without moving, and by which guns."""
        targets: dict[str, list[str]] = {}
        for gun in self.army.guns:
            if gun in self.at:
                for square in self.field.within_one[self.at[gun]] & self.in_sight:
                    targets.setdefault(square, []).append(gun)
        return {square: targets[square] for square in sorted(targets, key=self.field.order.__getitem__)}


def strongest_first(units: Iterable[str], strength: dict[str, int]) -> list[str]:
    """Equals go by their ids, so that nothing depends on who came first."""
    return sorted(sorted(units), key=strength.__getitem__, reverse=True)
