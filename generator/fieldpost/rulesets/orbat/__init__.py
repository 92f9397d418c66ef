"""ORBAT: a platoon skirmish on a table, played by standing orders."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar

from fieldpost.core.board import Board
from fieldpost.core.choices import Choices
from fieldpost.core.dice import Dice
from fieldpost.core.documents import Document
from fieldpost.core.orders import FormLine
from fieldpost.core.problems import Problem
from fieldpost.core.ruleset import Files, Models, Ruleset
from fieldpost.core.rulings import Rulings
from fieldpost.core.turn import Inputs, Outcome, Standing
from fieldpost.core.view import Outlook, Table, View
from fieldpost.core.words import Words
from fieldpost.rulesets.orbat.computer.player import computer_orders
from fieldpost.rulesets.orbat.model.events import EVENT_TYPES
from fieldpost.rulesets.orbat.model.files import Campaign, Forces, Map
from fieldpost.rulesets.orbat.model.known import Known, observe
from fieldpost.rulesets.orbat.model.scenario import Scenario, fixtures
from fieldpost.rulesets.orbat.model.scenario_checks import read_scenario
from fieldpost.rulesets.orbat.model.state import State
from fieldpost.rulesets.orbat.model.tables import Tables
from fieldpost.rulesets.orbat.orders.checks import check
from fieldpost.rulesets.orbat.orders.choices import choices
from fieldpost.rulesets.orbat.orders.form import explain, form, standing_orders
from fieldpost.rulesets.orbat.orders.kinds import StandingOrder
from fieldpost.rulesets.orbat.orders.notation import parse
from fieldpost.rulesets.orbat.phases.ruling_checks import check_rulings
from fieldpost.rulesets.orbat.phases.scoring import conclude, standing
from fieldpost.rulesets.orbat.phases.sequence import adjudicate, opening
from fieldpost.rulesets.orbat.report.board import board
from fieldpost.rulesets.orbat.report.house_tables import house_tables
from fieldpost.rulesets.orbat.report.outlook import outlook
from fieldpost.rulesets.orbat.report.view import view


class Orbat(Ruleset[Scenario, State, Known, StandingOrder]):
    models: ClassVar[Models] = Models(Campaign, Map, Forces, Tables)
    state_type: ClassVar[type] = State
    event_types: ClassVar[tuple[type, ...]] = EVENT_TYPES

    def scenario(self, files: Files) -> Scenario:
        return read_scenario(files)

    def roster(self, scenario: Scenario, side: str) -> Iterable[str]:
        return [unit.id for unit in scenario.units[side]]

    def fixtures(self, scenario: Scenario) -> Mapping[tuple[str, str], object]:
        return fixtures(scenario)

    def board(self, scenario: Scenario) -> Board:
        return board(scenario)

    def tables(self, scenario: Scenario) -> Sequence[Table]:
        return list(house_tables(scenario))

    def opening(self, scenario: Scenario, dice: Dice) -> Outcome[State]:
        return opening(scenario, dice)

    def observe(self, scenario: Scenario, state: State, side: str) -> Known:
        return observe(scenario, state, side)

    def formations(self, known: Known) -> Sequence[str]:
        return [unit.id for unit in known.platoon.in_play()]

    def parse(
        self, known: Known, words: Words, scope: frozenset[str]
    ) -> Sequence[StandingOrder] | None:
        return parse(known, words)

    def arrange(self, known: Known, orders: Sequence[StandingOrder]) -> list[StandingOrder]:
        rank = {unit: number for number, unit in enumerate(known.platoon.units)}
        return sorted(orders, key=lambda order: rank[order.unit.id])

    def check(
        self, known: Known, orders: Sequence[StandingOrder], scope: frozenset[str]
    ) -> Iterable[Problem]:
        return list(check(known, orders))

    def stand_fast(self, known: Known, formations: frozenset[str]) -> Sequence[StandingOrder]:
        return standing_orders(known, formations)

    def explain(self, known: Known, order: StandingOrder) -> str:
        return explain(known, order)

    def form(self, known: Known, scope: frozenset[str]) -> Sequence[FormLine]:
        return list(form(known, scope))

    def choices(self, known: Known) -> Choices:
        return choices(known)

    def computer(self, known: Known, chance: Random) -> Sequence[StandingOrder]:
        return computer_orders(known, chance)

    def check_rulings(
        self, scenario: Scenario, state: State, rulings: Rulings, document: Document
    ) -> Iterable[Problem]:
        return list(check_rulings(scenario, state, rulings, document))

    def adjudicate(
        self, scenario: Scenario, state: State, inputs: Inputs[StandingOrder], dice: Dice
    ) -> Outcome[State]:
        return adjudicate(scenario, state, inputs, dice)

    def conclude(self, scenario: Scenario, state: State) -> Outcome[State]:
        return conclude(scenario, state)

    def standing(self, scenario: Scenario, outcome: Outcome[State]) -> Standing:
        return standing(scenario, outcome)

    def view(self, scenario: Scenario, outcome: Outcome[State], audience: str) -> View:
        return view(scenario, outcome, audience)

    def outlook(self, scenario: Scenario, state: State, rulings: Rulings, audience: str) -> Outlook:
        return outlook(scenario, state, rulings, audience)
