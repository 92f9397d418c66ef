"""Victory points and the three levels of victory (G29 to G36)."""

from collections.abc import Mapping
from typing import get_args

from fieldpost.core.turn import Outcome, Standing
from fieldpost.core.view import Result
from fieldpost.gamekit.standings import ScoreParts, standing_of, tally, total
from fieldpost.rulesets.gettysburg.model.events import Combat, Ended
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.state import Points, State
from fieldpost.rulesets.gettysburg.phases.turn import Turn

_LEVELS = ((4, "strategic"), (2, "tactical"), (1, "marginal"))


def score_parts(scenario: Scenario, state: State, control: Mapping[str, str]) -> ScoreParts:
    """All points but those for terrain are scored in the open, so only `control` differs."""
    held = ((side, scenario.field.objectives.get(at, 0)) for at, side in control.items())
    parts = {"terrain": tally(scenario.sides, held)}
    for kind in get_args(Points):
        shares = {side: position.points.get(kind, 0) for side, position in state.sides.items()}
        if kind != "rulings" or any(shares.values()):
            parts[kind] = shares
    return parts


def result_of(points: Mapping[str, int]) -> Result:
    """G36, GR20."""
    loser, winner = sorted(points, key=points.__getitem__)
    if points[winner] == points[loser]:
        return Result(None, "draw")
    return Result(winner, next(name for n, name in _LEVELS if points[winner] >= n * points[loser]))


def end_the_battle(turn: Turn) -> None:
    """G30, GR16: ground that nobody ever occupied goes to the side with the nearest unit."""
    state, field, ended = turn.state, turn.field, Ended()
    for square in field.objectives:
        if square not in state.control:
            distances = {
                side: min(field.distance(square, held) for held in camp.stacks)
                for side, camp in turn.camps.items()
                if camp.stacks
            }
            nearest = [side for side in distances if distances[side] == min(distances.values())]
            if len(nearest) == 1:
                ended.awarded[square] = nearest[0]
    state.control |= ended.awarded
    state.result = result_of(total(score_parts(turn.scenario, state, state.control)))
    turn.events.append(ended)


def standing(scenario: Scenario, outcome: Outcome[State]) -> Standing:
    state = outcome.state
    return standing_of(
        score_parts(scenario, state, state.control),
        {side: sum(position.losses.values()) for side, position in state.sides.items()},
        (side for at, side in state.control.items() if at in scenario.field.objectives),
        list(map(type, outcome.events)).count(Combat),
        state.result,
    )
