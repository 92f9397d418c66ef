"""Divisions move one at a time, in the order of their initiative (KR19)."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from fieldpost.rulesets.konrad.model.command import MOST_DIVISIONS, Command
from fieldpost.rulesets.konrad.model.compass import OPPOSITE
from fieldpost.rulesets.konrad.model.events import Fought, Marched, Progress
from fieldpost.rulesets.konrad.model.forces import ARMOUR
from fieldpost.rulesets.konrad.orders.kinds import RESERVE
from fieldpost.rulesets.konrad.phases.turn import Turn


class Mover(NamedTuple):
    side: str
    division: str
    start: str
    direction: str
    roll: int | None


@dataclass(slots=True)
class Attack:
    at: str
    side: str
    defenders: list[str] = field(default_factory=list)
    edges: dict[str, str] = field(default_factory=dict)
    """The edge by which each attacking division enters, in the order of their coming."""
    rearguards: list[str] = field(default_factory=list)
    """Those of the defenders that have themselves gone to attack."""


def roll_initiative(turn: Turn, ruled: Sequence[str]) -> list[Mover]:
    """The divisions or sides that the umpire names go first, and the rest by the highest roll."""
    places = {name: place for place, name in enumerate(ruled)}
    ranked = []
    for side, command in turn.commands.items():
        for division in command.divisions:
            if movers := turn.plans[division].movers:
                roll = turn.dice.roll(f"initiative of {division}", 1000)
                place = places.get(division, places.get(side, len(ruled)))
                start, way = command.force.positions[division], movers[0].posture.direction
                mover = Mover(side, division, start, way, None if division in places else roll)
                ranked.append((place, -roll, division, mover))
    return [mover for *_, mover in sorted(ranked)]


def move(turn: Turn, initiative: Sequence[Mover], night: bool) -> list[Attack]:
    """The day's moves, or the night's (K57). An attacker keeps its own sector until it wins."""
    march = _March(turn)
    for mover in initiative:
        if bool(turn.plans[mover.division].night) == night:
            to = turn.country.exits[mover.start][mover.direction]
            outcome = march.advance(mover, to)
            turn.events.append(
                Marched(mover.side, mover.division, mover.start, to, outcome, mover.roll, night)
            )
    attacks = sorted(march.attacks.values(), key=lambda attack: turn.country.in_order(attack.at))
    for attack in attacks:
        attack.defenders = march.present(turn.control[attack.at], attack.at)
        attack.rearguards = [division for division in attack.defenders if division in march.away]
        turn.pinned.update(attack.defenders)
        turn.contested.add(attack.at)
    return attacks


def occupy(turn: Turn, command: Command, division: str, at: str) -> None:
    """K28: the whole division goes, whatever its other regiments were ordered to do."""
    command.place(division, at)
    turn.moved.add(division)
    turn.control[at] = command.side


def take_unopposed(turn: Turn, command: Command, division: str, at: str) -> None:
    moving = (
        b for order in turn.plans[division].movers for b in command.battalions(order.regiment)
    )
    if any(battalion.type in ARMOUR and command.vehicles(battalion) for battalion in moving):
        turn.salvaging.add(division)
    occupy(turn, command, division, at)


def holders(turn: Turn, battle: Fought) -> list[str]:
    """KR26: the attacking divisions with a moving regiment that outlives the battle's losses."""
    army = turn.commands[battle.attack.side].army
    lost = {share.unit: share.lost for share in battle.attack.shares}
    movers = {o.regiment for d in battle.attack.divisions for o in turn.plans[d].movers}
    survivors = (
        group.division
        for group in battle.attack.groups
        if group.unit in movers and group.order != str(RESERVE)
        for placing in group.battalions
        if placing.unit not in army.assets and lost.get(placing.unit, 0) < placing.men
    )
    return list(dict.fromkeys(survivors))


def rearguard(turn: Turn, command: Command, division: str) -> list[str]:
    """K22: the fit regiments that stay behind when their division attacks."""
    orders = turn.plans[division].regiments
    return [regiment for regiment in command.fit(division) if orders[regiment].posture.stays_behind]


class _March:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.attacks: dict[str, Attack] = {}
        self.away: set[str] = set()

    def present(self, side: str, at: str) -> list[str]:
        """KR26: a division that has gone to attack guards its own sector only with DEF-REAR."""
        turn, command = self.turn, self.turn.commands[side]
        return [d for d in command.stack(at) if d not in self.away or rearguard(turn, command, d)]

    def advance(self, mover: Mover, to: str) -> Progress:
        turn, division = self.turn, mover.division
        command, owner = turn.commands[mover.side], turn.control[to]
        if division in turn.pinned:
            return "pinned"
        if all(order.regiment in command.force.shattered for order in turn.plans[division].movers):
            return "broken"
        if to in turn.contested:
            return "cancelled"
        if owner == mover.side:
            if not command.has_room(to):
                return "full"
            occupy(turn, command, division, to)
            return "moved"
        if not (defenders := self.present(owner, to)):
            take_unopposed(turn, command, division, to)
            return "took"
        attack = self.attacks.setdefault(to, Attack(to, mover.side))
        if len(attack.edges) == MOST_DIVISIONS:
            return "full"
        attack.edges[division] = OPPOSITE[mover.direction]
        self.away.add(division)
        turn.pinned.update(defenders)
        return "attacked"
