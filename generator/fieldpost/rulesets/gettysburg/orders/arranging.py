"""Orders to a square become orders to its units, and all take their canonical order."""

from collections.abc import Iterable, Iterator, Sequence
from operator import methodcaller

from fieldpost.core.orders import Order
from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.gettysburg.model.known import Known
from fieldpost.rulesets.gettysburg.orders import kinds


def destinations(known: Known, despatch: kinds.Despatch) -> dict[str, str]:
    """Where each unit will end if it meets nobody. One that leaves the map has no entry."""
    ends, field, points = known.at.copy(), known.field, known.points
    for unit, move in despatch.moves.items():
        route, leaves = move.plan(field, points[unit])
        if leaves:
            del ends[unit]
        else:
            ends[unit] = route.reached[-1]
    for unit in despatch.removals:
        ends.pop(unit, None)
    return ends


def arrange(known: Known, orders: Sequence[Order]) -> list[Order]:
    to_units = [order for order in orders if isinstance(order, kinds.UnitOrder)]
    if len(to_units) == len(orders):
        return sorted(to_units, key=methodcaller("place"))
    others = [order for order in orders if not isinstance(order, kinds.UnitOrder)]
    if any(isinstance(order, kinds.SquareOrder) for order in others):
        others = list(_share_out(known, to_units, others))
    to_units.sort(key=methodcaller("place"))
    return [*to_units, *sorted(others, key=str)]


def _share_out(
    known: Known, to_units: list[kinds.UnitOrder], others: Iterable[Order]
) -> Iterator[Order]:
    """Add each square's order to `to_units`, and yield the orders that are left."""
    coming = grouped(
        (at, unit) for unit, at in destinations(known, kinds.Despatch(to_units)).items()
    )
    given = set(map(str, to_units))
    for order in others:
        shares = _shares(known, order, coming) if isinstance(order, kinds.SquareOrder) else []
        if not shares:
            yield order
        for share in shares:
            if str(share) not in given:
                given.add(str(share))
                to_units.append(share)


def _shares(
    known: Known, order: kinds.SquareOrder, coming: dict[str, list[str]]
) -> list[kinds.UnitOrder]:
    """Fire is for the guns that will be there. A defence is also for those pinned there."""
    square, army = order.square, known.army
    ending, starting = (
        [unit for unit in stacks.get(square, ()) if unit in order.scope]
        for stacks in (coming, known.stacks)
    )
    if isinstance(order, kinds.FireFrom):
        guns = [u for u in ending if u in army.guns] or [u for u in starting if u in army.guns]
        return [kinds.Fire(gun, order.target, source=order.source) for gun in guns]
    assert isinstance(order, kinds.DefendSquare)
    units = [unit for unit in ending + starting if unit != army.headquarters]
    return [kinds.Defend(unit, order.tactic, square, source=order.source) for unit in units]
