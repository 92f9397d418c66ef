"""Divisions move one at a time, in the order of their initiative (KR19)."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from fieldpost.rulesets.konrad.model.command import MOST_DIVISIONS, Command
from fieldpost.rulesets.konrad.model.compass import OPPOSITE
from fieldpost.rulesets.konrad.model.events import Marched, Progress
from fieldpost.rulesets.konrad.model.forces import ARMOUR
from fieldpost.rulesets.konrad.phases.day import Day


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


def roll_initiative(day: Day, ruled: Sequence[str]) -> list[Mover]:
    """The divisions or sides that the umpire names go first, and the rest by the highest roll."""
    places = {name: place for place, name in enumerate(ruled)}
    ranked = []
    for side, command in day.commands.items():
        for division in command.divisions:
            if movers := day.plans[division].movers:
                roll = day.dice.roll(f"initiative of {division}", 1000)
                place = places.get(division, places.get(side, len(ruled)))
                start, way = command.force.positions[division], movers[0].mad.direction
                mover = Mover(side, division, start, way, None if division in places else roll)
                ranked.append((place, -roll, division, mover))
    return [mover for *_, mover in sorted(ranked)]


def move(day: Day, initiative: Sequence[Mover], night: bool) -> list[Attack]:
    """The day's moves, or the night's (K57). An attacker keeps its own sector until it wins."""
    march = _March(day)
    for mover in initiative:
        if bool(day.plans[mover.division].night) == night:
            to = day.country.exits[mover.start][mover.direction]
            outcome = march.advance(mover, to)
            day.events.append(
                Marched(mover.side, mover.division, mover.start, to, outcome, mover.roll, night)
            )
    attacks = sorted(march.attacks.values(), key=lambda attack: day.country.in_order(attack.at))
    for attack in attacks:
        attack.defenders = march.present(day.control[attack.at], attack.at)
        day.pinned.update(attack.defenders)
        day.contested.add(attack.at)
    return attacks


def occupy(day: Day, command: Command, division: str, at: str) -> None:
    """K28: the whole division goes, whatever its other regiments were ordered to do."""
    command.place(division, at)
    day.moved.add(division)
    day.control[at] = command.side


def take_unopposed(day: Day, command: Command, division: str, at: str) -> None:
    moving = (b for order in day.plans[division].movers for b in command.battalions(order.regiment))
    if any(battalion.type in ARMOUR and command.vehicles(battalion) for battalion in moving):
        day.salvaging.add(division)
    occupy(day, command, division, at)


class _March:
    def __init__(self, day: Day) -> None:
        self.day = day
        self.attacks: dict[str, Attack] = {}
        self.away: set[str] = set()

    def present(self, side: str, at: str) -> list[str]:
        """KR26: a division that has gone to attack does not guard its own sector."""
        return [d for d in self.day.commands[side].stack(at) if d not in self.away]

    def advance(self, mover: Mover, to: str) -> Progress:
        day, division = self.day, mover.division
        command, owner = day.commands[mover.side], day.control[to]
        if division in day.pinned:
            return "pinned"
        if all(order.regiment in command.force.shattered for order in day.plans[division].movers):
            return "broken"
        if to in day.contested:
            return "cancelled"
        if owner == mover.side:
            if not command.has_room(to):
                return "full"
            occupy(day, command, division, to)
            return "moved"
        if not (defenders := self.present(owner, to)):
            take_unopposed(day, command, division, to)
            return "took"
        attack = self.attacks.setdefault(to, Attack(to, mover.side))
        if len(attack.edges) == MOST_DIVISIONS:
            return "full"
        attack.edges[division] = OPPOSITE[mover.direction]
        self.away.add(division)
        day.pinned.update(defenders)
        return "attacked"
