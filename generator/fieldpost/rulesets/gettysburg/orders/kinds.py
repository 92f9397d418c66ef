"""The kinds of order, and their canonical lines. A formation is a single unit."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from fieldpost.core.orders import Order
from fieldpost.rulesets.gettysburg.model.battlefield import EXIT_COST, Battlefield, Route
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES


@dataclass(slots=True)
class UnitOrder(Order):
    """Unless it says otherwise, an order decides where its unit goes, and so excludes its like."""

    rank: ClassVar[int] = 0
    unit: str

    @property
    def formation(self) -> str:
        return self.unit

    @property
    def recipient(self) -> str | None:
        return self.unit

    def place(self) -> tuple[str, int, str]:
        """Where it is sorted among a side's orders."""
        return self.unit, self.rank, ""


@dataclass(slots=True)
class Hold(UnitOrder):
    def __str__(self) -> str:
        return f"{self.unit} hold"


@dataclass(slots=True)
class Move(UnitOrder):
    """`squares` are where the unit stands, then its waypoints. `pace` is a slower stack's."""

    squares: tuple[str, ...]
    tactic: str = ""
    exit: str = ""
    pace: int | None = None
    advance: bool = True

    def __str__(self) -> str:
        line = f"{self.unit} {'-'.join(self.squares)}" if len(self.squares) > 1 else self.unit
        if self.exit:
            line += f" exit {self.exit}"
        if self.pace is not None:
            line += f" pace {self.pace}"
        if self.tactic:
            line += f" {ATTACKS.written(self.tactic)}"
        return line if self.advance else f"{line} no advance"

    def plan(self, field: Battlefield, points: int) -> tuple[Route, bool]:
        """Its route, and whether the points also take it off the map (GR19)."""
        if self.pace is not None:
            points = min(points, self.pace)
        if not self.exit:
            return field.route(self.squares, points), False
        route = field.route((*self.squares, field.roads[self.exit].path[0]), points)
        return route, route.costs[-1] + EXIT_COST <= points


@dataclass(slots=True)
class Ride(UnitOrder):
    """A headquarters goes wherever its escort does."""

    escort: str

    def __str__(self) -> str:
        return f"{self.unit} with {self.escort}"


@dataclass(slots=True)
class Remove(UnitOrder):
    def __str__(self) -> str:
        return f"remove {self.unit}"


@dataclass(slots=True)
class Fire(UnitOrder):
    rank: ClassVar[int] = 1
    target: str

    @property
    def subject(self) -> str:
        return f"the fire of {self.unit}"

    def __str__(self) -> str:
        return f"{self.unit} fire at {self.target}"


@dataclass(slots=True)
class Defend(UnitOrder):
    """Without a `square`, the tactic is for wherever the unit is attacked."""

    rank: ClassVar[int] = 2
    tactic: str
    square: str = ""

    @property
    def subject(self) -> str:
        place = f" in {self.square}" if self.square else ""
        return f"the defence of {self.unit}{place}"

    def place(self) -> tuple[str, int, str]:
        return self.unit, self.rank, self.square

    def __str__(self) -> str:
        place = f" {self.square}" if self.square else ""
        return f"{self.unit} defend{place} {DEFENCES.written(self.tactic)}"


@dataclass(slots=True)
class SquareOrder(Order):
    """`fire G5 at H6` or `defend H6 delay`, until the other lines show who will be there.

    It stands for an order to each of those among `scope`, and is an error if it finds nobody.
    """

    square: str
    scope: frozenset[str] = field(compare=False)


@dataclass(slots=True)
class FireFrom(SquareOrder):
    target: str

    @property
    def subject(self) -> str:
        return f"the fire from {self.square}"

    def __str__(self) -> str:
        return f"fire {self.square} at {self.target}"


@dataclass(slots=True)
class DefendSquare(SquareOrder):
    tactic: str

    @property
    def subject(self) -> str:
        return f"the defence of {self.square}"

    def __str__(self) -> str:
        return f"defend {self.square} {DEFENCES.written(self.tactic)}"


@dataclass(slots=True)
class OrderOfMarch(Order):
    units: tuple[str, ...]

    @property
    def subject(self) -> str:
        return f"the place of {min(self.units)} in the order of march"

    def __str__(self) -> str:
        return f"march {', '.join(self.units)}"


@dataclass(slots=True)
class MarchBy(Order):
    unit: str
    road: str

    @property
    def subject(self) -> str:
        return f"the road of {self.unit}"

    def __str__(self) -> str:
        return f"march {self.unit} by {self.road}"


class Despatch:
    """One side's orders, sorted by kind."""

    def __init__(self, orders: Sequence[Order], late: bool = False) -> None:
        self.late = late
        self.moves: dict[str, Move] = {}
        self.defences: list[Defend] = []
        self.fires: list[Fire] = []
        self.rides: list[Ride] = []
        self.holds: list[Hold] = []
        self.removals: dict[str, Remove] = {}
        self.marches: list[OrderOfMarch] = []
        self.roads: list[MarchBy] = []
        self.unclaimed: list[SquareOrder] = []
        for order in orders:
            if isinstance(order, Move):
                self.moves[order.unit] = order
            elif isinstance(order, Defend):
                self.defences.append(order)
            elif isinstance(order, Fire):
                self.fires.append(order)
            elif isinstance(order, Ride):
                self.rides.append(order)
            elif isinstance(order, Hold):
                self.holds.append(order)
            elif isinstance(order, Remove):
                self.removals[order.unit] = order
            elif isinstance(order, OrderOfMarch):
                self.marches.append(order)
            elif isinstance(order, MarchBy):
                self.roads.append(order)
            elif isinstance(order, SquareOrder):
                self.unclaimed.append(order)
