"""A side's legal orders, as picks for the composer. A route is tapped out on the table."""

from fieldpost.core.choices import Choices, Decision, Option, Pick, Route
from fieldpost.rulesets.orbat.model.known import Known
from fieldpost.rulesets.orbat.model.ruler import written
from fieldpost.rulesets.orbat.model.state import KIND_NAMES, Plan, Unit
from fieldpost.rulesets.orbat.orders.kinds import MOST_POINTS, StandingOrder, task

_RANGE_STEP = 5


def choices(known: Known) -> Choices:
    return Choices(tuple(_decision(known, u) for u in known.platoon.in_play()), nothing="pass")


def _decision(known: Known, unit: Unit) -> Decision:
    plan, at = known.platoon.plan(unit), known.platoon.centre(unit)
    ahead = (at, *plan.route) if plan.route else ()
    options = [
        Option(f"Carry on ({StandingOrder(unit, plan).text})", "", path=ahead),
        Option("Move along a route", f"{unit.id}: move", ("new", "route")),
        Option("Move to a named place", f"{unit.id}: move", ("new", "place")),
    ]
    if unit.kind not in ("tank", "medic"):
        options += (
            Option("Rush along a route, not firing", f"{unit.id}: rush", ("new", "route")),
            Option("Rush to a named place, not firing", f"{unit.id}: rush", ("new", "place")),
        )
    options.append(Option("Stay where it is", f"{unit.id}: stay", ("new",)))
    if plan.route:
        options.append(Option("Keep to its route", f"{unit.id}: carry on", ("new",), ahead))
    places = tuple(
        Option(mark.name, written(mark.at), path=(at, mark.at))
        for mark in known.table.landmarks.values()
    )
    tapped = tuple((round(x), round(y)) for x, y in plan.route or (at,))
    picks: tuple[Pick | Route, ...] = (
        Pick("Order", tuple(options)),
        Route("Route", at, MOST_POINTS, tapped, "route"),
        Pick("Place", places, when="place"),
        *(_helping(known, unit, plan) if unit.kind == "medic" else _firing(known, unit, plan)),
    )
    return Decision(unit.id, unit.id, unit.name, picks)


def _pick(label: str, options: list[Option], current: str, when: str) -> Pick:
    default = next((n for n, option in enumerate(options) if option.text == current), 0)
    return Pick(label, tuple(options), default, when)


def _helping(known: Known, medic: Unit, plan: Plan) -> list[Pick]:
    plans = [("Go to anyone wounded", Plan(helps=True)), ("Only those within reach", Plan())]
    plans += (
        (f"{unit.name} first", Plan(helps=True, patient=unit.id))
        for unit in known.platoon.in_play()
        if unit != medic
    )
    options = [Option(label, task(medic, each)) for label, each in plans]
    return [_pick("Help", options, task(medic, plan), "new")]


def _firing(known: Known, unit: Unit, plan: Plan) -> list[Pick]:
    harmless = () if unit.kind in ("team", "tank") else ("tank",)
    plans = [("At will", Plan()), ("Hold fire", Plan(hold_fire=True))]
    plans += (
        (f"First at {enemy.name} ({enemy.id})", Plan(target=enemy.id))
        for enemy in known.enemy.units.values()
        if enemy.kind not in harmless and not known.enemy.destroyed(enemy)
    )
    plans += (
        (f"First at any {name}", Plan(target_kind=kind))
        for kind, name in KIND_NAMES.items()
        if kind not in harmless
    )
    targets = [
        Option(label, task(unit, p), () if p.hold_fire else ("fires",)) for label, p in plans
    ]
    reach = known.tables.ranges.longest(unit.kind)
    ranges = [Option(f"Its full {reach:g} cm", "")]
    ranges += (
        Option(f"Within {cm} cm", f"within {cm}")
        for cm in reversed(range(_RANGE_STEP, int(reach), _RANGE_STEP * (1 + int(reach) // 100)))
    )
    aim = Plan(hold_fire=plan.hold_fire, target=plan.target, target_kind=plan.target_kind)
    return [
        _pick("Fire", targets, task(unit, aim), "new"),
        _pick("Range", ranges, f"within {plan.within or 0:g}", "fires"),
    ]
