"""The generic map campaign: a GM's own map, armies and tables, for two to twelve sides."""

from fieldpost.core.documents import Document
from fieldpost.core.orders import Order
from fieldpost.core.ruleset import Models, Ruleset
from fieldpost.core.rulings import COMMON_VERBS
from fieldpost.gamekit.events import events_in
from fieldpost.rulesets.generic.computer import computer_orders
from fieldpost.rulesets.generic.model import events, known, scenario_checks
from fieldpost.rulesets.generic.model.files import Campaign, Forces, Map
from fieldpost.rulesets.generic.model.known import Known
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.model.state import State
from fieldpost.rulesets.generic.model.tables import Tables
from fieldpost.rulesets.generic.orders import checks, choices, form, notation
from fieldpost.rulesets.generic.phases import letters, results, ruling_checks, scoring, sequence
from fieldpost.rulesets.generic.report import answer_form, board, house_tables, outlook, view
from fieldpost.rulesets.generic.report.results import explain_results


class Generic(Ruleset[Scenario, State, Known, Order]):
    models = Models(Campaign, Map, Forces, Tables)
    state_type = State
    ruling_verbs = (*COMMON_VERBS, "split", "merge", "team", "open", "cut")
    new_unit_keys = ("id", "name", "type", "strength", "at")
    event_types = events_in(events)
    free_text = notation.FREE_TEXT
    waits_for_an_empty_side = False

    scenario = staticmethod(scenario_checks.read_scenario)
    roster = staticmethod(Scenario.roster)
    fixtures = staticmethod(Scenario.fixtures)
    board = staticmethod(board.board)
    tables = staticmethod(house_tables.house_tables)
    opening = staticmethod(sequence.opening)
    observe = staticmethod(known.observe)
    formations = staticmethod(Known.formations)
    parse = staticmethod(notation.parse)
    arrange = staticmethod(notation.arrange)
    check = staticmethod(checks.check)
    stand_fast = staticmethod(form.stand_fast)
    explain = staticmethod(form.explain)
    form = staticmethod(form.form)
    choices = staticmethod(choices.choices)
    computer = staticmethod(computer_orders)
    requests = staticmethod(letters.requests)
    check_rulings = staticmethod(ruling_checks.GenericRulingChecks.check)
    adjudicate = staticmethod(sequence.adjudicate)
    read_results = staticmethod(results.read_results)
    explain_results = staticmethod(explain_results)
    answer_form = staticmethod(answer_form.answer_form)
    conclude = staticmethod(sequence.conclude)
    standing = staticmethod(scoring.standing)
    view = staticmethod(view.view)
    outlook = staticmethod(outlook.outlook)

    def forces_from_sheet(self, rows: Document) -> Document:
        return rows
