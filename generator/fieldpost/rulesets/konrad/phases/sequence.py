"""The sequence of play."""

from dataclasses import replace

from fieldpost.core.dice import Dice
from fieldpost.core.turn import Inputs, Outcome
from fieldpost.rulesets.konrad.model.scenario import Scenario
from fieldpost.rulesets.konrad.model.state import Force, State
from fieldpost.rulesets.konrad.orders.kinds import KonradOrder
from fieldpost.rulesets.konrad.phases.combat import fight, join_battle
from fieldpost.rulesets.konrad.phases.dawn import reinforce, roll_weather, take_orders
from fieldpost.rulesets.konrad.phases.movement import move, roll_initiative
from fieldpost.rulesets.konrad.phases.played import awaited
from fieldpost.rulesets.konrad.phases.recovery import recover
from fieldpost.rulesets.konrad.phases.rulings import KonradReferee, announce
from fieldpost.rulesets.konrad.phases.sighting import reconnoitre, report_sightings
from fieldpost.rulesets.konrad.phases.turn import Turn


def opening(scenario: Scenario, dice: Dice) -> Outcome[State]:
    turn = Turn(scenario, State(0, {side: Force() for side in scenario.armies}), dice)
    reinforce(turn)
    reconnoitre(turn)
    report_sightings(turn)
    roll_weather(turn)
    return turn.outcome()


def adjudicate(
    scenario: Scenario, state: State, inputs: Inputs[KonradOrder], dice: Dice
) -> Outcome[State]:
    today = replace(state.copy(), day=state.day + 1, weather=state.forecast, forecast="")
    turn = Turn(scenario, today, dice)
    announce(turn, inputs.rulings)
    take_orders(turn, inputs.sides)
    initiative = roll_initiative(turn, inputs.rulings.initiative)
    for night in (False, True):
        battles = join_battle(turn, move(turn, initiative, night), night)
        if battles and scenario.campaign.battles == "played":
            reconnoitre(turn)
        if questions := awaited(turn, battles, inputs.replies):
            report_sightings(turn)
            return turn.outcome(questions)
        fight(turn, battles, inputs.replies)
    recover(turn)
    KonradReferee(turn).apply(inputs.rulings)
    today.over = today.day >= scenario.campaign.turns
    if not today.over:
        reinforce(turn)
        roll_weather(turn)
    reconnoitre(turn)
    report_sightings(turn)
    return turn.outcome()


def conclude(scenario: Scenario, state: State) -> Outcome[State]:
    return Outcome(replace(state.copy(), over=True, forecast=""))
