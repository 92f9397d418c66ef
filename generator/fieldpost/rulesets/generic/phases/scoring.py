"""Points and victory (M22)."""

from collections.abc import Collection, Mapping
from math import floor

from fieldpost.core.turn import Outcome, Standing
from fieldpost.core.view import Result
from fieldpost.gamekit.standings import ScoreParts, standing_of, tally, total
from fieldpost.rulesets.generic.model.events import Fought
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.model.state import State
from fieldpost.rulesets.generic.model.tables import exact


def score_parts(
    scenario: Scenario, state: State, control: Mapping[str, str], known: Collection[str]
) -> ScoreParts:
    """Each `known` side has its team's points, so far as `control` and those sides show them."""
    objectives, rate = scenario.country.objectives, exact(scenario.tables.points_per_loss)
    held = tally(state.sides, ((control[at], n) for at, n in objectives.items() if at in control))
    parts: ScoreParts = {"Places": {}, "Enemy losses": {}, "Awards": {}}
    for side in (side for side in scenario.campaign.sides if side in known):
        team = state.team(side)
        positions = [state.sides[ally] for ally in team if ally in known]
        parts["Places"][side] = sum(held[ally] for ally in team)
        parts["Enemy losses"][side] = floor(rate * sum(each.destroyed for each in positions))
        parts["Awards"][side] = sum(each.awarded for each in positions)
    counts = {"Places": True, "Enemy losses": rate, "Awards": any(parts["Awards"].values())}
    return {kind: shares for kind, shares in parts.items() if shares and counts[kind]}


def verdict(scenario: Scenario, state: State) -> Result:
    """MR15: the highest score wins, and a tie for it is a draw."""
    score = total(score_parts(scenario, state, state.control, state.sides))
    first, *others = sorted({state.team(side) for side in score}, key=lambda t: (-score[t[0]], t))
    best, second = score[first[0]], max((score[team[0]] for team in others), default=None)
    if best == second:
        return Result(None, "draw")
    decisive = second is not None and best > 0 and best >= 2 * second
    return Result(first[0], "decisive" if decisive else "marginal", first[1:])


def casualties(scenario: Scenario, state: State) -> dict[str, int]:
    return {side: sum(state.sides[side].losses.values()) for side in scenario.campaign.sides}


def standing(scenario: Scenario, outcome: Outcome[State]) -> Standing:
    state = outcome.state
    return standing_of(
        score_parts(scenario, state, state.control, state.sides),
        casualties(scenario, state),
        (state.control[at] for at in scenario.country.objectives if at in state.control),
        sum(isinstance(event, Fought) for event in outcome.events),
        state.result,
    )
