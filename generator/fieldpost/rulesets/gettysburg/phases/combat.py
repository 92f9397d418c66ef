"""The attack phase: tactics, the die, losses, retreat and advance, and then bombardments."""

from functools import lru_cache

from fieldpost.core.dice import Dice
from fieldpost.rulesets.gettysburg.model.battlefield import Battlefield
from fieldpost.rulesets.gettysburg.model.events import Bombardment, Fighter, Force, Unsupported
from fieldpost.rulesets.gettysburg.model.tactics import LINEAR, NEED_ARTILLERY
from fieldpost.rulesets.gettysburg.phases.engagement import Engagement, has_artillery
from fieldpost.rulesets.gettysburg.phases.turn import Camp, Turn


def fight(turn: Turn, engagement: Engagement, dice: Dice) -> None:
    """G18, G19: one roll decides, and the loser leaves the square."""
    combat, tables = engagement.combat, turn.tables
    square, attack, defence, modifiers = combat.at, combat.attack, combat.defence, combat.modifiers
    attacker, defender = turn.camps[attack.side], turn.camps[defence.side]
    attack.tactic, defence.tactic = (
        engagement.tactics[attack.side],
        engagement.tactics[defence.side],
    )
    if attack.tactic in NEED_ARTILLERY and not has_artillery(turn, combat):
        turn.events.append(Unsupported(attack.side, square, attack.tactic))
        attack.tactic = LINEAR
    modifiers |= tables.tactical_modifiers(
        attack.tactic, defence.tactic, "flanked" in modifiers, "meeting" in modifiers
    )
    origins = tuple([fighter.origin for fighter in attack.units if fighter.strength])
    ways_out = _away_from(turn.field, square, origins)
    if tables.defences[defence.tactic].ground == "yields":
        room = sum(map(defender.room, ways_out))
        combat.cornered = room < len(defender.combat_units(square))
    combat.die = dice.roll(f"combat {square}")
    verdict = tables.verdict(combat, combat.die)
    combat.result = verdict.result
    turn.events.append(combat)

    attackers = _take_losses(turn, attacker, attack, verdict.attacker_loses)
    defenders = _take_losses(turn, defender, defence, verdict.defender_loses)
    if verdict.carried:
        combat.winner = attack.side
        for fighter in defenders:
            _fall_back(turn, defender, fighter, ways_out)
        for fighter in attackers:
            if fighter.unit in engagement.hold_back and attacker.can_stand(fighter.origin):
                _fall_back(turn, attacker, fighter, [fighter.origin])
    else:
        combat.winner = defence.side
        for fighter in attackers:
            _fall_back(turn, attacker, fighter, _back_towards(turn.field, square, fighter.origin))
    for camp, force in ((attacker, attack), (defender, defence)):
        _keep_an_escort(turn, camp, force, square)
    turn.show(attack)
    turn.show(defence)


def bombard(turn: Turn, square: str, battery: Force, dice: Dice) -> None:
    """G20, GH3: guns alone may cause losses, but never take ground."""
    camp = turn.camps[battery.side].enemy
    target = Force(camp.side, camp.fighters(square))
    cover = turn.field.terrain[square].defence
    possible = turn.tables.bombardment_losses(battery.strength, cover)
    die = dice.roll(f"bombardment {square}")
    modifiers = {"terrain": cover} if cover else {}
    turn.events.append(Bombardment(square, battery, target, modifiers, die))
    _take_losses(turn, camp, target, possible[die - 1])
    _keep_an_escort(turn, camp, target, square)
    turn.show(battery)
    turn.show(target)


def _take_losses(turn: Turn, camp: Camp, force: Force, points: int) -> list[Fighter]:
    """GH2: the strongest unit loses each point, and guns suffer last. Returns who is left."""
    left = [fighter for fighter in force.units if fighter.strength]
    for _ in range(points):
        if not left:
            break
        hit = max(left, key=lambda f: (f.unit not in camp.army.guns, f.strength - f.loses))
        _lose(camp, hit, 1)
        if hit.loses == hit.strength:
            left.remove(hit)
            turn.destroy(camp, hit.unit)
    return left


def _lose(camp: Camp, fighter: Fighter, points: int) -> None:
    fighter.loses += points
    camp.weaken(fighter.unit, points)
    camp.position.casualties += points


def _fall_back(turn: Turn, camp: Camp, fighter: Fighter, squares: list[str]) -> None:
    """GR14: to the first of these squares that is open. A unit that finds none is destroyed."""
    for square in squares:
        if camp.can_stand(square):
            fighter.to = square
            camp.place(fighter.unit, square)
            return
    _lose(camp, fighter, camp.strength[fighter.unit])
    turn.destroy(camp, fighter.unit, trapped=True)


@lru_cache(maxsize=1 << 14)
def _away_from(field: Battlefield, square: str, origins: tuple[str, ...]) -> list[str]:
    """GR14: the neighbours that no attacker came from, the most directly away first."""
    leans = {
        near: [_lean(field, square, near, origin) for origin in origins]
        for near in field.grid.around[square]
        if near not in origins
    }
    return sorted(leans, key=lambda near: (max(leans[near]) > 0, sum(leans[near])))


@lru_cache(maxsize=1 << 12)
def _back_towards(field: Battlefield, square: str, origin: str) -> list[str]:
    """The square that an attacker came from, then the others that do not lie beyond the enemy."""
    leans = {near: _lean(field, square, near, origin) for near in field.grid.around[square]}
    return sorted((near for near in leans if leans[near] >= 0), key=lambda near: -leans[near])


@lru_cache(maxsize=1 << 14)
def _lean(field: Battlefield, centre: str, one: str, other: str) -> int:
    """Above 0 if two neighbours lie the same way from `centre`, and below 0 if opposite ways."""
    cells = field.grid.cells
    (x, y), (x1, y1), (x2, y2) = cells[centre], cells[one], cells[other]
    along = (x1 - x) * (x2 - x) + (y1 - y) * (y2 - y)
    return along * (10 if x1 == x or y1 == y else 7)  # a diagonal is longer by about 10 to 7


def _keep_an_escort(turn: Turn, camp: Camp, force: Force, square: str) -> None:
    """GR12: a headquarters falls back with a survivor, and is captured if there is none."""
    unit = camp.army.headquarters
    if camp.at.get(unit) != square or camp.combat_units(square):
        return
    if refuge := next((fighter.to for fighter in force.units if fighter.to), None):
        camp.place(unit, refuge)
        next(fighter for fighter in force.units if fighter.unit == unit).to = refuge
    else:
        turn.destroy(camp, unit)
