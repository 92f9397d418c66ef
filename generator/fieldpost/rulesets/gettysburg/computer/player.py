"""The computer's turn, from the most pressing decision to the least."""

from random import Random

from fieldpost.core.orders import Order
from fieldpost.rulesets.gettysburg.computer import marches
from fieldpost.rulesets.gettysburg.computer.attacks import attack, bombard
from fieldpost.rulesets.gettysburg.computer.estimates import STURDY, defences_for
from fieldpost.rulesets.gettysburg.computer.plan import Plan
from fieldpost.rulesets.gettysburg.model.battlefield import EXIT_COST
from fieldpost.rulesets.gettysburg.model.column import column
from fieldpost.rulesets.gettysburg.model.known import Known
from fieldpost.rulesets.gettysburg.model.tactics import LINEAR
from fieldpost.rulesets.gettysburg.orders.kinds import Defend, MarchBy, Move, Remove, Ride
from fieldpost.rulesets.gettysburg.phases.washington import referees_pick


def computer_orders(known: Known, chance: Random) -> list[Order]:
    plan = Plan(known, chance)
    _pay_washington(plan)
    _march_on_washington(plan)
    marches.garrison(plan)
    marches.screen(plan)
    attack(plan)
    marches.march(plan)
    marches.bring_up_the_guns(plan)
    bombard(plan)
    _choose_defences(plan, _post_the_headquarters(plan))
    _find_open_roads(plan)
    return plan.orders


def _pay_washington(plan: Plan) -> None:
    """As the referee would."""
    known = plan.known
    if not known.position.owed:
        return
    values = {unit: known.strength[unit] for unit in plan.free}
    for unit in referees_pick(values, known.escorts(), known.position.owed):
        del plan.free[unit]
        plan.orders.append(Remove(unit))


def _march_on_washington(plan: Plan) -> None:
    known, field = plan.known, plan.field
    if not known.invading:
        return
    for gate, road in field.gates.items():
        if gate in plan.enemy or field.reach(gate, field.longest_march).isdisjoint(known.stacks):
            continue
        distance, escort = field.nearby(gate).cost, known.escorts()[:2]
        for unit, origin in list(plan.free.items()):
            points = known.points[unit]
            in_reach = distance.get(origin, points) + EXIT_COST <= points
            if in_reach and unit not in escort and plan.is_open(origin, gate):
                del plan.free[unit]
                plan.orders.append(Move(unit, (origin,), exit=road))


def _choose_defences(plan: Plan, headquarters: str) -> None:
    """One tactic for each stack in danger, given to its strongest unit. Linear needs no order."""
    known, field, tables = plan.known, plan.field, plan.known.tables
    for square, units in plan.placed.items():
        if square in plan.danger and square not in plan.enemy:
            strength = plan.massed[square]
            good = defences_for(
                tables,
                tables.odds(plan.danger[square], strength),
                field.cover[square],
                0 if square == headquarters and strength < STURDY else plan.worth[square],
                len(field.within_one[square] & known.in_sight) > 1,
                min(strength, STURDY),
            )
            tactic = plan.chance.choice(good)
            if tactic != LINEAR:
                plan.orders.append(Defend(max(units, key=known.strength.__getitem__), tactic))


def _post_the_headquarters(plan: Plan) -> str:
    """With a stack that can protect it, and if possible near the fighting. Returns its square."""
    known, unit = plan.known, plan.known.army.headquarters
    escorts = {plan.ends[each]: each for each in reversed(known.escorts()) if each in plan.ends}
    if not escorts:
        return ""
    here, points = known.at[unit], known.points[unit]
    in_reach = plan.field.reach(here, points).intersection(plan.placed) - plan.occupied

    def merit(square: str) -> tuple[bool, bool, bool, int]:
        strength, near_the_enemy = plan.massed[square], square in plan.danger
        sturdy = strength >= STURDY
        return sturdy or not near_the_enemy, near_the_enemy and sturdy, square == here, strength

    ways = plan.field.approaches(here)
    others = [at for at in sorted(in_reach) if plan.occupied.isdisjoint(ways[at])]
    square = max([*escorts, *others], key=merit)
    if square != here:
        ride = square in escorts
        plan.orders.append(Ride(unit, escorts[square]) if ride else Move(unit, (here, square)))
    return square


def _find_open_roads(plan: Plan) -> None:
    """Those due next turn come by another road, if theirs will be blocked."""
    known, roads = plan.known, plan.field.roads

    def is_clear(edge: str) -> bool:
        return edge not in plan.enemy and plan.has_room(edge)

    for due in column(known.army, known.position, known.turn + 1):
        if due.roads == (due.road,):
            continue
        clear = [road for road in due.roads if road in roads and is_clear(roads[road].path[0])]
        if clear and due.road not in clear:
            plan.orders.append(MarchBy(due.unit, clear[0]))
