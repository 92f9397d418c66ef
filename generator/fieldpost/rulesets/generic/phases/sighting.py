"""What each side sees as the turn goes on (M2, M16, M17).

Of a place that it had in sight only for a while, a side learns nothing that came there afterwards.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping

from fieldpost.rulesets.generic.model.army import Army, Profile
from fieldpost.rulesets.generic.model.events import Glimpsed
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.model.state import Position, Sighting
from fieldpost.rulesets.generic.phases.occupation import Occupation

Circle = tuple[str, ...]
"""Sides that share what they see."""


class Watch:
    def __init__(
        self, scenario: Scenario, occupation: Occupation, armies: Mapping[str, Army]
    ) -> None:
        self.scenario, self.occupation, self.armies = scenario, occupation, armies
        self.state = occupation.state
        self.seen: dict[str, set[str]] = {side: set() for side in armies}
        """The places that each side has seen in this turn."""
        self.met: dict[tuple[str, str], tuple[Sighting, list[str]]] = {}
        """By a side and a force that it has just fought: that force, and its units, as it left."""
        self.revealed: list[tuple[str, str, Sighting]] = []
        """What rulings give away: to which side, and in which place."""
        self._passed: dict[tuple[Circle, str], dict[tuple[str, str], Sighting]] = {}
        """The forces that were in each place as it went out of sight."""
        self.post()

    def post(self) -> None:
        """Begin to watch, from where the forces stand, with the teams and links as they are."""
        self._ways = self.scenario.ways(self.state)
        self._circles = {side: self.scenario.circle(self.state, side) for side in self.armies}
        self._eyes = {circle: Counter[str]() for circle in sorted(set(self._circles.values()))}
        self._fields: dict[tuple[str, str], frozenset[str]] = {}
        for side, army in self.armies.items():
            for force in army.forces:
                self.look(side, force)

    def sees(self, side: str, place: str) -> bool:
        return place in self._eyes[self._circles[side]]

    def look(self, side: str, unit: str) -> None:
        """Follow a force that has moved, changed or left the map."""
        army, circle = self.armies[side], self._circles[side]
        eyes, before = self._eyes[circle], self._fields.pop((side, unit), frozenset())
        now = frozenset[str]()
        if force := army.forces.get(unit):
            now = self._fields[side, unit] = self._ways.in_sight(force.at, army.profile(unit).sight)
        eyes.update(now - before)
        for place in before - now:
            eyes[place] -= 1
            if not eyes[place]:
                del eyes[place]
                self._note(circle, place, in_passing=True)

    def glimpses(self, side: str, unit: str, start: str, end: str) -> Iterator[Glimpsed]:
        """MR11: whoever sees a force leave, and cannot see where it goes, reports it."""
        for circle, eyes in self._eyes.items():
            if start in eyes and end not in eyes and side not in circle:
                yield Glimpsed(circle, start, self.sighting(side, self.armies[side].profile(unit)))

    def report(self) -> list[Glimpsed]:
        """Note all that is in sight now. Returns those seen earlier who have since marched on."""
        for side, force in sorted(self._fields):
            self.look(side, force)
        marched_on = [
            glimpse
            for (circle, place), forces in sorted(self._passed.items())
            if place not in self._eyes[circle]
            for glimpse in self._marched_on(circle, place, forces)
        ]
        self._passed = {}
        for circle, eyes in self._eyes.items():
            for place in eyes:
                self._note(circle, place)
        for side, place, sighting in self.revealed:
            position = self.state.sides[side]
            _forget_the_named(position, [sighting])
            position.sightings[place] = (*position.sightings.get(place, ()), sighting)
        return marched_on

    def _marched_on(
        self, circle: Circle, place: str, seen: Mapping[tuple[str, str], Sighting]
    ) -> Iterator[Glimpsed]:
        """MR11: they are taken off the map, or one column would stand on it several times."""
        stayed, gone = set(), []
        for (side, unit), sighting in seen.items():
            army = self.armies[side]
            if unit in army.units and (head := army.force_of(unit)):
                if army.forces[head].at == place:
                    stayed.add((side, head))
                else:
                    gone.append(Glimpsed(circle, place, sighting))
        if gone:
            self._record(circle, place, sorted(stayed), in_passing=True)
        yield from gone

    def sighting(self, side: str, troops: Profile, in_passing: bool = False) -> Sighting:
        size = self.scenario.tables.band(troops.strength)
        return Sighting(side, self.state.turn, troops.types[0], size, in_passing=in_passing)

    def sightings(
        self, watcher: str, forces: Iterable[tuple[str, str]], in_passing: bool = False
    ) -> tuple[Sighting, ...]:
        """M17: one for each side, however many forces it has there, but for those just fought."""
        named, troops = [], dict[str, list[str]]()
        for side, force in sorted(forces):
            met, found = self.met.get((watcher, force)), self.armies[side].troops(force)
            if met and met[1] == found:
                named.append(met[0])
            elif found:
                troops.setdefault(side, []).extend(found)
        armies = self.armies
        return (
            *named,
            *(self.sighting(s, armies[s].profile_of(troops[s]), in_passing) for s in troops),
        )

    def _note(self, circle: Circle, place: str, in_passing: bool = False) -> None:
        others = [found for found in self.occupation.forces(place) if found[0] not in circle]
        self._record(circle, place, others, in_passing)
        if in_passing:
            self._passed[circle, place] = {
                (side, unit): self.sighting(side, troops)
                for side, unit in others
                if (troops := self.armies[side].profile(unit)).strength
            }
        for side in circle:
            self.seen[side].add(place)
            if holder := self.state.control.get(place):
                self.state.sides[side].control[place] = holder

    def _record(
        self, circle: Circle, place: str, others: list[tuple[str, str]], in_passing: bool
    ) -> None:
        for side in circle:
            position = self.state.sides[side]
            if others and (sightings := self.sightings(side, others, in_passing)):
                _forget_the_named(position, sightings)
                position.sightings[place] = sightings
            else:
                position.sightings.pop(place, None)


def _forget_the_named(position: Position, fresh: Iterable[Sighting]) -> None:
    """A force that is known by name is in one place only."""
    if named := {sighting.unit for sighting in fresh if sighting.unit}:
        forget(position, lambda sighting: sighting.unit in named)


def forget(position: Position, is_stale: Callable[[Sighting], bool]) -> None:
    for place, sightings in list(position.sightings.items()):
        if kept := tuple(sighting for sighting in sightings if not is_stale(sighting)):
            position.sightings[place] = kept
        else:
            del position.sightings[place]
