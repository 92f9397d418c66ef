"""What is wrong with a side's orders, as far as the side itself can tell."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from operator import eq

from fieldpost.core.orders import Order
from fieldpost.core.problems import NOWHERE, Problem, Severity, counted, listed
from fieldpost.gamekit.records import copied
from fieldpost.rulesets.gettysburg.model.army import STACKING_LIMIT
from fieldpost.rulesets.gettysburg.model.battlefield import EXIT_COST
from fieldpost.rulesets.gettysburg.model.column import column, deal
from fieldpost.rulesets.gettysburg.model.known import Known
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, NEED_ARTILLERY
from fieldpost.rulesets.gettysburg.orders.arranging import destinations
from fieldpost.rulesets.gettysburg.orders.kinds import Despatch, FireFrom, Move, UnitOrder
from fieldpost.rulesets.gettysburg.phases.washington import unneeded


def check(known: Known, orders: Sequence[Order], scope: frozenset[str]) -> Iterator[Problem]:
    despatch = Despatch(orders)
    ends = destinations(known, despatch)
    claimed: dict[str, str] = {}
    for move in despatch.moves.values():
        yield from _goes_as_ordered(known, move)
        if move.tactic in NEED_ARTILLERY:
            yield from _has_artillery(known, despatch, move, ends, claimed, scope)
    yield from _three_to_a_square(known, despatch, ends)
    yield from _headquarters_is_escorted(known, despatch, ends, scope)
    yield from _guns_are_in_range(known, despatch, ends)
    yield from _defends_its_own_ground(known, despatch)
    yield from _one_order_each(despatch.fires)
    yield from _one_order_each(despatch.defences)
    if despatch.removals or known.position.owed:
        yield from _removes_what_is_owed(known, despatch)
    if despatch.marches or despatch.roads:
        yield from _order_of_march(known, despatch)
    for order in despatch.unclaimed:
        who, rule = ("guns", "G15") if isinstance(order, FireFrom) else ("combat units", "GR27")
        message = f"none of your {who} stands in {order.square} or moves there"
        yield _fault(order, message, "name the square where they will be", rule)


def _fault(
    order: Order, message: str, fix: str, rule: str, severity: Severity = "error"
) -> Problem:
    formations = (order.formation,) if order.formation else ()
    return Problem(order.source, message, fix, rule, severity, formations)


def _unless_others_come(
    known: Known, units: Iterable[str], squares: Iterable[str], scope: frozenset[str]
) -> Severity:
    """No error yet, if another commander's unit could still be sent to one of the squares."""
    others = [unit for unit in units if unit in known.at and unit not in scope]
    hope = any(known.can_reach(unit, square) for square in squares for unit in others)
    return "warning" if hope else "error"


def _goes_as_ordered(known: Known, move: Move) -> Iterator[Problem]:
    """GR5: a move that is too long is cut short, and one that meets the enemy ends there."""
    unit, points = move.unit, known.points[move.unit]
    route, leaves = move.plan(known.field, points)
    if move.squares[0] != known.at[unit]:
        message = f"{unit} is in {known.at[unit]}, not in {move.squares[0]}"
        yield _fault(move, message, "begin where it stands", "GR6")
    if not leaves and (move.exit or len(route.reached) < len(route.path)):
        cost = route.costs[-1] + EXIT_COST * bool(move.exit)
        has = points if move.pace is None else min(points, move.pace)
        message = (
            f"the move costs {counted(cost, 'point')} and {unit} has {has}, "
            f"so it will stop in {route.reached[-1]}"
        )
        yield _fault(move, message, "order the rest next turn", "GR5", "warning")
    if move.exit and not known.scores_by(move.exit):
        message = f"{unit} scores nothing by leaving on the {move.exit}, and cannot come back"
        yield _fault(move, message, "keep it on the map unless that is meant", "G35", "warning")
    on_the_way = route.reached[1:] if leaves else route.reached[1:-1]
    if not known.in_sight.isdisjoint(on_the_way):
        square = next(square for square in on_the_way if square in known.in_sight)
        message = f"the way of {unit} leads through {square}, where it will meet the enemy"
        yield _fault(move, message, "add a waypoint to go round", "GR5", "warning")


