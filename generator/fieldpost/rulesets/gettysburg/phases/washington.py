"""The units that must leave to defend Washington, once the invader has marched on it."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from fieldpost.rulesets.gettysburg.model.events import Removal
from fieldpost.rulesets.gettysburg.model.known import strongest_first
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


def referees_pick(values: dict[str, int], escorts: Iterable[str], owed: int) -> list[str]:
    """GR19: the least that will do while one escort stays, or else the least that will do."""

    def worth(units: list[str]) -> tuple[int, int]:
        return sum(values[unit] for unit in units), len(units)

    picks = (
        least_sufficient({unit: value for unit, value in values.items() if unit != kept}, owed)
        for kept in sorted(escorts, key=lambda unit: (-values[unit], unit))
    )
    sparing = [units for units in picks if worth(units)[0] >= owed]
    return min(sparing, key=worth) if sparing else least_sufficient(values, owed)


def unneeded(picks: Iterable[str], strength: dict[str, int], owed: int) -> list[str]:
    """GR19: those of `picks` without which the debt is still paid, the strongest first."""
    units, spared = strongest_first(picks, strength), []
    over = sum(strength[unit] for unit in units) - owed
    for unit in units:
        if strength[unit] <= over:
            over -= strength[unit]
            spared.append(unit)
    return spared


def defend_washington(turn: Turn, camp: Camp, despatch: Despatch) -> None:
    """G34, GR19: the side's own picks leave, and the referee makes up the rest."""
    position, headquarters = camp.position, camp.army.headquarters
    if not position.owed:
        return

    def remove(unit: str, by: Literal["order", "referee", "escort"]) -> None:
        position.owed = max(position.owed - camp.strength[unit], 0)
        camp.depart(unit, "removed")
        turn.events.append(Removal(camp.side, unit, camp.strength[unit], by))

    picks, strength = despatch.removals, camp.strength
    values = {
        unit: strength[unit] for unit in camp.at if unit != headquarters and unit not in picks
    }
    escorts = values.keys() & camp.stacks.get(camp.at.get(headquarters, ""), ())
    rest = referees_pick(values, escorts, position.owed - sum(strength[unit] for unit in picks))
    spared = unneeded(picks, strength, position.owed - sum(strength[unit] for unit in rest))
    for unit, order in picks.items():
        if unit not in spared:
            remove(unit, "order")
        turn.obeyed(camp, order, "unneeded" if unit in spared else "removed")
    for unit in rest:
        remove(unit, "referee")
    if headquarters in camp.at and not camp.combat_units(camp.at[headquarters]):
        remove(headquarters, "escort")
