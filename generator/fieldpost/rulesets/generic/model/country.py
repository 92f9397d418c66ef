"""The map, checked and indexed (M3, M4)."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from fieldpost.core.geometry import LinkedPlaces
from fieldpost.core.grid import Grid
from fieldpost.core.hexes import Hexes
from fieldpost.core.problems import nearest, quoted, suggest
from fieldpost.core.words import Names, fold
from fieldpost.rulesets.generic.model.tables import OPEN

Pair = tuple[str, str]


def pair(one: str, other: str) -> Pair:
    return (one, other) if one < other else (other, one)


@dataclass(frozen=True, slots=True)
class Link:
    ends: Pair
    kind: str
    length: float = 1


@dataclass(frozen=True, slots=True)
class Place:
    terrain: str = OPEN
    name: str = ""
    """Its second name, beside its key."""
    points: int = 0
    held_by: str | None = None
    supplies: tuple[str, ...] = ()


@dataclass(frozen=True)
class Country:
    geometry: Hexes | Grid | LinkedPlaces
    places: Mapping[str, Place]
    links: tuple[Link, ...] = ()
    edges: tuple[Link, ...] = ()

    @cached_property
    def beside(self) -> Mapping[str, tuple[str, ...]]:
        """The hexes or squares that touch each. Linked places touch nothing."""
        if isinstance(self.geometry, LinkedPlaces):
            return dict.fromkeys(self.places, ())
        return self.geometry.beside

    @property
    def is_grid(self) -> bool:
        return not isinstance(self.geometry, LinkedPlaces)

    @cached_property
    def objectives(self) -> dict[str, int]:
        return {key: place.points for key, place in sorted(self.places.items()) if place.points}

    @cached_property
    def names(self) -> Names[str]:
        return Names((key, [place.name], key) for key, place in self.places.items())

    def label(self, key: str) -> str:
        """`Brill`, or `The Bridge (0503)`."""
        name = self.places[key].name
        return f"{name} ({key})" if name and name != key else key

    def find(self, written: str) -> str | None:
        """The place with this key or name. A spreadsheet drops the 0 from `0304`."""
        if written in self.places:
            return written
        if self.is_grid and (padded := written.zfill(4)) in self.places:
            return padded
        length, bearers = self.names.leading(words := fold(written))
        return next(iter(bearers)) if length == len(words) and len(bearers) == 1 else None

    def lacks(self, written: str) -> tuple[str, str]:
        """The message and the fix for a place that is not on the map."""
        message = f"{quoted(written)} is not on the map"
        names = [place.name for place in self.places.values() if place.name]
        if not self.is_grid:
            return message, suggest(written, [*self.places, *names])
        if close := nearest(written, names):
            return message, f"did you mean {close}?"
        return message, f"give a column and a row, from 0101 to {max(self.places)}"
