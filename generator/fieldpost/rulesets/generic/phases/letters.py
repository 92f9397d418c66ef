"""Letters between the sides (M18), and requests to the umpire (M8)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from fieldpost.core.orders import Order
from fieldpost.core.rulings import Rulings
from fieldpost.core.turn import Request
from fieldpost.core.view import UMPIRE
from fieldpost.rulesets.generic.model.events import Read, Wrote
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.model.state import Courier, State
from fieldpost.rulesets.generic.model.tables import Couriers, exact
from fieldpost.rulesets.generic.orders.kinds import Letter
from fieldpost.rulesets.generic.phases.turn import Turn

Sent = Mapping[str, Sequence[Order]]


def requests(scenario: Scenario, state: State, sent: Sent, rulings: Rulings) -> list[Request]:
    """MR2: a message to one side alone answers all that the side has asked so far."""
    answered = {message.to[0] for message in rulings.messages if len(set(message.to)) == 1}
    asked = [
        Request(side, state.turn + 1, order.text)
        for side in sorted(sent)
        for order in sent[side]
        if isinstance(order, Letter) and order.reader == UMPIRE
    ]
    return [request for request in (*state.requests, *asked) if request.side not in answered]


def post(turn: Turn, sent: Sent) -> None:
    for side in turn.armies:
        numbers = Counter[str]()
        for letter in sent[side]:
            if isinstance(letter, Letter):
                turn.events.append(Wrote(side, letter.reader, letter.text))
                numbers[reader := letter.reader] += 1
                if reader != UMPIRE:
                    courier = Courier(side, reader, turn.state.turn, numbers[reader], letter.text)
                    turn.state.couriers += (courier,)


def deliver(turn: Turn) -> None:
    rules, riding = turn.tables.couriers, []
    for courier in turn.state.couriers:
        if not rules:
            _hand_over(turn, courier, courier.reader)
        elif later := _ride(turn, courier, rules):
            riding.append(later)
    turn.state.couriers = tuple(riding)


def _ride(turn: Turn, courier: Courier, rules: Couriers) -> Courier | None:
    """MR12: one turn's ride, towards where the reader's headquarters now is. None if it is over."""
    at = courier.at or _headquarters(turn, courier.writer)
    if not at:
        return courier
    if not courier.at and _is_captured(turn, courier, at, rules):
        return None
    goal, going = _headquarters(turn, courier.reader), turn.ways.going()
    if not goal or (route := going.route(at, [goal])) is None:
        return replace(courier, at=at)
    left = exact(rules.speed) + (courier.paid if route[:1] == (courier.toward,) else 0)
    for place in route:
        if (cost := going.cost(at, place) or Fraction()) > left:
            return replace(courier, at=at, toward=place, paid=left)
        at, left = place, left - cost
        if _is_captured(turn, courier, at, rules):
            return None
    _hand_over(turn, courier, courier.reader)
    return None


def _headquarters(turn: Turn, side: str) -> str | None:
    army = turn.armies[side]
    return (force := army.headquarters) and army.forces[force].at


def _is_captured(turn: Turn, courier: Courier, place: str, rules: Couriers) -> bool:
    """By any enemy of its writer but its reader."""
    letter = f"letter {courier.number} of turn {courier.turn}, {courier.writer} to {courier.reader}"
    for side, force in turn.occupation.enemies(courier.writer, place):
        chance = exact(rules.capture) / 100
        if side != courier.reader and turn.rounded(f"{force} captures {letter}", chance):
            _hand_over(turn, courier, side, place)
            return True
    return False


def _hand_over(turn: Turn, courier: Courier, side: str, taken_at: str = "") -> None:
    letter = courier.writer, courier.reader, courier.turn, courier.text
    turn.events.append(Read(side, *letter, taken_at))
