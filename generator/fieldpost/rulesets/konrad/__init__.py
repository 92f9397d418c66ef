"""Operation Konrad: divisions on a map of 10 km sectors, a day to a turn."""

from fieldpost.core.ruleset import Models, Ruleset
from fieldpost.gamekit.events import events_in
from fieldpost.rulesets.konrad.computer.player import computer_orders
from fieldpost.rulesets.konrad.model import events, scenario_checks
from fieldpost.rulesets.konrad.model.country import Map
from fieldpost.rulesets.konrad.model.forces import Forces
from fieldpost.rulesets.konrad.model.forces_sheet import forces_from_sheet
from fieldpost.rulesets.konrad.model.known import Known, observe
from fieldpost.rulesets.konrad.model.scenario import Campaign, Scenario
from fieldpost.rulesets.konrad.model.state import State
from fieldpost.rulesets.konrad.model.tables import Tables
from fieldpost.rulesets.konrad.orders import checks, choices, form, notation
from fieldpost.rulesets.konrad.orders.kinds import KonradOrder
from fieldpost.rulesets.konrad.phases import played, ruling_checks, scoring, sequence
from fieldpost.rulesets.konrad.report import house_tables, outlook, result_form, results, view


class Konrad(Ruleset[Scenario, State, Known, KonradOrder]):
    models = Models(Campaign, Map, Forces, Tables)
    state_type = State
    new_unit_keys = ("id", "name", "type", "mobility", "men", "vehicles")
    event_types = events_in(events)

    scenario = staticmethod(scenario_checks.read_scenario)
    forces_from_sheet = staticmethod(forces_from_sheet)
    roster = staticmethod(Scenario.roster)
    weathers = staticmethod(Scenario.weathers)
    fixtures = staticmethod(Scenario.fixtures)
    board = staticmethod(Scenario.board)
    tables = staticmethod(house_tables.house_tables)
    opening = staticmethod(sequence.opening)
    observe = staticmethod(observe)
    formations = staticmethod(Known.formations)
    parse = staticmethod(notation.parse)
    arrange = staticmethod(notation.arrange)
    check = staticmethod(checks.check)
    stand_fast = staticmethod(form.stand_fast)
    explain = staticmethod(form.explain)
    form = staticmethod(form.form)
    choices = staticmethod(choices.choices)
    computer = staticmethod(computer_orders)
    check_rulings = staticmethod(ruling_checks.KonradRulingChecks.check)
    adjudicate = staticmethod(sequence.adjudicate)
    answer_form = staticmethod(result_form.result_form)
    conclude = staticmethod(sequence.conclude)
    standing = staticmethod(scoring.standing)
    view = staticmethod(view.view)
    outlook = staticmethod(outlook.outlook)
    read_results = staticmethod(played.read_results)
    explain_results = staticmethod(results.explain_results)
