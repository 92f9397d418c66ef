"""Where the computer attacks, and with what."""

from fieldpost.rulesets.gettysburg.computer.estimates import Situation, chance, good_attacks
from fieldpost.rulesets.gettysburg.computer.plan import SPENT, Plan
from fieldpost.rulesets.gettysburg.model.army import STACKING_LIMIT
from fieldpost.rulesets.gettysburg.model.tactics import LINEAR
from fieldpost.rulesets.gettysburg.orders.kinds import Fire

BOLD, WARY = 0.6, 0.95
"""The chance that it wants before attacking, when it needs the ground and when it does not."""


def attack(plan: Plan) -> None:
    """The most valuable squares first, each with the strongest units that can get there."""
    known, field = plan.known, plan.field
    targets = known.in_sight & plan.occupied
    if not targets:
        return
    able: dict[str, list[str]] = {}
    firepower, guns, reach = 0, known.army.guns, field.reach
    for unit, origin in plan.free.items():
        if unit in guns:
            firepower += known.strength[unit]
        elif known.strength[unit] > SPENT:
            for square in reach(origin, known.points[unit]) & targets:
                if square in able:
                    able[square].append(unit)
                else:
                    able[square] = [unit]
    if not able:
        return
    behind = plan.lead <= 0
    unopposed = known.invading and len(plan.enemy) == 1
    for square in sorted(able, key=lambda at: (-plan.worth[at], plan.enemy[at], at)):
        if square in field.gates:
            keen = behind or not known.invading
        else:
            keen = unopposed or (square in field.objectives and (behind or known.invading))
        if units := list(filter(plan.free.__contains__, able[square])):
            _assault(plan, square, units, firepower, BOLD if keen else WARY)


def _assault(plan: Plan, square: str, able: list[str], firepower: int, wanted: float) -> None:
    known, field, tables, free = plan.known, plan.field, plan.known.tables, plan.free
    strength, enemy = known.strength, plan.enemy[square]
    cover, flanking = field.cover[square], tables.flanked
    wanted += plan.chance.uniform(-0.25, 0.1)
    # Most targets are hopeless even with every gun and advantage, which is quick to see.
    most = firepower
    for unit in able[:STACKING_LIMIT]:
        most += strength[unit]
    if chance(tables, most, enemy, cover + min(flanking, 0) - 1) < wanted:
        return
    units, sides, troops, led = [], set(), 0, False
    for unit in able:
        way = field.approaches(free[unit])[square]
        if plan.occupied.isdisjoint(way):
            units.append(unit)
            sides.add(way[-1])
            troops += strength[unit]
            led = led or free[unit] == plan.headquarters_at
            if len(units) == STACKING_LIMIT:
                break
    if not units:
        return
    flanked = len(sides) > 1
    shift = cover + flanking * flanked - led
    if chance(tables, troops + firepower, enemy, shift) < wanted:
        return
    guns = _gun_sites(plan, square)
    for gun in guns:
        troops += strength[gun]
    if chance(tables, troops, enemy, shift) < wanted:
        return
    odds = tables.odds(troops, enemy)
    situation = Situation(odds, shift, plan.worth[square], flanked, False, bool(guns))
    tactic = plan.chance.choice(good_attacks(tables, situation))
    for unit in units:
        plan.send(unit, square, "" if tactic == LINEAR else tactic)
    for gun, site in guns.items():
        plan.send(gun, site)
        plan.firing.append(gun)
        plan.orders.append(Fire(gun, square))


def _gun_sites(plan: Plan, target: str) -> dict[str, str]:
    """The free guns that can get next to the target, each with the nearest square for it."""
    known, field, sites = plan.known, plan.field, {}
    for gun in known.army.guns:
        origin = plan.free.get(gun)
        if origin is None:
            continue
        for site in field.beside(origin, target, known.points[gun]):
            if site not in plan.enemy and plan.has_room(site) and plan.is_open(origin, site):
                sites[gun] = site
                break
    return sites


def bombard(plan: Plan) -> None:
    """Guns that have no attack to support fire at the enemy beside them, all at the same square."""
    known, field = plan.known, plan.field
    for gun in known.army.guns:
        square = plan.ends.get(gun)
        if not square or gun in plan.firing:
            continue
        if targets := known.in_sight.intersection(field.costs[square]):
            plan.orders.append(Fire(gun, min(sorted(targets), key=field.cover.__getitem__)))
