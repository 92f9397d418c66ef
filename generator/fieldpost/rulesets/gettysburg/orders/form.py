"""The Orders Form, and each order read back in plain words."""

from fieldpost.core.orders import FormLine, Order
from fieldpost.core.problems import counted, listed
from fieldpost.rulesets.gettysburg.model.battlefield import EXIT_COST
from fieldpost.rulesets.gettysburg.model.column import column
from fieldpost.rulesets.gettysburg.model.known import Known
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES, Repertoire
from fieldpost.rulesets.gettysburg.orders import kinds

_NEXT_IN_COLUMN = 6
_NOTATION = (
    "H4-H6 moves all in H4. UNIT H4-H6 moves one unit. To attack, move in: H4-H6 TACTIC.",
    "Also: defend H6 TACTIC / fire G5 at H6 / UNIT exit ROAD / march UNIT, UNIT.",
)


def stand_fast(known: Known, formations: frozenset[str]) -> list[Order]:
    """GR27: a unit with no order holds."""
    return []


def form(known: Known, scope: frozenset[str]) -> list[FormLine]:
    field, remarks = known.field, []
    for square in field.in_order(known.stacks):
        for unit in sorted(scope.intersection(known.stacks[square])):
            remarks.append(f"{field.label(square)}: {_description(known, unit)}")
    coming = list(column(known.army, known.position))[:_NEXT_IN_COLUMN]
    if coming:
        due = (f"{each.unit} (turn {max(each.turn, known.turn + 1)})" for each in coming)
        remarks.append(f"Next to arrive: {', '.join(due)}")
    if owed := known.position.owed:
        remarks.append(f"Washington is owed {counted(owed, 'combat point')}: write remove UNIT.")
    remarks += (*_NOTATION, f"Attack: {_numbered(ATTACKS)}", f"Defence: {_numbered(DEFENCES)}")
    return [
        *(FormLine(remark=remark) for remark in remarks),
        FormLine(order="pass", remark="Add your orders below. A unit without one holds."),
    ]


def _description(known: Known, unit: str) -> str:
    entry = known.army.units[unit]
    kind = entry.type.replace("-", " ") + f" {known.strength[unit]}" * bool(entry.combat)
    entering = ", entering" * (unit in known.position.entering)
    return f"{unit}, {kind}, {counted(known.points[unit], 'movement point')}{entering}"


def _numbered(repertoire: Repertoire) -> str:
    return ", ".join(f"{n} {title}" for n, title in enumerate(repertoire.titles.values(), 1))


def explain(known: Known, order: Order) -> str:
    label, name = known.field.label, known.name
    match order:
        case kinds.Move():
            return _explain_move(known, order)
        case kinds.Hold(unit):
            return f"{name(unit)} stays in {label(known.at[unit])}."
        case kinds.Ride(unit, escort):
            return f"{name(unit)} goes wherever {name(escort)} goes."
        case kinds.Remove(unit):
            return f"{name(unit)} leaves the battle to defend Washington."
        case kinds.Fire(unit, target):
            return f"{name(unit)} fires into {label(target)}."
        case kinds.Defend(unit, tactic, square):
            where = f" in {label(square)}" if square else ""
            return f"If attacked{where}, {name(unit)} uses {DEFENCES.titles[tactic]}."
        case kinds.FireFrom(square, _, target):
            return f"The guns in {label(square)} fire into {label(target)}."
        case kinds.DefendSquare(square, _, tactic):
            return f"If attacked, the units in {label(square)} use {DEFENCES.titles[tactic]}."
        case kinds.OrderOfMarch(units):
            return f"{listed([name(unit) for unit in units])} will arrive in that order."
    assert isinstance(order, kinds.MarchBy)
    return f"{name(order.unit)} will arrive by the {order.road}."


def _explain_move(known: Known, move: kinds.Move) -> str:
    label, points = known.field.label, known.points[move.unit]
    route, leaves = move.plan(known.field, points)
    start, end = route.path[0], route.reached[-1]
    between = route.reached[1:] if leaves else route.reached[1:-1]
    way = f" by {', '.join(between)}" if between else ""
    if leaves:
        deed = f"marches from {start}{way} and leaves the map on the {move.exit}"
    elif len(route.reached) == 1:
        deed = f"cannot afford its first step, and stays in {label(start)}"
    else:
        fights = end in known.in_sight and move.unit != known.army.headquarters
        verb = "attacks" if fights else "moves to"
        deed = f"{verb} {label(end)} from {start}{way}"
    if not leaves and (move.exit or len(route.reached) < len(route.path)):
        deed += f", short of {f'the {move.exit} exit' if move.exit else route.path[-1]}"
    spent = route.costs[len(route.reached) - 1] + EXIT_COST * leaves
    text = f"{known.name(move.unit)} {deed}, for {spent} of {counted(points, 'point')}."
    if move.tactic:
        text += f" Its tactic is {ATTACKS.titles[move.tactic]}."
    return text if move.advance else f"{text} It will not advance after a victory."
