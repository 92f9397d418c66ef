"""The units that must leave to defend Washington, once the invader has marched on it."""

from collections import Counter
from typing import Literal

from fieldpost.rulesets.gettysburg.model.events import Removal
from fieldpost.rulesets.gettysburg.orders.kinds import Despatch
from fieldpost.rulesets.gettysburg.phases.turn import Camp, Turn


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
