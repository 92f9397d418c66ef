"""A day as a player reads it."""

import pytest

from support.konrad_cases import Table

CASE = {
    "forces": {"1Pz": "A1", "96ID": "B5", "711ID": "C5", "52RD": "C6", "93RD": "E9"},
    "map": {"sectors": {"C6": {"name": "Bicske", "points": 2}}},
    "rules": {"quick_battle": {"rounds": 5, "losses": {"attacker": 2, "defender": 2.5}}},
}
DAY = {
    "axis": ["Gren731: MOB-E-E-FORW", "Gren283: MOB-E-E-FORW", "attach Werfer to 1Pz"],
    "dice": {"fires": 3, "result": 7},
}


@pytest.fixture(scope="module")
def table():
    return Table(CASE).play(DAY)


def test_the_headlines_lead_with_the_battle(table):
    assert [note.text for note in table.view("soviet").headlines] == [
        "711ID took Bicske (C6) from 52RD.",
        "Axis forces gained B6 without a battle.",
        "52RD fell back to C7.",
        "Soviet patrols found the enemy at Bicske (C6).",
    ]


def test_a_division_s_isolation_comes_before_the_ground_that_was_lost():
    case = {"forces": {"1Pz": "B7", "80Gd": "C6"}, "held": ["B6", "B7", "D6"]}
    first, second, *_ = Table(case).play({"axis": ["PzR1: MOB-S-S-FORW"]}).view("soviet").headlines

    assert first.text.startswith("80th Guards Rifle Division is isolated")
    assert second.text == "Axis forces gained C7 without a battle."


def test_every_order_has_its_fate_and_its_rule_with_the_fighting_first(table):
    fates = [(f.order, f.outcome.text, f.outcome.rule) for f in table.view("axis").fates]

    assert fates == [
        ("Gren731: MOB-E-E-FORW", "711ID attacked Bicske (C6) and took it.", "K28"),
        ("Gren731: MOB-E-E-FORW", "Fought at C6, and lost 120 men.", "K32"),
        ("Gren283: MOB-E-E-FORW; Gren284: RES", "96ID took B6 without a fight.", "K28"),
        (
            "PzR1: DEF-C-FORW; PzG1: DEF-C-FORW; PzG113: RES",
            "1st Panzer Division stood fast and dug in.",
            "KH10",
        ),
        ("attach Werfer to 1Pz", "Werfer joined the HQ of 1st Panzer Division.", "K43"),
    ]


def test_a_sides_workings_add_up_to_its_losses_and_hold_none_of_the_enemys_figures(table):
    rounds = table.view("soviet").battles[0].workings[0]

    assert {row[0]: row[-1] for row in rounds.rows} == {
        "Soviet die": "",
        "Soviet fire": 1200 + 1176 + 1152 + 1128 + 1104,
        "Soviet men lost": 100,
        "Soviet men lost in retreat": 4,
    }
    assert table.view("public").casualties["soviet"] == 104
    assert "Odds of 1.00 to 1" in table.view("umpire").battles[0].workings[0].note.text


def test_a_defender_gets_the_attacks_arrow_but_no_other_enemy_move(table):
    arrows = [(arrow.side, arrow.kind, arrow.path) for arrow in table.view("soviet").arrows]

    assert arrows == [("axis", "attacked", ("C5", "C6")), ("soviet", "retreated", ("C6", "C7"))]
