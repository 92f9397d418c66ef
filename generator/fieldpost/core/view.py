"""What one audience knows of one turn. Pages are made from this alone.

All text is plain text, never markup. A rule is cited in a `rule` field and not inside a sentence,
since `G5` may also be a square.
"""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from fieldpost.core.board import Line, Place, Point

PUBLIC = "public"
UMPIRE = "umpire"

Symbol = Literal[
    "infantry",
    "motorised",
    "mechanised",
    "airborne",
    "cavalry",
    "tank",
    "assault-gun",
    "anti-tank",
    "artillery",
    "horse-artillery",
    "rocket",
    "recon",
    "engineer",
    "machine-gun",
    "sniper",
    "medic",
    "headquarters",
    "unknown",
]
Echelon = Literal[
    "team", "squad", "platoon", "battalion", "regiment", "brigade", "division", "corps"
]


@dataclass(frozen=True, slots=True)
class Note:
    """A sentence, with the rule behind it."""

    text: str
    rule: str | None = None


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str | int | Note, ...], ...]
    note: Note | None = None


Facts: TypeAlias = tuple[tuple[str, str], ...]
"""Labels and their values, such as `("Weather", "Snow")`."""


@dataclass(slots=True)
class Unit:
    """A unit of any level. Parents come before their children."""

    id: str | None
    """None when unidentified. Then nothing else may tell it from its like, not even its order."""
    side: str
    at: Place | None
    name: str
    symbol: Symbol = "unknown"
    echelon: Echelon | None = None
    parent: str | None = None
    counter: str = ""
    """The short label of its counter. Without one, it is listed but not drawn."""
    strength: str = ""
    """As short as a counter needs, such as `4` or `8.2k`."""
    tokens: tuple[str, ...] = ()
    """Marks of a letter or two beside the counter. `View.legend` explains them."""
    status: str = ""
    """A few words for the order of battle, such as `shattered` or `arrives on day 4`."""
    age: int = 0
    """Turns since it was last seen here."""
    losses: int | None = None
    """Its running casualties, its children's included, where the audience knows them."""
    facts: Facts = ()
    extra: dict[str, Any] = field(default_factory=dict)
    """The game's own keys in the JSON, such as `men`."""


@dataclass(frozen=True, slots=True)
class Arrow:
    """`ordered` is what was asked. The other kinds are what happened."""

    kind: Literal["ordered", "moved", "stopped", "attacked", "retreated", "fired"]
    side: str
    path: tuple[Place, ...]
    label: str


@dataclass(frozen=True, slots=True)
class Marker:
    """Something on the map that is no unit, drawn as a small triangle."""

    side: str
    at: Point
    label: str
    radius: float = 0
    fields: tuple[tuple[str, float], ...] = ()
    """Lettered fields around it: each letter, and its middle's bearing clockwise from north."""


@dataclass(slots=True)
class Battle:
    at: Place
    attacker: str
    defender: str
    winner: str | None
    """None after a draw, and while the result is awaited."""
    title: str
    summary: tuple[Note, ...]
    """What happened, in a few plain sentences."""
    workings: tuple[Table, ...] = ()
    """The odds, modifiers and rolls, one tap away."""
    sheet: tuple[Table, ...] = ()
    """The set-up sheet, for printing."""
    extra: dict[str, Any] = field(default_factory=dict)
    """The game's own keys in the JSON, such as `setup` or `die`."""
    sides: tuple[str, ...] = ()
    """All who fought. Left out, they are the attacker and the defender."""
    drawn: bool = False

    def __post_init__(self) -> None:
        self.sides = self.sides or (self.attacker, self.defender)

    @property
    def awaited(self) -> bool:
        return self.winner is None and not self.drawn


@dataclass(frozen=True, slots=True)
class Fate:
    """What became of an order, and why."""

    unit: str
    """The id of the unit whose history this belongs in, or empty."""
    order: str
    outcome: Note


@dataclass(frozen=True, slots=True)
class Ruling:
    """An intervention by the GM, as far as this audience may know of it."""

    text: str
    why: str


@dataclass(frozen=True, slots=True)
class Result:
    winner: str | None
    level: str
    allies: tuple[str, ...] = ()
    """The rest of the winner's team, who win with it."""

    @property
    def winners(self) -> tuple[str, ...]:
        return (self.winner, *self.allies) if self.winner else ()


@dataclass(slots=True)
class View:
    audience: str
    turn: int
    title: str
    """Such as `Day 3: 3 January 1945`."""
    units: list[Unit]
    control: dict[str, str]
    casualties: dict[str, int]
    score: dict[str, int]
    result: Result | None = None
    conditions: Facts = ()
    headlines: list[Note] = field(default_factory=list)
    """What changed, weightiest first."""
    battles: list[Battle] = field(default_factory=list)
    fates: list[Fate] = field(default_factory=list)
    rulings: list[Ruling] = field(default_factory=list)
    score_parts: dict[str, dict[str, int]] = field(default_factory=dict)
    """Each kind of points, then each side's share."""
    is_estimate: bool = False
    """Whether the score rests on what the audience has seen, and so may not be the true one."""
    casualties_seen: tuple[str, ...] = ()
    """The sides of whose casualties the audience knows only those that it has seen."""
    tables: list[Table] = field(default_factory=list)
    """Further sections of the report, such as sightings."""
    arrows: list[Arrow] = field(default_factory=list)
    markers: list[Marker] = field(default_factory=list)
    gained: list[str] = field(default_factory=list)
    """The keys of `control` that changed hands this turn."""
    watched: list[str] | None = None
    """The cells in sight, beyond which lies the fog. None draws no fog."""
    legend: Facts = ()
    """Each token and what it means."""
    teams: dict[str, str] = field(default_factory=dict)
    """The team of each side that is known to have one. No front runs between allies."""
    opened: list[Line] = field(default_factory=list)
    """Links that are known to have been made since the board was drawn."""
    cut: list[tuple[str, str]] = field(default_factory=list)
    """The two ends of each link that is known to be cut."""
    extra: dict[str, Any] = field(default_factory=dict)
    """The game's own keys in the JSON."""


@dataclass(frozen=True, slots=True)
class Outlook:
    """What an audience is told of the open turn before orders are written."""

    title: str
    conditions: Facts = ()
    decisions: tuple[Note, ...] = ()
    """What needs the reader's attention: arrivals, threats, shattered units, targets."""
