"""A side's legal orders, as picks for the composer. A route is tapped out on the table."""

from collections.abc import Iterator
from dataclasses import replace

import shapely

from fieldpost.core.board import Point
from fieldpost.core.choices import Choices, Decision, Hazard, Option, Pick, Route, warning_of
from fieldpost.core.view import Note
from fieldpost.rulesets.orbat.model.known import Known
from fieldpost.rulesets.orbat.model.ruler import written
from fieldpost.rulesets.orbat.model.state import KIND_NAMES, Plan, Unit
from fieldpost.rulesets.orbat.orders.checks import check
from fieldpost.rulesets.orbat.orders.kinds import MOST_POINTS, StandingOrder, task

_RANGE_STEP = 5


def choices(known: Known) -> Choices:
    decisions = (_decision(known, unit) for unit in known.platoon.in_play())
    return Choices(tuple(decisions), nothing="pass", standing=True)


def _decision(known: Known, unit: Unit) -> Decision:
    plan, at = known.platoon.plan(unit), known.platoon.centre(unit)
    places = tuple(
        Option(
            mark.name,
            written(mark.at),
            path=(at, mark.at),
            warnings=_warnings(known, unit, Plan(route=(mark.at,))),
        )
        for mark in known.table.landmarks.values()
    )
    tapped = tuple((round(x), round(y)) for x, y in plan.route or (at,))
    picks: tuple[Pick | Route, ...] = (
        Pick("Order", tuple(_orders(known, unit, plan))),
        Route("Route", at, MOST_POINTS, tapped, "route", tuple(_hazards(known, unit))),
        Pick("Place", places, when="place"),
        *(_helping(known, unit, plan) if unit.kind == "medic" else _firing(known, unit, plan)),
    )
    return Decision(unit.id, unit.id, unit.name, picks)


def _orders(known: Known, unit: Unit, plan: Plan) -> Iterator[Option]:
    """The first new order changes no movement, since it is the one that a new target opens."""
    ahead = (known.platoon.centre(unit), *plan.route) if plan.route else ()
    yield Option(f"Carry on ({StandingOrder(unit, plan).text})", "", path=ahead)
    if plan.route:
        barred = _warnings(known, unit, Plan(route=plan.route))
        yield Option("Keep to its route", f"{unit.id}: carry on", ("new",), ahead, warnings=barred)
    yield Option("Stay where it is", f"{unit.id}: stay", ("new",))
    yield Option("Move along a route", f"{unit.id}: move", ("new", "route"))
    yield Option("Move to a named place", f"{unit.id}: move", ("new", "place"))
    if unit.kind not in ("tank", "medic"):
        yield Option("Rush along a route, not firing", f"{unit.id}: rush", ("new", "route"))
        yield Option("Rush to a named place, not firing", f"{unit.id}: rush", ("new", "place"))


def _warnings(known: Known, unit: Unit, plan: Plan) -> tuple[Note, ...]:
    return tuple(map(warning_of, check(known, [StandingOrder(unit, plan)], frozenset())))


def _hazards(known: Known, unit: Unit) -> Iterator[Hazard]:
    for area in known.table.obstacles if unit.kind == "tank" else ():
        outline = tuple((x, y) for x, y in shapely.get_coordinates(area.shape).tolist()[:-1])
        message = f"{unit.id} will stop at the {area.kind} that lies across its route"
        yield Hazard(outline, Note(message, "OH6"))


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
        Option(
            label,
            task(unit, each),
            () if each.hold_fire else ("fires",),
            warnings=_warnings(known, unit, each),
            targets=_seen_at(known, each.target),
        )
        for label, each in plans
    ]
    reach = known.tables.ranges.longest(unit.kind)
    steps = range(_RANGE_STEP, int(reach), _RANGE_STEP * (1 + int(reach) // 100))
    ranges = [Option(f"Its full {reach:g} cm", "")]
    ranges += (
        Option(f"Within {cm:g} cm", f"within {cm:g}")
        for cm in sorted({*steps, *filter(None, [plan.within])}, reverse=True)
    )
    return [
        _pick("Fire", targets, task(unit, replace(plan, within=None)), "new"),
        _pick("Range", ranges, f"within {plan.within or 0:g}", "fires"),
    ]


def _seen_at(known: Known, enemy: str | None) -> tuple[Point, ...]:
    stands = known.enemy.units[enemy].places if enemy else ()
    return tuple(seen.at for seen in known.enemy.sightings if seen.stand in stands)
