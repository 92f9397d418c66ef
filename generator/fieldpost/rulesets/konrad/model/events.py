"""What happened in a day, with the figures that explain it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from fieldpost.gamekit.events import PublicEvent, SideEvent


class Late(SideEvent):
    pass


class Ordered(SideEvent):
    division: str
    orders: dict[str, str]
    defaulted: str = ""
    """Why it has default orders, if it does."""
    fault: str | None = None
    """The rule that its own orders broke."""
    night: bool = False


class Assigned(SideEvent):
    asset: str
    to: str = ""
    ready: int | None = None


Progress = Literal["moved", "took", "attacked", "pinned", "full", "cancelled", "broken"]


class Marched(SideEvent):
    division: str
    start: str
    to: str
    outcome: Progress
    initiative: int | None = None
    """Its roll, unless the umpire set its place."""
    night: bool = False


@dataclass(frozen=True, slots=True)
class Placing:
    """A battalion's line on the set-up sheet."""

    unit: str
    men: int
    vehicles: int = 0
    chance: int = 0
    from_turn: int | None = None
    area: str | None = None
    loaded: bool = False
    prepared: bool = False
    off_board: bool = False


@dataclass(frozen=True, slots=True)
class Group:
    """A regiment in a battle, or what a division's HQ holds."""

    division: str
    unit: str
    order: str
    rule: str
    deployment: str | None
    battalions: tuple[Placing, ...]


@dataclass(slots=True)
class Share:
    """A battalion's part in a battle. It `came` on in that round, after these arrival `rolls`."""

    unit: str
    fire: int = 0
    came: int | None = None
    rolls: tuple[int, ...] = ()
    lost: int = 0
    wrecked: int = 0


class Round(NamedTuple):
    die: int
    fire: int
    lost: int


@dataclass(slots=True)
class Party:
    """One side of a battle."""

    side: str
    divisions: dict[str, str]
    """Each division's own sector."""
    groups: list[Group]
    dug_in: dict[str, int] = field(default_factory=dict)
    modifiers: dict[str, float] = field(default_factory=dict)
    rounds: list[Round] = field(default_factory=list)
    shares: list[Share] = field(default_factory=list)
    seen: list[str] = field(default_factory=list)
    """The regiments that the enemy met."""
    rearguards: list[str] = field(default_factory=list)
    """The divisions that have gone to attack, and have only their DEF-REAR regiments here."""


class Fought(PublicEvent):
    """A battle. Without a `winner` it is awaited, and without a `roll` it was played out."""

    at: str
    edges: dict[str, str]
    """The edge by which each attacking division enters. The first is the attacker's edge."""
    attack: Party
    defence: Party
    night: bool = False
    winner: str | None = None
    chance: int | None = None
    roll: int | None = None
    unheld: bool = False
    """The attack failed for want of a moving regiment left to hold the sector."""

    @property
    def parties(self) -> tuple[Party, Party]:
        return self.attack, self.defence


Setback = Literal["beaten", "unfit", "displaced"]


class Retreated(SideEvent):
    division: str
    path: tuple[str, ...]
    cause: Setback


class Destroyed(SideEvent):
    """A regiment or division has no men left, or `trapped` men had nowhere to retreat."""

    unit: str
    trapped: int = 0


class Vanquished(SideEvent):
    """An enemy division did not outlive its battle with this side."""

    division: str


class MoraleChecked(SideEvent):
    regiment: str
    at: str
    needed: int
    roll: int
    passed_through: bool = False


class Shattered(SideEvent):
    regiment: str


class Isolated(SideEvent):
    """A division has become isolated or, if `relieved`, is so no longer."""

    division: str
    relieved: bool = False


class Rallied(SideEvent):
    regiment: str


class Replaced(SideEvent):
    regiment: str
    men: int = 0
    vehicles: int = 0


class Arrived(SideEvent):
    unit: str
    at: str | None = None


class Sighted(SideEvent):
    """The sectors where the enemy has appeared, and those that he is seen to have left."""

    appeared: tuple[str, ...] = ()
    left: tuple[str, ...] = ()


class ChangedHands(PublicEvent):
    sectors: tuple[str, ...]
