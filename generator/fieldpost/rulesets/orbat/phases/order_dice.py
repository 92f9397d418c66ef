"""Activation by the order die and the ABC die (O7, OR1)."""

from collections.abc import Collection
from typing import Literal, TypeVar

from fieldpost.rulesets.orbat.model.events import Activated, Roll
from fieldpost.rulesets.orbat.model.platoon import Platoon
from fieldpost.rulesets.orbat.model.state import KIND_NAMES, Unit
from fieldpost.rulesets.orbat.model.tables import Kind
from fieldpost.rulesets.orbat.phases.action import act
from fieldpost.rulesets.orbat.phases.turn import Turn

Face = TypeVar("Face", bound=str)


def activate_by_dice(turn: Turn, platoon: Platoon) -> None:
    rolls: list[Roll] = []
    units = _called(turn, platoon, rolls)
    called = tuple(unit.id for unit in units)
    turn.events.append(Activated(turn.step, platoon.side, tuple(rolls), called))
    for unit in units:
        act(turn, platoon, unit)


def _called(turn: Turn, platoon: Platoon, rolls: list[Roll]) -> list[Unit]:
    dice = turn.tables.dice
    ready = {kind: _ready(platoon, kind) for kind in KIND_NAMES}
    teams = ready["team"] = [team for team in ready["team"] if team.letter in dice.abc]
    answered = [face for face in dice.order if ready[face] or (face == "sgt" and ready["cmd"])]
    if not answered:
        return []
    kind = _call(turn, "order", dice.order, answered, rolls)
    if kind is None:
        return []
    if kind == "team":
        letter = _call(turn, "abc", dice.abc, {team.letter for team in teams}, rolls)
        groups = [[team for team in teams if team.letter == letter]]
    elif kind == "sgt":
        groups = [ready["sgt"], ready["cmd"]]
    else:
        groups = [ready[kind]]
    return [_one_of(turn, group, rolls) for group in groups if group]


def _ready(platoon: Platoon, kind: Kind) -> list[Unit]:
    """OH1: the dice pass over a unit that lies wounded, as they do the dead."""
    return sorted(filter(platoon.fit, platoon.in_play(kind)), key=lambda unit: unit.id)


def _call(
    turn: Turn,
    die: Literal["order", "abc"],
    faces: tuple[Face, ...],
    answered: Collection[str | None],
    rolls: list[Roll],
) -> Face | None:
    """OR1: a face that nobody answers is rolled again once, and then the activation is wasted."""
    for throw in (1, 2):
        pips, face = turn.throw(f"{die} die, throw {throw}", faces)
        rolls.append(Roll(die, pips, face))
        if face in answered:
            return face
    return None


def _one_of(turn: Turn, units: list[Unit], rolls: list[Roll]) -> Unit:
    """OH1: chance decides between units of one type."""
    if len(units) == 1:
        return units[0]
    pips, unit = turn.throw(f"choice of {units[0].kind}", tuple(units))
    rolls.append(Roll("choice", pips, unit.id))
    return unit
