"""Victory points and the three levels of victory (G29 to G36)."""

from collections.abc import Mapping

from fieldpost.core.turn import Outcome, Standing
from fieldpost.core.view import Result
from fieldpost.rulesets.gettysburg.model.events import Combat, Ended
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.state import State
from fieldpost.rulesets.gettysburg.phases.turn import Turn

_LEVELS = ((4, "strategic"), (2, "tactical"), (1, "marginal"))


def terrain_points(scenario: Scenario, control: Mapping[str, str]) -> dict[str, int]:
    points = dict.fromkeys(scenario.sides, 0)
    for square, side in control.items():
        points[side] += scenario.field.objectives.get(square, 0)
    return points


def score(scenario: Scenario, state: State, control: Mapping[str, str]) -> dict[str, int]:
    """All points but those for terrain are scored in the open, so only `control` differs."""
    terrain = terrain_points(scenario, control)
    return {side: terrain[side] + sum(state.sides[side].points.values()) for side in terrain}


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
    state.result = result_of(score(turn.scenario, state, state.control))
    turn.events.append(ended)


def standing(scenario: Scenario, outcome: Outcome[State]) -> Standing:
    state = outcome.state
    holders = [side for at, side in state.control.items() if at in scenario.field.objectives]
    return Standing(
        score(scenario, state, state.control),
        {side: sum(position.losses.values()) for side, position in state.sides.items()},
        {side: holders.count(side) for side in scenario.sides},
        list(map(type, outcome.events)).count(Combat),
        state.result,
    )
