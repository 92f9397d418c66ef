"""ORBAT: a platoon skirmish on a table, played by standing orders."""

from fieldpost.core.ruleset import Models, Ruleset
from fieldpost.gamekit.events import events_in
from fieldpost.rulesets.orbat.computer.player import computer_orders
from fieldpost.rulesets.orbat.model import events, scenario_checks
from fieldpost.rulesets.orbat.model.files import Campaign, Forces, Map
from fieldpost.rulesets.orbat.model.known import Known, observe
from fieldpost.rulesets.orbat.model.scenario import Scenario
from fieldpost.rulesets.orbat.model.state import State
from fieldpost.rulesets.orbat.model.tables import Tables
from fieldpost.rulesets.orbat.orders import checks, choices, form, notation
from fieldpost.rulesets.orbat.orders.kinds import StandingOrder
from fieldpost.rulesets.orbat.phases import ruling_checks, scoring, sequence
from fieldpost.rulesets.orbat.report import board, house_tables, outlook, view


class Orbat(Ruleset[Scenario, State, Known, StandingOrder]):
    models = Models(Campaign, Map, Forces, Tables)
    state_type = State
    event_types = events_in(events)

    scenario = staticmethod(scenario_checks.read_scenario)
    roster = staticmethod(Scenario.roster)
    fixtures = staticmethod(Scenario.fixtures)
    board = staticmethod(board.board)
    tables = staticmethod(house_tables.house_tables)
    opening = staticmethod(sequence.opening)
    observe = staticmethod(observe)
    formations = staticmethod(Known.formations)
    parse = staticmethod(notation.parse)
    arrange = staticmethod(form.arrange)
    check = staticmethod(checks.check)
    stand_fast = staticmethod(form.stand_fast)
    explain = staticmethod(form.explain)
    form = staticmethod(form.form)
    choices = staticmethod(choices.choices)
    computer = staticmethod(computer_orders)
    check_rulings = staticmethod(ruling_checks.OrbatRulingChecks.check)
    adjudicate = staticmethod(sequence.adjudicate)
    conclude = staticmethod(scoring.conclude)
    standing = staticmethod(scoring.standing)
    view = staticmethod(view.view)
    outlook = staticmethod(outlook.outlook)
