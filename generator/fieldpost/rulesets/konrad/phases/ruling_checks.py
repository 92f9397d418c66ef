"""What is wrong with a turn's rulings, before the turn is played."""

from collections.abc import Iterator

from fieldpost.core.documents import MOST_UNITS, Address, Document
from fieldpost.core.problems import Problem, Refused, quoted
from fieldpost.core.rulings import Change, Rulings
from fieldpost.rulesets.konrad.model.forces import Army, Asset, Division
from fieldpost.rulesets.konrad.model.scenario import Scenario
from fieldpost.rulesets.konrad.model.scenario_checks import (
    Entry,
    division_entries,
    division_problems,
    id_problems,
)
from fieldpost.rulesets.konrad.model.state import State
from fieldpost.rulesets.konrad.phases.rulings import added_kind


def check_rulings(
    scenario: Scenario, state: State, rulings: Rulings, document: Document
) -> Iterator[Problem]:
    review = _Review(scenario, state, document)
    if rulings.weather is not None:
        yield from document.one_of(
            ("weather",), rulings.weather, scenario.tables.weather, "weather"
        )
    yield from review.initiative(rulings.initiative)
    for n, change in enumerate(rulings.changes):
        yield from review.change(("changes", n), change)


class _Review:
    def __init__(self, scenario: Scenario, state: State, document: Document) -> None:
        self.scenario, self.state, self.document = scenario, state, document
        self.armies = {side: command.army for side, command in scenario.commands(state).items()}
        """With the units that earlier changes add."""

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
        if change.side is not None and change.side not in self.armies:
            yield from self.document.one_of((*at, "side"), change.side, self.armies, "side")
        elif verb == "add":
            yield from self.addition((*at, "add"), change)
        elif verb == "score":
            yield from self.document.one_of((*at, verb), subject, self.armies, "side")
        elif verb == "control":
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
        elif verb == "reveal" and change.to != (
            enemy := self.scenario.campaign.enemy_of(army.side)
        ):
            message = f"{unit} can only be revealed to its enemy"
            yield problem((*at, "to"), message, f"write to: {enemy}")

    def addition(self, at: Address, change: Change) -> Iterator[Problem]:
        document, country, army = (
            self.document,
            self.scenario.country,
            self.armies[str(change.side)],
        )
        if "battalions" in (change.add or ()):
            fix = "add a division that holds it, or its battalions as army assets"
            yield document.problem(at, "a regiment cannot be added by itself", fix)
            return
        written = document.part(*at)
        try:
            unit = written.read(added_kind(change))
        except Refused as refused:
            yield from refused.problems
            return
        assert isinstance(unit, Division | Asset)
        in_use = [name for known in self.armies.values() for name in known.units]
        entries: list[Entry] = [((), unit)]
        if isinstance(unit, Division):
            entries = list(division_entries((), unit))
        problems = list(id_problems(written, entries, in_use))
        if len(in_use) + len(entries) > MOST_UNITS:
            message = f"this passes the limit of {MOST_UNITS:,} units"
            problems.append(written.problem((), message, "add fewer"))
        if isinstance(unit, Division):
            problems += division_problems(written, (), unit, army.corps, country.grid, country)
        yield from problems
        if not problems:
            joined = army.joined_by(*(([unit], []) if isinstance(unit, Division) else ([], [unit])))
            self.armies[army.side] = joined
