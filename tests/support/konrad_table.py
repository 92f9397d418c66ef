"""A small Konrad game, set up and played from the keys of a rule case."""

import json
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from ruamel.yaml import YAML

from fieldpost.core.documents import Document
from fieldpost.core.plain import view_to_plain
from fieldpost.core.problems import errors, refuse_errors
from fieldpost.core.rulings import Rulings
from fieldpost.core.turn import Inputs, Submission
from fieldpost.rulesets.konrad.model.events import Fought
from fieldpost.rulesets.konrad.model.state import Toll
from support.games import SEED, LoadedDice, scenario_of, written


def load(path):
    return YAML(typ="safe").load(path.read_text(encoding="utf-8"))


STOCK = load(Path(__file__).with_name("konrad_stock.yaml"))
CAMPAIGN = {
    "format": 1,
    "title": "A case",
    "ruleset": "konrad",
    "turns": 10,
    "sides": {"axis": {"name": "Axis"}, "soviet": {"name": "Soviet", "army_asset_delay": 1}},
}


def files_of(case):
    """`campaign`, `map`, `forces` and `rules`, as data."""
    forces, places = deepcopy(STOCK), case.get("forces", {"1Pz": "C5", "80Gd": "C6"})
    for army in forces.values():
        army["divisions"] = [
            division | (place if isinstance(place, dict) else {"at": place})
            for division in army["divisions"]
            if (place := places.get(division["id"]))
        ]
    control = {"axis": [], "soviet": []}
    for at in (f"{row}{column}" for row in "ABCDE" for column in range(1, 10)):
        western = int(at[1]) <= 5
        control["axis" if western != (at in case.get("held", ())) else "soviet"].append(at)
    return {
        "campaign": CAMPAIGN | case.get("campaign", {}),
        "map": {"rows": 5, "columns": 9, "control": control} | case.get("map", {}),
        "forces": forces,
        "rules": case.get("rules", {}),
    }


class Table:
    def __init__(self, case, loaded=None):
        self.loaded = loaded or scenario_of(**files_of(case))
        self.ruleset, self.scenario = self.loaded.ruleset, self.loaded.scenario
        self.outcome = self.ruleset.opening(self.scenario, LoadedDice({}, 0))
        self.outcome.state.forecast = "clear"
        self.problems, self.orders = [], []
        self._prepare(case.get("before", {}))

    @property
    def state(self):
        return self.outcome.state

    @property
    def battles(self):
        return self.events(Fought)

    def events(self, kind):
        return [event for event in self.outcome.events if isinstance(event, kind)]

    def command(self, unit):
        commands = self.scenario.commands(self.state).values()
        return next(command for command in commands if unit in command.army.units)

    def view(self, audience):
        return self.ruleset.view(self.scenario, self.outcome, audience)

    def told(self, audience):
        """All that an audience gets, as one text."""
        ahead = self.ruleset.outlook(self.scenario, self.state, Rulings(), audience)
        return json.dumps(view_to_plain(self.view(audience)), ensure_ascii=False) + repr(ahead)

    def play(self, day, seed=SEED):
        """Play a day, unless its orders are refused. It stops at a battle that has no result."""
        self.problems, self.orders = [], []
        sides = {side: self._submission(side, day) for side in self.loaded.sides}
        if errors(self.problems) and not day.get("anyway"):
            return self
        ruled = {"initiative": day.get("first", ())} | day.get("rulings", {})
        before, document = self.state, Document("rulings.yaml", ruled)
        inputs = Inputs(sides, rulings=document.read(Rulings))
        refuse_errors(self.ruleset.check_rulings(self.scenario, before, inputs.rulings, document))
        while True:
            dice = LoadedDice(_rolls(day), before.day + 1, seed)
            self.outcome = self.ruleset.adjudicate(self.scenario, before, inputs, dice)
            if not (answers := self._answers(day.get("results", {}))):
                return self
            inputs = replace(inputs, replies={**inputs.replies, **answers})

    def _answers(self, results):
        return {
            question.id: self.ruleset.read_results(
                self.scenario, self.outcome, question, Document("results.yaml", results[at])
            )
            for question in self.outcome.questions
            if (at := question.id.removeprefix("battle-")) in results
        }

    def _submission(self, side, day):
        reader = self.loaded.order_reader(self.state, side)
        everyone = reader.formations
        reading = reader.read(written(day.get(side, ())), everyone)
        if day.get("form", True):
            given = {order.subject for order in reading.orders}
            standing = self.ruleset.stand_fast(reader.known, everyone)
            rest = [order for order in standing if order.subject not in given]
            reading.orders = self.ruleset.arrange(reader.known, reading.orders + rest)
        problems = reader.check(reading, everyone, "orders.txt")
        orders, defaulted = reader.settle(reading.orders, problems)
        self.problems += problems
        self.orders += map(str, orders)
        return Submission(orders, side in day.get("late", ()), tuple(defaulted))

    def _prepare(self, before):
        for regiment in before.get("shattered", ()):
            self.command(regiment).force.shattered[regiment] = 0
            self.command(regiment).force.morale[regiment] = 30
        for key in ("morale", "dug_in", "attached"):
            for unit, value in before.get(key, {}).items():
                getattr(self.command(unit).force, key)[unit] = value
        for battalion, (men, vehicles) in before.get("short", {}).items():
            self.command(battalion).force.tolls[battalion] = Toll(men, vehicles, men)


def _rolls(day):
    wins = {
        f"battle {at}, result": 1 if winner == "attacker" else 100
        for at, winner in day.get("wins", {}).items()
    }
    return day.get("dice", {}) | wins | {"morale of": 1, "tomorrow's weather$": 1}
