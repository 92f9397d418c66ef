"""The GM's changes to the position, and who is told of each."""

from dataclasses import replace

from fieldpost.core.documents import Document
from fieldpost.core.problems import counted
from fieldpost.core.rulings import Change, Ruled
from fieldpost.core.view import PUBLIC, UMPIRE
from fieldpost.rulesets.gettysburg.model.army import Unit
from fieldpost.rulesets.gettysburg.model.files import UnitEntry
from fieldpost.rulesets.gettysburg.model.known import strengths
from fieldpost.rulesets.gettysburg.model.state import Glimpse, Sighting
from fieldpost.rulesets.gettysburg.phases.turn import Camp, Turn

Told = tuple[str, str]
"""A sentence, and its audience."""


class Impossible(Exception):
    """The turn has overtaken a change. Only the umpire reads why, since that may betray a unit."""


def apply_change(turn: Turn, change: Change) -> None:
    try:
        text, audience = _VERBS[change.verb](turn, change)
    except Impossible as reason:
        text, audience = f"A ruling to {change.verb} was not applied: {reason}.", UMPIRE
    turn.events.append(Ruled(text, change.why, (audience,)))


def _owner(turn: Turn, unit: str, on_the_map: bool = True) -> tuple[Camp, Unit]:
    for camp in turn.camps.values():
        if entry := camp.army.units.get(unit):
            if unit in camp.position.gone or (on_the_map and unit not in camp.at):
                raise Impossible(f"{entry.name} is not on the map")
            return camp, entry
    raise Impossible(f"{unit} was never added")


def _need_a_place(camp: Camp, unit: Unit, square: str) -> None:
    if square in camp.enemy.stacks:
        raise Impossible(f"the enemy holds {square}, where {unit.name} was to go")
    if unit.combat and camp.at.get(unit.id) != square and not camp.can_stand(square):
        raise Impossible(f"{square} has no room for {unit.name}")
    if not unit.combat and not camp.combat_units(square):
        raise Impossible(f"{unit.name} would be alone in {square}")


def _is_last_escort(camp: Camp, unit: str) -> bool:
    square = camp.at.get(camp.army.headquarters)
    return square is not None and camp.combat_units(square) == [unit]


def _witness(turn: Turn, camp: Camp, unit: str) -> str:
    """What befalls a unit in contact is public, and otherwise its own side's secret."""
    near = turn.field.within_one[camp.at[unit]] if unit in camp.at else ()
    return PUBLIC if any(square in camp.enemy.stacks for square in near) else camp.side


def _take_off(camp: Camp, unit: Unit, audience: str) -> None:
    if _is_last_escort(camp, unit.id):
        raise Impossible(f"{unit.name} is the last escort of its headquarters")
    camp.depart(unit.id, "removed")
    if audience == PUBLIC:
        camp.enemy.forget(unit.id)


def _move(turn: Turn, change: Change) -> Told:
    (camp, unit), square = _owner(turn, str(change.move)), str(change.to)
    _need_a_place(camp, unit, square)
    text = f"{unit.name} is moved from {camp.at[unit.id]} to {turn.field.label(square)}"
    if _is_last_escort(camp, unit.id):
        camp.place(camp.army.headquarters, square)
        text += f", and {camp.army.units[camp.army.headquarters].name} with it"
    camp.place(unit.id, square)
    return f"{text}.", camp.side


def _damage(turn: Turn, change: Change) -> Told:
    """Only combat scores (G31), so a unit that a ruling wipes out gives the enemy no points."""
    camp, unit = _owner(turn, str(change.damage), on_the_map=False)
    audience, points = _witness(turn, camp, unit.id), min(change.loses or 0, camp.strength[unit.id])
    text = f"{unit.name} loses {counted(points, 'combat point')}"
    if points == camp.strength[unit.id]:
        _take_off(camp, unit, audience)
        text += " and is disbanded"
    camp.weaken(unit.id, points)
    if audience == PUBLIC:
        camp.position.casualties += points
    return f"{text}.", audience


def _add(turn: Turn, change: Change) -> Told:
    camp = turn.camps[str(change.side)]
    unit = Unit.of(Document("rulings.yaml", change.add).read(UnitEntry), camp.side)
    if unit.slot:
        due = max(unit.slot.turn, turn.state.turn + 1)
        unit = replace(unit, slot=replace(unit.slot, turn=due))
        text = f"{unit.name} joins the army, and is due in turn {due}."
    else:
        _need_a_place(camp, unit, unit.at)
        camp.place(unit.id, unit.at)
        text = f"{unit.name} joins the army at {turn.field.label(unit.at)}."
    turn.state.added += (unit,)
    camp.army = turn.scenario.armies(turn.state.added)[camp.side]
    camp.strength = strengths(camp.army, camp.position)
    return text, camp.side


def _remove(turn: Turn, change: Change) -> Told:
    camp, unit = _owner(turn, str(change.remove), on_the_map=False)
    audience = _witness(turn, camp, unit.id)
    _take_off(camp, unit, audience)
    return f"{unit.name} is taken out of the battle.", audience


def _control(turn: Turn, change: Change) -> Told:
    square, side = str(change.control), str(change.side)
    if square in turn.camps[side].enemy.stacks:
        raise Impossible(f"the other side occupies {square}")
    turn.proclaim(square, side)
    return (
        f"{turn.field.label(square)} passes to the {turn.scenario.campaign.side_name(side)} side.",
        PUBLIC,
    )


def _score(turn: Turn, change: Change) -> Told:
    side, points = str(change.score), change.points or 0
    turn.camps[side].score("rulings", points)
    return change.award(f"The {turn.scenario.campaign.side_name(side)} side"), PUBLIC


def _reveal(turn: Turn, change: Change) -> Told:
    camp, unit = _owner(turn, str(change.reveal))
    square, now, learner = camp.at[unit.id], turn.state.turn, camp.enemy.position
    if change.detail == "position":
        learner.glimpses[square], what = Glimpse(now), "enemy troops"
    elif change.detail == "type":
        learner.glimpses[square] = Glimpse(now, unit.type)
        what = f"enemy {unit.type.replace('-', ' ')}"
    elif change.detail == "name":
        learner.revealed[unit.id], what = Sighting(square, now), unit.name
    else:
        learner.revealed[unit.id] = Sighting(square, now, camp.strength[unit.id])
        what = f"{unit.name}, strength {camp.strength[unit.id]}" if unit.combat else unit.name
    if square in turn.field.objectives:
        turn.credit(camp.enemy.side, learner.control, square, camp.side)
    return f"Reported at {turn.field.label(square)}: {what}.", camp.enemy.side


_VERBS = {
    "move": _move,
    "damage": _damage,
    "add": _add,
    "remove": _remove,
    "control": _control,
    "score": _score,
    "reveal": _reveal,
}
