"""What an audience is told of the open turn."""

from collections.abc import Iterator

from fieldpost.core.rulings import Rulings
from fieldpost.core.turn import Outcome
from fieldpost.core.view import Note, Outlook
from fieldpost.rulesets.generic.model.army import Army
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.model.state import State
from fieldpost.rulesets.generic.phases.letters import requests
from fieldpost.rulesets.generic.report.phrases import Narrator, some


def outlook(scenario: Scenario, state: State, rulings: Rulings, audience: str) -> Outlook:
    narrator, turn = Narrator(scenario, Outcome(state), audience), state.turn + 1
    notes = list(_concerns(narrator, scenario.army(state, audience))) if narrator.position else []
    notes += (
        Note(f"{narrator.side(each.side)} awaits the umpire's answer to: {each.text}", "MR2")
        for each in requests(scenario, state, {}, rulings)
        if narrator.is_own(each.side)
    )
    if turn == scenario.campaign.turns:
        notes.insert(0, Note("This is the last turn: the places held at its end score.", "M22"))
    return Outlook(f"Turn {turn} of {scenario.campaign.turns}", decisions=tuple(notes))


def _concerns(narrator: Narrator, army: Army) -> Iterator[Note]:
    state, forces = narrator.state, sorted(army.forces.items())
    team, sightings = state.team(army.side), army.position.sightings
    next_turn = [
        unit
        for unit in sorted(army.due)
        if army.units[unit].arrives == state.turn + 2 and army.parent(unit) not in army.due
    ]
    engaged = [
        unit
        for unit, force in forces
        if any(s.side not in team and s.turn == state.turn for s in sightings.get(force.at, ()))
    ]
    for label, units, rule in (
        ("Facing an enemy, and fighting unless ordered away", engaged, "M15"),
        ("Out of supply", [unit for unit, force in forces if force.unsupplied], "M21"),
        ("Holding, with no march to make", [u for u, force in forces if not force.goals], "M8"),
        (f"Arriving for turn {state.turn + 2}", next_turn, "M6"),
    ):
        if units:
            yield Note(f"{label}: {some(list(map(army.name, units)), 'other')}.", rule)
