"""What play has changed. It holds ids and squares, never names."""

from dataclasses import dataclass, field
from typing import Literal

from fieldpost.core.view import Result
from fieldpost.gamekit.records import copied
from fieldpost.rulesets.gettysburg.model.army import Unit

Departure = Literal["destroyed", "captured", "exited", "removed"]
Points = Literal["combat", "headquarters", "exits", "rulings"]


@dataclass(slots=True)
class Sighting:
    """An enemy unit as it was last identified. A ruling may withhold its `strength`."""

    at: str
    turn: int
    strength: int | None = None


@dataclass(slots=True)
class Glimpse:
    """Unknown enemy troops in a square. A ruling may give away their `type`."""

    turn: int
    type: str = ""


@dataclass(slots=True)
class Position:
    """One side's affairs. The side knows everything in here."""

    at: dict[str, str] = field(default_factory=dict)
    losses: dict[str, int] = field(default_factory=dict)
    gone: dict[str, Departure] = field(default_factory=dict)
    entering: list[str] = field(default_factory=list)
    """Those that have spent a point of the open turn on entering."""
    dealt: dict[str, str] = field(default_factory=dict)
    """The unit that marches in each slot, where that is not the scenario's."""
    roads: dict[str, str] = field(default_factory=dict)
    """The road chosen for each slot, likewise."""
    owed: int = 0
    """The combat value that must leave to defend Washington."""
    points: dict[Points, int] = field(default_factory=dict)
    casualties: int = 0
    """Those that everyone has seen."""
    seen: dict[str, Sighting] = field(default_factory=dict)
    """The enemy's units as they were last met. Meeting is mutual, so this is public (GR28)."""
    revealed: dict[str, Sighting] = field(default_factory=dict)
    """Those that a ruling has given away, which the enemy does not know."""
    glimpses: dict[str, Glimpse] = field(default_factory=dict)
    control: dict[str, str] = field(default_factory=dict)
    """Who last held each objective, for all that the side has seen."""

    def sightings(self) -> dict[str, Sighting]:
        """The latest word of each enemy unit."""
        return self.seen | self.revealed if self.revealed else self.seen

    def stacks(self) -> dict[str, list[str]]:
        stacks: dict[str, list[str]] = {}
        for unit, square in self.at.items():
            stacks.setdefault(square, []).append(unit)
        return stacks


@dataclass(slots=True)
class State:
    turn: int
    sides: dict[str, Position]
    control: dict[str, str] = field(default_factory=dict)
    public_control: dict[str, str] = field(default_factory=dict)
    added: tuple[Unit, ...] = ()
    result: Result | None = None

    def copy(self) -> "State":
        """Sightings and glimpses are replaced and never altered, so the copy shares them."""
        return copied(self, sides={side: copied(own) for side, own in self.sides.items()})
