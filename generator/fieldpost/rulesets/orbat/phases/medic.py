"""The medic: reaching the wounded, tending them and carrying them back (O23 to O25, OR9)."""

from fieldpost.core.board import Point
from fieldpost.rulesets.orbat.model.events import Idle, Moved, Recovered, Tended
from fieldpost.rulesets.orbat.model.platoon import Platoon
from fieldpost.rulesets.orbat.model.ruler import distance, shifted, toward
from fieldpost.rulesets.orbat.model.state import Stand, Unit
from fieldpost.rulesets.orbat.phases.movement import advance, set_down
from fieldpost.rulesets.orbat.phases.turn import Turn


def give_aid(turn: Turn, platoon: Platoon, unit: Unit, medic: Stand) -> None:
    """OH10: he finishes carrying first, and tends whoever is in reach before or after a move."""
    if medic.carrying:
        _carry(turn, platoon, medic, platoon.stands[medic.carrying])
        return
    plan, reach = platoon.plan(unit), turn.tables.distances.medic_reach
    patient = _neediest(platoon, medic, plan.patient)
    if not patient or distance(medic.at, patient.at) > reach:
        if plan.helps and patient:
            path = medic.at, toward(medic.at, patient.at, turn.tables.moves.medic)
            set_down(platoon, medic, path[-1])
            turn.events.append(Moved(unit.id, path, manner="helping"))
        elif advance(turn, platoon, unit, [medic]):
            turn.events.append(Idle(unit.id, "nobody-to-help"))
        patient = _neediest(platoon, medic, plan.patient)
    if patient and distance(medic.at, patient.at) <= reach:
        _tend(turn, platoon, medic, patient)


def _neediest(platoon: Platoon, medic: Stand, first: str | None) -> Stand | None:
    carried = {other.carrying for other in platoon.on_their_feet("medic")}
    return min(
        (stand for stand in platoon.force.stands if stand.wounded and stand.id not in carried),
        key=lambda stand: (platoon.unit_of[stand.id].id != first, distance(medic.at, stand.at)),
        default=None,
    )


def _tend(turn: Turn, platoon: Platoon, medic: Stand, patient: Stand) -> None:
    roll, effect = turn.throw(f"medic die, {medic.id}", turn.tables.dice.medic)
    turn.events.append(Tended(medic.id, patient.id, roll, effect))
    if effect == "dies":
        turn.lose(platoon, patient, "died")
    elif effect == "healed":
        patient.wounded = False
    else:
        medic.carrying = patient.id


def _carry(turn: Turn, platoon: Platoon, medic: Stand, patient: Stand) -> None:
    post, reach = _aid_post(turn, platoon, medic), turn.tables.distances.medic_reach
    if distance(medic.at, post) > reach:
        path = medic.at, toward(medic.at, post, turn.tables.moves.carrying)
        set_down(platoon, medic, path[-1])
        turn.events.append(Moved(medic.id, path, manner="carrying"))
    if distance(medic.at, post) <= reach:
        patient.wounded, medic.carrying = False, None
        turn.events.append(Recovered(medic.id, patient.id))


def _aid_post(turn: Turn, platoon: Platoon, medic: Stand) -> Point:
    """OR9, OH10: the commander; without him the sergeant; without either, the side's own edge."""
    leaders = list(platoon.on_their_feet("cmd")) or list(platoon.on_their_feet("sgt"))
    if leaders:
        return min((leader.at for leader in leaders), key=lambda at: distance(medic.at, at))
    whole_table = turn.table.width + turn.table.height
    return turn.table.kept_on(shifted(medic.at, platoon.forward, -whole_table))
