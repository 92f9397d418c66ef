"""An illegal or unreadable order gets its file, line, rule and a fix, and changes nothing."""

import pytest

from support.gm import GETTYSBURG

TWO_WAYS = "PzR1: MOB-E-NE-FORW\nPzG1: MOB-N-N-FORW\nPzG113: RES\n"


@pytest.mark.parametrize("command", ["check", "submit"])
def test_an_illegal_order_is_refused_with_its_line_its_rule_and_a_fix(gm, command):
    said = gm.refused(f"{command} axis {gm.inbox('axis.txt', TWO_WAYS)}")

    (problem,) = [line for line in said.splitlines() if line.startswith("../axis.txt:2: ")]
    assert "line 1" in problem and "(K31); " in problem and "PzG1: MOB-E" in problem


def test_check_gives_every_problem_at_once_as_json(gm):
    orders = "Hello GM,\nPzR1: MOB-E-NE-FORW\nPzG1: DEF-Q-FORW\nPzG131: RES\n"
    found = gm.json("check axis -", 1, orders)

    assert found["orders"] == ["PzR1: MOB-E-NE-FORW"]
    by_line = {problem["line"]: problem for problem in found["problems"]}
    assert [by_line[line]["severity"] for line in (3, 4)] == ["error", "error"]
    assert "PzG113" in by_line[4]["message"]
    assert any(problem["severity"] == "note" for problem in found["problems"])
    assert all(
        problem.keys() == {"file", "line", "severity", "rule", "message"}
        for problem in found["problems"]
    )


def test_check_reads_back_in_plain_words(gm):
    said = gm(f"check axis {gm.sample('axis')}")

    line = next(line for line in said.splitlines() if line.startswith("PzR1: MOB-E-NE-FORW"))
    assert "C6" in line and "east" in line


def test_two_different_orders_for_a_unit_name_both_lines(gm):
    said = gm.refused("check axis -", "PzR1: RES\nPzG1: DEF-C-FORW\nPzG113: RES\nPzR1: DEF-N-FORW")

    assert "-:4: " in said and '"PzR1: RES" (line 1)' in said


def test_faulty_orders_filed_anyway_default_only_the_formation_at_fault(gm):
    orders = "GR217: MOB-W-NW-FORW\nGR230: MOB-N-N-FORW\nGR232: RES\nRR429: DEF-NW-REAR\n"
    gm("submit soviet - --anyway", orders)
    gm.stand_fast("axis")

    assert "soviet: default orders for 1 formation" in gm("resolve")
    recorded = gm.read("turns/001/inputs.yaml")
    assert "RR429: DEF-NW-REAR" in recorded and "GR217: MOB" not in recorded
    assert "K31" in gm("show --as soviet")


def test_illegal_orders_committed_by_hand_hold_the_turn_without_being_quoted(gm):
    gm.write("turns/001/orders/axis.txt", TWO_WAYS)
    gm.stand_fast("soviet")
    said = gm("resolve")

    assert gm.awaited == [("axis", None, "legal orders")]
    assert "orders/axis.txt:2" in said and "PzG1" not in said
    assert "(K31)" in gm.refused("check")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("turn 1", "turn 7", "turn 7, not 1"),
        ("side axis", "side soviet", "side soviet, not axis"),
        ("campaign war", "campaign peace", "campaign peace, not war"),
    ],
)
@pytest.mark.parametrize("style", ["text", "yaml", "csv"])
def test_a_form_for_another_turn_side_or_campaign_is_refused(gm, style, old, new, complaint):
    form = gm(f"form axis --format {style}")
    gm("check axis -", form)

    assert f"-:1: this form is for {complaint}" in gm.refused(
        "submit axis -", form.replace(old, new)
    )


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "there are no orders here"),
        (b"Sorry, orders tomorrow!\n", "there are no orders here"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        ("Grüße\0\nPzR1: RES\n\n".encode(), "not a text file"),
        (b"%PDF-1.7\n", "cannot be read from this kind of file"),
        (b"PK\x03\x04 broken", "not a workbook that can be read"),
    ],
)
def test_a_file_without_orders_is_refused(gm, content, complaint):
    assert complaint in gm.refused(f"submit axis {gm.inbox('sent', content)}")


def test_a_missing_file_or_side_is_named(gm):
    assert "nowhere.txt:1: cannot be read" in gm.refused("submit axis nowhere.txt")
    assert "did you mean axis?" in gm.refused(f"submit axes {gm.sample('axis')}")


def test_a_file_named_for_no_side_is_not_silently_left_out(gm):
    gm.write("turns/001/orders/germans.txt", "PzR1: RES\n")

    assert "germans.txt:1: this file is named for no side" in gm.refused("resolve --now")


def test_a_players_words_cannot_steer_the_terminal(start):
    said = start(GETTYSBURG).run("check union -", 1, "Tidball \x1b[2J\x07 L9-\x9b31mZ99\n").output

    assert "-:1: " in said and not set(said) & set("\x1b\x07\x9b")
