"""Gettysburg: Dr. Lockwood's double-blind classroom battle of divisions, an hour to the turn."""

from collections.abc import Iterable, Mapping, Sequence

from fieldpost.core.board import Board
from fieldpost.core.dice import Dice
from fieldpost.core.orders import Order
from fieldpost.core.problems import refuse_errors
from fieldpost.core.ruleset import Files, Models, Ruleset
from fieldpost.core.turn import Outcome
from fieldpost.core.view import Table
from fieldpost.rulesets.gettysburg.computer.player import play
from fieldpost.rulesets.gettysburg.model.events import EVENT_TYPES
from fieldpost.rulesets.gettysburg.model.files import Campaign, Forces, Map
from fieldpost.rulesets.gettysburg.model.known import Known
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.scenario_checks import check_files
from fieldpost.rulesets.gettysburg.model.state import State
from fieldpost.rulesets.gettysburg.model.tables import Rules
from fieldpost.rulesets.gettysburg.orders import arranging, checks, choices, form, notation
from fieldpost.rulesets.gettysburg.phases import asking, ruling_checks, scoring, sequence
from fieldpost.rulesets.gettysburg.report import board, outlook, tables, view


class Gettysburg(Ruleset[Scenario, State, Known, Order]):
    models = Models(Campaign, Map, Forces, Rules)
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
        return list(tables.house_tables(scenario))

    def opening(self, scenario: Scenario, dice: Dice) -> Outcome[State]:
        return sequence.opening(scenario)

    def observe(self, scenario: Scenario, state: State, side: str) -> Known:
        return Known(scenario, state, side)

    def formations(self, known: Known) -> Sequence[str]:
        return list(known.at)

    def stand_fast(self, known: Known, formations: frozenset[str]) -> Sequence[Order]:
        """GR27: a unit with no order holds."""
        return []

    parse = staticmethod(notation.parse)
    arrange = staticmethod(arranging.arrange)
    check = staticmethod(checks.check)
    explain = staticmethod(form.explain)
    form = staticmethod(form.form)
    choices = staticmethod(choices.choices)
    computer = staticmethod(play)

    check_rulings = staticmethod(ruling_checks.check_rulings)
    adjudicate = staticmethod(sequence.adjudicate)
    read_answer = staticmethod(asking.read_tactics)
    conclude = staticmethod(sequence.conclude)
    standing = staticmethod(scoring.standing)

    view = staticmethod(view.view)
    outlook = staticmethod(outlook.outlook)
