"""What play has changed. Everything that only one side knows lies in its own `Force`."""

from dataclasses import dataclass, field

from fieldpost.core.view import Symbol
from fieldpost.gamekit.records import copied
from fieldpost.rulesets.konrad.model.forces import Asset, Division


@dataclass(frozen=True, slots=True)
class Toll:
    """How many `men` and `vehicles` a battalion is short, and its casualties so far."""

    men: int = 0
    vehicles: int = 0
    casualties: int = 0


@dataclass(frozen=True, slots=True)
class Placed:
    """An army asset that is with a corps, and the day from which its divisions may have it."""

    corps: str
    ready: int


@dataclass(frozen=True, slots=True)
class Contact:
    """An enemy division where it was last seen. Without a name, nothing says which it was."""

    at: str
    day: int
    type: Symbol = "unknown"
    division: str | None = None
    regiments: tuple[str, ...] = ()
    men: int | None = None
    left: bool = False
    """It is known to be there no longer."""


@dataclass(slots=True)
class Force:
    positions: dict[str, str] = field(default_factory=dict)
    dug_in: dict[str, int] = field(default_factory=dict)
    attached: dict[str, str] = field(default_factory=dict)
    """Each asset's regiment, or the division whose HQ holds it."""
    placed: dict[str, Placed] = field(default_factory=dict)
    morale: dict[str, int] = field(default_factory=dict)
    """Only of the regiments that are below full morale."""
    shattered: dict[str, int] = field(default_factory=dict)
    """The day on which each broke."""
    tolls: dict[str, Toll] = field(default_factory=dict)
    gone: dict[str, str] = field(default_factory=dict)
    """What became of each unit that is out of the game."""
    casualties: int = 0
    awarded: int = 0
    contacts: list[Contact] = field(default_factory=list)
    added_divisions: list[Division] = field(default_factory=list)
    added_assets: list[Asset] = field(default_factory=list)
    raised: dict[str, tuple[int, int]] = field(default_factory=dict)
    """The men and vehicles that rulings have added to a battalion's full strength."""


@dataclass(slots=True)
class State:
    day: int
    forces: dict[str, Force]
    weather: str = ""
    forecast: str = ""
    """The next day's weather (K1)."""
    taken: dict[str, str] = field(default_factory=dict)
    """The sectors that are not with their first owner."""
    over: bool = False

    @property
    def mustered(self) -> int:
        """The last day whose reinforcements have come. They come with its weather (KH9)."""
        return self.day + bool(self.forecast)

    def copy(self) -> "State":
        return copied(self, forces={side: copied(own) for side, own in self.forces.items()})
