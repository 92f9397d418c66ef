"""The moves that are worth offering a unit: round the enemy in sight, and at him from any side."""

from fieldpost.rulesets.gettysburg.model.battlefield import EXIT_COST
from fieldpost.rulesets.gettysburg.model.known import Known
from fieldpost.rulesets.gettysburg.orders.kinds import Move

Way = tuple[Move, tuple[str, ...]]
"""A move that the unit can finish this turn, and the squares that it passes through."""


def ways_open(known: Known, unit: str) -> list[Way]:
    field, here, points = known.field, known.at[unit], known.points[unit]
    out = field.nearby(here).cost
    reach = [square for square, cost in out.items() if 0 < cost <= points]
    clear = [square for square in reach if square not in known.in_sight]

    def way(*waypoints: str, road: str = "") -> Way | None:
        move = Move(unit, (here, *waypoints), exit=road)
        route, leaves = move.plan(field, points)
        finishes = leaves if road else route.reached == route.path
        passed = route.path if road else route.path[:-1]
        return (move, route.path) if finishes and known.in_sight.isdisjoint(passed) else None

    def round_about(*waypoints: str, road: str = "") -> Way | None:
        onward = (*waypoints, field.roads[road].path[0]) if road else waypoints
        spare = points - field.route(onward, points).costs[-1] - EXIT_COST * bool(road)
        if out[onward[0]] > spare:
            return None
        back = field.nearby(onward[0]).cost
        vias = (via for via in clear if 0 < back.get(via, 0) <= spare - out[via])
        detours = (way(via, *waypoints, road=road) for via in vias)
        return way(*waypoints, road=road) or next(filter(None, detours), None)

    ways: dict[tuple[str, ...], Way | None] = {}
    for square in field.in_order(reach):
        if square not in known.in_sight:
            ways[square,] = round_about(square)
            continue
        sides = [round_about(near, square) for near in field.grid.around[square] if near in clear]
        for attack in filter(None, (way(square), *sides)):
            ways.setdefault(attack[1][-2:], attack)
    for road in field.roads.values():
        if road.path[0] == here or road.path[0] in clear:
            ways["exit", road.name] = round_about(road=road.name)
    return [each for each in ways.values() if each]
