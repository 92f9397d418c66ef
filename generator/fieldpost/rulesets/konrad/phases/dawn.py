"""The start of a day: its weather, its reinforcements, and the orders for it."""

from collections.abc import Mapping

from fieldpost.core.turn import Submission
from fieldpost.rulesets.konrad.model.command import Command
from fieldpost.rulesets.konrad.model.events import Arrived, Assigned, Late, Ordered
from fieldpost.rulesets.konrad.model.forces import Division
from fieldpost.rulesets.konrad.model.state import Placed
from fieldpost.rulesets.konrad.orders.kinds import Attachment, KonradOrder, plans_of
from fieldpost.rulesets.konrad.phases.turn import Turn


def roll_weather(turn: Turn) -> None:
    """K1, KH1: tomorrow's, so that it is known before orders are written."""
    chances = {name: weather.chance for name, weather in turn.tables.weather.items()}
    turn.state.forecast = turn.dice.weighted("tomorrow's weather", chances)


def reinforce(turn: Turn) -> None:
    """KH9: what is due tomorrow comes on tonight, in time to be given orders."""
    tomorrow = turn.state.day + 1
    for side, command in turn.commands.items():
        force = command.force
        for division in command.army.divisions.values():
            waiting = division.id not in force.positions and division.id not in force.gone
            if waiting and division.arrives <= tomorrow and (at := _entry(turn, command, division)):
                deploy(command, division, at)
                if turn.state.day:
                    turn.events.append(Arrived(side, division.id, at))
        for asset in command.army.assets.values():
            if turn.state.day and asset.arrives == tomorrow and command.at_hand(asset, tomorrow):
                turn.events.append(Arrived(side, asset.id))


def deploy(command: Command, division: Division, at: str) -> None:
    command.place(division.id, at)
    if division.dug_in and at == division.at:
        command.force.dug_in[division.id] = division.dug_in
    for asset in division.assets:
        if asset.attached and command.force.gone.keys().isdisjoint((asset.id, asset.attached)):
            command.attach(asset.id, asset.attached)


def _entry(turn: Turn, command: Command, division: Division) -> str | None:
    """Its own sector, or else the nearest friendly one with room."""
    cells = turn.country.grid.cells

    def free(at: str) -> bool:
        friendly = turn.control[at] == command.side
        return friendly and turn.country.terrain[at].passable and command.has_room(at)

    def distance(at: str) -> int:
        return sum(abs(a - b) for a, b in zip(cells[at], cells[division.at], strict=True))

    return (
        division.at if free(division.at) else min(filter(free, cells), key=distance, default=None)
    )


def take_orders(turn: Turn, submissions: Mapping[str, Submission[KonradOrder]]) -> None:
    for side, command in turn.commands.items():
        submission = submissions[side]
        if submission.late:
            turn.events.append(Late(side))
        plans = plans_of(submission.orders)
        turn.plans |= plans
        defaulted = {fault.formation: (fault.why, fault.rule) for fault in submission.defaulted}
        for division, plan in plans.items():
            orders = {regiment: str(order.posture) for regiment, order in plan.regiments.items()}
            why, rule = defaulted.get(division, ("", None))
            turn.events.append(Ordered(side, division, orders, why, rule, bool(plan.night)))
        for order in submission.orders:
            if isinstance(order, Attachment):
                _assign(turn, command, order)


def _assign(turn: Turn, command: Command, order: Attachment) -> None:
    """K45 to K48, KR17: only an army asset's way to a new corps takes time."""
    army, placed, ready = command.army, command.force.placed, None
    to_corps = order.to in army.corps
    command.attach(order.asset, None if to_corps else order.to)
    if to_corps and army.asset_delay and order.asset not in army.parent:
        if order.asset not in placed or placed[order.asset].corps != order.to:
            placed[order.asset] = Placed(order.to, turn.state.day + army.asset_delay)
        ready = placed[order.asset].ready
    turn.events.append(Assigned(command.side, order.asset, order.to, ready))
