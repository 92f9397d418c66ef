"""What happened in a turn, with the figures that explain it, and who knows of it (GR28)."""

from dataclasses import dataclass, field
from typing import Literal

from fieldpost.gamekit.events import Belief, Event, PublicEvent, SideEvent

Halt = Literal[
    "arrived",
    "exited",
    "attacked",
    "joined",
    "spent",
    "crowded",
    "pinned",
    "late",
    "escorted",
    "unescorted",
]
Upshot = Literal[
    "held",
    "gone",
    "late",
    "dealt",
    "rerouted",
    "defended",
    "overruled",
    "unattacked",
    "supported",
    "bombarded",
    "no-target",
    "out-of-range",
    "engaged",
    "removed",
    "unneeded",
]


class Initiative(Event):
    first: str
    by: Literal["receipt", "die", "ruling"]


class Paralysis(SideEvent):
    """G10."""


class Default(SideEvent):
    units: tuple[str, ...]
    why: str
    rule: str | None = None


class March(SideEvent):
    """`path` is the way that the unit went, and `ordered` the way asked for, if that differs."""

    unit: str
    order: str
    path: tuple[str, ...]
    spent: int
    halt: Halt = "arrived"
    ordered: tuple[str, ...] = ()


class Obeyed(SideEvent):
    """The upshot of an order that is no march."""

    unit: str
    order: str
    upshot: Upshot


class Unsupported(SideEvent):
    """An artillery tactic that became Linear. It would tell the enemy of guns on the way."""

    at: str
    tactic: str


class Removal(SideEvent):
    unit: str
    value: int
    by: Literal["order", "referee", "escort"]


class Arrival(SideEvent):
    """A unit that is due in the next turn. It enters unless it `waits` for something."""

    unit: str
    road: str
    at: str
    waits: Literal["", "room", "enemy", "escort"] = ""


class Taken(Belief):
    """An objective that `audience` has seen change hands."""

    at: str
    side: str


class Exit(PublicEvent):
    side: str
    unit: str
    road: str
    value: int
    points: int = 0


@dataclass(slots=True)
class Fighter:
    """`origin` is where an attacker came from or a gun stands, and `to` where it fell back."""

    unit: str
    strength: int
    origin: str = ""
    loses: int = 0
    to: str = ""


@dataclass(slots=True)
class Force:
    side: str
    units: list[Fighter] = field(default_factory=list)
    guns: list[Fighter] = field(default_factory=list)
    tactic: str = ""

    @property
    def strength(self) -> int:
        return sum([fighter.strength for fighter in self.units + self.guns])

    @property
    def in_the_square(self) -> int:
        """Its strength without the guns that stand off."""
        return sum([fighter.strength for fighter in self.units])

    @property
    def losses(self) -> int:
        return sum([fighter.loses for fighter in self.units])


class Combat(PublicEvent):
    """Until it is fought it has no tactics, no die and no winner."""

    at: str
    attack: Force
    defence: Force
    odds: str = ""
    modifiers: dict[str, int] = field(default_factory=dict)
    die: int | None = None
    result: str = ""
    winner: str | None = None
    cornered: bool = False
    """The defenders meant to give up the square, and had no room to."""

    def force(self, side: str) -> Force:
        return self.attack if self.attack.side == side else self.defence


class Bombardment(PublicEvent):
    at: str
    attack: Force
    defence: Force
    modifiers: dict[str, int]
    die: int


class Destroyed(PublicEvent):
    side: str
    unit: str
    at: str
    points: int
    how: Literal["losses", "trapped", "captured"]


class Ended(PublicEvent):
    """`awarded` are the objectives that nobody ever occupied, and whose line they lay behind."""

    awarded: dict[str, str] = field(default_factory=dict)
