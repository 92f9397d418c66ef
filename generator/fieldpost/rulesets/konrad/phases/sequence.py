"""The sequence of play."""

from dataclasses import replace

from fieldpost.core.dice import Dice
from fieldpost.core.turn import Inputs, Outcome
from fieldpost.rulesets.konrad.model.scenario import Scenario
from fieldpost.rulesets.konrad.model.state import Force, State
from fieldpost.rulesets.konrad.orders.kinds import KonradOrder
from fieldpost.rulesets.konrad.phases.combat import fight, join_battle
from fieldpost.rulesets.konrad.phases.dawn import reinforce, roll_weather, take_orders
from fieldpost.rulesets.konrad.phases.day import Day
from fieldpost.rulesets.konrad.phases.movement import move, roll_initiative
from fieldpost.rulesets.konrad.phases.played import awaited
from fieldpost.rulesets.konrad.phases.recovery import recover
from fieldpost.rulesets.konrad.phases.rulings import announce, apply_changes
from fieldpost.rulesets.konrad.phases.sighting import reconnoitre, report_sightings


def opening(scenario: Scenario, dice: Dice) -> Outcome[State]:
    day = Day(scenario, State(0, {side: Force() for side in scenario.armies}), dice)
    reinforce(day)
    reconnoitre(day)
    report_sightings(day)
    roll_weather(day)
    return day.outcome()


def adjudicate(
    scenario: Scenario, state: State, inputs: Inputs[KonradOrder], dice: Dice
) -> Outcome[State]:
    today = replace(state.copy(), day=state.day + 1, weather=state.forecast, forecast="")
    day = Day(scenario, today, dice)
    announce(day, inputs.rulings)
    take_orders(day, inputs.sides)
    initiative = roll_initiative(day, inputs.rulings.initiative)
    for night in (False, True):
        battles = join_battle(day, move(day, initiative, night), night)
        if battles and scenario.campaign.battles == "played":
            reconnoitre(day)
        if questions := awaited(day, battles, inputs.replies):
            report_sightings(day)
            return day.outcome(questions)
        fight(day, battles, inputs.replies)
    recover(day)
    apply_changes(day, inputs.rulings)
    today.over = today.day >= scenario.campaign.turns
    if not today.over:
        reinforce(day)
        roll_weather(day)
    reconnoitre(day)
    report_sightings(day)
    return day.outcome()


def conclude(state: State) -> Outcome[State]:
    return Outcome(replace(state.copy(), over=True, forecast=""))
