"""What can be seen to be wrong with a turn's rulings before the turn is played."""

from collections.abc import Iterator

from fieldpost.core.documents import Document
from fieldpost.core.problems import Problem, Refused, quoted, suggest
from fieldpost.core.rulings import Change, Rulings, sides_alone_lead
from fieldpost.core.words import fold
from fieldpost.rulesets.gettysburg.model.army import Unit
from fieldpost.rulesets.gettysburg.model.files import UnitEntry
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.scenario_checks import unit_faults
from fieldpost.rulesets.gettysburg.model.state import State

Fault = tuple[str, str, str]
"""The key at fault, the message and the fix."""


def check_rulings(
    scenario: Scenario, state: State, rulings: Rulings, document: Document
) -> Iterator[Problem]:
    yield from sides_alone_lead("Gettysburg", scenario.sides, rulings, document)
    units = {unit.id: unit for unit in (*scenario.units, *state.added)}
    for index, change in enumerate(rulings.changes):
        if change.add is None:
            for key, message, fix in _faults(scenario, state, change, units):
                yield document.problem(("changes", index, key), message, fix)
            continue
        part = document.part("changes", index, "add")
        try:
            entry = part.read(UnitEntry)
        except Refused as refused:
            yield from refused.problems
            continue
        for key, message, fix in _addition_faults(scenario, entry, str(change.side), units):
            yield part.problem((key,), message, fix)
        units.setdefault(entry.id, Unit.of(entry, str(change.side)))


def _addition_faults(
    scenario: Scenario, entry: UnitEntry, side: str, units: dict[str, Unit]
) -> Iterator[Fault]:
    yield from unit_faults(entry, scenario.field.chart, scenario.field.grid)
    if fold(entry.id) in map(fold, units):
        yield "id", f"the id {entry.id} is taken", "give the unit its own"
    if not entry.combat and any(unit.side == side and not unit.combat for unit in units.values()):
        yield "type", f"{side} already has its one headquarters", "add a combat unit instead"


def _faults(
    scenario: Scenario, state: State, change: Change, units: dict[str, Unit]
) -> Iterator[Fault]:
    field, verb, name = scenario.field, change.verb, change.subject
    if verb == "score":
        return
    if verb == "control":
        if name not in field.objectives:
            yield verb, f"{quoted(name)} is no objective", suggest(name, field.objectives)
        return
    if verb == "move" and change.to not in field.grid:
        yield "to", *field.grid.lacks(change.to)
    if change.vehicles is not None:
        yield "vehicles", "Gettysburg has no vehicles", "give the combat points as loses"
    unit = units.get(name)
    if unit is None:
        yield verb, f"there is no unit {quoted(name)}", suggest(name, units)
        return
    position = state.sides.get(unit.side)
    if position and name in position.gone:
        yield verb, f"{name} has left the battle", "bring in a new unit with add"
    elif position and verb in ("move", "reveal") and unit.slot and name not in position.at:
        yield verb, f"{name} has not arrived", "make the ruling once it is on the map"
    if verb == "damage" and not unit.combat:
        yield verb, f"{name} is a headquarters and has no combat points", "use remove"
    if verb == "reveal" and change.to != scenario.enemy.get(unit.side):
        yield "to", f"{name} can only be revealed to its enemy", "name the other side"
