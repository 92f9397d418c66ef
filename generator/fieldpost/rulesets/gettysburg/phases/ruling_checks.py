"""What can be seen to be wrong with a turn's rulings before the turn is played."""

from collections.abc import Iterator

from fieldpost.core.documents import Address, Document
from fieldpost.core.problems import Problem, quoted, suggest
from fieldpost.core.rulings import Change
from fieldpost.core.words import fold
from fieldpost.gamekit.ruling_checks import RulingChecks
from fieldpost.rulesets.gettysburg.model.army import Unit
from fieldpost.rulesets.gettysburg.model.files import UnitEntry
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.scenario_checks import unit_faults
from fieldpost.rulesets.gettysburg.model.state import State


class GettysburgRulingChecks(RulingChecks[Scenario, State]):
    game = "Gettysburg"

    def __init__(self, scenario: Scenario, state: State) -> None:
        self.campaign, self.field, self.state = scenario.campaign, scenario.field, state
        self.units = {unit.id: unit for unit in (*scenario.units, *state.added)}

    def addition(self, side: str, written: Document) -> Iterator[Problem]:
        entry = written.read(UnitEntry)
        for key, message, fix in unit_faults(entry, self.field.chart, self.field.grid):
            yield written.problem((key,), message, fix)
        if fold(entry.id) in map(fold, self.units):
            yield written.problem(("id",), f"the id {entry.id} is taken", "give the unit its own")
        if not entry.combat and any(u.side == side and not u.combat for u in self.units.values()):
            message = f"{side} already has its one headquarters"
            yield written.problem(("type",), message, "add a combat unit instead")
        self.units.setdefault(entry.id, Unit.of(entry, side))

    def change(self, at: Address, change: Change) -> Iterator[Problem]:
        for key, message, fix in self._faults(change):
            yield self.document.problem((*at, key), message, fix)
        if unit := self.units.get(change.subject):
            yield from self.revealed_to_enemy(at, change, unit.side)

    def _faults(self, change: Change) -> Iterator[tuple[str, str, str]]:
        field, verb, name = self.field, change.verb, change.subject
        if verb == "control":
            if name not in field.objectives:
                yield verb, f"{quoted(name)} is no objective", suggest(name, field.objectives)
            return
        if verb == "move" and change.to not in field.grid:
            yield "to", *field.grid.lacks(change.to)
        if change.vehicles is not None:
            yield "vehicles", "Gettysburg has no vehicles", "give the combat points alone"
        if not (unit := self.units.get(name)):
            yield verb, f"there is no unit {quoted(name)}", suggest(name, self.units)
            return
        position = self.state.sides[unit.side]
        if name in position.gone:
            yield verb, f"{name} has left the battle", "bring in a new unit with add"
        elif verb in ("move", "reveal") and unit.slot and name not in position.at:
            yield verb, f"{name} has not arrived", "make the ruling once it is on the map"
        if verb in ("damage", "restore") and not unit.combat:
            fix = "use remove" if verb == "damage" else "name a combat unit"
            yield verb, f"{name} is a headquarters and has no combat points", fix
