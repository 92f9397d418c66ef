"""The orders that stand, the Orders Form, and orders in plain words."""

from collections.abc import Sequence

from fieldpost.core.orders import FormLine
from fieldpost.core.problems import listed
from fieldpost.rulesets.orbat.model.known import Known
from fieldpost.rulesets.orbat.model.ruler import roughly
from fieldpost.rulesets.orbat.model.state import KIND_NAMES, Plan, Unit
from fieldpost.rulesets.orbat.orders.kinds import StandingOrder


def stand_fast(known: Known, formations: frozenset[str]) -> list[StandingOrder]:
    """OR2: the default is to carry on."""
    platoon = known.platoon
    return [StandingOrder(u, platoon.plan(u)) for u in platoon.in_play() if u.id in formations]


def arrange(known: Known, orders: Sequence[StandingOrder]) -> list[StandingOrder]:
    rank = {unit: number for number, unit in enumerate(known.platoon.units)}
    return sorted(orders, key=lambda order: rank[order.unit.id])


def form(known: Known, scope: frozenset[str]) -> list[FormLine]:
    platoon, table, lines = known.platoon, known.table, []
    lines.append(
        FormLine(remark="Each order stands until you change it. Points are cm east, cm south.")
    )
    lines.append(FormLine(remark=f"Places: {', '.join(table.landmarks)}"))
    for order in stand_fast(known, scope):
        unit = order.unit
        remark = f"{unit.name}, at {table.describe(roughly(platoon.centre(unit)))}"
        condition = platoon.condition(unit)
        lines.append(
            FormLine(unit.id, order.text, f"{remark}: {condition}" if condition else remark)
        )
    return lines


def explain(known: Known, order: StandingOrder) -> str:
    unit, plan = order.unit, order.plan
    duty = _helping(known, plan) if unit.kind == "medic" else _firing(known, unit, plan)
    return f"{unit.name} {_going(known, unit, plan)}, and {duty}."


def _going(known: Known, unit: Unit, plan: Plan) -> str:
    if not plan.route:
        return f"stays at {known.table.describe(roughly(known.platoon.centre(unit)))}"
    *first, last = map(known.table.describe, plan.route)
    verb = "drives" if unit.kind == "tank" else "moves"
    text = f"{'follows the markers' if unit.follows_markers else verb} to {last}"
    text += f" by way of {listed(first)}" * bool(first)
    return text + " without stopping to fire" * plan.rush


def _firing(known: Known, unit: Unit, plan: Plan) -> str:
    if plan.hold_fire:
        return "holds its fire"
    text = f"fires at anything within {plan.within:g} cm" if plan.within else "fires at will"
    if plan.target:
        text += f", first at the enemy's {known.enemy.units[plan.target].name}"
    elif plan.target_kind:
        text += f", first at any {KIND_NAMES[plan.target_kind]}"
    if unit.kind == "cmd" and not known.platoon.may_fight(unit):
        return f"{text} once the sergeant is lost"
    return f"then {text}" if plan.rush else text


def _helping(known: Known, plan: Plan) -> str:
    if not plan.helps:
        return "tends only the wounded within his reach"
    first = f", first to {known.platoon.units[plan.patient].name}" if plan.patient else ""
    return f"goes to anyone who is wounded{first}"
