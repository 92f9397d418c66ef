"""Plays a rule case: a position, a turn or more of orders, and what must come of them.

A unit is `Heth infantry 4 H4`, or `Pender infantry 4 turn 2 by Chambersburg Pike or York Pike`.
The figure of a headquarters is its worth. The map is that of the Crossroads example unless the case
says `scenario: shipped`: every crossing costs 2 but H6-I6, which costs 3, and the roads.
The Confederate moves first and the die is 3, unless `first` or `die` says otherwise.
"""

import re
from dataclasses import astuple
from functools import cache, partial

from fieldpost.archive.yaml_reading import load_document
from fieldpost.core.answer_reader import AnswerReader
from fieldpost.core.dice import Dice
from fieldpost.core.problems import Refused, errors
from fieldpost.core.turn import NO_RULINGS, Outcome, Submission
from fieldpost.rulesets.gettysburg.model.events import Bombardment, Combat
from support.cases import CaseTable
from support.games import EXAMPLES, SEED, LoadedDice, read_orders, scenario_of, written
from support.gettysburg_games import SIDES, battlefield

_UNIT = re.compile(r"(\S+) (\S+) (\d+) (?:(\w+)|turn (\d+) by (.+))")
_BYSTANDERS = {"confederate": ["Picket infantry 1 A12"], "union": ["Sentry infantry 1 L1"]}


@cache
def _crossroads(stem):
    return load_document(EXAMPLES / "gettysburg-crossroads" / f"{stem}.yaml", stem).data


def _unit(text):
    if isinstance(text, dict):
        return text
    name, kind, figure, at, turn, roads = _UNIT.fullmatch(text).groups()
    unit = {
        "id": name,
        "type": kind,
        "capture_points" if kind == "headquarters" else "combat": figure,
    }
    if at:
        return unit | {"at": at}
    road, *others = roads.split(" or ")
    return unit | {"arrives": {"turn": turn, "road": road, "or_by": others}}


