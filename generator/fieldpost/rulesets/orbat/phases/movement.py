"""Moving along a route, freely or from marker to marker, and withdrawing."""

from dataclasses import replace

from fieldpost.core.board import Point
from fieldpost.rulesets.orbat.model.events import Idle, Moved, Reason
from fieldpost.rulesets.orbat.model.markers import WORTH_MOVING, Trail
from fieldpost.rulesets.orbat.model.platoon import Platoon
from fieldpost.rulesets.orbat.model.ruler import distance, length, shifted, span, toward, walk
from fieldpost.rulesets.orbat.model.state import Marker, Stand, Unit
from fieldpost.rulesets.orbat.model.terrain import Tabletop
from fieldpost.rulesets.orbat.phases.turn import Turn, lay_out


def advance(turn: Turn, platoon: Platoon, unit: Unit, stands: list[Stand]) -> Reason | None:
    """Make one move under the standing order, or give the reason why not."""
    if not platoon.plan(unit).route:
        return "no-route"
    if unit.follows_markers:
        return _follow_markers(turn, platoon, unit, stands)
    return _move_freely(turn, platoon, unit, stands[0])


def set_down(platoon: Platoon, stand: Stand, at: Point) -> None:
    """O16, O17: a soldier who moves is hidden again. A medic takes his patient along."""
    if at != stand.at:
        stand.at, stand.visible = at, not platoon.unit_of[stand.id].hides
        if stand.carrying:
            set_down(platoon, platoon.stands[stand.carrying], at)


def _follow_markers(turn: Turn, platoon: Platoon, unit: Unit, stands: list[Stand]) -> Reason | None:
    """O14, O15. A point of the route counts as reached from a field's radius away."""
    trail, route = Trail.of(unit, platoon, turn.tables, turn.table), platoon.plan(unit).route
    near = trail.field.radius
    start = head(turn.table, unit, stands, route[0])
    while len(route) > 1 and distance(start, route[0]) <= near:
        route = route[1:]
    stop = trail.next_stop(start, route[0])
    places = {place.id: place.at for place in lay_out(turn.table, unit, stop or start)}
    last = max(stands, key=lambda stand: distance(stand.at, places[stand.id]))
    was, behind = last.at, distance(last.at, places[last.id])
    moves = bool(stop) or behind > near
    if moves:
        for stand in stands:
            set_down(platoon, stand, toward(stand.at, places[stand.id], trail.reach))
        moved = Moved(unit.id, (start, stop)) if stop else None
        turn.events.append(moved or Moved(unit.id, (was, last.at), manner="closing-up"))
    arrived = distance(stop or start, route[0]) <= near
    if arrived and (
        len(route) > 1
        or (behind <= trail.reach + near and not (stop and trail.next_stop(stop, route[0])))
    ):
        route = route[1:]
    _keep_route(platoon, unit, route)
    return None if moves else "no-route" if arrived else "no-marker"


def head(table: Tabletop, unit: Unit, stands: list[Stand], goal: Point) -> Point:
    """OH3: a scattered Team is measured from its foremost stand, and the rest close up."""
    places = unit.places
    centres = (table.kept_on(shifted(stand.at, places[stand.id], -1)) for stand in stands)
    return min(centres, key=lambda centre: span(centre, goal))


def _move_freely(turn: Turn, platoon: Platoon, unit: Unit, stand: Stand) -> Reason | None:
    """O13, OR6, OR16: whoever marks the way leaves a marker after each stretch of it."""
    reach, apart = turn.tables.moves.of(unit.kind), turn.tables.distances.between_markers
    route = _still_to_go(stand.at, platoon.plan(unit).route)
    path, marks, barred = [stand.at], 0, False
    for stretch in (min(reach, apart), reach - apart):
        leg, rest = walk(path[-1], route, stretch)
        if unit.kind == "tank" and turn.table.obstacle(leg):
            leg, rest = _short_of_obstacle(turn, path[-1], route, stretch)
            barred = True
        route = rest
        path += leg[1:]
        marker = Marker(path[-1], unit.id)
        if len(leg) > 1 and platoon.leaves_markers(unit) and marker not in platoon.force.markers:
            platoon.force.markers.append(marker)
            marks += 1
    _keep_route(platoon, unit, _still_to_go(path[-1], route))
    if len(path) == 1:
        return "obstacle" if barred else "no-route"
    set_down(platoon, stand, path[-1])
    stand.visible = not unit.hides
    turn.events.append(Moved(unit.id, tuple(path), marks))
    return None


def _still_to_go(at: Point, route: tuple[Point, ...]) -> tuple[Point, ...]:
    """OH2: a unit that is as good as there has arrived."""
    return route if length((at, *route)) > WORTH_MOVING else ()


def _short_of_obstacle(
    turn: Turn, start: Point, route: tuple[Point, ...], reach: float
) -> tuple[list[Point], tuple[Point, ...]]:
    """OH6: a tank goes as many whole centimetres as it can."""
    tries = (walk(start, route, shorter) for shorter in range(int(reach), -1, -1))
    return next((leg, rest) for leg, rest in tries if not turn.table.obstacle(leg))


def _keep_route(platoon: Platoon, unit: Unit, route: tuple[Point, ...]) -> None:
    plan = platoon.plan(unit)
    platoon.force.plans[unit.id] = replace(plan, route=route, rush=plan.rush and bool(route))


def withdraw(turn: Turn, platoon: Platoon, unit: Unit, stands: list[Stand]) -> None:
    """O6, OR1: straight back towards the side's own edge, markers or none."""
    before, reach = platoon.centre(unit), turn.tables.moves.withdrawal
    for stand in stands:
        back = turn.table.kept_on(shifted(stand.at, platoon.forward, -reach))
        if unit.kind == "tank" and turn.table.obstacle((stand.at, back)):
            back = _short_of_obstacle(turn, stand.at, (back,), reach)[0][-1]
        set_down(platoon, stand, back)
    path = (before, platoon.centre(unit))
    moved = Moved(unit.id, path, manner="withdrawing")
    turn.events.append(moved if length(path) else Idle(unit.id, "at-the-edge"))
