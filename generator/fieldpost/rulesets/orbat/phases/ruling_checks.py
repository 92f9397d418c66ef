"""What is wrong with a turn's rulings, before the turn is played."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from fieldpost.core.documents import Address, Document
from fieldpost.core.problems import Problem, Refused, quoted, suggest
from fieldpost.core.rulings import Change, Rulings, sides_alone_lead
from fieldpost.core.words import fold
from fieldpost.rulesets.orbat.model.files import UnitEntry
from fieldpost.rulesets.orbat.model.scenario import Scenario
from fieldpost.rulesets.orbat.model.scenario_checks import (
    MOST_UNITS_A_SIDE,
    off_table,
    too_many,
    unit_problems,
)
from fieldpost.rulesets.orbat.model.state import State, Unit
from fieldpost.rulesets.orbat.phases.rulings import destination


def check_rulings(
    scenario: Scenario, state: State, rulings: Rulings, document: Document
) -> Iterator[Problem]:
    yield from sides_alone_lead("ORBAT", scenario.sides, rulings, document)
    owners = {
        name: side
        for side, platoon in scenario.platoons(state).items()
        for name in (*platoon.units, *platoon.stands)
    }
    taken = {fold(name): name for name in owners}
    units = Counter({s: len(scenario.units[s]) + len(f.added) for s, f in state.forces.items()})
    for number, change in enumerate(rulings.changes):
        at: Address = ("changes", number)
        if change.add is None:
            yield from _change_problems(scenario, owners, change, document, at)
            continue
        try:
            entry = replace(document.part(*at, "add"), data=change.add).read(UnitEntry)
        except Refused as refused:
            yield from refused.problems
            continue
        yield from unit_problems(entry, scenario.table.layout, taken, document, (*at, "add"))
        side = str(change.side)
        owners |= dict.fromkeys((entry.id, *Unit.of(entry).places), side)
        units[side] += 1
        if units[side] == MOST_UNITS_A_SIDE + 1:
            yield too_many(side, document, at)


def _change_problems(
    scenario: Scenario, owners: dict[str, str], change: Change, document: Document, at: Address
) -> Iterator[Problem]:
    table, verb, subject = scenario.table, change.verb, change.subject
    what, known = {
        "control": ("objective", list(table.objectives)),
        "score": ("side", scenario.sides),
    }.get(verb, ("unit or stand", list(owners)))
    yield from document.one_of((*at, verb), subject, known, what)
    if verb == "move" and (point := destination(table, change)):
        yield from off_table(table.layout, point, document, (*at, "to"))
    elif verb == "move":
        fix = f"write centimetres, such as [45, 60], or {suggest(str(change.to), table.landmarks)}"
        yield document.problem((*at, "to"), f"there is no place {quoted(str(change.to))}", fix)
    if verb == "damage" and change.vehicles is not None:
        message = "ORBAT counts losses in stands, and a tank is one"
        yield document.problem((*at, "vehicles"), message, "remove vehicles, and use loses")
    if verb == "reveal" and subject in owners:
        enemy = scenario.campaign.enemy_of(owners[subject])
        if change.to != enemy:
            message = f"{subject} can be revealed only to its enemy"
            yield document.problem((*at, "to"), message, f"write to: {enemy}")
