"""What happened in a turn. Each event says whose it is, or who witnessed it."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from fieldpost.core.view import UMPIRE
from fieldpost.gamekit.events import Event, PublicEvent, SideEvent
from fieldpost.rulesets.generic.model.state import Places, Sighting

Ending = Literal["held", "arrived", "marching", "contact", "cautious", "evaded", "no way"]


class Default(SideEvent):
    """Formations whose new orders were missing or at fault, and which carried on."""

    formations: tuple[str, ...]
    why: str
    rule: str | None = None


class Detached(SideEvent):
    unit: str
    force: str


class Joined(SideEvent):
    unit: str
    force: str
    at: str


class Lapsed(SideEvent):
    """An order that can no longer be carried out."""

    unit: str
    order: str


class Marched(SideEvent):
    force: str
    order: str
    path: Places
    """From where it began."""
    ending: Ending


class Evaded(SideEvent):
    force: str
    at: str
    to: str
    saw: tuple[Sighting, ...]


class Glimpsed(Event):
    """Troops that were seen in a place, and have marched on out of sight."""

    witnesses: tuple[str, ...]
    at: str
    seen: Sighting

    def known_to(self, audience: str) -> bool:
        return audience in self.witnesses


@dataclass(slots=True)
class Share:
    """A unit's part in a battle."""

    unit: str
    type: str
    strength: int
    counts: dict[str, int] = field(default_factory=dict)
    lost: int = 0
    counts_lost: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class Engaged:
    """A force in a battle. With no `moment`, it was there as the turn began."""

    side: str
    force: str
    shares: list[Share]
    moment: Fraction | None = None
    came_from: str = ""
    retreat: str = ""
    """Only its own side knows this."""
    surrendered: bool = False

    @property
    def strength(self) -> int:
        return sum(share.strength for share in self.shares)

    @property
    def lost(self) -> int:
        return sum(share.lost for share in self.shares)


@dataclass(frozen=True, slots=True)
class Reckoning:
    """M14: how a quick battle went, between the teams of these two sides."""

    attacker: str
    defender: str
    attack: Fraction
    defence: Fraction
    ground: float
    row: int
    die: int


class Fought(Event):
    at: str
    teams: tuple[tuple[str, ...], ...]
    """The sides, team by team, in the order in which they came."""
    witnesses: tuple[str, ...]
    forces: list[Engaged]
    question: str = ""
    """The id under which the GM is asked for its result."""
    winner: str | None = None
    drawn: bool = False
    reckoning: Reckoning | None = None
    report: str = ""

    def known_to(self, audience: str) -> bool:
        return audience in (*self.witnesses, UMPIRE)

    @property
    def sides(self) -> list[str]:
        return [side for team in self.teams for side in team]

    @property
    def awaited(self) -> bool:
        return not (self.winner or self.drawn)

    def team(self, side: str) -> tuple[str, ...]:
        return next(team for team in self.teams if side in team)


class Rumoured(PublicEvent):
    """M19: as much of a battle as everyone hears, where battles are public."""

    at: str
    teams: tuple[tuple[str, ...], ...]
    winner: str | None = None
    drawn: bool = False


class Starved(SideEvent):
    force: str
    at: str
    lost: int


class Arrived(SideEvent):
    unit: str
    at: str


class Wrote(SideEvent):
    """To another side, or to the umpire."""

    reader: str
    text: str


class Read(SideEvent):
    """A letter in the hands of `side`: its reader, or its captor at `taken_at`."""

    writer: str
    reader: str
    turn: int
    text: str
    taken_at: str = ""
