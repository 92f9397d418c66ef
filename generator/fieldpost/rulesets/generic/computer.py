"""The computer player. It knows what a person on its side would know, and writes no letters.

Each force in turn, the strongest first, takes the aim that is worth most for the march: a place
with points to take or to guard, a weaker enemy, or its supplies. It counts on those sent before.
"""

from collections import defaultdict
from collections.abc import Iterator
from heapq import nsmallest
from math import dist
from random import Random

from fieldpost.core.orders import Order
from fieldpost.rulesets.generic.model.known import Known
from fieldpost.rulesets.generic.model.state import Sighting, Stance
from fieldpost.rulesets.generic.orders.kinds import March

_AIMS_WEIGHED = 6
_REMEMBERED = 3
"""The turns for which a sighting is believed."""
_SAFE_ODDS = 1.3


def computer_orders(known: Known, chance: Random) -> list[Order]:
    plan, army = _Plan(known, chance), known.army
    forces = sorted(army.forces, key=lambda unit: (-army.profile(unit).power, unit))
    return [plan.order(unit) for unit in forces]


class _Plan:
    def __init__(self, known: Known, chance: Random) -> None:
        self.known, self.chance, self.army = known, chance, known.army
        self.places, self.control = known.country.places, known.army.position.control
        self.enemy: dict[str, float] = {}
        for place, sightings in sorted(known.army.position.sightings.items()):
            fresh = [s for s in sightings if known.turn - s.turn <= _REMEMBERED]
            if power := sum(self._power(s) for s in fresh if s.side not in known.team):
                self.enemy[place] = power
        self.sent = defaultdict[str, float](float)
        self.blow = max(known.country.objectives.values(), default=1) / 10
        """What it is worth to beat an enemy, wherever he is."""
        self.depots = [key for key, place in self.places.items() if known.side in place.supplies]
        self.aims = sorted({*known.country.objectives, *self.enemy})

    def order(self, unit: str) -> March:
        force, troops = self.army.forces[unit], self.army.profile(unit)
        weighed = self._weighed(unit) if troops.speed else ()
        _, goal = max(weighed, default=(0, force.at))
        self.sent[goal] += float(troops.power)
        route = self.known.going(unit).route(force.at, [goal]) or ()
        ahead = route[: int(troops.speed) + 1]
        stance: Stance = "attack"
        if any(self._defence(at) > max(self.sent[at], float(troops.power)) for at in ahead):
            stance = "cautious"
        elif not route and self._threat(force.at) > 2 * self.sent[goal]:
            stance = "evade"
        return March(unit, (goal,) if route else (), stance, command=self.army.formation(unit))

    def _weighed(self, unit: str) -> Iterator[tuple[float, str]]:
        known, force, troops = self.known, self.army.forces[unit], self.army.profile(unit)
        centres, going = known.country.geometry.centres, known.going(unit)
        worth = {aim: self._worth(aim, float(troops.power)) for aim in self.aims}
        if force.unsupplied:
            worth |= dict.fromkeys(self.depots, max([1.0, *worth.values()]))
        aims = [aim for aim, value in worth.items() if value]
        if not aims:
            scouted = force.goals[-1] if force.goals else self.chance.choice(list(centres))
            aims, worth = [scouted], {scouted: 1}
        for aim in nsmallest(_AIMS_WEIGHED, aims, lambda at: dist(centres[at], centres[force.at])):
            if (cost := going.distance(force.at, aim)) is not None:
                turns = float(cost / troops.speed)
                if turns <= known.last_turn - known.turn + 1:
                    steadiness = 1.3 if force.goals[-1:] == (aim,) else 1
                    yield worth[aim] * steadiness * self.chance.uniform(0.7, 1.3) / (1 + turns), aim

    def _worth(self, aim: str, power: float) -> float:
        points, sent = self.places[aim].points, self.sent[aim]
        needed = self._defence(aim) * _SAFE_ODDS
        if self.control.get(aim) in self.known.team and not needed:
            threat = self._threat(aim)
            return points * (0.9 if threat > sent else 0 if sent else 0.2)
        if sent > needed:
            return points * 0.15
        return (points + self.blow) * min(1.0, (sent + power) / (needed or 1)) ** 3

    def _power(self, seen: Sighting) -> float:
        least, most = seen.size or (1, 1)
        kind = self.known.ways.tables.types.get(seen.type)
        return float((least * (most or 2 * least)) ** 0.5 * (kind.power if kind else 1))

    def _defence(self, place: str) -> float:
        terrain = self.known.ways.terrains[self.places[place].terrain]
        return self.enemy.get(place, 0) * terrain.defence

    def _threat(self, place: str) -> float:
        return sum(self.enemy.get(near, 0) for near in (place, *self.known.ways.beside[place]))
