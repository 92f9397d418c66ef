"""Victory points and the three levels of victory (G29 to G36)."""

from collections.abc import Mapping
from fractions import Fraction
from typing import get_args

from fieldpost.core.turn import Outcome, Standing
from fieldpost.core.view import Result
from fieldpost.gamekit.standings import ScoreParts, standing_of, tally, total
from fieldpost.rulesets.gettysburg.model.events import Combat, Ended
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.state import Points, State
from fieldpost.rulesets.gettysburg.phases.turn import Camp, Turn

_KINDS_OF_POINTS: tuple[Points, ...] = get_args(Points)
_LEVELS = ((4, "strategic"), (2, "tactical"), (1, "marginal"))


def score_parts(scenario: Scenario, state: State, control: Mapping[str, str]) -> ScoreParts:
    """All points but those for terrain are scored in the open, so only `control` differs."""
    held = ((side, scenario.field.objectives.get(at, 0)) for at, side in control.items())
    parts = {"terrain": tally(scenario.sides, held)}
    for kind in _KINDS_OF_POINTS:
        shares = {side: position.points.get(kind, 0) for side, position in state.sides.items()}
        if kind != "rulings" or any(shares.values()):
            parts[kind] = shares
    return parts


def result_of(points: Mapping[str, int]) -> Result:
    """G36, GR20."""
    loser, winner = sorted(points, key=points.__getitem__)
    if points[winner] == points[loser]:
        return Result(None, "draw")
    if points[winner] <= 0:
        return Result(winner, "marginal")
    return Result(winner, next(name for n, name in _LEVELS if points[winner] >= n * points[loser]))


def end_the_battle(turn: Turn) -> None:
    """G30: ground that nobody ever occupied goes to the side whose line it lies behind."""
    state, ended = turn.state, Ended()
    for square in turn.field.objectives:
        for side, camp in turn.camps.items():
            if square not in state.control and _lies_behind(turn, camp, square):
                ended.awarded[square] = side
    state.control |= ended.awarded
    state.result = result_of(total(score_parts(turn.scenario, state, state.control)))
    turn.events.append(ended)


def _lies_behind(turn: Turn, camp: Camp, square: str) -> bool:
    """GR16: beyond an army's centre as seen from the enemy's, and with no enemy next to it."""
    own, enemy = _centre(turn, camp), _centre(turn, camp.enemy)
    if not own or not turn.field.within_one[square].isdisjoint(camp.enemy.stacks):
        return False
    there = turn.field.grid.cells[square]
    return (
        not enemy or sum((p - a) * (a - b) for p, a, b in zip(there, own, enemy, strict=True)) > 0
    )


def _centre(turn: Turn, camp: Camp) -> list[Fraction]:
    """An army's centre of strength. One with nothing on the map has none."""
    cells = turn.field.grid.cells
    points = [cells[at] for unit, at in camp.at.items() for _ in range(camp.strength[unit])]
    return [Fraction(sum(axis), len(points)) for axis in zip(*points, strict=True)]


def standing(scenario: Scenario, outcome: Outcome[State]) -> Standing:
    state = outcome.state
    return standing_of(
        score_parts(scenario, state, state.control),
        {side: sum(position.losses.values()) for side, position in state.sides.items()},
        (side for at, side in state.control.items() if at in scenario.field.objectives),
        list(map(type, outcome.events)).count(Combat),
        state.result,
    )
