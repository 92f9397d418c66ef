"""What is wrong with a turn's rulings, before the turn is played."""

from collections.abc import Iterator

from fieldpost.core.documents import Address, Document
from fieldpost.core.problems import Problem, quoted, suggest
from fieldpost.core.rulings import Change
from fieldpost.core.words import fold
from fieldpost.gamekit.ruling_checks import RulingChecks
from fieldpost.rulesets.orbat.model import scenario_checks
from fieldpost.rulesets.orbat.model.files import UnitEntry
from fieldpost.rulesets.orbat.model.scenario import Scenario
from fieldpost.rulesets.orbat.model.state import State, Unit
from fieldpost.rulesets.orbat.phases.rulings import destination


class OrbatRulingChecks(RulingChecks[Scenario, State]):
    game = "ORBAT"

    def __init__(self, scenario: Scenario, state: State) -> None:
        self.campaign, self.table = scenario.campaign, scenario.table
        platoons = scenario.platoons(state).values()
        self.owners = {name: p.side for p in platoons for name in (*p.units, *p.stands)}
        self.taken = {fold(name): name for name in self.owners}
        self.count = {platoon.side: len(platoon.units) for platoon in platoons}

    def addition(self, side: str, written: Document) -> Iterator[Problem]:
        entry = written.read(UnitEntry)
        yield from scenario_checks.unit_problems(entry, self.table.layout, self.taken, written, ())
        self.owners |= dict.fromkeys((entry.id, *Unit.of(entry).places), side)
        self.count[side] += 1
        if self.count[side] == scenario_checks.MOST_UNITS_A_SIDE + 1:
            yield scenario_checks.too_many(side, written, ())

    def change(self, at: Address, change: Change) -> Iterator[Problem]:
        document, table, verb, subject = self.document, self.table, change.verb, change.subject
        if verb == "control":
            yield from document.one_of((*at, verb), subject, table.objectives, "objective")
            return
        yield from document.one_of((*at, verb), subject, self.owners, "unit or stand")
        if verb == "move" and (point := destination(table, change)):
            yield from scenario_checks.off_table(table.layout, point, document, (*at, "to"))
        elif verb == "move":
            place = str(change.to)
            fix = f"write centimetres, such as [45, 60], or {suggest(place, table.landmarks)}"
            yield document.problem((*at, "to"), f"there is no place {quoted(place)}", fix)
        if change.vehicles is not None:
            message = "ORBAT counts losses in stands, and a tank is one"
            yield document.problem((*at, "vehicles"), message, "remove vehicles, and count stands")
        yield from self.revealed_to_enemy(at, change, self.owners.get(subject, ""))
