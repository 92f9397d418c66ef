"""A turn's orders while the computer thinks them out, and its picture of the enemy."""

from functools import lru_cache
from random import Random

from fieldpost.core.orders import Order
from fieldpost.rulesets.gettysburg.model.army import STACKING_LIMIT
from fieldpost.rulesets.gettysburg.model.battlefield import Battlefield
from fieldpost.rulesets.gettysburg.model.known import Known, strongest_first
from fieldpost.rulesets.gettysburg.orders.kinds import Move

UNKNOWN_STRENGTH = 6
"""What it supposes a square of unknown troops to hold."""
SPENT = 1
"""A unit so weak is kept out of the fighting, since the enemy would score all of its value."""
HOPELESS = 3
"""An enemy so many times as strong is one that no march may blunder into."""
MEMORY = 2
"""For how many turns it believes a sighting that it cannot check."""


class Plan:
    def __init__(self, known: Known, chance: Random) -> None:
        self.known, self.chance, self.field = known, chance, known.field
        self.worth = _ground_worth(known.field, known.invading)
        self.orders: list[Order] = []
        at = known.at
        self.free = {unit: at[unit] for unit in strongest_first(at, known.strength)}
        """The combat units that have no task yet, strongest first, and where they stand."""
        self.headquarters_at = self.free.pop(known.army.headquarters, None)
        self.placed: dict[str, list[str]] = {}
        """Those that have one, by the square where it takes them."""
        self.ends: dict[str, str] = {}
        self.massed: dict[str, int] = {}
        """Their strength in each square."""
        self.firing: list[str] = []
        self._perils: dict[int, set[str]] = {}
        self.enemy = _enemy_strengths(known)
        self.occupied = set(self.enemy)
        self.worst_to_meet = max([UNKNOWN_STRENGTH, *self.enemy.values()])
        self.danger: dict[str, int] = {}
        """The strongest enemy stack within two squares of each square, or one march of a gate."""
        for square in sorted(self.enemy, key=self.enemy.__getitem__):
            self.danger |= _menace(self.field, square, self.enemy[square])
        for gate in self.field.gates:
            for square in self.field.reach(gate, known.tables.movement["infantry"]) & self.occupied:
                if self.enemy[square] > self.danger.get(gate, 0):
                    self.danger[gate] = self.enemy[square]

    def _suspect(self) -> list[str]:
        """The objectives that the enemy held when last seen, and may be holding still."""
        return [
            square
            for square, side in self.known.position.control.items()
            if side != self.known.side
            and square not in self.danger
            and self.field.within_one[square].isdisjoint(self.known.stacks)
        ]

    @property
    def lead(self) -> int:
        """By how many points it believes itself ahead."""
        known, worth = self.known, self.field.objectives
        lead = sum(known.position.points.values()) - known.enemy_points
        for square, side in known.position.control.items():
            if square in worth:
                lead += worth[square] if side == known.side else -worth[square]
        return lead

    def has_room(self, square: str) -> bool:
        return len(self.placed.get(square, ())) < STACKING_LIMIT

    def is_open(self, origin: str, square: str) -> bool:
        """Whether the cheapest way to a square within reach meets no enemy before it."""
        return self.occupied.isdisjoint(self.field.approaches(origin)[square])

    def perils(self, strength: int) -> set[str]:
        """The squares where a unit would meet the enemy, or could meet hopeless odds."""
        hopeless = HOPELESS * strength
        if hopeless > self.worst_to_meet:
            return self.occupied
        if strength not in self._perils:
            near = self.field.within_two
            squares = set(self._suspect() if hopeless <= UNKNOWN_STRENGTH else ())
            squares.update(*[near[at] for at, threat in self.enemy.items() if threat >= hopeless])
            squares.difference_update(self.known.stacks)
            squares |= self.occupied
            self._perils[strength] = squares
        return self._perils[strength]

    def can_go(self, unit: str, square: str) -> bool:
        """Whether a free unit can get to a square this turn, without a fight, and stay there."""
        origin, points = self.free[unit], self.known.points[unit]
        return (
            square in self.field.reach(origin, points)
            and square not in self.enemy
            and self.has_room(square)
            and self.is_open(origin, square)
        )

    def send(self, unit: str, square: str, tactic: str = "") -> None:
        origin = self.free.pop(unit)
        self.ends[unit] = square
        if square in self.placed:
            self.placed[square].append(unit)
            self.massed[square] += self.known.strength[unit]
        else:
            self.placed[square], self.massed[square] = [unit], self.known.strength[unit]
        if square != origin:
            self.orders.append(Move(unit, (origin, square), tactic))


@lru_cache(maxsize=2)
def _ground_worth(field: Battlefield, invading: bool) -> dict[str, int]:
    """Each square's, in combat points."""
    gate = 2 if invading else 9
    return {at: 1 + field.objectives.get(at, 0) + gate * (at in field.gates) for at in field.order}


@lru_cache(maxsize=1 << 12)
def _menace(field: Battlefield, square: str, strength: int) -> dict[str, int]:
    return dict.fromkeys(field.within_two[square], strength)


def _enemy_strengths(known: Known) -> dict[str, int]:
    """By square. Nothing that the side has not seen can enter here."""
    position, now, within_one = known.position, known.turn - 1, known.field.within_one
    enemy: dict[str, int] = {}
    for seen in position.sightings().values():
        if seen.turn == now or (
            seen.turn >= now - MEMORY and known.stacks.keys().isdisjoint(within_one[seen.at])
        ):
            strength = UNKNOWN_STRENGTH if seen.strength is None else seen.strength
            enemy[seen.at] = enemy.get(seen.at, 0) + strength
    for square, glimpse in position.glimpses.items():
        if glimpse.turn >= now - MEMORY:
            enemy.setdefault(square, UNKNOWN_STRENGTH)
    return {square: enemy[square] or 1 for square in sorted(enemy) if square not in known.stacks}
