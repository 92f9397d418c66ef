"""The order of march, the entry of reinforcements, and removals to defend Washington."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from fieldpost.rulesets.gettysburg.army import Army
from fieldpost.rulesets.gettysburg.events import Arrival, Obeyed, Removal
from fieldpost.rulesets.gettysburg.orders import Despatch, OrderOfMarch
from fieldpost.rulesets.gettysburg.state import Position
from fieldpost.rulesets.gettysburg.turn import Camp, Turn


class Due(NamedTuple):
    """A unit on its way, in the slot that the scenario gave to `slot`."""

    unit: str
    slot: str
    turn: int
    road: str
    roads: tuple[str, ...]
    """All that the scenario permits."""


def column(army: Army, position: Position) -> Iterator[Due]:
    """The units that are still to come, in their order of march."""
    for owner, slot in army.slots.items():
        unit = position.dealt.get(owner, owner)
        if unit not in position.at and unit not in position.gone:
            roads, chosen = (slot.road, *slot.or_by), position.roads.get(owner)
            yield Due(unit, owner, slot.turn, chosen if chosen in roads else slot.road, roads)


def deal(army: Army, position: Position, marches: Iterable[OrderOfMarch]) -> None:
    """GR25: the units named share out their own slots, in the order in which they are named."""
    for march in marches:
        slots = [due.slot for due in column(army, position) if due.unit in march.units]
        position.dealt.update(zip(slots, march.units, strict=True))


def set_order_of_march(turn: Turn, camp: Camp, despatch: Despatch) -> None:
    """G8. A paralysed staff changes nothing."""
    if not (despatch.marches or despatch.roads):
        return
    late = despatch.late
    if not late:
        deal(camp.army, camp.position, despatch.marches)
        slots = {due.unit: due.slot for due in column(camp.army, camp.position)}
        camp.position.roads.update((slots[order.unit], order.road) for order in despatch.roads)
    for march in despatch.marches:
        turn.events.append(Obeyed(camp.side, "", str(march), "late" if late else "dealt"))
    for by in despatch.roads:
        turn.events.append(Obeyed(camp.side, by.unit, str(by), "late" if late else "rerouted"))


def reinforce(turn: Turn) -> None:
    """G3, GR22, GR26: those due in the next turn take their places at the edge of the map."""
    for camp in turn.camps.values():
        camp.position.entering = []
        if turn.state.turn == turn.scenario.campaign.turns:
            continue
        entered, headquarters = [], None
        for due in column(camp.army, camp.position):
            if due.turn > turn.state.turn + 1:
                break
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


def least_sufficient(values: dict[str, int], owed: int) -> list[str]:
    """GR19: the least value that covers what is owed, then the fewest units; or all there are."""
    if owed <= 0:
        return []
    if sum(values.values()) <= owed:
        return sorted(values)
    best: dict[int, tuple[str, ...]] = {0: ()}
    tried: Counter[int] = Counter()
    for unit, value in sorted(values.items()):
        if tried[value] * value >= owed:  # more of this value could never be needed
            continue
        tried[value] += 1
        for total, units in list(best.items()):
            rival = best.get(total + value)
            if total < owed and (rival is None or len(units) + 1 < len(rival)):
                best[total + value] = (*units, unit)
    return list(best[min(total for total in best if total >= owed)])


def defend_washington(turn: Turn, camp: Camp, despatch: Despatch) -> None:
    """G34, GR19: the side's own picks leave, and the referee makes up the rest."""
    position, headquarters = camp.position, camp.army.headquarters
    if not position.owed:
        return

    def remove(unit: str, by: Literal["order", "referee", "escort"]) -> None:
        position.owed = max(position.owed - camp.strength[unit], 0)
        camp.depart(unit, "removed")
        turn.events.append(Removal(camp.side, unit, camp.strength[unit], by))

    for order in despatch.removals.values():
        remove(order.unit, "order")
        turn.obeyed(camp, order, "removed")
    values = {unit: camp.strength[unit] for unit in camp.at if unit != headquarters}
    for unit in least_sufficient(values, position.owed):
        remove(unit, "referee")
    if headquarters in camp.at and not camp.combat_units(camp.at[headquarters]):
        remove(headquarters, "escort")
