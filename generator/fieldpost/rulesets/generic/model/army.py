"""One side's tree of units as it now stands (M6, M7)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from fieldpost.core.words import Names
from fieldpost.rulesets.generic.model.state import Position, Unit
from fieldpost.rulesets.generic.model.tables import Tables, exact


@dataclass(frozen=True, slots=True)
class Profile:
    """What some troops come to, taken together."""

    strength: int
    power: Fraction
    speed: Fraction
    sight: int
    types: tuple[str, ...]
    """The most numerous first."""


class Army:
    """It holds nothing of any other side. Every change to the tree goes through it."""

    def __init__(
        self, side: str, raised: Mapping[str, Unit], position: Position, tables: Tables
    ) -> None:
        self.side, self.position, self.tables = side, position, tables
        self.forces = position.forces
        self.units = {**raised, **{unit.id: unit for unit in position.added}}
        for unit in position.gone:
            del self.units[unit]
        self.due = set(position.due)
        self._children: dict[str | None, list[str]] = {}
        for unit in self.units:
            self._children.setdefault(self.parent(unit), []).append(unit)
        self._profiles: dict[str, Profile] = {}

    @cached_property
    def names(self) -> Names[str]:
        return Names((unit.id, [unit.name], unit.id) for unit in self.units.values())

    def name(self, unit: str) -> str:
        return self.units[unit].name

    def parent(self, unit: str) -> str | None:
        return self.position.parents.get(unit, self.units[unit].parent)

    def children(self, unit: str | None) -> list[str]:
        return self._children.get(unit, [])

    def strength(self, unit: str) -> int:
        """Its own, without those beneath it."""
        return self.position.strengths.get(unit, self.units[unit].strength)

    def counts(self, unit: str) -> dict[str, int]:
        return self.position.counts.get(unit, self.units[unit].counts)

    def line(self, unit: str) -> Iterator[str]:
        """A unit, and each above it."""
        above: str | None = unit
        while above:
            yield above
            above = self.parent(above)

    def tree(self, top: str | None = None) -> Iterator[str]:
        """A unit and all beneath it, or the whole army, with parents before their children."""
        waiting = [top] if top else self.children(None)[::-1]
        while waiting:
            yield (unit := waiting.pop())
            waiting += reversed(self.children(unit))

    def members(self, top: str) -> list[str]:
        """A unit, and all beneath it that have arrived and have no place of their own."""
        found, waiting = [], [top]
        while waiting:
            found.append(unit := waiting.pop())
            below = reversed(self.children(unit))
            waiting += (each for each in below if each not in self.forces and each not in self.due)
        return found

    def troops(self, top: str) -> list[str]:
        """Those of its members that have any strength."""
        return [unit for unit in self.members(top) if self.strength(unit)]

    def force_of(self, unit: str) -> str | None:
        """The force that a unit is with, if it is on the map."""
        if unit in self.due:
            return None
        return next((each for each in self.line(unit) if each in self.forces), None)

    def formation(self, unit: str) -> str:
        """MR6: whose commander gives a unit its orders."""
        above = self.line(self.force_of(unit) or unit)
        found = (each for each in above if self.units[each].formation == each)
        return next(found, self.units[unit].formation)

    @property
    def headquarters(self) -> str | None:
        """M18: the first listed force, or the one that it has joined."""
        heads = (unit for unit in self.units.values() if unit.formation == unit.id)
        listed = [*(unit.id for unit in heads), *self.units]
        return next(filter(None, map(self.force_of, listed)), None)

    def profile(self, top: str) -> Profile:
        if top not in self._profiles:
            self._profiles[top] = self.profile_of(self.troops(top))
        return self._profiles[top]

    def profile_of(self, troops: Iterable[str]) -> Profile:
        strengths: Counter[str] = Counter()
        for unit in troops:
            strengths[self.units[unit].type] += self.strength(unit)
        types = {name: self.tables.types[name] for name in strengths}
        return Profile(
            strengths.total(),
            sum((exact(types[name].power) * strengths[name] for name in types), Fraction()),
            exact(min((each.speed for each in types.values()), default=0)),
            max((each.sight for each in types.values()), default=0),
            tuple(sorted(types, key=lambda name: (-strengths[name], name))),
        )

    def reorganised(self, unit: str) -> None:
        """Forget what was worked out for a unit and those above it, and their routes (MR3)."""
        for each in self.line(unit):
            self._profiles.pop(each, None)
        if force := self.force_of(unit):
            self.forces[force].route = ()

    def put_under(self, unit: str, parent: str | None) -> None:
        self.reorganised(unit)
        self._children[self.parent(unit)].remove(unit)
        self.position.parents[unit] = parent
        self._children.setdefault(parent, []).append(unit)
        self.reorganised(unit)

    def set_strength(self, unit: str, strength: int, counts: Mapping[str, int]) -> None:
        """A unit with no strength has lost all that it carried."""
        self.position.strengths[unit] = strength
        left = {name: count if strength else 0 for name, count in counts.items()}
        if left != self.counts(unit):
            self.position.counts[unit] = left
        self.reorganised(unit)

    def lose(self, unit: str, strength: int, counts: Mapping[str, int]) -> None:
        """A negative loss gives strength back."""
        if strength or any(counts.values()):
            had, losses = self.counts(unit), self.position.losses
            left = {
                name: max(had.get(name, 0) - counts.get(name, 0), 0) for name in had | {**counts}
            }
            self.set_strength(unit, self.strength(unit) - strength, left)
            losses[unit] = max(losses.get(unit, 0) + strength, 0)

    def enlist(self, unit: Unit) -> None:
        """It is due until it is brought on."""
        self.position.added += (unit,)
        self.position.due += (unit.id,)
        self.units[unit.id] = unit
        self.due.add(unit.id)
        self._children.setdefault(unit.parent, []).append(unit.id)

    def bring_on(self, units: Iterable[str]) -> None:
        for unit in units:
            self.due.remove(unit)
            self.reorganised(unit)
        self.position.due = tuple(sorted(self.due))

    def strike_off(self, unit: str) -> None:
        """Take a unit off the rolls. Any beneath it pass to its parent."""
        for child in list(self.children(unit)):
            self.put_under(child, self.parent(unit))
        self.bring_on({unit} & self.due)
        self.reorganised(unit)
        self._children[self.parent(unit)].remove(unit)
        self.position.gone += (unit,)
        del self.units[unit]
