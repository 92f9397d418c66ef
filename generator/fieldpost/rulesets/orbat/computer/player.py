"""The computer player. Recon marks the way to the objectives, and the rest share them out."""

from collections import Counter
from dataclasses import replace
from heapq import heappop, heappush
from random import Random

from fieldpost.core.board import Point
from fieldpost.rulesets.orbat.model import ruler
from fieldpost.rulesets.orbat.model.known import Known
from fieldpost.rulesets.orbat.model.state import Plan, Unit
from fieldpost.rulesets.orbat.orders.kinds import MOST_POINTS, StandingOrder

_PRECEDENCE = ("recon", "tank", "team", "mg", "sniper", "sgt", "cmd", "medic")

# What an objective is worth to a unit is counted in centimetres of marching.
_TO_TAKE = 45
_TO_GUARD = 30
_TO_MARK = 40
_ALREADY_BOUND = 15
_CROWDED = 18
_BY_CHANCE = 14
_EXPOSED = 4
"""What Recon reckons for each centimetre that it would be ahead of its Teams' fire."""
_TOGETHER = 0.8
"""With cards a platoon must keep together, so crowding counts for that much less."""

_WAYS = [(east, south) for east in (-1, 0, 1) for south in (-1, 0, 1)]

_THREAT = 25
"""An enemy this close to an objective threatens it."""
_MIDDLE = 0.6
"""The share of an objective's radius that counts as its middle."""
_AID_POST = 10
"""How far behind the troops the medic waits."""
_COMMAND_POST = 12
"""And the commander."""
_AT_HAND = 4
"""And a leader who must keep them within his ruler."""
_LAST_TURNS = 2
_MOST_CORNERS = 40
"""A tank looks for its way by those that are least out of it."""


def computer_orders(known: Known, chance: Random) -> list[StandingOrder]:
    player = _Player(known, chance)
    units = sorted(known.platoon.in_play(), key=lambda unit: _PRECEDENCE.index(unit.kind))
    return [StandingOrder(unit, player.lying_low(unit, player.plan(unit))) for unit in units]


