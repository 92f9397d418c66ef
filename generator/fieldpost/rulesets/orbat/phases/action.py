"""What a unit does when it is activated."""

from fieldpost.rulesets.orbat.model.events import Activated, Idle, Reason, Roll
from fieldpost.rulesets.orbat.model.platoon import Platoon
from fieldpost.rulesets.orbat.model.state import Stand, Unit
from fieldpost.rulesets.orbat.phases.fire import open_fire
from fieldpost.rulesets.orbat.phases.medic import give_aid
from fieldpost.rulesets.orbat.phases.movement import advance, withdraw
from fieldpost.rulesets.orbat.phases.turn import Turn


def act(turn: Turn, platoon: Platoon, unit: Unit, withdrawing: bool = False) -> None:
    """O23, OR8: the wounded do nothing, and the grounded spend the activation getting up."""
    fit = platoon.fit(unit)
    stands = [stand for stand in fit if not stand.grounded]
    for stand in fit:
        stand.grounded = False
    reason: Reason | None = None
    if not stands:
        reason = "grounded" if fit else "wounded"
    elif withdrawing and stands[0].track_lost:
        reason = "track-lost"
    elif withdrawing:
        withdraw(turn, platoon, unit, stands)
    elif unit.kind == "medic":
        give_aid(turn, platoon, unit, stands[0])
    else:
        reason = _move_or_fire(turn, platoon, unit, stands)
    if reason:
        turn.events.append(Idle(unit.id, reason))


def _move_or_fire(turn: Turn, platoon: Platoon, unit: Unit, stands: list[Stand]) -> Reason | None:
    """O8, OH2: it fires if it can and otherwise moves. In a rush it is the other way round."""
    plan = platoon.plan(unit)
    if platoon.held_back(unit):
        return "troops-behind"
    if not plan.rush and open_fire(turn, platoon, unit, stands):
        return None
    halt = advance(turn, platoon, unit, stands)
    if not halt or (plan.rush and open_fire(turn, platoon, unit, stands)):
        return None
    if halt != "no-route":
        return halt
    if not platoon.may_fight(unit):
        return "sergeant-leads"
    return "holding-fire" if plan.hold_fire else "nothing-to-do"


def drive(turn: Turn, platoon: Platoon, unit: Unit) -> None:
    """O28, O32: one round for a tank. It tries to mend a lost track, and then rolls its die."""
    (tank,), rolls = platoon.living(unit), []
    if tank.ricochet:
        tank.ricochet = False
        turn.events += Activated(turn.step, platoon.side, (), (unit.id,)), Idle(unit.id, "ricochet")
        return
    if tank.track_lost:
        pips = turn.roll(f"track, {unit.id}")
        tank.track_lost = pips < turn.tables.needs.mend_track
        rolls.append(Roll("track", pips, "not mended" if tank.track_lost else "mended"))
    pips, face = turn.throw(f"tank die, {unit.id}", turn.tables.dice.tank)
    rolls.append(Roll("tank", pips, face))
    turn.events.append(Activated(turn.step, platoon.side, tuple(rolls), (unit.id,)))
    reason: Reason | None = "no-action" if face == "X" else None
    if "M" in face:
        reason = "track-lost" if tank.track_lost else advance(turn, platoon, unit, [tank])
    if "F" in face and open_fire(turn, platoon, unit, [tank]):
        return
    if face == "F":
        reason = "holding-fire" if platoon.plan(unit).hold_fire else "no-target"
    if reason:
        turn.events.append(Idle(unit.id, reason))
