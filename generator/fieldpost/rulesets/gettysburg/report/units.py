"""The units of a view: a side's own in full, and the enemy's as they were last seen."""

from collections.abc import Iterator, Mapping
from collections.abc import Set as AbstractSet
from typing import cast

from fieldpost.core.problems import counted
from fieldpost.core.view import Symbol, Unit
from fieldpost.rulesets.gettysburg.model import army as armies
from fieldpost.rulesets.gettysburg.model.column import column
from fieldpost.rulesets.gettysburg.model.state import Departure, Position, Sighting

_GONE: dict[Departure, str] = {
    "destroyed": "destroyed",
    "captured": "captured",
    "exited": "marched off the map",
    "removed": "taken out of the battle",
}


def own_units(army: armies.Army, position: Position, next_turn: int) -> Iterator[Unit]:
    coming = {due.unit: due for due in column(army, position)}
    # Those on the map come first, and those that have left it last.
    ranked = sorted(army.units, key=lambda unit: (unit in position.gone, unit not in position.at))
    for entry in map(army.units.__getitem__, ranked):
        at, lost = position.at.get(entry.id), position.losses.get(entry.id, 0)
        unit = _unit(entry, at, entry.combat - lost)
        facts = [*unit.facts, ("Movement points", str(army.allowance[entry.id]))]
        if lost:
            facts.append(("Full strength", str(entry.combat)))
        if entry.capture_points:
            facts.append(("Worth to the enemy", counted(entry.capture_points, "point")))
        facts += [(k, v) for k, v in (("Corps", entry.corps), ("Leader", entry.leader)) if v]
        unit.facts, unit.losses = tuple(facts), lost
        if due := coming.get(entry.id):
            unit.status = f"due in turn {max(due.turn, next_turn + 1)} by the {due.road}"
        elif at is None:
            unit.status = _GONE[position.gone[entry.id]]
        elif entry.id in position.entering:
            unit.status = "entering"
        yield unit


def sighted_units(
    army: armies.Army,
    position: Position,
    sightings: Mapping[str, Sighting],
    now: int,
    fade: int,
    watched: AbstractSet[str],
) -> Iterator[Unit]:
    """By id, since the order of battle is secret. Only losses and exits are read from `position`.

    An old sighting stays in the list, but leaves the map when it fades or its square is in sight.
    """
    for name, sighting in sorted(sightings.items()):
        unit = _unit(army.units[name], sighting.at, sighting.strength)
        if age := now - sighting.turn:
            unit.age, unit.status = age, f"last seen in turn {sighting.turn}"
            if age > fade or sighting.at in watched:
                unit.counter = ""
        yield unit
    for name, how in sorted(position.gone.items()):
        if how != "removed":
            unit = _unit(army.units[name], None, None)
            unit.status = _GONE[how]
            yield unit


def unknown_units(position: Position, enemy: str, now: int) -> Iterator[Unit]:
    """G25: one counter for a square, however many stand in it, unless some are known by name."""
    named = {seen.at for seen in position.sightings().values() if seen.turn == now}
    for square, glimpse in sorted(position.glimpses.items()):
        if square in named and not glimpse.type:
            continue
        name = f"Unknown {glimpse.type.replace('-', ' ') or 'troops'}"
        symbol = cast(Symbol, glimpse.type or "unknown")
        status = f"last seen in turn {glimpse.turn}" if glimpse.turn < now else ""
        yield Unit(
            None, enemy, square, name, symbol, counter="?", status=status, age=now - glimpse.turn
        )


def _unit(entry: armies.Unit, at: str | None, strength: int | None) -> Unit:
    return Unit(
        entry.id,
        entry.side,
        at,
        entry.name,
        entry.type,
        "division" if entry.type in ("infantry", "cavalry") else None,
        counter=entry.id if at else "",
        strength=str(strength) if strength else "",
        facts=(("Type", entry.type.replace("-", " ")),),
        extra={"type": entry.type, "combat": strength},
    )
