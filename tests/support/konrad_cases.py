"""A small Konrad game, set up and played from the keys of a rule case."""

import json
from copy import deepcopy
from functools import partial
from pathlib import Path

from fieldpost.core.documents import Document
from fieldpost.core.plain import view_to_plain
from fieldpost.core.problems import errors
from fieldpost.core.rulings import Rulings
from fieldpost.core.turn import Submission
from fieldpost.rulesets.konrad.model.events import Fought, Marched, MoraleChecked, Retreated
from fieldpost.rulesets.konrad.model.state import Toll
from support.cases import CaseTable, by_name, load, whole
from support.games import SEED, LoadedDice, scenario_of, written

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


class Table(CaseTable):
    usual = {"refused": []}

    def __init__(self, case, loaded=None):
        self.open(loaded or scenario_of(**files_of(case)), LoadedDice({}, 0))
        self.outcome.state.forecast = "clear"
        self.problems, self.orders = [], []
        self._prepare(case.get("before", {}))

    @staticmethod
    def steps(case):
        *earlier, last = case.get("days", [case])
        return [*earlier, last | {"expect": case["expect"]}]

    @property
    def battles(self):
        return self.events(Fought)

    def events(self, kind):
        return [event for event in self.outcome.events if isinstance(event, kind)]

    def command(self, unit):
        commands = self.scenario.commands(self.state).values()
        return next(command for command in commands if unit in command.army.units)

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
        self.adjudicate(
            day, sides, partial(LoadedDice, _rolls(day), self.state.day + 1, seed), ruled
        )
        return self

    def answers(self, day):
        results = day.get("results", {})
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


def parties(table):
    return [party for battle in table.battles for party in battle.parties]


def share(table, unit):
    return next((s for party in parties(table) for s in party.shares if s.unit == unit), None)


def setup(table, unit):
    """A battalion's line in the umpire's JSON, in the words of the rules' table."""
    lines = [line for battle in table.view("umpire").battles for line in battle.extra["setup"]]
    line = next((line for line in lines if line["unit"] == unit), None)
    if not line or not line["chance"]:
        return "unlisted" if not line else "off-board" if line["off_board"] else "absent"
    state = " loaded" * line["loaded"] + " prepared" * line["prepared"]
    return f"{line['chance']}% from {line['from_turn']} in {line['area']}{state}"


def sees(table, audience):
    return [
        f"{unit.id or '?'} {unit.symbol} {unit.at}" + f" {unit.age} old" * bool(unit.age)
        for unit in table.view(audience).units
        if unit.side != audience
    ]


def form(table, side):
    reader = table.loaded.order_reader(table.state, side)
    lines = table.ruleset.form(reader.known, reader.formations)
    return [f"{line.unit}: {line.order}" for line in lines if line.unit]


def battalion(table, unit):
    return table.command(unit).army.battalions[unit]


BY_KEY = {
    "at": lambda t, unit: t.command(unit).force.positions.get(unit),
    "control": lambda t, at: t.view("public").control[at],
    "moves": lambda t, unit: next(m.outcome for m in t.events(Marched) if m.division == unit),
    "retreats": lambda t, unit: next(
        (list(r.path) for r in t.events(Retreated) if r.division == unit), None
    ),
    "setup": setup,
    "fought_at": lambda t, unit: [
        b.at for b in t.battles for p in b.parties for s in p.shares if s.unit == unit
    ],
    "sheet": lambda t, unit: next(
        f"{row[-1].text} ({row[-1].rule})"
        for battle in t.view().battles
        for half in battle.sheet[1:]
        for row in half.rows
        if row[1].startswith(unit)
    ),
    "came": lambda t, unit: share(t, unit).came,
    "rolls": lambda t, unit: list(share(t, unit).rolls),
    "fire": lambda t, unit: share(t, unit) and share(t, unit).fire,
    "lost": lambda t, unit: share(t, unit).lost,
    "rounds": lambda t, side: [r.fire for p in parties(t) if p.side == side for r in p.rounds],
    "chance": lambda t, at: next(battle.chance for battle in t.battles if battle.at == at),
    "men": lambda t, unit: t.command(unit).strength(unit),
    "vehicles": lambda t, unit: t.command(unit).vehicles(battalion(t, unit)),
    "morale": lambda t, unit: t.command(unit).morale(unit),
    "shattered": lambda t, unit: unit in t.command(unit).force.shattered,
    "dug_in": lambda t, unit: t.command(unit).force.dug_in.get(unit, 0),
    "attached": lambda t, unit: t.command(unit).force.attached.get(unit),
    "gone": lambda t, unit: t.command(unit).force.gone.get(unit),
    "score": lambda t, side: t.view("public").score[side],
    "casualties": lambda t, side: t.view("public").casualties[side],
    "outlook": lambda t, audience: dict(
        t.ruleset.outlook(t.scenario, t.state, Rulings(), audience).conditions
    )["Weather"],
    "sees": sees,
    "form": form,
}
WHOLE = {
    "refused": lambda t: [problem.rule for problem in errors(t.problems)],
    "warned": lambda t: [problem.rule for problem in t.problems if problem.severity == "warning"],
    "battles": lambda t: [
        f"{'+'.join(b.attack.divisions)} against {'+'.join(b.defence.divisions)} at {b.at}"
        + " by night" * b.night
        for b in t.battles
    ],
    "checked": lambda t: [check.regiment for check in t.events(MoraleChecked)],
    "waits": lambda t: [question.what for question in t.outcome.questions],
    "result": lambda t: (result := t.view("public").result) and [result.winner, result.level],
}


def says(table, words):
    said = "\n".join(map(str, table.problems))
    return words if words in said else said


def reads(table, phrases, told=True):
    return {who: [p for p in phrases[who] if (p in table.told(who)) == told] for who in phrases}


Table.facts = {
    **{key: by_name(fact) for key, fact in BY_KEY.items()},
    **{key: whole(fact) for key, fact in WHOLE.items()},
    "says": says,
    "orders": lambda table, wanted: [line for line in table.orders if line in wanted],
    "reads": reads,
    "never_reads": partial(reads, told=False),
}
