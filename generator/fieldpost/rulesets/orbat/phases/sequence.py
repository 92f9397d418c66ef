"""The sequence of play."""

from fieldpost.core.dice import Dice
from fieldpost.core.turn import Inputs, Outcome
from fieldpost.core.view import PUBLIC
from fieldpost.rulesets.orbat.model.events import Late, Opened, Ordered, Unchanged
from fieldpost.rulesets.orbat.model.scenario import Scenario
from fieldpost.rulesets.orbat.model.state import Force, Intelligence, Marker, State
from fieldpost.rulesets.orbat.orders.kinds import StandingOrder
from fieldpost.rulesets.orbat.phases.action import drive
from fieldpost.rulesets.orbat.phases.cards import Deck
from fieldpost.rulesets.orbat.phases.order_dice import activate_by_dice
from fieldpost.rulesets.orbat.phases.rulings import OrbatReferee, first_to_act
from fieldpost.rulesets.orbat.phases.scoring import beaten, conclude, take_objectives
from fieldpost.rulesets.orbat.phases.sighting import reconnoitre
from fieldpost.rulesets.orbat.phases.turn import Turn, lay_out


def opening(scenario: Scenario, dice: Dice) -> Outcome[State]:
    """O4: an odd roll lets the Germans start, or without them the side that is listed first."""
    roll = dice.roll("opening roll")
    odd, even = sorted(scenario.sides, key=lambda side: side.lower() != "german")
    objectives = scenario.table.objectives.items()
    control = {key: objective.held_by for key, objective in objectives if objective.held_by}
    state = State(
        turn=0,
        first=odd if roll % 2 else even,
        forces={side: _set_up(scenario, side) for side in scenario.sides},
        control=control,
        intelligence={a: Intelligence(control=dict(control)) for a in (PUBLIC, *scenario.sides)},
    )
    turn = Turn(scenario, state, dice)
    turn.events.append(Opened(roll, state.first))
    reconnoitre(turn)
    return Outcome(state, turn.events)


def _set_up(scenario: Scenario, side: str) -> Force:
    """OH4: the first markers lie under the Recon, or under whoever must lead without any."""
    force, entries = Force(), scenario.entries[side]
    for unit, entry in zip(scenario.units[side], entries, strict=True):
        force.stands += lay_out(scenario.table, unit, entry.at)
    for kind in ("recon", "sgt", "cmd"):
        if not force.markers:
            force.markers = [Marker(entry.at, entry.id) for entry in entries if entry.type == kind]
    return force


def adjudicate(
    scenario: Scenario, state: State, inputs: Inputs[StandingOrder], dice: Dice
) -> Outcome[State]:
    turn = Turn(scenario, state.copy(), dice)
    turn.state.turn += 1
    _issue_orders(turn, inputs)
    alternate(turn, first_to_act(turn, inputs.rulings))
    OrbatReferee(turn).apply(inputs.rulings)
    reconnoitre(turn)
    take_objectives(turn)
    if turn.state.turn < scenario.campaign.turns and not beaten(scenario, turn.state):
        return Outcome(turn.state, turn.events)
    end = conclude(scenario, turn.state)
    return Outcome(end.state, turn.events + end.events)


def _issue_orders(turn: Turn, inputs: Inputs[StandingOrder]) -> None:
    """OR2: a new order replaces a unit's old one, and any other unit carries on."""
    for side, platoon in turn.platoons.items():
        submission = inputs.sides[side]
        if submission.late:
            turn.events.append(Late(side))
        for defaulted in submission.defaulted:
            turn.events.append(Unchanged(defaulted.formation, defaulted.why, defaulted.rule))
        earlier = {unit: platoon.plan(unit) for unit in platoon.in_play()}
        for order in submission.orders:
            if order.plan != platoon.plan(order.unit):
                platoon.force.plans[order.unit.id] = order.plan
                turn.events.append(Ordered(order.unit.id, order.plan))
                del earlier[order.unit]
        turn.events += (Ordered(unit.id, plan, kept=True) for unit, plan in earlier.items())


def alternate(turn: Turn, first: str) -> None:
    """OR2, OH1. Steps are counted whether or not a side has tanks, which may be a secret."""
    campaign = turn.scenario.campaign
    platoons = turn.platoons[first], turn.enemy_of(turn.platoons[first])
    decks = {platoon.side: Deck() for platoon in platoons}
    rounds, tank_rounds = campaign.activations_each, 0
    for played in range(1, rounds + 1):
        for platoon in platoons:
            turn.step += 1
            if campaign.activation == "cards":
                decks[platoon.side].activate(turn, platoon)
            else:
                activate_by_dice(turn, platoon)
        while tank_rounds < played * campaign.tank_rolls // rounds:
            tank_rounds += 1
            for platoon in platoons:
                turn.step += 1
                for tank in sorted(platoon.in_play("tank"), key=lambda tank: tank.id):
                    drive(turn, platoon, tank)