def _has_artillery(
    known: Known,
    despatch: Despatch,
    move: Move,
    ends: dict[str, str],
    claimed: dict[str, str],
    scope: frozenset[str],
) -> Iterator[Problem]:
    """G22, GR11: guns must end in or beside the square that is attacked, and fire nowhere else.

    `claimed` gains each battery that is an attack's only one, with the square of that attack.
    """
    field, guns = known.field, known.army.guns
    route, _ = move.plan(field, known.points[move.unit])
    squares = [at for at in route.path[1:-1] if at in known.in_sight] + [route.path[-1]]
    near = frozenset[str]().union(*(field.within_one[square] for square in squares))
    elsewhere = {fire.unit: fire.target for fire in despatch.fires if fire.target not in squares}
    beside = [gun for gun in guns if ends.get(gun) in near]
    free = [gun for gun in beside if gun not in elsewhere or ends[gun] in squares]
    if not free:
        message = f"{ATTACKS.titles[move.tactic]} needs guns in or beside {squares[0]}"
        if beside:
            message += f", and {beside[0]} fires at {elsewhere[beside[0]]}"
        severity = _unless_others_come(known, guns, near, scope)
        yield _fault(move, message, "bring some up, or choose another tactic", "G22", severity)
    elif len(free) == 1 and (target := squares[0]) in known.in_sight:
        other = claimed.setdefault(free[0], target)
        if other != target:
            message = f"{free[0]} cannot serve both {other} and {target}, so one becomes Linear"
            yield _fault(move, message, "give one attack another tactic", "GR11", "warning")


def _three_to_a_square(known: Known, despatch: Despatch, ends: dict[str, str]) -> Iterator[Problem]:
    """G6, GR10."""
    headquarters, crowd = known.army.headquarters, list(ends.values())
    if headquarters in ends:
        crowd.remove(ends[headquarters])
    crowd.sort()
    if not any(map(eq, crowd, crowd[STACKING_LIMIT:])):
        return
    last = {ends.get(unit): move for unit, move in despatch.moves.items() if unit != headquarters}
    for square, move in last.items():
        if square and (units := crowd.count(square)) > STACKING_LIMIT:
            message = f"{units} units would end in {square}, so the last will stop short"
            yield _fault(move, message, f"send at most {STACKING_LIMIT}", "G6", "warning")


def _headquarters_is_escorted(
    known: Known, despatch: Despatch, ends: dict[str, str], scope: frozenset[str]
) -> Iterator[Problem]:
    """G27, GR12."""
    unit, escorts = known.army.headquarters, known.escorts()
    staying = [escort for escort in escorts if escort not in despatch.removals]
    for ride in despatch.rides:
        if ride.unit != unit:
            message = f"only a headquarters goes with another unit, and {ride.unit} is none"
            yield _fault(ride, message, "give it the same move", "GH6")
        elif ride.escort not in staying:
            fix = f"name {listed(staying, 'or')}" if staying else "delete this line"
            message = f"{unit} has no escort {ride.escort} in {known.at[unit]}"
            yield _fault(ride, message, fix, "GH6")
    if not escorts or despatch.rides or unit in despatch.removals:
        return
    if not staying:
        army = sum(known.strength[each] for each in known.at)
        if army - known.strength[escorts[-1]] < known.position.owed:
            message = f"{unit} is left alone, and will go to Washington too"
            removal = despatch.removals[escorts[0]]
            yield _fault(removal, message, "no other choice would pay the debt", "GR19", "warning")
        return
    move, square = despatch.moves.get(unit), ends.get(unit)
    if move and square is None:
        if not any(
            other.exit == move.exit and other.unit not in ends and other is not move
            for other in despatch.moves.values()
        ):
            severity = _unless_others_come(
                known, known.at, known.field.roads[move.exit].path, scope
            )
            message = f"{unit} would leave the map alone"
            yield _fault(move, message, f"write {unit} with {staying[0]}", "G27", severity)
    elif square and list(ends.values()).count(square) == 1:
        message = f"{unit} would be alone in {square}"
        severity = _unless_others_come(known, known.at, [square], scope)
        fix = f"have a combat unit end there, or write {unit} with {staying[0]}"
        yield _fault(move or despatch.moves[staying[0]], message, fix, "G27", severity)


def _guns_are_in_range(known: Known, despatch: Despatch, ends: dict[str, str]) -> Iterator[Problem]:
    """G15, GR11."""
    for fire in despatch.fires:
        unit, square = fire.unit, ends.get(fire.unit)
        if unit not in known.army.guns:
            fix = "attack by moving into the square"
            yield _fault(fire, f"{unit} is no artillery, and cannot fire", fix, "G15")
        elif square is None:
            yield _fault(fire, f"{unit} leaves the map, and cannot fire", "keep one order", "G15")
        elif fire.target not in known.field.costs[square]:
            message = f"{unit} will be in {square}, which is not next to {fire.target}"
            yield _fault(fire, message, "guns fire at a neighbouring square", "G15")


