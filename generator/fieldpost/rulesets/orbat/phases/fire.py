"""Choosing a target, and what a shot does to it."""

from dataclasses import dataclass, replace

from fieldpost.rulesets.orbat.model.events import CoverRoll, Shot
from fieldpost.rulesets.orbat.model.platoon import Platoon
from fieldpost.rulesets.orbat.model.ruler import distance
from fieldpost.rulesets.orbat.model.state import Plan, Stand, Unit
from fieldpost.rulesets.orbat.model.tables import Weapon
from fieldpost.rulesets.orbat.phases.turn import Turn


@dataclass(frozen=True, slots=True)
class Aim:
    """A shot that the rules allow."""

    target: Stand
    weapon: Weapon
    range: float


def open_fire(turn: Turn, platoon: Platoon, unit: Unit, stands: list[Stand]) -> bool:
    """Each stand in turn fires as its standing order says. Whether any did."""
    plan, fired = platoon.plan(unit), False
    if plan.hold_fire or not platoon.may_fight(unit):
        return False
    for stand in stands:
        for aim in _chosen(turn, platoon, stand, plan):
            if stand.able:  # return fire may have cut a burst short
                _shoot(turn, platoon, stand, aim)
                fired = True
    return fired


def _weapons(unit: Unit, stand: Stand, target: Unit) -> tuple[Weapon, ...]:
    """O21, O29, OH9: what this stand can use on that kind of target, best first."""
    grenades = unit.has_grenades(stand.id)
    if unit.kind == "tank":
        return ("cannon",) if target.kind == "tank" else ("tank-mg", "cannon")
    if target.kind == "tank":
        return ("anti-tank",) if grenades else ()
    if unit.kind == "mg" or unit.kind == "sniper":
        return (unit.kind,)
    return ("grenade", "rifle") if grenades else ("rifle",)


def _aim(turn: Turn, platoon: Platoon, stand: Stand, target: Stand) -> Aim | None:
    """O18 to O20, OR3: the target must be in range, in sight and not safely hidden."""
    unit, gap = platoon.unit_of[stand.id], distance(stand.at, target.at)
    close = gap < turn.tables.distances.no_hiding
    if not (target.visible or close or platoon.finds_the_hidden(unit)):
        return None
    for weapon in _weapons(unit, stand, turn.enemy_of(platoon).unit_of[target.id]):
        if gap <= turn.tables.ranges.of(unit.kind, weapon):
            return Aim(target, weapon, gap) if turn.table.in_sight(stand.at, target.at) else None
    return None


def _chosen(turn: Turn, platoon: Platoon, stand: Stand, plan: Plan) -> list[Aim]:
    """OH9: the target that the order names, or else a tank, or else the nearest."""
    enemy = turn.enemy_of(platoon)

    def rank(aim: Aim) -> tuple[object, ...]:
        unit = enemy.unit_of[aim.target.id]
        named = unit.id == plan.target or unit.kind == plan.target_kind
        return not named, aim.target.wounded, unit.kind != "tank", aim.range, aim.target.at

    possible = (_aim(turn, platoon, stand, target) for target in enemy.on_table())
    aims = sorted(
        (aim for aim in possible if aim and aim.range <= (plan.within or aim.range)), key=rank
    )
    for aim in aims:
        if aim.target.fit or enemy.unit_of[aim.target.id].id == plan.target:
            return _burst(turn, aim, aims) if aim.weapon in ("mg", "tank-mg") else [aim]
    return []


def _burst(turn: Turn, first: Aim, aims: list[Aim]) -> list[Aim]:
    """O27, OR15: every pair of a machine gun's targets lies within its spread."""
    burst, spread = [first], turn.tables.distances.mg_spread
    for aim in aims:
        close = all(distance(aim.target.at, other.target.at) <= spread for other in burst)
        if close and aim is not first and aim.weapon == first.weapon:
            burst.append(aim)
    return burst


def _shoot(turn: Turn, platoon: Platoon, stand: Stand, aim: Aim, returned: bool = False) -> None:
    enemy, target = turn.enemy_of(platoon), aim.target
    purpose = f"{stand.id}, {'returns fire' if returned else 'fires'}, {target.id}"
    stand.visible = True  # O17
    shot = Shot(stand.id, target.id, (stand.at, target.at), aim.weapon, "covered")
    if enemy.unit_of[target.id].kind == "tank":
        shot = _strike_armour(turn, shot, target, purpose)
    else:
        shot = replace(shot, cover=_cover(turn, stand, aim, purpose))
        if not shot.cover or shot.cover.pips >= shot.cover.needs:
            shot = _strike_infantry(turn, shot, target, purpose)
    tokens = () if shot.fatal else target.tokens
    turn.events.append(replace(shot, tokens=tokens, returned=returned))
    if shot.fatal:
        turn.lose(enemy, target, "killed")
    elif shot.effect == "return-fire" and not returned:
        _return_fire(turn, enemy, target, stand)


def _cover(turn: Turn, stand: Stand, aim: Aim, purpose: str) -> CoverRoll | None:
    """O30: a tank must first find infantry in ruins. OH8: bullets must first pass any cover."""
    needs = turn.tables.needs
    if aim.weapon in ("cannon", "tank-mg") and (ruins := turn.table.ruins(aim.target.at)):
        return CoverRoll(ruins, needs.ruins, turn.roll(f"cover, {purpose}"), True)
    if aim.weapon in ("cannon", "grenade"):
        return None
    cover = turn.table.cover(aim.target.at, stand.at)
    return CoverRoll(cover, needs.cover, turn.roll(f"cover, {purpose}"), False) if cover else None


def _strike_infantry(turn: Turn, shot: Shot, target: Stand, purpose: str) -> Shot:
    """O22. OR9: a second wound kills."""
    roll, effect = turn.throw(f"combat die, {purpose}", turn.tables.dice.combat)
    fatal = effect == "killed" or (effect == "wounded" and target.wounded)
    if effect == "wounded":
        target.wounded, target.grounded, target.carrying = True, False, None
    elif effect == "grounded":
        target.grounded = not target.wounded
    return replace(shot, roll=roll, effect=effect, fatal=fatal)


def _strike_armour(turn: Turn, shot: Shot, tank: Stand, purpose: str) -> Shot:
    """O31, O32, OR12."""
    roll, effect = turn.throw(f"armour die, {purpose}", turn.tables.dice.armour)
    tank.hits += effect == "armour"
    tank.track_lost |= effect == "track"
    tank.ricochet |= effect == "ricochet"
    fatal = effect == "armour" and tank.hits >= turn.tables.tank_hits
    return replace(shot, roll=roll, effect=effect, fatal=fatal, armour=True)


def _return_fire(turn: Turn, platoon: Platoon, stand: Stand, firer: Stand) -> None:
    """OR10: one shot back, if it is a legal one, whatever the standing order."""
    may = stand.able and platoon.may_fight(platoon.unit_of[stand.id])
    if may and (aim := _aim(turn, platoon, stand, firer)):
        _shoot(turn, platoon, stand, aim, returned=True)
