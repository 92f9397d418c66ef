"""Operation Konrad: divisions on a map of 10 km sectors, a day to a turn."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar

from fieldpost.core.board import Board
from fieldpost.core.choices import Choices
from fieldpost.core.dice import Dice
from fieldpost.core.documents import Document, Plain
from fieldpost.core.orders import FormLine
from fieldpost.core.problems import Problem
from fieldpost.core.ruleset import Files, Models, Ruleset
from fieldpost.core.rulings import Rulings
from fieldpost.core.turn import Inputs, Outcome, Question, Standing
from fieldpost.core.view import Outlook, Table, View
from fieldpost.core.words import Words
from fieldpost.rulesets.konrad.computer.player import computer_orders
from fieldpost.rulesets.konrad.model.country import Map
from fieldpost.rulesets.konrad.model.events import EVENT_TYPES
from fieldpost.rulesets.konrad.model.forces import Forces
from fieldpost.rulesets.konrad.model.known import Known, observe
from fieldpost.rulesets.konrad.model.scenario import Campaign, Scenario
from fieldpost.rulesets.konrad.model.scenario_checks import read_scenario
from fieldpost.rulesets.konrad.model.state import State
from fieldpost.rulesets.konrad.model.tables import Tables
from fieldpost.rulesets.konrad.orders import checks, choices, form, notation
from fieldpost.rulesets.konrad.orders.kinds import KonradOrder
from fieldpost.rulesets.konrad.phases import played, ruling_checks, scoring, sequence
from fieldpost.rulesets.konrad.report import house_tables, outlook, view


class Konrad(Ruleset[Scenario, State, Known, KonradOrder]):
    models: ClassVar[Models] = Models(Campaign, Map, Forces, Tables)
    state_type: ClassVar[type] = State
    event_types: ClassVar[tuple[type, ...]] = EVENT_TYPES

    def scenario(self, files: Files) -> Scenario:
        return read_scenario(files)

    def roster(self, scenario: Scenario, side: str) -> Iterable[str]:
        return list(scenario.armies[side].divisions)

    def fixtures(self, scenario: Scenario) -> Mapping[tuple[str, str], object]:
        return scenario.fixtures()

    def board(self, scenario: Scenario) -> Board:
        return scenario.country.board

    def tables(self, scenario: Scenario) -> Sequence[Table]:
        return house_tables.house_tables(scenario.tables)

    def opening(self, scenario: Scenario, dice: Dice) -> Outcome[State]:
        return sequence.opening(scenario, dice)

    def observe(self, scenario: Scenario, state: State, side: str) -> Known:
        return observe(scenario, state, side)

    def formations(self, known: Known) -> Sequence[str]:
        return known.command.divisions

    def parse(
        self, known: Known, words: Words, scope: frozenset[str]
    ) -> Sequence[KonradOrder] | None:
        return notation.parse(known, words)

    def arrange(self, known: Known, orders: Sequence[KonradOrder]) -> list[KonradOrder]:
        return notation.arrange(known, orders)

    def check(
        self, known: Known, orders: Sequence[KonradOrder], scope: frozenset[str]
    ) -> Iterable[Problem]:
        return list(checks.check(known, orders, scope))

    def stand_fast(self, known: Known, formations: frozenset[str]) -> Sequence[KonradOrder]:
        divisions = (division for division in known.command.divisions if division in formations)
        return [order for each in divisions for order in form.stand_fast(known.command, each)]

    def explain(self, known: Known, order: KonradOrder) -> str:
        return form.explain(known, order)

    def form(self, known: Known, scope: frozenset[str]) -> Sequence[FormLine]:
        return list(form.form(known, scope))

    def choices(self, known: Known) -> Choices:
        return choices.choices(known)

    def computer(self, known: Known, chance: Random) -> Sequence[KonradOrder]:
        return computer_orders(known, chance)

    def check_rulings(
        self, scenario: Scenario, state: State, rulings: Rulings, document: Document
    ) -> Iterable[Problem]:
        return list(ruling_checks.check_rulings(scenario, state, rulings, document))

    def adjudicate(
        self, scenario: Scenario, state: State, inputs: Inputs[KonradOrder], dice: Dice
    ) -> Outcome[State]:
        return sequence.adjudicate(scenario, state, inputs, dice)

    def read_results(
        self, scenario: Scenario, waiting: Outcome[State], question: Question, reply: Document
    ) -> Plain:
        return played.read_results(played.battle_in(waiting, question), reply)

    def conclude(self, scenario: Scenario, state: State) -> Outcome[State]:
        return sequence.conclude(state)

    def standing(self, scenario: Scenario, outcome: Outcome[State]) -> Standing:
        return scoring.standing(scenario, outcome)

    def view(self, scenario: Scenario, outcome: Outcome[State], audience: str) -> View:
        return view.view(scenario, outcome, audience)

    def outlook(self, scenario: Scenario, state: State, rulings: Rulings, audience: str) -> Outlook:
        return outlook.outlook(scenario, state, rulings, audience)
