"""The pieces, and the state of play."""

from dataclasses import dataclass, field, replace
from typing import Literal

from fieldpost.core.board import Point
from fieldpost.core.view import Result
from fieldpost.gamekit.records import copied
from fieldpost.rulesets.orbat.model.files import UnitEntry
from fieldpost.rulesets.orbat.model.tables import Kind, Letter

TEAM_PLACES: tuple[Point, ...] = ((-1.3, -1.3), (1.3, -1.3), (-1.3, 1.3), (1.3, 1.3))
"""O3, OH3: where a Team's four stands are set around its centre. The last has the grenades."""

KIND_NAMES: dict[Kind, str] = {
    "team": "Team",
    "recon": "Recon",
    "mg": "MG",
    "sniper": "Sniper",
    "medic": "Medic",
    "sgt": "Sergeant",
    "cmd": "Commander",
    "tank": "Tank",
}

_COUNTERS: dict[Kind, str] = {"recon": "R", "sniper": "S", "medic": "M", "tank": "T"}

Loss = Literal["killed", "died", "removed"]
"""By enemy fire; out of the enemy's knowledge; or taken off by the GM, which is no casualty."""


@dataclass(frozen=True, slots=True)
class Unit:
    id: str
    kind: Kind
    name: str
    letter: Letter | None = None
    counter: str = ""

    @classmethod
    def of(cls, entry: UnitEntry) -> "Unit":
        return cls(entry.id, entry.type, entry.name or entry.id, entry.letter, entry.counter or "")

    @property
    def label(self) -> str:
        """What its counters say."""
        return self.counter or self.letter or _COUNTERS.get(self.kind, self.kind.upper())

    @property
    def places(self) -> dict[str, Point]:
        """Each of its stands' ids, and that stand's place from the unit's centre."""
        if self.kind != "team":
            return {self.id: (0, 0)}
        return {f"{self.id}-{number}": place for number, place in enumerate(TEAM_PLACES, 1)}

    @property
    def follows_markers(self) -> bool:
        """O14, O15."""
        return self.kind in ("team", "mg", "sniper")

    @property
    def hides(self) -> bool:
        """OR17: a tank never does."""
        return self.kind != "tank"

    def has_grenades(self, stand: str) -> bool:
        return self.kind == "team" and stand.endswith(f"-{len(TEAM_PLACES)}")

    def stand_name(self, stand: str) -> str:
        if self.kind != "team":
            return self.name
        return f"{self.name} {'grenadier' if self.has_grenades(stand) else f'rifleman {stand[-1]}'}"


@dataclass(slots=True)
class Stand:
    id: str
    at: Point
    visible: bool = False
    wounded: bool = False
    grounded: bool = False
    hits: int = 0
    track_lost: bool = False
    ricochet: bool = False
    carrying: str | None = None
    lost: Loss | None = None

    @property
    def fit(self) -> bool:
        return not (self.lost or self.wounded)

    @property
    def able(self) -> bool:
        """O23, OR8, O32: whether it could act at this moment."""
        return self.fit and not (self.grounded or self.ricochet)

    @property
    def tokens(self) -> tuple[str, ...]:
        marks = {
            "V" if self.visible else "H": True,
            "W": self.wounded,
            "G": self.grounded,
            "A" * self.hits: self.hits > 0,
            "T": self.track_lost,
            "R": self.ricochet,
        }
        return tuple(mark for mark, shown in marks.items() if shown)


@dataclass(frozen=True, slots=True)
class Plan:
    """OR2: a standing order. The route is what is still to go."""

    route: tuple[Point, ...] = ()
    rush: bool = False
    """It moves rather than fires, while it can."""
    hold_fire: bool = False
    within: float | None = None
    target: str | None = None
    target_kind: Kind | None = None
    helps: bool = False
    patient: str | None = None


@dataclass(frozen=True, slots=True)
class Marker:
    at: Point
    by: str


@dataclass(slots=True)
class Force:
    """One side's pieces."""

    stands: list[Stand] = field(default_factory=list)
    plans: dict[str, Plan] = field(default_factory=dict)
    markers: list[Marker] = field(default_factory=list)
    added: list[Unit] = field(default_factory=list)
    """The units that rulings brought in."""

    def copy(self) -> "Force":
        return copied(self, stands=[replace(stand) for stand in self.stands])


@dataclass(frozen=True, slots=True)
class Sighting:
    """What was seen at a place. Without a `stand` it is a contact, which has no identity."""

    side: str
    at: Point
    stand: str | None = None
    kind: Kind | None = None
    """A contact's type, which only the GM can tell."""
    tokens: tuple[str, ...] = ()
    age: int = 0


@dataclass(frozen=True, slots=True)
class Intelligence:
    """What a side, or the public, has found out."""

    sightings: tuple[Sighting, ...] = ()
    met: tuple[str, ...] = ()
    """The units that it has ever identified."""
    control: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class State:
    turn: int
    first: str
    """O4: the side that won the opening roll."""
    forces: dict[str, Force]
    control: dict[str, str] = field(default_factory=dict)
    awarded: dict[str, int] = field(default_factory=dict)
    """Points from rulings."""
    intelligence: dict[str, Intelligence] = field(default_factory=dict)
    result: Result | None = None

    def copy(self) -> "State":
        return copied(self, forces={side: force.copy() for side, force in self.forces.items()})
