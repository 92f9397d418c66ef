"""Where the computer posts the units that are not attacking."""

from fieldpost.rulesets.gettysburg.computer.plan import Plan

NEARNESS = 5
"""A goal's pull halves over this many movement points."""


def hold_the_gates(plan: Plan) -> None:
    """The defender keeps a unit, the weakest at hand, on each road to Washington."""
    known = plan.known
    if known.invading:
        return
    for gate in plan.field.gates:
        guards = [unit for unit in known.stacks.get(gate, ()) if unit in plan.free]
        if guards and (gate in plan.danger or len(plan.free) > len(plan.field.gates)):
            plan.send(min(guards, key=known.strength.__getitem__), gate)


def march(plan: Plan) -> None:
    """Each unit makes for the goal that pulls it most, and the goal then pulls less."""
    known, field = plan.known, plan.field
    pulls = _pulls(plan)
    if not pulls:
        return
    distances = [field.everywhere(goal).cost for goal in pulls]
    goals, worth = list(pulls), list(pulls.values())
    for unit, origin in list(plan.free.items()):
        scores = [w / (cost[origin] + NEARNESS) for w, cost in zip(worth, distances, strict=True)]
        best = scores.index(max(scores))
        goal = goals[best]
        worth[best] *= 0.8 if goal in plan.enemy else 0.6 if goal in plan.danger else 0.3
        plan.send(unit, _step(plan, origin, goal, known.points[unit]))


def _pulls(plan: Plan) -> dict[str, float]:
    known, field, control = plan.known, plan.field, plan.known.position.control
    pulls: dict[str, float] = {}
    for square, points in field.objectives.items():
        if control.get(square) != known.side:
            pulls[square] = points * (3 if known.invading or square not in control else 2)
        else:
            pulls[square] = points * (
                2 if square in plan.danger else 0.3 if known.invading else 1.2
            )
    for gate in field.gates:
        if known.invading:
            pulls[gate] = pulls.get(gate, 0) + 2
        else:
            pulls[gate] = pulls.get(gate, 0) + (10 if gate in plan.danger else 6) / (
                1 + 3 * (gate in plan.placed)
            )
    for square in plan.enemy:
        pulls.setdefault(square, 1)
    chance = plan.whim.random
    return {
        square: pull * (0.85 + 0.3 * chance()) * 0.6 ** len(plan.placed.get(square, ()))
        for square, pull in pulls.items()
    }


def _step(plan: Plan, origin: str, goal: str, points: int) -> str:
    """The free square that is nearest the goal, which may be the one where the unit stands."""
    for square in plan.field.towards(origin, goal, points):
        if plan.has_room(square) and (
            square == origin or (square not in plan.enemy and plan.is_open(origin, square, points))
        ):
            return square
    return origin