class _Player:
    def __init__(self, known: Known, chance: Random) -> None:
        self.known, self.chance = known, chance
        self.platoon, self.table = known.platoon, known.table
        self.enemies = [s for s in known.enemy.sightings if s.age <= 1 and "W" not in s.tokens]
        self.troops = [stand.at for stand in self.platoon.on_their_feet("team", "mg")]
        self.sent = Counter[str]()
        self.goals: list[Point] = []
        """Where each unit that has its order should be after one move."""
        self.scouted: set[str] = set()
        self.marked = {
            key
            for key, objective in self.table.objectives.items()
            if any(
                ruler.distance(marker.at, objective.at) <= objective.radius * _MIDDLE
                for marker in self.platoon.force.markers
            )
        }

    def plan(self, unit: Unit) -> Plan:
        at = self.platoon.centre(unit)
        if not self.platoon.fit(unit):
            return self.platoon.plan(unit)
        if unit.kind == "medic":
            post = self._behind(self.troops, _AID_POST) if self.troops else at
            return Plan((post,) if ruler.distance(at, post) > _AID_POST else (), helps=True)
        if self._must_keep_in_touch(unit):
            return Plan(
                (self._behind(self.goals, self.known.tables.moves.team + _AT_HAND),), rush=True
            )
        if unit.kind == "cmd" and self.troops and not self.platoon.leaves_markers(unit):
            post = self._behind(self.troops, _COMMAND_POST)
            return Plan((post,)) if ruler.distance(at, post) > _COMMAND_POST / 2 else Plan()
        key = max(self.table.objectives, key=lambda key: self._worth(unit, at, key))
        objective = self.table.objectives[key]
        self.sent[key] += unit.kind != "sniper"
        self.goals.append(ruler.toward(at, objective.at, self.known.tables.moves.team))
        there = ruler.distance(at, objective.at) <= objective.radius - 2
        if unit.kind == "tank":
            return Plan(() if there else self._round_obstacles(at, key), target_kind="tank")
        if self.platoon.leaves_markers(unit) and key not in self.marked:
            self.scouted.add(key)
            return Plan((self._post(unit, key),), rush=self.chance.random() < 0.7)
        if there:
            return Plan(target_kind="sniper" if self.platoon.finds_the_hidden(unit) else None)
        if unit.kind == "sniper" and self._has_a_shot(at):
            return Plan(target_kind=self.chance.choice(("sniper", "mg", "recon")))
        last_dash = (
            self.known.turns_left <= _LAST_TURNS
            and self.known.control.get(key) != self.platoon.side
        )
        return Plan((self._post(unit, key),), rush=last_dash)

    def lying_low(self, unit: Unit, plan: Plan) -> Plan:
        """O17: a shot would show Recon to every gun, so while it is needed it fires only close."""
        needed = len(self.marked) < len(self.table.objectives)
        if unit.kind == "recon" and needed and self.known.turns_left > _LAST_TURNS:
            return replace(plan, within=self.known.tables.distances.no_hiding)
        return plan

    def _must_keep_in_touch(self, unit: Unit) -> bool:
        """O5: cards reach only those within a leader's ruler."""
        leads = unit.kind in ("sgt", "cmd") and not self.platoon.leaves_markers(unit)
        return self.known.by_cards and leads and bool(self.goals)

    def _worth(self, unit: Unit, at: Point, key: str) -> float:
        objective, route = self.table.objectives[key], self.platoon.plan(unit).route
        threats = sum(ruler.distance(seen.at, objective.at) <= _THREAT for seen in self.enemies)
        held = self.known.control.get(key) == self.platoon.side
        worth: float = objective.points * (_TO_GUARD * bool(threats) if held else _TO_TAKE)
        unmarked = key not in self.marked and key not in self.scouted
        if unit.follows_markers:
            worth -= _TO_MARK * unmarked
        elif self.platoon.leaves_markers(unit):
            worth += _TO_MARK * (unmarked and unit.kind != "tank")
            if unit.kind == "recon" and self.known.turns_left > _LAST_TURNS:
                worth -= _EXPOSED * self._lead(objective.at)
        else:
            worth -= _CROWDED * threats
        if self.known.by_cards:
            worth += _CROWDED * self.sent[key] * _TOGETHER
        if route and ruler.distance(route[-1], objective.at) <= objective.radius:
            worth += _ALREADY_BOUND
        worth += _BY_CHANCE * self.chance.random() - _CROWDED * self.sent[key]
        return worth - ruler.distance(at, objective.at)

    def _lead(self, at: Point) -> float:
        """How much further a place is from the nearest Team than a Team's rifles reach."""
        gaps = (ruler.distance(at, stand.at) for stand in self.platoon.on_their_feet("team"))
        return max(min(gaps, default=0) - self.known.tables.ranges.team, 0)

    def _has_a_shot(self, at: Point) -> bool:
        return any(
            ruler.distance(at, seen.at) <= self.known.tables.ranges.sniper
            and self.known.enemy.kind(seen) != "tank"
            and self.table.in_sight(at, seen.at)
            for seen in self.enemies
        )

    def _behind(self, troops: list[Point], gap: float) -> Point:
        post = ruler.shifted(ruler.middle(troops), self.platoon.forward, -gap)
        return self.table.kept_on(ruler.roughly(post))

    def _post(self, unit: Unit, key: str) -> Point:
        """A spot near the objective's middle, in cover if it finds one."""
        objective, route = self.table.objectives[key], self.platoon.plan(unit).route
        if route and ruler.distance(route[-1], objective.at) <= objective.radius * _MIDDLE:
            return route[-1]
        spread = objective.radius * _MIDDLE / 2
        spots = (
            self.table.kept_on(ruler.roughly(ruler.shifted(objective.at, way, spread)))
            for way in self.chance.sample(_WAYS, 3)
        )
        return max(
            spots,
            key=lambda at: bool(self.table.cover(at, ruler.shifted(at, self.platoon.forward, 10))),
        )

    def _round_obstacles(self, at: Point, key: str) -> tuple[Point, ...]:
        """A tank's shortest way into the objective's circle, by the corners of what bars it."""
        objective = self.table.objectives[key]
        corners = [
            self.table.kept_on(ruler.roughly((x, y)))
            for area in self.table.obstacles
            for x in (area.west - 2, area.east + 2)
            for y in (area.north - 2, area.south + 2)
        ]
        corners.sort(key=lambda corner: ruler.span(at, corner) + ruler.span(corner, objective.at))
        del corners[_MOST_CORNERS:]
        ways: list[tuple[float, tuple[Point, ...]]] = [(0, (at,))]
        reached = set()
        while ways:
            _, way = heappop(ways)
            if way[-1] in reached or self.table.obstacle(way[-2:]):
                continue
            reached.add(way[-1])
            stop = ruler.toward(objective.at, way[-1], max(objective.radius - 2.5, 0))
            stop = self.table.kept_on(ruler.roughly(stop))
            if not self.table.obstacle((way[-1], stop)):
                return (*way[1:], stop)[:MOST_POINTS]
            gone = ruler.length(way)
            for corner in corners:
                estimate = gone + ruler.span(way[-1], corner) + ruler.span(corner, objective.at)
                heappush(ways, (estimate, (*way, corner)))
        return ()
