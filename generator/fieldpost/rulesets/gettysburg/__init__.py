"""Gettysburg: Dr. Lockwood's double-blind classroom battle of divisions, an hour to the turn."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from fieldpost.core.board import Board
from fieldpost.core.choices import Choices
from fieldpost.core.dice import Dice
from fieldpost.core.documents import Document
from fieldpost.core.documents import Plain as Plain
from fieldpost.core.orders import FormLine, Order
from fieldpost.core.problems import Problem, refuse_errors
from fieldpost.core.ruleset import Files, Models, Ruleset
from fieldpost.core.rulings import Rulings
from fieldpost.core.turn import Inputs, Outcome, Standing
from fieldpost.core.turn import Question as Question
from fieldpost.core.view import Outlook, Table, View
from fieldpost.core.words import Words
from fieldpost.core.words import Written as Written
from fieldpost.rulesets.gettysburg.computer.player import computer_orders
from fieldpost.rulesets.gettysburg.model.events import EVENT_TYPES
from fieldpost.rulesets.gettysburg.model.files import Campaign, Forces, Map
from fieldpost.rulesets.gettysburg.model.known import Known
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.scenario_checks import check_files
from fieldpost.rulesets.gettysburg.model.state import State
from fieldpost.rulesets.gettysburg.model.tables import Tables
from fieldpost.rulesets.gettysburg.orders import arranging, checks, choices, form, notation
from fieldpost.rulesets.gettysburg.phases import asking, ruling_checks, scoring, sequence
from fieldpost.rulesets.gettysburg.report import board, house_tables, outlook, view


class Gettysburg(Ruleset[Scenario, State, Known, Order]):
    models = Models(Campaign, Map, Forces, Tables)
    state_type = State
    event_types = EVENT_TYPES

    def scenario(self, files: Files) -> Scenario:
        refuse_errors(check_files(files))
        return Scenario(files)

    def roster(self, scenario: Scenario, side: str) -> Iterable[str]:
        return scenario.armies()[side].units

    def fixtures(self, scenario: Scenario) -> Mapping[tuple[str, str], object]:
        return scenario.fixtures()

    def board(self, scenario: Scenario) -> Board:
        return board.board(scenario.field)

    def tables(self, scenario: Scenario) -> Sequence[Table]:
        return list(house_tables.house_tables(scenario))

    def opening(self, scenario: Scenario, dice: Dice) -> Outcome[State]:
        return sequence.opening(scenario)

    def observe(self, scenario: Scenario, state: State, side: str) -> Known:
        return Known(scenario, state, side)

    def formations(self, known: Known) -> Sequence[str]:
        return list(known.at)

    def stand_fast(self, known: Known, formations: frozenset[str]) -> Sequence[Order]:
        """GR27: a unit with no order holds."""
        return []

    def parse(self, known: Known, words: Words, scope: frozenset[str]) -> Sequence[Order] | None:
        return notation.parse(known, words, scope)

    def arrange(self, known: Known, orders: Sequence[Order]) -> list[Order]:
        return arranging.arrange(known, orders)

    def check(
        self, known: Known, orders: Sequence[Order], scope: frozenset[str]
    ) -> Iterable[Problem]:
        return checks.check(known, orders, scope)

    def explain(self, known: Known, order: Order) -> str:
        return form.explain(known, order)

    def form(self, known: Known, scope: frozenset[str]) -> Sequence[FormLine]:
        return form.form(known, scope)

    def choices(self, known: Known) -> Choices:
        return choices.choices(known)

    def computer(self, known: Known, chance: Random) -> Sequence[Order]:
        return computer_orders(known, chance)

    def check_rulings(
        self, scenario: Scenario, state: State, rulings: Rulings, document: Document
    ) -> Iterable[Problem]:
        return ruling_checks.check_rulings(scenario, state, rulings, document)

    def adjudicate(
        self, scenario: Scenario, state: State, inputs: Inputs[Order], dice: Dice
    ) -> Outcome[State]:
        return sequence.adjudicate(scenario, state, inputs, dice)

    parse_answer = staticmethod(asking.parse_tactic)
    read_answer = staticmethod(asking.read_tactics)

    def conclude(self, scenario: Scenario, state: State) -> Outcome[State]:
        return sequence.conclude(scenario, state)

    def standing(self, scenario: Scenario, outcome: Outcome[State]) -> Standing:
        return scoring.standing(scenario, outcome)

    def view(self, scenario: Scenario, outcome: Outcome[State], audience: str) -> View:
        return view.view(scenario, outcome, audience)

    def outlook(self, scenario: Scenario, state: State, rulings: Rulings, audience: str) -> Outlook:
        return outlook.outlook(scenario, state, rulings, audience)
