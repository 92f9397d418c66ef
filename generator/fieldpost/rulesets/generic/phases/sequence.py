"""The sequence of play (MR1)."""

from fieldpost.core.dice import Dice
from fieldpost.core.orders import Order
from fieldpost.core.turn import Inputs, Outcome
from fieldpost.rulesets.generic.model.events import Lapsed
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.model.state import Position, State
from fieldpost.rulesets.generic.orders.kinds import March
from fieldpost.rulesets.generic.phases.combat import engage, fight, spread_word
from fieldpost.rulesets.generic.phases.letters import deliver, post, requests
from fieldpost.rulesets.generic.phases.movement import Movement, plot
from fieldpost.rulesets.generic.phases.organisation import join_up, reinforce, take_orders
from fieldpost.rulesets.generic.phases.played import ask_for_results
from fieldpost.rulesets.generic.phases.rulings import GenericReferee
from fieldpost.rulesets.generic.phases.scoring import verdict
from fieldpost.rulesets.generic.phases.supply import feed
from fieldpost.rulesets.generic.phases.turn import Turn


def opening(scenario: Scenario, dice: Dice) -> Outcome[State]:
    places, sides = scenario.country.places, scenario.campaign.sides
    control = {key: place.held_by for key, place in places.items() if place.held_by}
    positions = {
        side: Position(due=tuple(sorted(scenario.units[side])), control=control.copy())
        for side in sorted(sides)
    }
    teams = {side: team for side in sorted(sides) if (team := sides[side].team)}
    turn = Turn(scenario, State(0, positions, teams, control), 0, dice)
    reinforce(turn)
    turn.reconnoitre()
    return turn.outcome()


def adjudicate(
    scenario: Scenario, state: State, inputs: Inputs[Order], dice: Dice
) -> Outcome[State]:
    turn = Turn(scenario, state, state.turn + 1, dice)
    sent = {side: submission.orders for side, submission in inputs.sides.items()}
    newly_ordered = take_orders(turn, inputs.sides)
    post(turn, sent)
    Movement(turn).run(newly_ordered)

    battles = engage(turn)
    if questions := ask_for_results(turn, battles, inputs.replies):
        spread_word(turn, battles)
        turn.reconnoitre()
        return turn.outcome(questions)
    fight(turn, battles, inputs.replies)
    spread_word(turn, battles)
    join_up(turn)
    feed(turn)
    deliver(turn)

    GenericReferee(turn).apply(inputs.rulings)
    turn.state.requests = tuple(requests(scenario, state, sent, inputs.rulings))
    is_last = turn.state.turn >= scenario.campaign.turns
    if not is_last:
        reinforce(turn)
    _look_ahead(turn)
    turn.reconnoitre()
    if is_last:
        turn.state.result = verdict(scenario, turn.state)
    return turn.outcome()


def conclude(scenario: Scenario, state: State) -> Outcome[State]:
    ended = state.copy()
    ended.result = state.result or verdict(scenario, state)
    return Outcome(ended)


def _look_ahead(turn: Turn) -> None:
    """Every order that is left standing can be carried out, so the next form is legal."""
    for army, unit in turn.forces():
        order = March.standing(unit, force := army.forces[unit])
        if not plot(turn, army, unit):
            turn.events.append(Lapsed(army.side, unit, str(order)))
        if force.joins:
            other = army.force_of(force.joins) if force.joins in army.units else None
            force.joins = other if other and other != unit else ""
