"""Where the computer posts the units that are not attacking."""

from operator import itemgetter

from fieldpost.rulesets.gettysburg.computer.plan import SPENT, Plan
from fieldpost.rulesets.gettysburg.model.army import STACKING_LIMIT

NEARNESS = 5
"""A goal's pull halves over this many movement points."""
OVERMATCH = 2
"""A unit will not stop in the open near an enemy who is more than so many times as strong."""


def garrison(plan: Plan) -> None:
    """Units stay on valuable ground while the enemy is near, and the roads are never left open."""
    known, field = plan.known, plan.field
    for square, stack in known.stacks.items():
        is_gate, threat = square in field.gates, plan.danger.get(square, 0)
        if is_gate and not known.invading:
            wanted: float = max(threat, len(plan.free) > len(field.gates))
        elif threat and field.objectives.get(square, 0) > 1:
            wanted = threat * (0.2 if known.invading else 0.5)
        else:
            continue
        # A gate keeps room for those who are still to come up the road.
        room = STACKING_LIMIT - (is_gate and field.within_one[square].isdisjoint(plan.enemy))
        for unit in sorted(stack, key=known.strength.__getitem__):
            if wanted <= 0 or not room:
                break
            if unit in plan.free and (is_gate or known.strength[unit] > SPENT):
                wanted, room = wanted - known.strength[unit], room - 1
                plan.send(unit, square)


def screen(plan: Plan) -> None:
    """Until the best ground is manned, the defender's cavalry stands in the enemy's way to it."""
    known, field = plan.known, plan.field
    if known.invading or not field.objectives:
        return
    prize = max(field.objectives, key=field.objectives.__getitem__)
    if prize in known.position.control:
        return
    for unit in known.army.cavalry:
        if origin := plan.free.get(unit):
            post = origin
            if plan.enemy:
                nearest = min(plan.enemy, key=field.everywhere(prize).cost.__getitem__)
                way = reversed(field.approach(prize, nearest))
                post = next((at for at in way if plan.can_go(unit, at)), prize)
            plan.send(unit, _step(plan, unit, post, 0))


def march(plan: Plan) -> None:
    """Each unit makes for the goal that pulls it most, and the goal then pulls less."""
    known, pulls = plan.known, _pulls(plan)
    ranked = _strongest_pulls_first(pulls)
    for unit, origin in list(plan.free.items()):
        if unit not in known.army.guns:
            goal = _most_pulling(plan, pulls, ranked, origin)
            if goal in pulls:
                pulls[goal] *= _fading(plan, goal)
            plan.send(unit, _step(plan, unit, goal, known.strength[unit]))


def bring_up_the_guns(plan: Plan) -> None:
    """Guns keep close to the troops, and best of all to those near the enemy."""
    if not plan.free:
        return
    danger, enemy = plan.danger, plan.enemy
    pulls = {
        square: strength * (3.0 if square in danger else 1.0)
        for square, strength in plan.massed.items()
        if square not in enemy
    }
    ranked = _strongest_pulls_first(pulls)
    for gun, origin in list(plan.free.items()):
        plan.send(gun, _step(plan, gun, _most_pulling(plan, pulls, ranked, origin), 0))


def _strongest_pulls_first(pulls: dict[str, float]) -> list[tuple[str, float]]:
    return sorted(pulls.items(), key=itemgetter(1), reverse=True)


def _most_pulling(
    plan: Plan, pulls: dict[str, float], ranked: list[tuple[str, float]], origin: str
) -> str:
    """Of the goals in range. `ranked` has what each pulled at first, and none pulls more now."""
    goal, best, distances = origin, 0.0, plan.field.in_range(origin)
    for square, at_most in ranked:
        if at_most <= best * NEARNESS:
            break
        if square in distances and (pull := pulls[square] / (distances[square] + NEARNESS)) > best:
            goal, best = square, pull
    return goal


def _pulls(plan: Plan) -> dict[str, float]:
    known, field, control = plan.known, plan.field, plan.known.position.control
    side, invading, enemy, danger = known.side, known.invading, plan.enemy, plan.danger
    pulls: dict[str, float] = {}
    lateness = known.turn / known.last_turn
    for square, points in field.objectives.items():
        ours = control.get(square) == side
        if invading:
            pulls[square] = points * (3 if not ours else 1.5 if square in danger else 0.2)
        elif square in enemy:
            pulls[square] = points * 6 / (enemy[square] + 3)
        else:
            pulls[square] = points * (points / 2 if ours else points / 2 + 4 * lateness)
    for gate in field.gates:
        if invading:
            pull = 3 * lateness
        else:
            pull = (
                20 if gate in enemy else 8 if gate in danger else 0.5 if gate in plan.placed else 5
            )
        pulls[gate] = pulls.get(gate, 0) + pull
    for square in enemy:
        if square not in pulls:
            pulls[square] = 1.0
    for square, units in plan.placed.items():
        if square in pulls:
            pulls[square] *= _fading(plan, square) ** len(units)
    # Chance decides between goals that are about as good, but moves nobody off his own.
    chance, own = plan.chance.random, known.stacks
    return {at: pull * (1.2 if at in own else 0.8 + 0.4 * chance()) for at, pull in pulls.items()}


def _fading(plan: Plan, goal: str) -> float:
    """What is left of a goal's pull for each unit that is already bound for it."""
    return 0.85 if goal in plan.enemy else 0.6 if goal in plan.danger else 0.45


def _step(plan: Plan, unit: str, goal: str, strength: int) -> str:
    """The safe square that is nearest the goal, which may be the one where the unit stands."""
    field, danger, placed = plan.field, plan.danger, plan.placed
    origin, perils = plan.free[unit], plan.perils(plan.known.strength[unit])
    for square, way in field.towards(origin, goal, plan.known.points[unit]):
        if square in placed:
            if square in plan.enemy or len(placed[square]) >= STACKING_LIMIT:
                continue
        elif square in perils:
            continue
        if not perils.isdisjoint(way):
            continue
        if square in danger and (square != goal or strength <= SPENT):
            defence = strength + plan.massed.get(square, 0)
            if danger[square] > OVERMATCH * defence * (1 + field.cover[square] / 2):
                continue
        return square
    return origin
