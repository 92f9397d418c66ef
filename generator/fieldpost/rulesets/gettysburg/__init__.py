"""Gettysburg: Dr. Lockwood's double-blind classroom battle of divisions, an hour to the turn."""

from fieldpost.core.orders import Order
from fieldpost.core.ruleset import Models, Ruleset
from fieldpost.gamekit.events import events_in
from fieldpost.rulesets.gettysburg.computer.player import computer_orders
from fieldpost.rulesets.gettysburg.model import events, scenario_checks
from fieldpost.rulesets.gettysburg.model.files import Campaign, Forces, Map
from fieldpost.rulesets.gettysburg.model.known import Known
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.state import State
from fieldpost.rulesets.gettysburg.model.tables import Tables
from fieldpost.rulesets.gettysburg.orders import arranging, checks, choices, form, notation
from fieldpost.rulesets.gettysburg.phases import asking, ruling_checks, scoring, sequence
from fieldpost.rulesets.gettysburg.report import board, house_tables, outlook, tactics_form, view


class Gettysburg(Ruleset[Scenario, State, Known, Order]):
    models = Models(Campaign, Map, Forces, Tables)
    state_type = State
    new_unit_keys = ("id", "name", "type", "combat", "at")
    lateness_costs_the_move = True  # G10
    event_types = events_in(events)

    scenario = staticmethod(scenario_checks.read_scenario)
    roster = staticmethod(Scenario.roster)
    fixtures = staticmethod(Scenario.fixtures)
    board = staticmethod(board.board)
    tables = staticmethod(house_tables.house_tables)
    opening = staticmethod(sequence.opening)
    observe = staticmethod(Known)
    formations = staticmethod(Known.formations)
    parse = staticmethod(notation.parse)
    arrange = staticmethod(arranging.arrange)
    check = staticmethod(checks.check)
    stand_fast = staticmethod(form.stand_fast)
    explain = staticmethod(form.explain)
    form = staticmethod(form.form)
    choices = staticmethod(choices.choices)
    computer = staticmethod(computer_orders)
    check_rulings = staticmethod(ruling_checks.GettysburgRulingChecks.check)
    adjudicate = staticmethod(sequence.adjudicate)
    answer_form = staticmethod(tactics_form.tactics_form)
    conclude = staticmethod(sequence.conclude)
    standing = staticmethod(scoring.standing)
    view = staticmethod(view.view)
    outlook = staticmethod(outlook.outlook)
    parse_answer = staticmethod(asking.parse_tactic)
    read_answer = staticmethod(asking.read_tactics)