def _defends_its_own_ground(known: Known, despatch: Despatch) -> Iterator[Problem]:
    for order in despatch.defences:
        unit, square = order.unit, order.square
        if square and square != known.at[unit]:
            move = despatch.moves.get(unit)
            if not move or square not in move.plan(known.field, known.points[unit])[0].reached:
                message = f"{unit} will not be in {square}, and defend does not move it"
                fix = f"add {unit} {known.at[unit]}-{square}"
                yield _fault(order, message, fix, "GR27", "warning" if move else "error")


def _one_order_each(orders: Sequence[UnitOrder]) -> Iterator[Problem]:
    """An order to a square may clash with one to a unit in it. Such orders are sorted together."""
    for earlier, order in pairwise(orders):
        if earlier.unit == order.unit and earlier.subject == order.subject:
            where = earlier.source.seen_from(order.source)
            message = f'{order.subject} has two orders: "{order}" here, and "{earlier}" ({where})'
            yield _fault(order, message, "keep one", "GR27")


def _removes_what_is_owed(known: Known, despatch: Despatch) -> Iterator[Problem]:
    """G34, GR19."""
    owed, removals = known.position.owed, despatch.removals
    for unit, order in removals.items():
        if not owed:
            yield _fault(order, "no units are owed to Washington", "delete this line", "G34")
        elif unit == known.army.headquarters:
            message = f"{unit} has no combat value to give"
            yield _fault(order, message, "remove a combat unit", "G34")
    if owed and removals:
        yield from _picks_no_more_than_it_must(known, despatch)
    if owed and (short := owed - sum(known.strength[unit] for unit in removals)) > 0:
        source = next((order.source for order in removals.values()), NOWHERE)
        message = f"Washington is still owed {counted(short, 'combat point')}"
        fix = "write remove UNIT, or the referee will choose"
        yield Problem(source, message, fix, "GR19", "warning")


def _picks_no_more_than_it_must(known: Known, despatch: Despatch) -> Iterator[Problem]:
    """GR19: a removal is no way to lift units, or the headquarters, out of danger."""
    owed, strength, headquarters = known.position.owed, known.strength, known.army.headquarters
    picks = {unit: order for unit, order in despatch.removals.items() if unit != headquarters}
    spared = unneeded(picks, strength, owed)
    for unit in spared:
        message = (
            f"the other removals cover the {counted(owed, 'combat point')} owed without {unit}"
        )
        yield _fault(picks[unit], message, "remove only as many units as are needed", "GR19")
    army = sum(strength[unit] for unit in known.at)
    could_stay = [escort for escort in known.escorts() if army - strength[escort] >= owed]
    if could_stay and all(escort in picks and escort not in spared for escort in could_stay):
        unit = could_stay[0]
        message = f"{headquarters} would be left alone, though other units could go instead"
        yield _fault(picks[unit], message, f"keep {unit}, and remove another", "GR19")


def _order_of_march(known: Known, despatch: Despatch) -> Iterator[Problem]:
    """G8, GR25."""
    coming = {due.unit for due in column(known.army, known.position)}
    placed: dict[str, Order] = {}
    sound = []
    for march in despatch.marches:
        if arrived := [unit for unit in march.units if unit not in coming]:
            message = f"the order of march is for units still to come, and {arrived[0]} is none"
            yield _fault(march, message, "leave it out", "GR25")
        elif again := [unit for unit in march.units if unit in placed]:
            where = placed[again[0]].source.seen_from(march.source)
            message = f"{again[0]} has two places in the order of march, here and on {where}"
            yield _fault(march, message, "name it once", "GR25")
        else:
            placed |= dict.fromkeys(march.units, march)
            sound.append(march.units)
            if len(march.units) == 1:
                message = f"{march.units[0]} alone has nobody to change places with"
                yield _fault(
                    march, message, "name all who share out their slots", "GR25", "warning"
                )
    position = copied(known.position)
    deal(known.army, position, sound)
    roads = {due.unit: due.roads for due in column(known.army, position)}
    for order in despatch.roads:
        if order.unit not in roads:
            message = f"{order.unit} is not still to come"
            yield _fault(order, message, "to leave by a road, write exit", "GR25")
        elif order.road not in roads[order.unit]:
            message = f"{order.unit} cannot come by the {order.road}"
            yield _fault(order, message, f"use the {listed(roads[order.unit], 'or')}", "GR25")
