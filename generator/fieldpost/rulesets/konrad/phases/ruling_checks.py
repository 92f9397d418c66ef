"""What is wrong with a turn's rulings, before the turn is played."""

from collections.abc import Iterator

from fieldpost.core.documents import MOST_UNITS, Address, Document
from fieldpost.core.problems import Problem, Refused, quoted
from fieldpost.core.rulings import Change
from fieldpost.gamekit.ruling_checks import RulingChecks
from fieldpost.rulesets.konrad.model import scenario_checks
from fieldpost.rulesets.konrad.model.forces import Army, Asset, Division
from fieldpost.rulesets.konrad.model.scenario import Scenario
from fieldpost.rulesets.konrad.model.state import State
from fieldpost.rulesets.konrad.phases.rulings import added_kind


class KonradRulingChecks(RulingChecks[Scenario, State]):
    game = "Konrad"

    def __init__(self, scenario: Scenario, state: State) -> None:
        self.scenario, self.state, self.campaign = scenario, state, scenario.campaign
        self.armies = {side: command.army for side, command in scenario.commands(state).items()}
        """With the units that earlier changes add."""

    def weather(self, name: str) -> Iterator[Problem]:
        return self.document.one_of(("weather",), name, self.scenario.tables.weather, "weather")

    def initiative(self, names: tuple[str, ...]) -> Iterator[Problem]:
        on_map = [d for force in self.state.forces.values() for d in force.positions]
        known, named = dict.fromkeys([*on_map, *self.armies]), set[str]()
        for n, name in enumerate(names):
            yield from self.document.one_of(
                ("initiative", n), name, known, "division on the map called"
            )
            if name in named:
                message = f"{quoted(name)} is listed twice"
                yield self.document.problem(("initiative", n), message, "keep one", "KR19")
            named.add(name)

    def change(self, at: Address, change: Change) -> Iterator[Problem]:
        verb, subject = change.verb, change.subject
        if verb == "control":
            if subject not in self.scenario.country.grid:
                yield self.document.problem((*at, verb), *self.scenario.country.grid.lacks(subject))
        elif army := next((a for a in self.armies.values() if subject in a.units), None):
            yield from self.of_a_unit(at, change, subject, army)
        else:
            units = [unit for army in self.armies.values() for unit in army.units]
            yield from self.document.one_of((*at, verb), subject, units, "unit")

    def of_a_unit(self, at: Address, change: Change, unit: str, army: Army) -> Iterator[Problem]:
        problem, verb, country = self.document.problem, change.verb, self.scenario.country
        if fate := self.state.forces[army.side].gone.get(unit):
            yield problem((*at, verb), f"{unit} has been {fate}", "remove this change")
        elif unit in army.corps:
            yield problem((*at, verb), f"{unit} is a corps", "name one of its units")
        elif verb in ("move", "reveal") and unit not in army.divisions:
            fix = f"name {army.division_of(unit) or 'a division'}"
            yield problem((*at, verb), f"only a whole division has a place, not {unit}", fix, "K26")
        elif verb == "move" and change.to not in country.grid:
            yield self.document.problem((*at, "to"), *country.grid.lacks(change.to))
        elif verb == "move" and not country.terrain[str(change.to)].passable:
            message = f"no division can enter {change.to}"
            yield problem((*at, "to"), message, "choose another sector", "KH2")
        else:
            yield from self.revealed_to_enemy(at, change, army.side)

    def addition(self, side: str, written: Document) -> Iterator[Problem]:
        country, army = self.scenario.country, self.armies[side]
        if "battalions" in written.data:
            fix = "add a division that holds it, or its battalions as army assets"
            raise Refused(written.problem((), "a regiment cannot be added by itself", fix))
        unit = written.read(added_kind(written.data))
        assert isinstance(unit, Division | Asset)
        in_use = [name for known in self.armies.values() for name in known.units]
        entries: list[scenario_checks.Entry] = [((), unit)]
        if isinstance(unit, Division):
            entries = list(scenario_checks.division_entries((), unit))
        problems = list(scenario_checks.id_problems(written, entries, in_use))
        if len(in_use) + len(entries) > MOST_UNITS:
            message = f"this passes the limit of {MOST_UNITS:,} units"
            problems.append(written.problem((), message, "add fewer"))
        if isinstance(unit, Division):
            problems += scenario_checks.division_problems(
                written, (), unit, army.corps, country.grid, country
            )
        yield from problems
        if not problems:
            joined = army.joined_by(*(([unit], []) if isinstance(unit, Division) else ([], [unit])))
            self.armies[army.side] = joined
