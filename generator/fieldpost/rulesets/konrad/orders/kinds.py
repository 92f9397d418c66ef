"""The three kinds of order: a regiment's, an attachment and a night attack."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from fieldpost.core.orders import Order


class Posture(NamedTuple):
    """K8: mode, area and deployment. A MOB order also has a direction, or the sector it stays in.

    A bare MOB has neither until it is arranged beside its division's other orders (KR9).
    """

    mode: str
    area: str = ""
    deployment: str = ""
    direction: str = ""
    stays_in: str = ""

    @property
    def stays_behind(self) -> bool:
        return (self.mode, self.deployment) == ("DEF", "REAR")

    def __str__(self) -> str:
        parts = self.mode, self.direction, self.stays_in, self.area, self.deployment
        return "-".join(filter(None, parts))


RESERVE = Posture("RES")
STAND_FAST = Posture("DEF", "C", "FORW")


@dataclass(slots=True)
class DivisionOrder(Order):
    division: str

    @property
    def formation(self) -> str:
        return self.division


@dataclass(slots=True)
class RegimentOrder(DivisionOrder):
    regiment: str
    posture: Posture

    @property
    def subject(self) -> str:
        return self.regiment

    @property
    def recipient(self) -> str:
        return self.regiment

    def __str__(self) -> str:
        return f"{self.regiment}: {self.posture}"


@dataclass(slots=True)
class Attachment(DivisionOrder):
    """KR28: `to` is a regiment, a division's HQ or a corps; empty, it detaches the asset."""

    asset: str
    to: str
    is_shared: bool = False
    """The asset is the army's or a corps', and no one division's (K45, K48)."""

    @property
    def is_allotment(self) -> bool:
        return self.is_shared

    @property
    def subject(self) -> str:
        return self.asset

    def __str__(self) -> str:
        return f"attach {self.asset} to {self.to}" if self.to else f"detach {self.asset}"


@dataclass(slots=True)
class NightAttack(DivisionOrder):
    @property
    def subject(self) -> str:
        return f"the night attack of {self.division}"

    def __str__(self) -> str:
        return f"night {self.division}"


KonradOrder: TypeAlias = RegimentOrder | Attachment | NightAttack


@dataclass(slots=True)
class Plan:
    """One division's orders for the day."""

    regiments: dict[str, RegimentOrder] = field(default_factory=dict)
    night: NightAttack | None = None

    @property
    def movers(self) -> list[RegimentOrder]:
        return [order for order in self.regiments.values() if order.posture.direction]


def plans_of(orders: Iterable[KonradOrder]) -> dict[str, Plan]:
    plans: dict[str, Plan] = {}
    for order in orders:
        if isinstance(order, Attachment):
            continue
        plan = plans.get(order.division) or plans.setdefault(order.division, Plan())
        if isinstance(order, RegimentOrder):
            plan.regiments[order.regiment] = order
        else:
            plan.night = order
    return plans
