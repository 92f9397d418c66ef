"""The rule cases in tests/cases/orbat. support/orbat_cases.py describes their form."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from fieldpost.core.problems import Refused
from fieldpost.rulesets.orbat.model.events import Activated, Idle, Shot
from fieldpost.rulesets.orbat.model.ruler import written
from fieldpost.rulesets.orbat.orders.kinds import StandingOrder
from support.orbat_cases import Table

CASES = [
    case
    for file in sorted((Path(__file__).parents[1] / "cases" / "orbat").glob("*.yaml"))
    for case in YAML(typ="safe").load(file)
]
KEYS = {
    *("rule", "title", "german", "soviet", "marked", "terrain", "objectives", "campaign", "rules"),
    *("opening", "activate", "dice", "rulings", "then", "expect"),
}


def rules_of(case):
    return [case["rule"]] if isinstance(case["rule"], str) else case["rule"]


def unit(table, name):
    (platoon,) = (p for p in table.scenario.platoons(table.state).values() if name in p.units)
    return platoon, platoon.units[name]


def place(table, name):
    if name in table.stands:
        return written(table.stands[name].at)
    platoon, team = unit(table, name)
    return written(platoon.centre(team))


def tokens(table, name):
    return table.stands[name].lost or " ".join(table.stands[name].tokens)


def order(table, name):
    platoon, ordered = unit(table, name)
    return StandingOrder(ordered, platoon.plan(ordered)).text


def seen(table, audience):
    return [
        f"{piece.id or piece.name} {written(piece.at)}" + f" age {piece.age}" * bool(piece.age)
        for piece in table.view(audience).units
        if piece.side != audience and piece.counter
    ]


def each(table, kind, describe):
    return [describe(event) for event in table.events if isinstance(event, kind)]


BY_NAME = {
    "at": place,
    "tokens": tokens,
    "order": order,
    "markers": lambda table, side: [written(m.at) for m in table.state.forces[side].markers],
    "sees": seen,
    "control": lambda table, audience: table.view(audience).control,
    "score": lambda table, audience: list(table.view(audience).score.values()),
    "casualties": lambda table, audience: list(table.view(audience).casualties.values()),
    "rulings": lambda table, audience: [ruling.text for ruling in table.view(audience).rulings],
}
WHOLE = {
    "shots": lambda t: each(t, Shot, lambda s: f"{s.firer} > {s.target} {s.weapon} {s.effect}"),
    "idle": lambda t: each(t, Idle, lambda idle: f"{idle.unit} {idle.reason}"),
    "activated": lambda t: each(t, Activated, lambda event: " ".join(event.units)),
    "result": lambda t: t.state.result and f"{t.state.result.winner} {t.state.result.level}",
    "warnings": lambda t: [problem.rule for problem in t.warnings],
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{rules_of(case)[0]} {case['title']}")
def test_a_rule_case_comes_out_as_it_says(case):
    assert set(case) <= KEYS
    expected = case["expect"]
    if "refused" in expected:
        with pytest.raises(Refused) as refusal:
            Table.played(case)
        assert expected["refused"] in str(refusal.value)
        return
    table = Table.played(case)
    found = {
        key: WHOLE[key](table) if key in WHOLE else {n: BY_NAME[key](table, n) for n in wanted}
        for key, wanted in expected.items()
    }
    assert expected and found == expected
