"""The order of march, and the entry of reinforcements."""

from fieldpost.rulesets.gettysburg.model.column import column, deal
from fieldpost.rulesets.gettysburg.model.events import Arrival, Obeyed
from fieldpost.rulesets.gettysburg.model.state import Glimpse
from fieldpost.rulesets.gettysburg.orders.kinds import Despatch
from fieldpost.rulesets.gettysburg.phases.turn import Camp, Turn


def set_order_of_march(turn: Turn, camp: Camp, despatch: Despatch) -> None:
    """G8. A paralysed staff changes nothing."""
    if not (despatch.marches or despatch.roads):
        return
    late = despatch.late
    if not late:
        deal(camp.army, camp.position, [march.units for march in despatch.marches])
        slots = {due.unit: due.slot for due in column(camp.army, camp.position)}
        camp.position.roads.update((slots[order.unit], order.road) for order in despatch.roads)
    for march in despatch.marches:
        turn.events.append(Obeyed(camp.side, "", str(march), "late" if late else "dealt"))
    for by in despatch.roads:
        turn.events.append(Obeyed(camp.side, by.unit, str(by), "late" if late else "rerouted"))


def reinforce(turn: Turn) -> None:
    """G3, GR22, GR26: those due in the next turn take their places at the edge of the map."""
    if turn.state.turn >= turn.scenario.campaign.turns:
        return
    for camp in turn.camps.values():
        entered, headquarters = [], None
        for due in column(camp.army, camp.position, turn.state.turn + 1):
            if due.road not in turn.field.roads:  # renamed since a ruling added the unit
                continue
            edge = turn.field.roads[due.road].path[0]
            arrival = Arrival(camp.side, due.unit, due.road, edge)
            if due.unit == camp.army.headquarters:
                headquarters = arrival
            elif camp.can_stand(edge):
                entered.append(arrival)
                _enter(turn, camp, arrival)
            else:
                arrival.waits = "enemy" if edge in camp.enemy.stacks else "room"
                turn.events.append(arrival)
                if arrival.waits == "enemy":
                    camp.position.glimpses[edge] = Glimpse(turn.state.turn)
        if headquarters:
            _enter_with_escort(turn, camp, headquarters, entered)


def _enter(turn: Turn, camp: Camp, arrival: Arrival) -> None:
    camp.place(arrival.unit, arrival.at)
    camp.position.entering.append(arrival.unit)
    turn.events.append(arrival)


def _enter_with_escort(turn: Turn, camp: Camp, arrival: Arrival, entered: list[Arrival]) -> None:
    """GR3: a headquarters takes its own road if it has an escort there, or else any that has."""
    if arrival.at in camp.stacks:
        _enter(turn, camp, arrival)
    elif entered:
        _enter(turn, camp, Arrival(camp.side, arrival.unit, entered[0].road, entered[0].at))
    else:
        arrival.waits = "escort"
        turn.events.append(arrival)
