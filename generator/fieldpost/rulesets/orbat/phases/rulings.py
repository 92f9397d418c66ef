"""The GM's interventions, made at the end of the turn."""

from fieldpost.core.board import Point
from fieldpost.core.problems import counted
from fieldpost.core.rulings import Change, Ruled, Rulings
from fieldpost.core.view import PUBLIC, UMPIRE
from fieldpost.core.words import fold
from fieldpost.rulesets.orbat.model.files import UnitEntry
from fieldpost.rulesets.orbat.model.platoon import Platoon
from fieldpost.rulesets.orbat.model.ruler import snapped, written
from fieldpost.rulesets.orbat.model.state import KIND_NAMES, Marker, Sighting, Stand, Unit
from fieldpost.rulesets.orbat.model.terrain import Tabletop
from fieldpost.rulesets.orbat.phases.sighting import contacts
from fieldpost.rulesets.orbat.phases.turn import Turn, lay_out


def destination(table: Tabletop, change: Change) -> Point | None:
    if isinstance(change.to, tuple):
        return snapped(change.to)
    words = fold(change.to or "")
    length, places = table.places.leading(words)
    return next(iter(places.values())).at if length == len(words) and len(places) == 1 else None


def first_to_act(turn: Turn, rulings: Rulings) -> str:
    """O4: the winner of the opening roll leads, unless the GM says otherwise for this turn."""
    if not rulings.initiative:
        return turn.state.first
    side = rulings.initiative[0]
    text = f"{turn.scenario.campaign.sides[side].name} had the first activation."
    turn.events.append(Ruled(text, rulings.why, (PUBLIC,)))
    return side


def apply_changes(turn: Turn, rulings: Rulings) -> None:
    for change in rulings.changes_in_order:
        text, audience = _apply(turn, change)
        turn.events.append(Ruled(text, change.why, (audience,)))


def _apply(turn: Turn, change: Change) -> tuple[str, str]:
    """Make one change, and say what was done and who may know."""
    state, sides = turn.state, turn.scenario.campaign.sides
    if change.score is not None:
        state.awarded[change.score] = state.awarded.get(change.score, 0) + (change.points or 0)
        return change.award(sides[change.score].name), PUBLIC
    if change.control is not None:
        turn.granted[change.control] = side = str(change.side)
        return f"{turn.table.objective_name(change.control)} goes to {sides[side].name}.", PUBLIC
    if change.add is not None:
        return _add(turn, turn.platoons[str(change.side)], UnitEntry.model_validate(change.add))
    subject = change.subject
    platoon = next(p for p in turn.platoons.values() if subject in p.units or subject in p.stands)
    unit = platoon.units.get(subject) or platoon.unit_of[subject]
    whole = subject == unit.id
    name = unit.name if whole else unit.stand_name(subject)
    stands = [stand for stand in platoon.living(unit) if whole or stand.id == subject]
    if not stands:
        told = UMPIRE if change.reveal else platoon.side
        return f"Not applied: {name} is no longer on the table.", told
    if change.reveal is not None:
        return _reveal(turn, platoon, stands, name, change), str(change.to)
    if point := destination(turn.table, change):
        places = {place.id: place.at for place in lay_out(turn.table, unit, point)}
        for stand in stands:
            turn.part_from_medic(platoon, stand)
            stand.at = places[stand.id] if whole else point
        return f"{name} is moved to {turn.table.describe(point)}.", platoon.side
    if change.remove is not None:
        for stand in stands:
            turn.lose(platoon, stand, "removed")
        return f"{name} is taken off the table.", platoon.side
    struck = sorted(stands, key=lambda stand: stand.fit)[: change.loses]
    for stand in struck:
        turn.lose(platoon, stand, "died")
    return f"{name} loses {counted(len(struck), 'stand')}.", platoon.side


def _add(turn: Turn, platoon: Platoon, entry: UnitEntry) -> tuple[str, str]:
    unit = Unit.of(entry)
    platoon.force.added.append(unit)
    platoon.enlist(unit, lay_out(turn.table, unit, entry.at))
    if unit.kind == "recon":
        platoon.force.markers.append(Marker(entry.at, unit.id))
    return f"{unit.name} arrives at {turn.table.describe(entry.at)}.", platoon.side


def _reveal(turn: Turn, platoon: Platoon, stands: list[Stand], name: str, change: Change) -> str:
    told, detail = turn.revealed[str(change.to)], change.detail or "full"
    places = list(contacts([stand.at for stand in stands]))
    if detail in ("position", "type"):
        kind = platoon.unit_of[stands[0].id].kind if detail == "type" else None
        told += [Sighting(platoon.side, at, kind=kind) for at in places]
        name = f"An enemy {KIND_NAMES[kind] if kind else 'unit'}"
    else:
        for stand in stands:
            tokens = stand.tokens if detail == "full" else ()
            told.append(Sighting(platoon.side, stand.at, stand.id, tokens=tokens))
    return f"{name} is reported at {written(places[0])}."
