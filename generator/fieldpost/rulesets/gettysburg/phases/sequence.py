"""The sequence of play (G9). A turn's reinforcements are placed as the turn before it ends."""

from fieldpost.core.dice import Dice
from fieldpost.core.orders import Order
from fieldpost.core.rulings import Ruled
from fieldpost.core.turn import Inputs, Outcome
from fieldpost.core.view import PUBLIC
from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.gettysburg.model.events import Default, Initiative, Paralysis
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.state import Position, State
from fieldpost.rulesets.gettysburg.orders.kinds import Despatch
from fieldpost.rulesets.gettysburg.phases.asking import ask_for_tactics
from fieldpost.rulesets.gettysburg.phases.combat import bombard, fight
from fieldpost.rulesets.gettysburg.phases.engagement import engage, lay_guns
from fieldpost.rulesets.gettysburg.phases.movement import Movement
from fieldpost.rulesets.gettysburg.phases.reinforcement import reinforce, set_order_of_march
from fieldpost.rulesets.gettysburg.phases.rulings import GettysburgReferee
from fieldpost.rulesets.gettysburg.phases.scoring import end_the_battle
from fieldpost.rulesets.gettysburg.phases.sighting import reconnoitre
from fieldpost.rulesets.gettysburg.phases.turn import Turn
from fieldpost.rulesets.gettysburg.phases.washington import defend_washington


def opening(scenario: Scenario, dice: Dice) -> Outcome[State]:
    positions = {
        side: Position({unit.id: unit.at for unit in army.units.values() if unit.at})
        for side, army in scenario.armies().items()
    }
    turn = Turn(scenario, State(0, positions))
    reinforce(turn)
    reconnoitre(turn)
    return turn.outcome()


def adjudicate(
    scenario: Scenario, state: State, inputs: Inputs[Order], dice: Dice
) -> Outcome[State]:
    turn = Turn(scenario, state.copy())
    turn.state.turn += 1
    despatches = _receive_orders(turn, inputs, dice)
    for side, despatch in despatches.items():
        set_order_of_march(turn, turn.camps[side], despatch)
        defend_washington(turn, turn.camps[side], despatch)

    movement = Movement(turn)
    for side, despatch in despatches.items():
        movement.move(turn.camps[side], despatch)
        turn.camps[side].position.entering = []

    engagements = engage(turn, movement, despatches)
    batteries = lay_guns(turn, engagements, despatches)
    if questions := ask_for_tactics(turn, engagements, inputs.replies):
        return turn.outcome(questions)
    for engagement in engagements:
        fight(turn, engagement, dice)
    for square in turn.field.in_order(batteries):
        bombard(turn, square, batteries[square], dice)

    GettysburgReferee(turn).apply(inputs.rulings)
    reinforce(turn)
    reconnoitre(turn)
    if turn.state.turn >= scenario.campaign.turns:
        end_the_battle(turn)
    return turn.outcome()


def conclude(scenario: Scenario, state: State) -> Outcome[State]:
    turn = Turn(scenario, state.copy())
    if not state.result:
        end_the_battle(turn)
    return turn.outcome()


def _receive_orders(turn: Turn, inputs: Inputs[Order], dice: Dice) -> dict[str, Despatch]:
    """G10, G11, GR8: both sides' orders, those of the side that moves first at the head."""
    scenario, rulings = turn.scenario, inputs.rulings
    if rulings.initiative:
        initiative = Initiative(rulings.initiative[0], "ruling")
        text = f"The {scenario.campaign.side_name(initiative.first)} side moves first."
        turn.events.append(Ruled(text, rulings.initiative_reason, (PUBLIC,)))
    elif inputs.first:
        initiative = Initiative(inputs.first, "receipt")
    else:
        initiative = Initiative(sorted(scenario.sides)[dice.roll("first to move", 2) - 1], "die")
    turn.events.append(initiative)
    despatches = {}
    for side in (initiative.first, scenario.enemy[initiative.first]):
        submission = inputs.sides[side]
        despatches[side] = Despatch(submission.orders, submission.late)
        if submission.late:
            turn.events.append(Paralysis(side))
        if submission.defaulted:
            faults = grouped(((d.why, d.rule), d.formation) for d in submission.defaulted)
            turn.events += (Default(side, tuple(units), *fault) for fault, units in faults.items())
    return despatches
