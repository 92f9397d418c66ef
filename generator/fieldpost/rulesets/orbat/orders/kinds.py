"""A standing order, and its canonical line."""

from dataclasses import dataclass

from fieldpost.core.orders import Order
from fieldpost.rulesets.orbat.model.ruler import written
from fieldpost.rulesets.orbat.model.state import Plan, Unit

MOST_POINTS = 8
"""OH2: in one route."""


@dataclass(slots=True)
class StandingOrder(Order):
    unit: Unit
    plan: Plan

    @property
    def formation(self) -> str:
        return self.unit.id

    @property
    def recipient(self) -> str:
        return self.unit.id

    @property
    def text(self) -> str:
        return f"{_movement(self.plan)}; {task(self.unit, self.plan)}"

    def __str__(self) -> str:
        return f"{self.unit.id}: {self.text}"


def _movement(plan: Plan) -> str:
    if not plan.route:
        return "stay"
    return f"{'rush' if plan.rush else 'move'} {' to '.join(map(written, plan.route))}"


def task(unit: Unit, plan: Plan) -> str:
    """The half of an order that says whom to fire on, or whom to help."""
    if unit.kind == "medic":
        return f"help {plan.patient or ('anyone' if plan.helps else 'nearby')}"
    if plan.hold_fire:
        return "hold fire"
    target = plan.target or (f"any {plan.target_kind}" if plan.target_kind else "will")
    return f"fire at {target}" + (f" within {plan.within:g}" if plan.within else "")
