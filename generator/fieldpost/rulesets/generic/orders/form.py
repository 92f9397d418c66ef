"""The Orders Form, and orders in plain sentences."""

from collections.abc import Iterator, Sequence
from math import ceil

from fieldpost.core.orders import FormLine, Order
from fieldpost.core.problems import counted, listed
from fieldpost.core.view import UMPIRE
from fieldpost.rulesets.generic.model.known import Known
from fieldpost.rulesets.generic.model.state import Stance
from fieldpost.rulesets.generic.orders.kinds import Detach, Join, Letter, March

STANCES: dict[Stance, str] = {
    "attack": "fights what it meets",
    "cautious": "halts short of an enemy in sight",
    "evade": "slips away from a slower enemy",
}


def stand_fast(known: Known, formations: frozenset[str]) -> Sequence[Order]:
    """M8: with no order, a force carries on."""
    return ()


def form(known: Known, scope: frozenset[str]) -> list[FormLine]:
    return list(_lines(known, scope))


def _lines(known: Known, scope: frozenset[str]) -> Iterator[FormLine]:
    army = known.army
    forces = [unit for unit in known.forces if army.formation(unit) in scope]
    if not forces:
        yield FormLine(order="pass", remark="You have no force on the map.")
    else:
        yield FormLine(
            remark="Each line is a force's standing order. Write hold, to PLACE, or to PLACE via "
            "PLACE, and after it cautious or evade if the force is not to attack."
        )
    for unit in forces:
        force = army.forces[unit]
        yield FormLine(unit, March.standing(unit, force).words, about(known, unit))
        if force.joins:
            yield FormLine(unit, f"join {force.joins}")
    other = next(side for side in known.sides if side != known.side)
    yield FormLine(
        remark='You may add lines such as "detach UNIT", "FORCE join FORCE", '
        f'"tell {other}: your words" and "umpire: your request".'
    )


def about(known: Known, unit: str) -> str:
    army, profile = known.army, known.army.profile(unit)
    parts = [each for each in army.troops(unit) if each != unit]
    return (
        f"{profile.strength:,} at {known.country.label(known.place_of(unit))}, "
        f"speed {float(profile.speed):g}" + f", with {', '.join(parts)}" * (0 < len(parts) <= 12)
    )


def explain(known: Known, order: Order) -> str:
    army, label = known.army, known.country.label
    match order:
        case Letter(reader, text):
            return f"To {'the umpire' if reader == UMPIRE else known.sides[reader]}: {text}"
        case Detach(unit):
            return f"{army.name(unit)} becomes a force of its own."
        case Join(unit, other):
            return f"{army.name(unit)} joins {army.name(other)} when they are in one place." + (
                " They are apart now, and this order moves neither."
                * (known.place_of(unit) != known.place_of(other))
                if army.force_of(unit) and army.force_of(other)
                else ""
            )
        case March(unit, (), stance):
            return f"{army.name(unit)} holds, and {STANCES[stance]}."
        case March(unit, goals, stance):
            way = f" by way of {listed(list(map(label, goals[:-1])))}" if goals[1:] else ""
            turns = turns_needed(known, unit, goals)
            time = f", {counted(turns, 'turn')} away at its present speed" if turns else ""
            where = f"{label(goals[-1])}{way}{time}"
            return f"{army.name(unit)} marches to {where}, and {STANCES[stance]}."
    raise AssertionError(order)


def turns_needed(known: Known, unit: str, goals: tuple[str, ...]) -> int | None:
    army, going = known.army, known.going(unit)
    head, speed = army.force_of(unit), army.profile(unit).speed
    if not (head and speed):
        return None
    force = army.forces[head]
    kept = unit == head and goals == force.goals and force.route
    if not (route := kept or going.route(force.at, goals)):
        return None
    steps = zip((force.at, *route), route, strict=False)
    cost = sum(going.cost(*step) or 0 for step in steps) - force.paid * (force.toward == route[0])
    return max(ceil(cost / speed), 1)
