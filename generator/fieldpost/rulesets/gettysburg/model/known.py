"""What a side knows as it writes its orders: the map, the tables and its own position."""

from collections.abc import Iterable

from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.gettysburg.model.army import Army
from fieldpost.rulesets.gettysburg.model.battlefield import ENTRY_COST, Battlefield
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.state import Position, State


def movement_points(army: Army, position: Position) -> dict[str, int]:
    """G3, G26: each unit's allowance, less what it has spent on entering."""
    if not position.entering:
        return army.allowance
    points = army.allowance | {u: army.allowance[u] - ENTRY_COST for u in position.entering}
    if army.headquarters in position.entering:
        # GH6: it may have to follow anyone in its square, so nobody there may outrun it.
        for unit, square in position.at.items():
            if square == position.at.get(army.headquarters):
                points[unit] = min(points[unit], points[army.headquarters])
    return points


def strengths(army: Army, position: Position) -> dict[str, int]:
    strength = army.combat.copy()
    for unit, lost in position.losses.items():
        strength[unit] -= lost
    return strength


def strongest_first(units: Iterable[str], strength: dict[str, int]) -> list[str]:
    """Equals go by their ids, so that nothing depends on who came first."""
    ranked = sorted(units)
    ranked.sort(key=strength.__getitem__, reverse=True)
    return ranked


def vantage_points(field: Battlefield, army: Army, position: Position) -> set[str]:
    """GR15: the side's squares that see two squares, which are hills and those with cavalry."""
    at = position.at
    return field.lookouts.intersection(at.values()).union([at[u] for u in army.cavalry if u in at])


def watched(field: Battlefield, army: Army, position: Position) -> set[str]:
    """The squares where the side would have seen an enemy."""
    near = [field.within_one[square] for square in position.at.values()]
    far = [field.within_two[square] for square in vantage_points(field, army, position)]
    return set[str]().union(*near, *far)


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
        self.enemy_points = sum(state.sides[scenario.enemy[side]].points.values())
        """All but those for terrain, which are not scored in the open."""
        now = state.turn
        self.in_sight = {seen.at for seen in position.sightings().values() if seen.turn == now}
        """The squares where the enemy stands now."""
        self.in_sight.update([at for at, seen in position.glimpses.items() if seen.turn == now])

    def formations(self) -> list[str]:
        return list(self.at)

    def name(self, unit: str) -> str:
        return self.army.units[unit].name

    def escorts(self) -> list[str]:
        """The combat units in the headquarters' square, strongest first."""
        headquarters = self.army.headquarters
        stack = self.stacks[self.at[headquarters]] if headquarters in self.at else []
        return strongest_first([unit for unit in stack if unit != headquarters], self.strength)

    def can_reach(self, unit: str, square: str) -> bool:
        return square in self.field.reach(self.at[unit], self.points[unit])

    def scores_by(self, road: str) -> bool:
        """G33, G35."""
        return self.invading and self.field.roads[road].to_washington

    def targets(self) -> dict[str, list[str]]:
        """G20: the enemy squares that can be bombarded without moving, and by which guns."""
        guns, near = (gun for gun in self.army.guns if gun in self.at), self.field.within_one
        targets = grouped((at, gun) for gun in guns for at in near[self.at[gun]] & self.in_sight)
        return {square: targets[square] for square in self.field.in_order(targets)}
