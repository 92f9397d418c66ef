"""What happens in a turn. Every deed belongs to the `Activated` before it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from fieldpost.core.board import Point
from fieldpost.rulesets.orbat.model.state import Plan
from fieldpost.rulesets.orbat.model.tables import ArmourFace, CombatFace, MedicFace, Weapon

Reason = Literal[
    "wounded",
    "grounded",
    "nothing-to-do",
    "holding-fire",
    "no-marker",
    "troops-behind",
    "sergeant-leads",
    "nobody-to-help",
    "ricochet",
    "track-lost",
    "no-action",
    "no-target",
    "no-route",
    "obstacle",
    "at-the-edge",
]


class Roll(NamedTuple):
    die: Literal["order", "abc", "choice", "tank", "track", "card"]
    pips: int
    face: str


@dataclass(frozen=True, slots=True)
class Opened:
    roll: int
    side: str


@dataclass(frozen=True, slots=True)
class Ordered:
    """A unit's standing order changed."""

    unit: str
    plan: Plan


@dataclass(frozen=True, slots=True)
class Late:
    side: str


@dataclass(frozen=True, slots=True)
class Unchanged:
    """A unit kept its standing order, for want of a usable new one."""

    unit: str
    why: str
    rule: str | None = None


@dataclass(frozen=True, slots=True)
class Activated:
    step: int
    side: str
    rolls: tuple[Roll, ...] = ()
    units: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Moved:
    unit: str
    path: tuple[Point, ...]
    markers: int = 0
    manner: Literal["ordered", "withdrawing", "helping", "carrying", "closing-up"] = "ordered"


@dataclass(frozen=True, slots=True)
class Idle:
    unit: str
    reason: Reason


class CoverRoll(NamedTuple):
    terrain: str
    needs: int
    pips: int
    ruins: bool
    """It is a tank's roll under O30."""


@dataclass(frozen=True, slots=True)
class Shot:
    """OH13: both sides see all of this, so it is public."""

    firer: str
    target: str
    line: tuple[Point, Point]
    weapon: Weapon
    effect: Literal[CombatFace, ArmourFace, "covered"]
    roll: int | None = None
    cover: CoverRoll | None = None
    fatal: bool = False
    tokens: tuple[str, ...] = ()
    """The target's, afterwards."""
    returned: bool = False
    armour: bool = False
    """The target is a tank."""

    @property
    def outcome(self) -> str:
        """What came of it. A man who lies wounded cannot be grounded."""
        if self.fatal:
            return "destroyed" if self.armour else "killed"
        return "already down" if self.effect == "grounded" and "W" in self.tokens else self.effect


@dataclass(frozen=True, slots=True)
class Tended:
    unit: str
    stand: str
    roll: int
    effect: MedicFace


@dataclass(frozen=True, slots=True)
class Recovered:
    """The medic `unit` brought a stand back."""

    unit: str
    stand: str


@dataclass(frozen=True, slots=True)
class MarkerRemoved:
    unit: str
    at: Point


@dataclass(frozen=True, slots=True)
class ChangedHands:
    """As far as `audience` can tell. With no `side`, the objective is in dispute."""

    audience: str
    objective: str
    side: str | None = None


EVENT_TYPES = (
    Opened,
    Ordered,
    Late,
    Unchanged,
    Activated,
    Moved,
    Idle,
    Shot,
    Tended,
    Recovered,
    MarkerRemoved,
    ChangedHands,
)
