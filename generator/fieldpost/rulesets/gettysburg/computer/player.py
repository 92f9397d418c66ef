"""The computer's turn, from the most pressing decision to the least."""

from random import Random

from fieldpost.core.orders import Order
from fieldpost.rulesets.gettysburg.computer.attacks import attack, bombard, ground_worth
from fieldpost.rulesets.gettysburg.computer.estimates import Situation, good_defences
from fieldpost.rulesets.gettysburg.computer.marches import hold_the_gates, march
from fieldpost.rulesets.gettysburg.computer.plan import Plan
from fieldpost.rulesets.gettysburg.model.battlefield import EXIT_COST
from fieldpost.rulesets.gettysburg.model.column import column
from fieldpost.rulesets.gettysburg.model.known import Known
from fieldpost.rulesets.gettysburg.model.tactics import LINEAR
from fieldpost.rulesets.gettysburg.orders.kinds import Defend, MarchBy, Move, Remove, Ride
from fieldpost.rulesets.gettysburg.phases.washington import least_sufficient


def play(known: Known, whim: Random) -> list[Order]:
    plan = Plan(known, whim)
    _pay_washington(plan)
    _march_on_washington(plan)
    hold_the_gates(plan)
    attack(plan)
    march(plan)
    bombard(plan)
    _choose_defences(plan)
    _escort_the_headquarters(plan)
    _find_open_roads(plan)
    return plan.orders


def _pay_washington(plan: Plan) -> None:
    """As little as will do, and never the headquarters' best escort while there are others."""
    known = plan.known
    if not known.position.owed:
        return
    spare = {unit: known.strength[unit] for unit in plan.free if unit not in known.escorts()[:1]}
    for unit in least_sufficient(spare, known.position.owed):
        del plan.free[unit]
        plan.orders.append(Remove(unit))


def _march_on_washington(plan: Plan) -> None:
    known, field = plan.known, plan.field
    if not known.invading:
        return
    escort = known.escorts()[:1]
    for gate, road in field.gates.items():
        if gate in plan.enemy:
            continue
        distance = field.nearby(gate).cost
        for unit, origin in list(plan.free.items()):
            points = known.points[unit]
            in_reach = distance.get(origin, points) + EXIT_COST <= points
            if in_reach and unit not in escort and plan.is_open(origin, gate, points):
                del plan.free[unit]
                plan.orders.append(Move(unit, (origin,), exit=road))


def _choose_defences(plan: Plan) -> None:
    """One tactic for each stack in danger, given to its strongest unit. Linear needs no order."""
    known, tables = plan.known, plan.known.tables
    for square, units in plan.placed.items():
        threat = plan.danger.get(square) or plan.danger.get(known.at[units[0]])
        if threat and square not in plan.enemy:
            odds = tables.odds(threat, sum([known.strength[unit] for unit in units]))
            situation = Situation(
                odds,
                plan.field.terrain[square].defence,
                ground_worth(plan, square),
                flanked=len(plan.field.within_one[square] & known.in_sight) > 1,
            )
            tactic = plan.whim.choice(good_defences(tables, situation))
            if tactic != LINEAR:
                plan.orders.append(Defend(max(units, key=known.strength.__getitem__), tactic))


def _escort_the_headquarters(plan: Plan) -> None:
    """It goes with whichever escort will stand in the strongest stack."""
    known = plan.known
    escorts = [unit for unit in known.escorts() if unit in plan.ends]
    if not escorts:
        return

    def safety(unit: str) -> int:
        return sum([known.strength[other] for other in plan.placed[plan.ends[unit]]])

    escort = max(escorts, key=safety)
    if plan.ends[escort] != known.at[escort]:
        plan.orders.append(Ride(known.army.headquarters, escort))


def _find_open_roads(plan: Plan) -> None:
    """Those due next turn come by another road, if the enemy stands on theirs."""
    known, roads = plan.known, plan.field.roads
    if plan.enemy.keys().isdisjoint(plan.field.entries):
        return
    for due in column(known.army, known.position):
        if due.turn > known.turn + 1:
            return
        clear = [r for r in due.roads if r in roads and roads[r].path[0] not in plan.enemy]
        if clear and due.road not in clear:
            plan.orders.append(MarchBy(due.unit, clear[0]))
