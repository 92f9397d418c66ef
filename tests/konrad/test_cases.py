"""Runs the rule cases of tests/cases/konrad, whose README explains their keys."""

from pathlib import Path

import pytest

from fieldpost.core.problems import errors
from fieldpost.core.rulings import Rulings
from fieldpost.rulesets.konrad.model.events import Marched, MoraleChecked, Retreated
from support.konrad_table import Table, load

FILES = sorted((Path(__file__).parents[1] / "cases" / "konrad").glob("*.yaml"))
CASES = [case for file in FILES for case in load(file)]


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


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["title"])
def test_a_rule_case_comes_out_as_written(case):
    table, expected = Table(case), dict(case["expect"])
    *earlier, last = case.get("days", [case])
    for day in earlier:
        assert not errors(table.play(day).problems)
    table.play(last)
    assert WHOLE["refused"](table) == expected.pop("refused", []), table.problems
    for key, wanted in expected.items():
        if key in BY_KEY:
            assert {name: BY_KEY[key](table, name) for name in wanted} == wanted
        elif key == "says":
            assert wanted in "\n".join(map(str, table.problems))
        elif key == "orders":
            assert [line for line in table.orders if line in wanted] == wanted
        elif key in ("reads", "never_reads"):
            for audience, phrases in wanted.items():
                told = table.told(audience)
                assert [p for p in phrases if p in told] == (phrases if key == "reads" else [])
        else:
            assert WHOLE[key](table) == wanted
