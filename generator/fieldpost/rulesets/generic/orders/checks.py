"""What is wrong with a side's orders, by what the side itself knows."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from fieldpost.core.orders import Order
from fieldpost.core.problems import Problem, Severity
from fieldpost.rulesets.generic.model.known import Known
from fieldpost.rulesets.generic.orders.kinds import Detach, Join, Letter, March, UnitOrder

MOST_LETTERS = 40


def check(known: Known, orders: Sequence[Order], scope: frozenset[str]) -> Iterator[Problem]:
    detached = {order.unit for order in orders if isinstance(order, Detach)}
    for order in orders:
        if not isinstance(order, UnitOrder):
            continue
        if absent := _absence(known, order.unit):
            yield _problem(order, absent, "remove the order", "M6")
        elif isinstance(order, Detach):
            if order.unit in known.army.forces:
                yield _problem(order, f"{order.unit} is a force already", "remove the order", "M8")
        elif order.unit not in known.army.forces and order.unit not in detached:
            force = known.army.force_of(order.unit)
            fix = f"give the order to {force}, or add the line detach {order.unit}"
            yield _problem(order, f"{order.unit} is part of {force}", fix, "M6")
        elif isinstance(order, March):
            yield from _can_get_there(known, order, detached)
        elif isinstance(order, Join):
            yield from _has_a_force_to_join(known, order, detached)
    for letter in [order for order in orders if isinstance(order, Letter)][MOST_LETTERS:]:
        message = f"a side sends {MOST_LETTERS} letters in a turn at most"
        yield Problem(letter.source, message, "put several into one", "M18")


def _problem(
    order: UnitOrder, message: str, fix: str, rule: str, severity: Severity = "error"
) -> Problem:
    at_fault = (order.formation,) if order.formation else ()
    return Problem(order.source, message, fix, rule, severity, at_fault)


def _absence(known: Known, unit: str) -> str | None:
    army = known.army
    if unit in army.due:
        return f"{unit} does not arrive until turn {army.units[unit].arrives}"
    if army.force_of(unit) and army.profile(unit).strength:
        return None
    if army.units[unit].type:
        return f"{unit} has no strength left"
    return f"{unit} has no troops with it"


def _can_get_there(known: Known, order: March, detached: Collection[str]) -> Iterator[Problem]:
    army, unit, label = known.army, order.unit, known.country.label
    if not order.goals or (unit in army.forces and order.goals == army.forces[unit].goals):
        return
    leaving = {each for top in army.members(unit)[1:] if top in detached for each in army.tree(top)}
    troops = army.profile_of(each for each in army.troops(unit) if each not in leaving)
    if not troops.strength:
        yield _problem(order, f"all of {unit} is detached, so nobody marches", "", "MR5", "note")
    elif not troops.speed:
        yield _problem(order, f"{unit} cannot move", "detach those of its units that can", "M6")
    else:
        going = known.ways.going(troops.types)
        for start, goal in pairwise((known.place_of(unit), *order.goals)):
            if going.distance(start, goal) is None:
                message = f"{unit} has no way from {label(start)} to {label(goal)}"
                yield _problem(order, message, "choose another place", "M5")
                return


def _has_a_force_to_join(known: Known, order: Join, detached: Collection[str]) -> Iterator[Problem]:
    army, other = known.army, order.force
    if other == order.unit:
        yield _problem(order, f"{other} cannot join itself", "name another force", "M8")
    elif absent := _absence(known, other):
        yield _problem(order, absent, "name a force that is on the map", "M8")
    elif other not in army.forces and other not in detached:
        force = army.force_of(other)
        yield _problem(order, f"{other} is part of {force}", f"write join {force}", "M8")
