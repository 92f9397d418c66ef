"""Orders are taken in, and forces detach, join and arrive (M6, M8)."""

from collections.abc import Collection, Mapping

from fieldpost.core.orders import Order
from fieldpost.core.turn import Submission
from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.generic.model.army import Army
from fieldpost.rulesets.generic.model.events import Arrived, Default, Detached, Joined, Lapsed
from fieldpost.rulesets.generic.model.state import Force
from fieldpost.rulesets.generic.orders.kinds import Detach, Join, March
from fieldpost.rulesets.generic.phases.turn import Turn


def take_orders(turn: Turn, sides: Mapping[str, Submission[Order]]) -> set[str]:
    """Returns the forces whose standing order has changed."""
    changed, setting_out = set(), set()
    for side, army in turn.armies.items():
        faults = grouped(((each.why, each.rule), each.formation) for each in sides[side].defaulted)
        turn.events += (Default(side, tuple(units), *fault) for fault, units in faults.items())
        for order in sides[side].orders:
            if isinstance(order, Detach):
                _detach(turn, army, order.unit)
            elif isinstance(order, March):
                force = army.forces[order.unit]
                if order != March.standing(order.unit, force):
                    changed.add(order.unit)
                if order.goals:
                    setting_out.add(order.unit)
                force.route = force.route if order.goals == force.goals else ()
                force.goals, force.stance, force.joins = order.goals, order.stance, ""
            elif isinstance(order, Join):
                army.forces[order.unit].joins = order.force
    for army, unit in turn.forces():
        if (force := army.forces[unit]).goals and not army.profile(unit).strength:
            turn.events.append(Lapsed(army.side, unit, str(March.standing(unit, force))))
    turn.clear_away()
    join_up(turn, setting_out)
    return changed


def _detach(turn: Turn, army: Army, unit: str) -> None:
    head = str(army.force_of(unit))
    old = army.forces[head]
    turn.place(army, unit, Force(old.at, old.came_from, toward=old.toward, paid=old.paid))
    turn.events.append(Detached(army.side, unit, head))


def join_up(turn: Turn, but: Collection[str] = ()) -> None:
    """MR4: before the marches, `but` for those just sent on one, and after the battles."""
    for army, unit in turn.forces():
        force = army.forces[unit]
        if not force.joins:
            continue
        other = army.force_of(force.joins) if force.joins in army.units else None
        if not other:
            turn.events.append(Lapsed(army.side, unit, str(Join(unit, force.joins))))
        if other in (None, unit):
            force.joins = ""
        elif other and army.forces[other].at == force.at and unit not in but:
            if unit in army.line(other):
                army.put_under(other, army.parent(unit))
            army.put_under(unit, other)
            turn.lift(army, unit)
            turn.events.append(Joined(army.side, unit, other, force.at))
        else:
            force.joins = str(other)


def reinforce(turn: Turn) -> None:
    """MR7: those due in the next turn come on now, so that they can be given orders for it."""
    control, teams = turn.state.control, turn.occupation.teams
    coming = []
    for army in turn.armies.values():
        due = sorted(unit for unit in army.due if army.units[unit].arrives <= turn.state.turn + 1)
        army.bring_on(due)
        coming += [(army, army.units[unit]) for unit in due]
    # Of enemies who come to one place together, those who hold it are there first.
    coming.sort(
        key=lambda each: (
            control.get(each[1].start) not in teams[each[0].side],
            turn.lot(f"side {each[0].side}"),
            each[1].formation != each[1].id,
        )
    )
    for army, unit in coming:
        if unit.formation == unit.id:
            turn.place(army, unit.id, Force(unit.start))
        elif unit.strength and not army.force_of(unit.id):
            head = unit.formation if unit.formation in army.line(unit.id) else unit.id
            army.bring_on(army.due.intersection(army.line(unit.id)))
            turn.place(army, head, Force(unit.start))
    turn.clear_away()
    arrived = {unit.id for _, unit in coming}
    for army, unit in coming if turn.state.turn else ():
        force = army.force_of(unit.id)
        if force and (force == unit.id or army.parent(unit.id) not in arrived):
            turn.events.append(Arrived(army.side, unit.id, army.forces[force].at))
