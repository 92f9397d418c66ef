"""Activation by the order die and the ABC die (O7, OR1)."""

from collections.abc import Collection
from itertools import count
from typing import Literal

from fieldpost.rulesets.orbat.model.events import Activated, Roll
from fieldpost.rulesets.orbat.model.platoon import Platoon
from fieldpost.rulesets.orbat.model.state import Unit
from fieldpost.rulesets.orbat.phases.action import act
from fieldpost.rulesets.orbat.phases.turn import Turn


def activate_by_dice(turn: Turn, platoon: Platoon) -> None:
    rolls: list[Roll] = []
    units = _called(turn, platoon, rolls)
    called = tuple(unit.id for unit in units)
    turn.events.append(Activated(turn.step, platoon.side, tuple(rolls), called))
    for unit in units:
        act(turn, platoon, unit)


def _called(turn: Turn, platoon: Platoon, rolls: list[Roll]) -> list[Unit]:
    dice = turn.tables.dice
    teams = [team for team in platoon.in_play("team") if team.letter in dice.abc]
    answers: dict[str, bool] = {
        "team": bool(teams),
        "sgt": any(platoon.in_play("sgt", "cmd")),
        **{kind: any(platoon.in_play(kind)) for kind in dice.order if kind not in ("team", "sgt")},
    }
    living = [face for face in dice.order if answers[face]]
    if not living:
        return []
    kind = dice.order[_until(turn, "order", dice.order, living, rolls) - 1]
    if kind == "team":
        letters = {team.letter for team in teams}
        letter = dice.abc[_until(turn, "abc", dice.abc, letters, rolls) - 1]
        groups = [[team for team in teams if team.letter == letter]]
    elif kind == "sgt":
        groups = [list(platoon.in_play("sgt")), list(platoon.in_play("cmd"))]
    else:
        groups = [list(platoon.in_play(kind))]
    return [_one_of(turn, platoon, group, rolls) for group in groups if group]


def _until(
    turn: Turn,
    die: Literal["order", "abc"],
    faces: tuple[str, ...],
    living: Collection[str | None],
    rolls: list[Roll],
) -> int:
    """OR1: a face that calls only the dead is rolled again."""
    throws = count(1)
    while True:
        pips, face = turn.throw(f"{die} die, throw {next(throws)}", faces)
        rolls.append(Roll(die, pips, face))
        if face in living:
            return pips


def _one_of(turn: Turn, platoon: Platoon, units: list[Unit], rolls: list[Roll]) -> Unit:
    """OH1: chance decides between units of one type, passing over those that lie wounded."""
    units = sorted([unit for unit in units if platoon.fit(unit)] or units, key=lambda u: u.id)
    if len(units) == 1:
        return units[0]
    pips, unit = turn.throw(f"choice of {units[0].kind}", tuple(units))
    rolls.append(Roll("choice", pips, unit.id))
    return unit
