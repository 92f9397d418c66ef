"""What is wrong with an order, or will not work as its author hopes."""

from collections.abc import Iterator, Sequence

from fieldpost.core.problems import Problem
from fieldpost.rulesets.orbat.model.known import Known
from fieldpost.rulesets.orbat.model.ruler import written
from fieldpost.rulesets.orbat.orders.kinds import MOST_POINTS, StandingOrder


def check(
    known: Known, orders: Sequence[StandingOrder], scope: frozenset[str]
) -> Iterator[Problem]:
    """OR2: no unit needs an order, since it has a standing one."""
    for order in orders:
        for message, fix, rule in _faults(known, order):
            yield Problem(order.source, message, fix, rule, formations=(order.unit.id,))
        for message, fix, rule in _doubts(known, order):
            yield Problem(order.source, message, fix, rule, "warning")


def _faults(known: Known, order: StandingOrder) -> Iterator[tuple[str, str, str]]:
    route = order.plan.route
    for point in route:
        if not known.table.holds(point):
            yield f"{written(point)} is off the table", known.table.extent, "O1"
    if len(route) > MOST_POINTS:
        message = f"the route of {order.unit.id} has {len(route)} points"
        yield message, f"give {MOST_POINTS} at most", "OH2"


def _doubts(known: Known, order: StandingOrder) -> Iterator[tuple[str, str, str]]:
    unit, plan, platoon = order.unit, order.plan, known.platoon
    if unit.kind == "tank" and (bar := known.table.obstacle((platoon.centre(unit), *plan.route))):
        message = f"{unit.id} will stop at the {bar.kind} that lies across its route"
        yield message, "add a point that leads round it", "OH6"
    target = known.enemy.units.get(plan.target or "")
    kind = target.kind if target else plan.target_kind
    if kind and unit.kind == "cmd" and not platoon.may_fight(unit):
        yield f"{unit.id} will not fire until the sergeant is lost", "use another unit", "O9"
    if kind == "tank" and unit.kind not in ("team", "tank"):
        yield f"{unit.id} cannot harm a tank", "use a tank, or a Team's grenadier", "O21"
    if target and known.enemy.destroyed(target):
        yield f"{target.id} has been destroyed", "name another target", "OH9"
