"""Where each division goes today.

Infantry mans the line first: it keeps the sectors that face the enemy, and steps into the gaps.
Of the rest, the strongest division picks first among the places worth taking or holding. A place
is worth less for each day's march to it, and for each division that has picked it already.
"""

from collections import Counter
from random import Random

from fieldpost.rulesets.konrad.computer.appreciation import HORIZON, Appreciation, marches_to
from fieldpost.rulesets.konrad.model.command import MOST_DIVISIONS

_PER_MARCH = 0.62
_PER_RIVAL = {"take": 0.6, "hold": 0.25}
_KEENNESS = {"take": (0.6, 1.3), "hold": (1.5, 0.8)}
"""Of infantry, and of mobile divisions."""
_BOLDNESS = (1.3, 0.7)
"""Of the side that is behind on objectives, and of the side that is ahead."""
_LEAST_ODDS = (0.5, 1.0)
"""A commander's nerve for the day lies between these."""
_CAUTION = 1.4
"""It multiplies the odds that he wants for an attack that does not lead to his goal."""
_SPENT = 0.55
"""Below this spirit a division stands and rests."""


class Manoeuvre:
    def __init__(self, seen: Appreciation, chance: Random) -> None:
        self.seen, self.chance, self.known = seen, chance, seen.known
        self.command, self.country = seen.known.command, seen.known.country
        self.expected = Counter(self.command.force.positions.values())
        """How many divisions each sector will have to hold."""
        self.moves: dict[str, str] = {}
        """The direction of each division that moves."""
        self.settled: set[str] = set()
        self.boldness = _BOLDNESS[seen.is_ahead()]
        self.goals = self._goals()

    def decide(self) -> dict[str, str]:
        line = self._man_the_line()
        for division in sorted(self.command.divisions, key=lambda name: -self.seen.fire[name]):
            if division not in self.settled and self._is_fresh(division):
                alone = self.expected[self.command.force.positions[division]] == 1
                if division in line and alone:
                    self._seize(division)
                else:
                    self._march(division)
            self.settled.add(division)
        return self.moves

    def _man_the_line(self) -> set[str]:
        """The divisions that hold it already. Spare ones are sent to the gaps beside them."""
        country, command, facing = self.country, self.command, Counter[str]()
        for at, fire in self.seen.enemy.items():
            facing.update(
                {to: round(fire) for to in country.exits[at].values() if self._is_own(to)}
            )
        front = sorted(facing, key=lambda at: (-country.points.get(at, 0), -facing[at]))

        def infantry(at: str) -> list[str]:
            found = (
                division for division in command.stack(at) if not self.seen.is_mobile(division)
            )
            return sorted(found, key=self.seen.fire.__getitem__)

        line = {division for at in front if self._friends(at) for division in infantry(at)[:1]}
        for gap in front:
            spare = [
                division
                for near in country.exits[gap].values()
                for division in infantry(near)
                if division not in line and division not in self.settled
                if self._is_fresh(division) and not self._is_last_guard(near)
            ]
            if spare and not self.expected[gap]:
                self._send(min(spare, key=self.seen.fire.__getitem__), gap)
        return line

    def _seize(self, division: str) -> None:
        """A division leaves its place in the line only for a richer one, or to shorten the line."""
        at, points = self.command.force.positions[division], self.country.points
        for to in self.country.exits[at].values():
            empty = not (self._is_own(to) or to in self.seen.enemy or self.expected[to])
            richer = points.get(to, 0) > points.get(at, 0)
            if empty and (richer or (at not in points and self._is_salient(to))):
                self._send(division, to)
                return

    def _friends(self, at: str) -> int:
        return sum(map(self._is_own, self.country.exits[at].values()))

    def _is_salient(self, at: str) -> bool:
        """Enemy ground that hangs by one sector at most."""
        return not self._is_own(at) and self._friends(at) >= max(len(self.country.exits[at]) - 1, 1)

    def _is_fresh(self, division: str) -> bool:
        return self.seen.spirit[division] >= _SPENT

    def _is_own(self, at: str) -> bool:
        return self.known.control[at] == self.command.side

    def _goals(self) -> dict[str, float]:
        """The enemy's objectives, divisions and salients, and the ground that he threatens."""
        country, goals = self.country, dict[str, float]()
        for at in self.seen.enemy:
            goals[at] = 0.6
            goals |= {to: 0.8 for to in country.exits[at].values() if self._is_own(to)}
        goals |= {
            at: 1.5 for at in country.exits if country.terrain[at].passable and self._is_salient(at)
        }
        for at, points in country.points.items():
            if not self._is_own(at):
                goals[at] = (points + 1) * self.boldness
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
        """A division that is cut off makes for the nearest friendly ground."""
        at, mobile = self.command.force.positions[division], self.seen.is_mobile(division)
        marches = marches_to(self.country, at)
        if self.country.isolated(at, self.command.side, self.known.control):
            return next((home for home in marches if home != at and self._is_own(home)), at)

        def appeal(goal: str) -> float:
            keen = _KEENNESS[self._purpose(goal)][mobile] * self.chance.uniform(0.85, 1.15)
            return self.goals[goal] * keen * _PER_MARCH ** marches[goal]

        goal = max((goal for goal in marches if goal in self.goals), key=appeal, default=at)
        if goal in self.goals:
            self.goals[goal] *= _PER_RIVAL[self._purpose(goal)]
        return goal

    def _march(self, division: str) -> None:
        """Straight for its goal by the weakest way, or else round whatever bars it."""
        at, goal = self.command.force.positions[division], self._choose_goal(division)
        if goal == at or self._is_last_guard(at):
            return
        marches, enemy = marches_to(self.country, goal), self.seen.enemy
        nerve = self.chance.uniform(*_LEAST_ODDS) / self.boldness

        def promise(to: str) -> tuple[int, float, bool, float]:
            return (
                marches.get(to, HORIZON),
                enemy.get(to, 0),
                self._is_own(to),
                self.chance.random(),
            )

        for to in sorted(self.country.exits[at].values(), key=promise):
            nearer = marches.get(to, HORIZON) < marches[at]
            if self.expected[to] >= MOST_DIVISIONS:
                continue
            if to in enemy:
                party = self._attackers(division, to, nerve if nearer else nerve * _CAUTION)
            else:
                party = [division] if nearer or self._outflanks(division, to, goal) else []
            for member in party:
                self._send(member, to)
            if party:
                return

    def _is_last_guard(self, at: str) -> bool:
        """Nobody leaves an objective empty with the enemy at its gates and nothing as rich near."""
        points, near = self.country.points, self.country.exits[at].values()
        besieged = any(to in self.seen.enemy for to in near)
        richest = max((points.get(to, 0) for to in near if not self._is_own(to)), default=0)
        besieged &= any(map(self._is_own, near))
        return self.expected[at] == 1 and besieged and points.get(at, 0) > richest + 1

    def _outflanks(self, division: str, to: str, goal: str) -> bool:
        """Into enemy ground with a friendly flank, or aside from a queue behind the front."""
        if self._is_own(goal):
            return False
        if not self._is_own(to):
            return self._friends(to) > 1
        near = self.country.exits[self.command.force.positions[division]].values()
        return self.seen.enemy.keys().isdisjoint(near)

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
