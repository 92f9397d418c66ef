"""Where the computer attacks, and with what."""

from fieldpost.rulesets.gettysburg.computer.estimates import Situation, chance, good_attacks
from fieldpost.rulesets.gettysburg.computer.plan import SPENT, Plan
from fieldpost.rulesets.gettysburg.model.army import STACKING_LIMIT
from fieldpost.rulesets.gettysburg.model.tactics import LINEAR
from fieldpost.rulesets.gettysburg.orders.kinds import Fire

BOLD, WARY = 0.6, 0.95
"""The chance that it wants before attacking, when it needs the ground and when it does not."""


def ground_worth(plan: Plan, square: str) -> int:
    """In combat points."""
    gate = (square in plan.field.gates) * (2 if plan.known.invading else 9)
    return 1 + plan.field.objectives.get(square, 0) + gate


def attack(plan: Plan) -> None:
    """The most valuable squares first, each with the strongest units that can get there."""
    known, field = plan.known, plan.field
    targets = known.in_sight & plan.occupied
    if not targets:
        return
    able: dict[str, list[str]] = {}
    for unit, origin in plan.free.items():
        if known.strength[unit] > SPENT and unit not in known.army.guns:
            for square in field.reach(origin, known.points[unit]) & targets:
                able.setdefault(square, []).append(unit)
    if not able:
        return
    behind = plan.lead <= 0
    firepower = sum([known.strength[gun] for gun in known.army.guns if gun in plan.free])
    unopposed = known.invading and len(plan.enemy) == 1
    for square in sorted(able, key=lambda at: (-ground_worth(plan, at), plan.enemy[at], at)):
        if square in field.gates:
            keen = behind or not known.invading
        else:
            keen = unopposed or (square in field.objectives and (behind or known.invading))
        _assault(plan, square, able[square], firepower, BOLD if keen else WARY)


def _assault(plan: Plan, square: str, able: list[str], firepower: int, wanted: float) -> None:
    known, field, tables, free = plan.known, plan.field, plan.known.tables, plan.free
    able = list(filter(free.__contains__, able))
    if not able:
        return
    wanted += plan.chance.uniform(-0.25, 0.1)
    # Most targets are hopeless even with every gun and advantage, which is quick to see.
    most = firepower + sum(map(known.strength.__getitem__, able[:STACKING_LIMIT]))
    best = field.terrain[square].defence + min(tables.rules.combat.flanked, 0) - 1
    if chance(tables, tables.odds(most, plan.enemy[square]), best) < wanted:
        return
    units, sides = list[str](), set[str]()
    for unit in able:
        way = field.approaches(free[unit])[square]
        if len(units) < STACKING_LIMIT and plan.occupied.isdisjoint(way):
            units.append(unit)
            sides.add(way[-1])
    if not units:
        return
    flanked = len(sides) > 1
    shift = field.terrain[square].defence + tables.rules.combat.flanked * flanked
    shift -= known.at.get(known.army.headquarters) in map(plan.free.get, units)
    troops = sum(map(known.strength.__getitem__, units))
    if chance(tables, tables.odds(troops + firepower, plan.enemy[square]), shift) < wanted:
        return
    guns = _gun_sites(plan, square)
    odds = tables.odds(troops + sum(map(known.strength.__getitem__, guns)), plan.enemy[square])
    if chance(tables, odds, shift) < wanted:
        return
    situation = Situation(odds, shift, ground_worth(plan, square), flanked, guns=bool(guns))
    tactic = plan.chance.choice(good_attacks(tables, situation))
    for unit in units:
        plan.send(unit, square, "" if tactic == LINEAR else tactic)
    for gun, site in guns.items():
        plan.send(gun, site)
        plan.orders.append(Fire(gun, square))


def _gun_sites(plan: Plan, target: str) -> dict[str, str]:
    """The free guns that can get next to the target, each with the nearest square for it."""
    known, field, sites = plan.known, plan.field, {}
    for gun in known.army.guns:
        origin = plan.free.get(gun)
        if origin is None:
            continue
        for site in field.beside(origin, target, known.points[gun]):
            if plan.can_go(gun, site):
                sites[gun] = site
                break
    return sites


def bombard(plan: Plan) -> None:
    """Guns that have no attack to support fire at the enemy beside them, all at the same square."""
    known = plan.known
    busy = {order.unit for order in plan.orders if isinstance(order, Fire)}
    for gun in known.army.guns:
        square = plan.ends.get(gun)
        if square and gun not in busy:
            targets = known.in_sight.intersection(plan.field.costs[square])
            if targets:
                target = min(targets, key=lambda at: (plan.field.terrain[at].defence, at))
                plan.orders.append(Fire(gun, target))
