"""Objectives, casualties and victory (O1, OR17, OH14, OH15)."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from fieldpost.core.board import Point
from fieldpost.core.turn import Outcome, Standing
from fieldpost.core.view import UMPIRE, Result
from fieldpost.gamekit.standings import ScoreParts, standing_of, tally, total
from fieldpost.rulesets.orbat.model.events import ChangedHands, Shot
from fieldpost.rulesets.orbat.model.firefights import firefights
from fieldpost.rulesets.orbat.model.ruler import distance
from fieldpost.rulesets.orbat.model.scenario import Scenario
from fieldpost.rulesets.orbat.model.state import Force, State
from fieldpost.rulesets.orbat.phases.turn import Turn

Claim = tuple[str, Point]
"""A side, and the place of a stand that can hold ground for it."""


def take_objectives(turn: Turn) -> None:
    """The umpire goes by the table. Everyone else goes by what he has seen of it."""
    state = turn.state
    everyone = [(side, at) for side, platoon in turn.platoons.items() for at in platoon.footholds()]
    there = _present(turn, everyone)
    state.control = _control(turn, UMPIRE, state.control, there)
    for audience, known in state.intelligence.items():
        seen = _present(turn, list(_claims_seen(turn, audience)))
        # OH14: a side that stands in an objective knows whether it has it to itself.
        seen |= {key: sides for key, sides in there.items() if audience in sides}
        control = _control(turn, audience, known.control, seen)
        state.intelligence[audience] = replace(known, control=control)


def _claims_seen(turn: Turn, audience: str) -> Iterator[Claim]:
    for seen in turn.state.intelligence[audience].sightings:
        kind = turn.platoons[seen.side].unit_of[seen.stand].kind if seen.stand else seen.kind
        if not seen.age and "W" not in seen.tokens and kind != "medic":
            yield seen.side, seen.at


def _present(turn: Turn, claims: list[Claim]) -> dict[str, set[str]]:
    """The sides within each objective's circle."""
    return {
        key: {side for side, at in claims if distance(at, objective.at) <= objective.radius}
        for key, objective in turn.table.objectives.items()
    }


def _control(
    turn: Turn, audience: str, before: Mapping[str, str], present: Mapping[str, set[str]]
) -> dict[str, str]:
    control = {}
    for key, there in present.items():
        holder = before.get(key) if not there else min(there) if len(there) == 1 else None
        if holder := turn.granted.get(key, holder):
            control[key] = holder
    turn.events += _changes(turn.table.objectives, audience, before, control)
    return control


def _changes(
    objectives: Iterable[str], audience: str, before: Mapping[str, str], after: Mapping[str, str]
) -> list[ChangedHands]:
    changed = (key for key in objectives if before.get(key) != after.get(key))
    return [ChangedHands(audience, key, after.get(key)) for key in changed]


def score_parts(scenario: Scenario, state: State, control: Mapping[str, str]) -> ScoreParts:
    sides, objectives = scenario.sides, scenario.table.objectives
    held = ((side, objectives[key].points) for key, side in control.items())
    parts = {"objectives": tally(sides, held)}
    return parts | ({"rulings": tally(sides, state.awarded.items())} if state.awarded else {})


def casualties(force: Force) -> int:
    return sum(stand.lost in ("killed", "died") for stand in force.stands)


def beaten(scenario: Scenario, state: State) -> list[str]:
    """OH15: the sides with nobody on his feet."""
    return [s for s in scenario.sides if not any(stand.fit for stand in state.forces[s].stands)]


def conclude(scenario: Scenario, state: State) -> Outcome[State]:
    """Everyone now learns who holds what."""
    if state.result:
        return Outcome(state)
    state, events = state.copy(), []
    for audience, known in state.intelligence.items():
        events += _changes(scenario.table.objectives, audience, known.control, state.control)
        state.intelligence[audience] = replace(known, control=dict(state.control))
    state.result = _result(scenario, state)
    return Outcome(state, list(events))


def _result(scenario: Scenario, state: State) -> Result:
    if len(fallen := beaten(scenario, state)) == 1:
        return Result(scenario.campaign.enemy_of(fallen[0]), "decisive")
    points = total(score_parts(scenario, state, state.control))
    merit = {side: (points[side], -casualties(state.forces[side])) for side in points}
    loser, winner = sorted(merit, key=merit.__getitem__)
    if merit[winner] == merit[loser]:
        return Result(None, "draw")
    if points[winner] == points[loser]:
        return Result(winner, "marginal")
    return Result(winner, "clear" if loser in state.control.values() else "decisive")


def standing(scenario: Scenario, outcome: Outcome[State]) -> Standing:
    state, platoons = outcome.state, scenario.platoons(outcome.state)
    unit_of = {stand: unit.id for p in platoons.values() for stand, unit in p.unit_of.items()}
    shots = (event for event in outcome.events if isinstance(event, Shot))
    return standing_of(
        score_parts(scenario, state, state.control),
        {side: casualties(state.forces[side]) for side in scenario.sides},
        state.control.values(),
        len(firefights(shots, unit_of.__getitem__)),
        state.result,
    )
