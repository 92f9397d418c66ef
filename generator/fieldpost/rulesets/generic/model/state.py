"""What play has changed."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, PlainSerializer

from fieldpost.core.turn import Request
from fieldpost.core.view import Result
from fieldpost.gamekit.records import copied, grouped
from fieldpost.rulesets.generic.model.country import Link, Pair

Stance = Literal["attack", "cautious", "evade"]
_BETWEEN = "; "


def _listed(written: Any) -> Any:
    return written.split(_BETWEEN) if written and isinstance(written, str) else written or ()


def _by_holder(control: dict[str, str]) -> dict[str, str]:
    held = grouped((control[place], place) for place in sorted(control))
    return {side: _BETWEEN.join(held[side]) for side in sorted(held)}


def _by_place(held: dict[str, str]) -> dict[str, str]:
    return {place: side for side, places in held.items() for place in _listed(places)}


# The record writes many places as one line of text, which is far quicker to store than a list.
Places = Annotated[
    tuple[str, ...], BeforeValidator(_listed), PlainSerializer(lambda keys: _BETWEEN.join(keys))
]
Control = Annotated[dict[str, str], BeforeValidator(_by_place), PlainSerializer(_by_holder)]


@dataclass(frozen=True, slots=True)
class Unit:
    """A unit as it was raised. One without a `type` is only a heading over others."""

    id: str
    side: str
    name: str
    parent: str | None = None
    type: str = ""
    strength: int = 0
    counts: dict[str, int] = field(default_factory=dict)
    """M7: such as guns."""
    notes: dict[str, str] = field(default_factory=dict)
    formation: str = ""
    """The force that it starts in."""
    start: str = ""
    arrives: int = 0


@dataclass(slots=True)
class Force:
    """Where a force is, and its standing order."""

    at: str
    came_from: str = ""
    goals: Places = ()
    """The places that it has still to go by, and last the end of its march."""
    route: Places = ()
    stance: Stance = "attack"
    joins: str = ""
    toward: str = ""
    paid: Fraction = Fraction()
    """M9: of the cost of the link to `toward`."""
    unsupplied: bool = False


@dataclass(frozen=True, slots=True)
class Sighting:
    """M17: one side's troops in a place. `unit` and `name` come from a battle or a ruling."""

    side: str
    turn: int
    type: str = ""
    size: tuple[int, int] | None = None
    """The least and the most that it may be. A most of 0 is no limit."""
    unit: str = ""
    name: str = ""
    in_passing: bool = False
    """It was out of sight again before the turn ended."""


@dataclass(slots=True)
class Position:
    """One side's affairs. The side knows everything in here."""

    forces: dict[str, Force] = field(default_factory=dict)
    due: tuple[str, ...] = ()
    added: tuple[Unit, ...] = ()
    gone: tuple[str, ...] = ()
    """Taken away by a ruling."""
    parents: dict[str, str | None] = field(default_factory=dict)
    """These three hold only what differs from the unit as it was raised."""
    strengths: dict[str, int] = field(default_factory=dict)
    counts: dict[str, dict[str, int]] = field(default_factory=dict)
    losses: dict[str, int] = field(default_factory=dict)
    sightings: dict[str, tuple[Sighting, ...]] = field(default_factory=dict)
    watched: Places = ()
    control: Control = field(default_factory=dict)
    """Who holds each place, for all that the side has seen."""
    gained: Places = ()
    seen_lost: dict[str, int] = field(default_factory=dict)
    """The strength that it has seen each other side lose."""
    destroyed: int = 0
    """M22: the enemy strength to its credit."""
    awarded: int = 0

    def copy(self) -> "Position":
        """Sightings and counts are replaced and never altered, so the copy shares them."""
        return copied(self, forces={key: copied(force) for key, force in self.forces.items()})


@dataclass(frozen=True, slots=True)
class Courier:
    """A letter on its way. It is `at` no place until its writer has a force to send it from."""

    writer: str
    reader: str
    turn: int
    number: int
    text: str
    at: str = ""
    toward: str = ""
    paid: Fraction = Fraction()


@dataclass(slots=True)
class State:
    turn: int
    sides: dict[str, Position]
    teams: dict[str, str] = field(default_factory=dict)
    """Of the sides that have one."""
    control: Control = field(default_factory=dict)
    gained: Places = ()
    shared: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """M12: the sides in each place that holds several, in the order in which they came."""
    opened: tuple[Link, ...] = ()
    cut: tuple[Pair, ...] = ()
    couriers: tuple[Courier, ...] = ()
    requests: tuple[Request, ...] = ()
    result: Result | None = None

    def copy(self) -> "State":
        return copied(self, sides={side: each.copy() for side, each in self.sides.items()})

    def team(self, side: str) -> tuple[str, ...]:
        """M1: a side and its allies, in alphabetical order."""
        name = self.teams.get(side)
        return tuple(sorted(s for s in self.teams if self.teams[s] == name)) if name else (side,)