class Table(CaseTable):
    """A case in play. Each method that `expect` may name gives what is to be compared."""

    usual = {"refused": {}}

    def __init__(self, case):
        shipped = case.get("scenario") == "shipped"
        units = {side: case.get(side, {}).get("units") for side in SIDES}
        if shipped and not any(units.values()):
            loaded = battlefield()
        else:
            chart = battlefield().files.documents["map"].data if shipped else _crossroads("map")
            loaded = scenario_of(
                campaign=_crossroads("campaign") | case.get("campaign", {}),
                map=chart | case.get("map", {}),
                forces={s: list(map(_unit, units[s] or _BYSTANDERS[s])) for s in SIDES},
                rules=case.get("tables", {}),
            )
        self.open(loaded, Dice(SEED, 0))
        self.problems = {side: [] for side in SIDES}
        self.questions = []

    def play(self, step):
        """Faulty orders leave the turn unplayed."""
        sides = {}
        for side in SIDES:
            sent = step.get(side, {})
            orders, self.problems[side] = read_orders(
                self.loaded, self.state, side, sent.get("orders", [])
            )
            sides[side] = Submission(orders, sent.get("late", False))
        if any(map(errors, self.problems.values())):
            return
        rolls = {"combat|bombardment": step.get("die", 3), "first": step.get("toss", 1)}
        dice = partial(LoadedDice, rolls, self.state.turn + 1)
        self.adjudicate(step, sides, dice, first=step.get("first", "confederate"))
        if step.get("end"):
            closing = self.ruleset.conclude(self.scenario, self.state)
            self.outcome = Outcome(closing.state, self.outcome.events + closing.events)

    def answers(self, step):
        waiting, answers = self.outcome, {}
        self.questions = self.questions or waiting.questions
        for question in waiting.questions:
            if lines := step.get(question.side, {}).get("answers"):
                reader = AnswerReader(self.ruleset, self.scenario, waiting, question)
                try:
                    readings = [reader.read_line(line) for line in written(lines)]
                    answers[question.id] = reader.answer(readings, "orders.txt")
                except Refused as refused:
                    self.problems[question.side] += refused.problems
                    return {}
        return answers

    def text(self, audience):
        """Every word that an audience can read after the turn."""
        outlook = self.ruleset.outlook(self.scenario, self.state, NO_RULINGS, audience)
        forms = [each.form for each in self.questions if each.side == audience]
        return "\n".join(_strings((astuple(self.view(audience)), astuple(outlook), forms)))

    # What a case may expect

    def at(self, units):
        """A square, `to come`, or how the unit left."""
        where = {}
        for position in self.state.sides.values():
            where |= position.gone | position.at
        known = {unit.id for unit in self.view().units}
        return {unit: where.get(unit, "to come") for unit in units if unit in known}

    def strength(self, units):
        return {unit.id: unit.extra["combat"] for unit in self.view().units if unit.id in units}

    def score(self, _):
        return self.view().score

    def score_known_to(self, audiences):
        return {audience: self.view(audience).score for audience in audiences}

    def points(self, kinds):
        return {kind: self.view().score_parts[kind] for kind in kinds}

    def control(self, _):
        return self.view().control

    def owed(self, _):
        return self.state.sides["union"].owed

    def result(self, _):
        result = self.view("public").result
        return result and f"{result.winner or ''} {result.level}".strip()

    def title(self, _):
        return self.view().title

    def combats(self, expected):
        found = {}
        for combat in (event for event in self.outcome.events if isinstance(event, Combat)):
            facts = {
                "attacker": combat.attack.side,
                "winner": combat.winner,
                "strengths": [combat.attack.strength, combat.defence.strength],
                "odds": combat.odds,
                "tactics": [combat.attack.tactic, combat.defence.tactic],
                "modifiers": {kind: value for kind, value in combat.modifiers.items() if value},
                "result": combat.result,
                "losses": [combat.attack.losses, combat.defence.losses],
            }
            found[combat.at] = {key: facts[key] for key in expected.get(combat.at, ())}
        return found

    def range_of_results(self, _):
        """For each face of the die, as the public reads it: the square, and both sides' losses."""
        return {
            battle.at: [" ".join(map(str, row[3:])) for row in battle.workings[-1].rows]
            for battle in self.view("public").battles
        }

    def bombardments(self, _):
        """The firepower and the loss, by square."""
        return {
            event.at: [event.attack.strength, event.defence.losses]
            for event in self.outcome.events
            if isinstance(event, Bombardment)
        }

    def sees(self, audiences):
        """Every unit on the map that is not the audience's own."""
        return {
            audience: sorted(
                f"{unit.at} {unit.id or 'unknown'}" + f", {unit.age} old" * bool(unit.age)
                for unit in self.view(audience).units
                if unit.at and unit.side != audience
            )
            for audience in audiences
        }

    def told(self, phrases):
        return {
            audience: phrase if phrase in self.text(audience) else self.text(audience)
            for audience, phrase in phrases.items()
        }

    def not_told(self, phrases):
        return {who: phrase for who, phrase in phrases.items() if phrase not in self.text(who)}

    def refused(self, _):
        return self._rules_cited("error")

    def warned(self, _):
        return self._rules_cited("warning")

    def waits_for(self, _):
        return [question.side for question in self.outcome.questions]

    def objectives(self, _):
        points = {each.name: each.points for each in self.loaded.board.objectives}
        return {"total": sum(points.values()), "Gettysburg": points["Gettysburg"]}

    def costs(self, crossings):
        costs = {frozenset(pair): cost for pair, cost in self.loaded.board.crossings.items()}
        return {crossing: costs[frozenset(crossing.split("-"))] for crossing in crossings}

    def centres(self, squares):
        return {square: list(self.loaded.board.point(square)) for square in squares}

    def _rules_cited(self, severity):
        cited = {
            side: " ".join(sorted({p.rule or "-" for p in problems if p.severity == severity}))
            for side, problems in self.problems.items()
        }
        return {side: rules for side, rules in cited.items() if rules}


def _strings(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        yield from _strings(list(data.items()))
    elif isinstance(data, list | tuple):
        for item in data:
            yield from _strings(item)


Table.facts = vars(Table)
