"""Battles that people play out: the results file, its checks, and the set-up sheets."""

import pytest

from fieldpost.archive.yaml_reading import parse_document
from fieldpost.core.problems import Refused
from fieldpost.core.view import Note
from support.konrad_cases import Table

DAY = {"axis": ["PzR1: MOB-E-NE-FORW", "PzG1: DEF-E-FORW"], "soviet": ["GR230: DEF-SE-REAR"]}
PLAYED = {"campaign": {"battles": "played"}}


@pytest.fixture(scope="module")
def waiting():
    return Table(PLAYED).play(DAY)


def read(table, *edits):
    (question,) = table.outcome.questions
    text = question.form
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    reply = parse_document(text, "battle-C6.yaml")
    return table.ruleset.read_results(table.scenario, table.outcome, question, reply)


def holds(side):
    return "holds:\n", f"holds: {side}\n"


def test_the_prepared_file_is_filled_in_where_it_stands(waiting):
    results = read(
        waiting,
        holds("Axis"),
        ("I/PzR1: {men: 0, vehicles: 0}", "I/PzR1: {men: 40, vehicles: 6}"),
        ("I/GR217: 0", "I/GR217: 120"),
        ("shattered: []", "shattered: [GR217]"),
    )

    assert results == {
        "holds": "axis",
        "losses": {"I/GR217": {"men": 120}, "I/PzR1": {"men": 40, "vehicles": 6}},
        "shattered": ["GR217"],
    }


def test_a_percentage_is_of_what_the_battalion_has_and_a_draw_leaves_the_defender(waiting):
    results = read(
        waiting,
        holds("Draw"),
        ("I/PzR1: {men: 0, vehicles: 0}", "I/PzR1: 15%"),
        ("I/GR217: 0", "I/GR217: {men: 12.5 %}"),
    )

    assert results["holds"] == "soviet"
    assert results["losses"] == {"I/GR217": {"men": 75}, "I/PzR1": {"men": 180, "vehicles": 6}}


def test_quick_gives_the_same_day_as_a_campaign_of_quick_battles(waiting):
    assert read(waiting, holds("quick")) == waiting.outcome.questions[0].default

    left_to_dice = Table(PLAYED).play(DAY | {"results": {"C6": {"holds": "quick"}}})
    assert left_to_dice.outcome == Table({}).play(DAY).outcome


@pytest.mark.parametrize(
    ("edits", "line", "said"),
    [
        ([], "holds:", "nobody holds C6 (K49); write holds: axis, soviet, draw or quick"),
        ([holds("axis"), ("I/GR217: 0", "I/GR217: 150%")], "I/GR217", "cannot lose 150%"),
        ([holds("germans")], "holds:", '"germans" is no side'),
        ([holds("axis"), ("I/GR217: 0", "I/GR217: 601")], "I/GR217", "cannot lose 601 men"),
        ([holds("axis"), ("vehicles: 0", "vehicles: 41")], "I/PzR1", "cannot lose 41 vehicles"),
        ([holds("axis"), ("I/GR217: 0", "I/GR217: -5")], "I/GR217", "use 0 or more"),
        ([holds("axis"), ("I/GR217: 0", "I/GR217: many")], "I/GR217", "a whole number"),
        ([holds("axis"), ("I/GR217: 0", "I/GR271: 5")], "I/GR271", "did you mean I/GR217?"),
        ([holds("axis"), ("I/GR217: 0", "I/GR232: 5")], "I/GR232", "could not reach the battle"),
        ([holds("axis"), ("[]", "[GR271]")], "shattered:", "no regiment in this battle"),
        ([holds("quick"), ("I/GR217: 0", "I/GR217: 5")], "holds:", "marked quick, but"),
        (
            [holds("soviet"), ("I/GR217: 0", "I/GR217: 600"), ("I/GR230: 0", "I/GR230: 600")],
            "holds:",
            "no man left on the field",
        ),
    ],
)
def test_a_mistake_in_the_results_gets_its_line_and_a_fix(waiting, edits, line, said):
    text = waiting.outcome.questions[0].form
    for old, new in edits:
        text = text.replace(old, new)
    with pytest.raises(Refused) as refusal:
        read(waiting, *edits)

    (problem,) = refusal.value.problems
    assert said in problem.text
    assert text.splitlines()[problem.source.line - 1].strip().startswith(line)


def test_a_side_gets_its_half_of_the_sheet_and_the_umpire_both(waiting):
    sheets = {each: waiting.view(each).battles[0].sheet for each in waiting.loaded.audiences}
    field, attack, defence = sheets["umpire"]

    assert sheets == {
        "public": (),
        "axis": (field, attack),
        "soviet": (field, defence),
        "umpire": (field, attack, defence),
    }
    assert [row[1:] for row in attack.rows[:4]] == [
        ("I/PzR1 (tank, tracked)", 1200, 40, Note("Turn 1, in NW, loaded", "KR10")),
        (
            "I/PzG1 (infantry, wheeled)",
            700,
            "",
            Note("75% a turn from turn 5, in W, not loaded", "KR14"),
        ),
        (
            "II/PzG1 (infantry, foot)",
            700,
            "",
            Note("50% a turn from turn 5, in W, not loaded", "KR14"),
        ),
        ("Pak/PzG1 (anti-tank, towed)", 150, "", "Does not appear"),
    ]


def test_while_a_battle_waits_the_enemys_orders_and_strength_change_nothing_for_a_side(waiting):
    other = Table(PLAYED | {"before": {"dug_in": {"80Gd": 2}, "short": {"I/GR217": [99, 0]}}})
    other.play(DAY | {"soviet": ["GR217: RES", "GR232: MOB-C6-N-REAR", "attach Art123 to 80Gd"]})

    assert other.told("soviet") != waiting.told("soviet")
    assert other.told("axis") == waiting.told("axis")
    assert other.told("public") == waiting.told("public")
