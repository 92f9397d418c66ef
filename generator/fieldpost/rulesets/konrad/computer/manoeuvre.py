"""Where each division goes today.

The strongest division picks first among the places worth taking or holding. A place is worth less
for each day's march to it, and for each division that has picked it already.
"""

from collections import Counter
from random import Random

from fieldpost.rulesets.konrad.computer.appreciation import Appreciation, marches_to
from fieldpost.rulesets.konrad.model.command import MOST_DIVISIONS

_PER_MARCH = 0.62
_PER_RIVAL = {"take": 0.6, "hold": 0.25}
_KEENNESS = {"take": (0.6, 1.3), "hold": (1.5, 0.8)}
"""Of infantry, and of mobile divisions."""
_LEAST_ODDS = (0.75, 1.25)
"""A commander's nerve for the day lies between these."""
_SPENT = 0.55
"""Below this spirit a division stands and rests."""


class Manoeuvre:
    def __init__(self, seen: Appreciation, whim: Random) -> None:
        self.seen, self.whim, self.known = seen, whim, seen.known
        self.command, self.country = seen.known.command, seen.known.country
        self.expected = Counter(self.command.force.positions.values())
        """How many divisions each sector will have to hold."""
        self.moves: dict[str, str] = {}
        """The direction of each division that moves."""
        self.settled: set[str] = set()
        self.goals = self._goals()

    def decide(self) -> dict[str, str]:
        for division in sorted(self.command.divisions, key=lambda name: -self.seen.fire[name]):
            if division not in self.settled and self._is_fresh(division):
                self._march(division)
            self.settled.add(division)
        return self.moves

    def _is_fresh(self, division: str) -> bool:
        return self.seen.spirit[division] >= _SPENT

    def _is_own(self, at: str) -> bool:
        return self.known.control[at] == self.command.side

    def _goals(self) -> dict[str, float]:
        """The enemy's objectives and divisions, and one's own ground that he threatens."""
        country, goals = self.country, dict[str, float]()
        for at in self.seen.enemy:
            goals[at] = 0.6
            goals |= {to: 0.8 for to in country.exits[at].values() if self._is_own(to)}
        for at, points in country.points.items():
            if not self._is_own(at):
                goals[at] = points + 1
            elif threat := self._threat(at):
                goals[at] = (points + 1) * threat
        return goals

    def _threat(self, at: str) -> float:
        exits, enemy = self.country.exits, self.seen.enemy
        near = list(exits[at].values())
        if any(to in enemy for to in near):
            return 1.3
        if any(far in enemy for to in near for far in exits[to].values()):
            return 0.7
        return 0.5 * any(not self._is_own(to) for to in near)

    def _purpose(self, goal: str) -> str:
        return "hold" if self._is_own(goal) else "take"

    def _choose_goal(self, division: str) -> str:
        at, mobile = self.command.force.positions[division], self.seen.is_mobile(division)
        marches = marches_to(self.country, at)

        def appeal(goal: str) -> float:
            keen = _KEENNESS[self._purpose(goal)][mobile] * self.whim.uniform(0.85, 1.15)
            return self.goals[goal] * keen * _PER_MARCH ** marches[goal]

        goal = max((goal for goal in self.goals if goal in marches), key=appeal, default=at)
        if goal in self.goals:
            self.goals[goal] *= _PER_RIVAL[self._purpose(goal)]
        return goal

    def _march(self, division: str) -> None:
        at, goal = self.command.force.positions[division], self._choose_goal(division)
        if goal == at or self._is_last_guard(at):
            return
        marches, exits = marches_to(self.country, goal), self.country.exits[at]
        nearer = [way for way, to in exits.items() if marches[to] < marches[at]]
        nearer.sort(key=lambda way: (self.seen.enemy.get(exits[way], 0), self.whim.random()))
        flanks = [way for way, to in exits.items() if way not in nearer and not self._is_own(to)]
        nerve = self.whim.uniform(*_LEAST_ODDS)
        for way in (*nearer, *flanks):
            to = exits[way]
            if self.expected[to] >= MOST_DIVISIONS:
                continue
            if to not in self.seen.enemy:
                if way in nearer or self._outflanks(to, goal):
                    self._send(division, to)
                    return
            elif way in nearer and (attackers := self._attackers(division, to, nerve)):
                for attacker in attackers:
                    self._send(attacker, to)
                return

    def _is_last_guard(self, at: str) -> bool:
        """Nobody leaves an objective empty with the enemy at its gates and nothing richer near."""
        points, near = self.country.points, self.country.exits[at].values()
        besieged = any(to in self.seen.enemy for to in near)
        richest = max((points.get(to, 0) for to in near if not self._is_own(to)), default=0)
        return besieged and points.get(at, 0) > richest + 2

    def _outflanks(self, to: str, goal: str) -> bool:
        return self._purpose(goal) == "take" and not self.expected[to]

    def _attackers(self, division: str, at: str, nerve: float) -> list[str]:
        """Alone if it is much the stronger, else with a neighbour, or not at all."""
        seen, party = self.seen, [division]
        if self.expected[at]:
            return party
        helpers = [
            other
            for near in self.country.exits[at].values()
            for other in self.command.stack(near)
            if other != division and other not in self.settled
            if self._is_fresh(other) and not self._is_last_guard(near)
        ]
        if helpers and seen.odds(party, at) < 2 * nerve:
            party.append(max(helpers, key=seen.fire.__getitem__))
        return party if seen.odds(party, at) >= nerve else []

    def _send(self, division: str, to: str) -> None:
        at = self.command.force.positions[division]
        self.moves[division] = next(w for w, end in self.country.exits[at].items() if end == to)
        self.settled.add(division)
        self.expected[to] += 1
        if to not in self.seen.enemy:
            self.expected[at] -= 1
