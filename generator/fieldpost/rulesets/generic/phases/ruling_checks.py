"""What can be seen to be wrong with a turn's rulings before the turn is played."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from fieldpost.core.documents import Address, Document
from fieldpost.core.problems import Problem, Source, refuse_errors
from fieldpost.core.rulings import Change
from fieldpost.gamekit.ruling_checks import RulingChecks
from fieldpost.rulesets.generic.model.country import pair
from fieldpost.rulesets.generic.model.files import UnitEntry
from fieldpost.rulesets.generic.model.force_checks import Muster, id_fault, rows_of
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.model.state import State, Unit

NO_TEAM = "none"


def added_units(
    scenario: Scenario, raised: Mapping[str, Unit], side: str, written: Document
) -> list[Unit]:
    rows = list(rows_of(side, written.read(UnitEntry), ()))
    return Muster(written, scenario.country, scenario.tables, raised).units(rows)


def _taken_from_the_tables(scenario: Scenario, state: State) -> Iterator[Problem]:
    """The tables may be edited in play, but must keep what earlier rulings brought in."""
    types = {unit.type for position in state.sides.values() for unit in position.added}
    kinds = {link.kind for link in state.opened}
    for name in sorted((types - {"", *scenario.tables.types}) | (kinds - {*scenario.tables.links})):
        message = f"{name} was removed, but an earlier ruling uses it"
        yield Problem(Source("rules.yaml"), message, "restore it")


class GenericRulingChecks(RulingChecks[Scenario, State]):
    game = "a map campaign"
    lacks = ("vehicles",)

    def __init__(self, scenario: Scenario, state: State) -> None:
        self.scenario, self.campaign, self.country = scenario, scenario.campaign, scenario.country
        self.units = scenario.all_units(state)
        self.gone = {unit for position in state.sides.values() for unit in position.gone}
        self.links = set(scenario.ways(state).links)
        self.teams = {*state.teams.values(), *state.sides, NO_TEAM}
        refuse_errors(_taken_from_the_tables(scenario, state))

    def initiative(self, names: tuple[str, ...]) -> Iterator[Problem]:
        if names:
            yield self.document.problem(
                ("initiative",), "all forces move at once", "remove it", "M9"
            )

    def addition(self, side: str, written: Document) -> Iterator[Problem]:
        self.units |= {
            unit.id: unit for unit in added_units(self.scenario, self.units, side, written)
        }
        yield from ()

    def change(self, at: Address, change: Change) -> Iterator[Problem]:
        if change.control is not None:
            yield from self._place((*at, "control"), change.control)
        elif change.team is not None:
            yield from self.document.one_of((*at, "team"), change.team, self.campaign.sides, "side")
            yield from self.document.one_of((*at, "to"), str(change.to), sorted(self.teams), "team")
        elif ends := change.open or change.cut:
            yield from self._link(at, change, ends)
        elif strangers := list(self._unit((*at, change.verb), change.subject)):
            yield from strangers
        else:
            yield from self._change_to_a_unit(at, change, self.units[change.subject])

    def _change_to_a_unit(self, at: Address, change: Change, unit: Unit) -> Iterator[Problem]:
        columns = {name for each in self.units.values() for name in each.counts}
        for name in change.counts or ():
            yield from self.document.one_of((*at, "counts"), name, sorted(columns), "column")
        if change.move is not None:
            yield from self._place((*at, "to"), str(change.to))
        elif change.reveal is not None:
            yield from self.revealed_to_enemy(at, change, unit.side)
        elif change.verb in ("split", "merge") and not unit.type:
            message = f"{unit.id} is made up of other units"
            yield self.document.problem((*at, change.verb), message, "name one of them", "M23")
        elif change.split is not None:
            if fault := id_fault(str(change.into), self.units):
                yield self.document.problem((*at, "into"), *fault)
            else:
                self.units[str(change.into)] = replace(unit, id=str(change.into))
        elif change.merge is not None:
            yield from self._unit((*at, "into"), str(change.into))
            other = self.units.get(str(change.into))
            if other and (other is unit or (other.side, other.type) != (unit.side, unit.type)):
                message = f"{unit.id} can merge only into another {unit.type} unit of its side"
                yield self.document.problem((*at, "into"), message, "name one", "M23")

    def _unit(self, at: Address, name: str) -> Iterator[Problem]:
        return self.document.one_of(at, name, [u for u in self.units if u not in self.gone], "unit")

    def _place(self, at: Address, written: str) -> Iterator[Problem]:
        if not self.country.find(written):
            yield self.document.problem(at, *self.country.lacks(written))

    def _link(self, at: Address, change: Change, written: tuple[str, str]) -> Iterator[Problem]:
        here, kinds = (*at, change.verb), self.scenario.tables.links
        one, other = map(self.country.find, written)
        if not (one and other):
            yield from (problem for end in written for problem in self._place(here, end))
        elif one == other:
            yield self.document.problem(here, "a link joins two places", "name another", "M23")
        elif change.open:
            kind = change.kind or next(iter(kinds), "road")
            yield from self.document.one_of((*at, "kind"), kind, kinds, "kind of link")
            self.links.add(pair(one, other))
        elif pair(one, other) not in self.links:
            message = f"no link joins {one} and {other}"
            yield self.document.problem(here, message, "name the two ends of one step", "M23")
