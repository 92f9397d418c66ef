"""The runner of every game's rule cases.

A case in `tests/cases/<game>/*.yaml` is a `rule`, a `title`, a position, orders, and what to
`expect`. Its `then` lists later turns. A game joins in with `support/<game>_cases.py`, whose
`Table` subclasses `CaseTable`: it sets up the position, plays a step, and names the `facts`.
"""

from dataclasses import replace
from importlib import import_module
from pathlib import Path

from ruamel.yaml import YAML

from fieldpost.core.documents import Document
from fieldpost.core.plain import events_from_plain, events_to_plain, from_plain, to_plain
from fieldpost.core.problems import Refused, refuse_errors
from fieldpost.core.rulings import Rulings
from fieldpost.core.turn import Inputs, Outcome

CASES = Path(__file__).parents[1] / "cases"


def load(path):
    return YAML(typ="safe").load(path.read_text(encoding="utf-8"))


def cases_of(game):
    return [case for file in sorted((CASES / game).glob("*.yaml")) for case in load(file)]


def rules_of(case):
    return [case["rule"]] if isinstance(case["rule"], str) else case["rule"]


def by_name(fact):
    """A fact that a case expects of some units, places or audiences, as `{name: value}`."""
    return lambda table, wanted: {name: fact(table, name) for name in wanted}


def whole(fact):
    return lambda table, _: fact(table)


class CaseTable:
    """A case's position, and the turns played from it."""

    facts = {}
    """For each key of `expect`, a function of the table and the value expected."""
    usual = {}
    """What is expected wherever a step does not say otherwise."""

    def open(self, loaded, dice):
        self.loaded, self.ruleset, self.scenario = loaded, loaded.ruleset, loaded.scenario
        self.outcome = self.ruleset.opening(self.scenario, dice)

    def play(self, step):
        raise NotImplementedError

    def answers(self, step):
        """The replies that a step gives to the questions of a turn that waits."""
        return {}

    @staticmethod
    def steps(case):
        return [case, *case.get("then", ())]

    @property
    def state(self):
        return self.outcome.state

    def view(self, audience="umpire"):
        return self.ruleset.view(self.scenario, self.outcome, audience)

    def adjudicate(self, step, sides, dice, rulings=None, first=None):
        """Play a turn as far as the step's answers go. `dice()` gives each attempt its dice."""
        before, document = self.state, Document("rulings.yaml", rulings or step.get("rulings"))
        inputs = Inputs(sides, first, document.read(Rulings))
        refuse_errors(self.ruleset.check_rulings(self.scenario, before, inputs.rulings, document))
        while True:
            played = self.ruleset.adjudicate(self.scenario, before, inputs, dice())
            self.outcome = self._as_recorded(played)
            if not (answers := self.answers(step)):
                return
            inputs = replace(inputs, replies={**inputs.replies, **answers})

    def _as_recorded(self, outcome):
        state = from_plain(self.ruleset.state_type, to_plain(outcome.state))
        events = events_from_plain(self.ruleset, events_to_plain(outcome.events))
        assert (state, events) == (outcome.state, outcome.events)
        return Outcome(state, events, outcome.questions)


def run_case(game, case):
    """A step that expects a `refusal` ends the case, and the refusal must hold those words."""
    kind = import_module(f"support.{game}_cases").Table
    table, steps = None, kind.steps(case)
    assert any(step.get("expect") for step in steps), "the case expects nothing"
    for step in steps:
        expected = kind.usual | step.get("expect", {})
        try:
            table = table or kind(case)
            for _ in range(step.get("turns", 1)):
                table.play(step)
        except Refused as refused:
            if "refusal" not in expected:
                raise
            assert expected["refusal"] in str(refused)
            return
        assert "refusal" not in expected, "nothing was refused"
        assert {key: kind.facts[key](table, wanted) for key, wanted in expected.items()} == expected
