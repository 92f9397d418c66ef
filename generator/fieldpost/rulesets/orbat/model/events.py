"""What happens in a turn. Every deed belongs to the `Activated` before it."""

from typing import Literal, NamedTuple

from fieldpost.core.board import Point
from fieldpost.gamekit.events import Belief, Event, PublicEvent, SideEvent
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


class Opened(PublicEvent):
    roll: int
    side: str


class Ordered(Event):
    """A unit's standing order changed or, if `kept`, stood from an earlier turn."""

    unit: str
    plan: Plan
    kept: bool = False


class Late(SideEvent):
    pass


class Unchanged(Event):
    """A unit kept its standing order, for want of a usable new one."""

    unit: str
    why: str
    rule: str | None = None


class Activated(Event):
    step: int
    side: str
    rolls: tuple[Roll, ...] = ()
    units: tuple[str, ...] = ()


class Moved(Event):
    unit: str
    path: tuple[Point, ...]
    markers: int = 0
    manner: Literal["ordered", "withdrawing", "helping", "carrying", "closing-up"] = "ordered"


class Idle(Event):
    unit: str
    reason: Reason


class CoverRoll(NamedTuple):
    terrain: str
    needs: int
    pips: int
    ruins: bool
    """It is a tank's roll under O30."""


class Shot(PublicEvent):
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


class Tended(Event):
    unit: str
    stand: str
    roll: int
    effect: MedicFace


class Recovered(Event):
    """The medic `unit` brought a stand back."""

    unit: str
    stand: str


class MarkerRemoved(Event):
    unit: str
    at: Point


class ChangedHands(Belief):
    """As far as `audience` can tell. With no `side`, the objective is in dispute."""

    objective: str
    side: str | None = None
