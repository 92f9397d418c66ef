"""The kinds of order (M8), each with its canonical line."""

from dataclasses import dataclass, field

from fieldpost.core.orders import Order
from fieldpost.core.view import UMPIRE
from fieldpost.rulesets.generic.model.state import Force, Stance


@dataclass(slots=True)
class UnitOrder(Order):
    unit: str
    command: str = field(default="", kw_only=True, compare=False)
    """The formation that the unit is with."""

    @property
    def formation(self) -> str:
        return self.command

    @property
    def recipient(self) -> str:
        return self.unit


@dataclass(slots=True)
class March(UnitOrder):
    """With no goals, it is an order to hold."""

    goals: tuple[str, ...] = ()
    """The places to go by, and last the end of the march."""
    stance: Stance = "attack"

    @classmethod
    def standing(cls, unit: str, force: Force) -> "March":
        return cls(unit, force.goals, force.stance)

    @property
    def subject(self) -> str:
        return self.unit

    @property
    def words(self) -> str:
        via = f" via {', '.join(self.goals[:-1])}" if self.goals[1:] else ""
        way = f"to {self.goals[-1]}{via}" if self.goals else "hold"
        return way if self.stance == "attack" else f"{way} {self.stance}"

    def __str__(self) -> str:
        return f"{self.unit} {self.words}"


@dataclass(slots=True)
class Detach(UnitOrder):
    @property
    def subject(self) -> str:
        return f"the detaching of {self.unit}"

    def __str__(self) -> str:
        return f"detach {self.unit}"


@dataclass(slots=True)
class Join(UnitOrder):
    force: str

    @property
    def subject(self) -> str:
        return f"whom {self.unit} joins"

    def __str__(self) -> str:
        return f"{self.unit} join {self.force}"


@dataclass(slots=True)
class Letter(Order):
    """To another side, or to the umpire."""

    reader: str
    text: str

    @property
    def subject(self) -> str:
        return str(self)

    def __str__(self) -> str:
        return f"{'tell ' * (self.reader != UMPIRE)}{self.reader}: {self.text}"
