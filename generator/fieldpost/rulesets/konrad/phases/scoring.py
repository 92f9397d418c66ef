"""KH13: victory points, from figures that are all public (KR30)."""

from fieldpost.core.turn import Outcome, Standing
from fieldpost.core.view import Result
from fieldpost.gamekit.standings import ScoreParts, standing_of, total
from fieldpost.rulesets.konrad.model.events import Fought
from fieldpost.rulesets.konrad.model.scenario import Scenario
from fieldpost.rulesets.konrad.model.state import State


def score_parts(scenario: Scenario, state: State) -> ScoreParts:
    table, country, sides = scenario.tables.victory, scenario.country, scenario.armies
    held, captured = dict.fromkeys(sides, 0), dict.fromkeys(sides, 0)
    for at, points in country.points.items():
        if at in state.taken:
            captured[state.taken[at]] += points * table.captured
        else:
            held[country.first_owner[at]] += points * table.held
    parts = {
        "Objectives held": held,
        "Objectives captured": captured,
        "Enemy losses": {
            side: state.forces[scenario.campaign.enemy_of(side)].casualties // table.men_per_point
            for side in sides
        },
    }
    if any(force.awarded for force in state.forces.values()):
        parts["Rulings"] = {side: state.forces[side].awarded for side in sides}
    return parts


def standing(scenario: Scenario, outcome: Outcome[State]) -> Standing:
    state, parts = outcome.state, score_parts(scenario, outcome.state)
    return standing_of(
        parts,
        {side: force.casualties for side, force in state.forces.items()},
        scenario.control(state).values(),
        sum(isinstance(event, Fought) for event in outcome.events),
        _result(scenario, total(parts)) if state.over else None,
    )


def _result(scenario: Scenario, score: dict[str, int]) -> Result:
    lead, levels = max(score.values()) - min(score.values()), scenario.tables.victory.levels
    if reached := [level for level, needed in levels.items() if lead >= needed]:
        return Result(max(score, key=score.__getitem__), max(reached, key=levels.__getitem__))
    return Result(None, "draw")
