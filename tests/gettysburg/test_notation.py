"""Orders as people write them, in the opening position of the Crossroads example."""

from functools import cache

import pytest

from fieldpost.core.problems import errors
from fieldpost.umpire.campaign.scenario import load_scenario
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from support.games import EXAMPLES, SEED, read_orders, written

STACK = ["Heth H4-H6", "Lee H4-H6"]
SUPPORTED = ["Heth H4-H6 attack supported by artillery", "Lee H4-H6"]


@cache
def crossroads():
    loaded = load_scenario(EXAMPLES / "gettysburg-crossroads")
    return loaded, GameInMemory(loaded, SEED).outcome.state


def read(*lines, side="confederate"):
    orders, problems = read_orders(*crossroads(), side, lines)
    return [str(order) for order in orders], problems


@pytest.mark.parametrize(
    ("line", "canonical"),
    [
        ("H4-H6", STACK),
        ("h4 to h6", STACK),
        ("H4 -> H6", STACK),
        ("H4\u00a0\u2013\u00a0H6", STACK),
        ("H4\u2192H6", STACK),
        ("H4\tH6", STACK),
        ("Move H4 to Cemetery Hill", STACK),
        ("H4 (Gettysburg) - H6 (Cemetery Hill)", STACK),
        ("H4 attack H6", STACK),
        ("H4-H6 attack", STACK),
        ("Heth and Lee: H4-H6", STACK),
        ("Heth H4-H6 with Lee", STACK),
        ("Lee with Heth from H4 to H6", STACK),
        ("H4-H6 5", SUPPORTED),
        ("H4-H6, tactic 5", SUPPORTED),
        ("H4-H6 attack 5", SUPPORTED),
        ("H4-H6 SUPPORTED BY ARTILLERY", SUPPORTED),
        ("H4-H6 with an attack supported by artillery", SUPPORTED),
        ("H4-H6 all-out, no advance", ["Heth H4-H6 all out attack no advance", "Lee H4-H6"]),
        ("H4-H10", ["Heth H4-H10", "Lee H4-H10 pace 5"]),
        ("Pender: A1-E3", ["Pender A1-E3"]),
        ("Pender to E3", ["Pender A1-E3"]),
        ("Pender E3", ["Pender A1-E3"]),
        ("Pender\u2019s Division moves to E3", ["Pender A1-E3"]),
        ("A1-E3 (Pender only)", ["Pender A1-E3"]),
        ("Pender A1-B2-C2", ["Pender A1-B2-C2"]),
        ("Pender to C2 via B2", ["Pender A1-B2-C2"]),
        ("Pender A1-E3 delay", ["Pender A1-E3", "Pender defend delay"]),
        ("Pender A1-E3 linear", ["Pender A1-E3 linear attack"]),
        ("Pender A1-E3 linear defense", ["Pender A1-E3", "Pender defend linear defence"]),
        ("Pender hold", ["Pender hold"]),
        ("hold A1", ["Pender hold"]),
        ("Pender hold at all costs", ["Pender defend aggressive defence"]),
        ("defend H4 counter-attack", ["Heth defend H4 counterattack"]),
        ("H4: defend, 6", ["Heth defend H4 central position"]),
        ("fire G5 at H6", ["Pegram fire at H6"]),
        ("G5 fires at H6", ["Pegram fire at H6"]),
        ("Bombard H6 from G5", ["Pegram fire at H6"]),
        ("Pegram G5-G6 and fire at H6", ["Pegram G5-G6", "Pegram fire at H6"]),
        ("Stuart exits by the Taneytown Rd", ["Stuart exit Taneytown Road"]),
        ("G11 exit Taneytown", ["Stuart exit Taneytown Road"]),
        ("Stuart G11-H10 exit Taneytown Road", ["Stuart G11-H10 exit Taneytown Road"]),
        ("Lee with Heth", ["Lee with Heth"]),
        ("PASS", []),
        ("No orders.", []),
        ("Everyone else holds.", []),
        ("All other units hold their positions", []),
        ("H4-Cemetery Hill", STACK),
        ("Pender attack E3, defend delay", ["Pender A1-E3", "Pender defend delay"]),
        ("Pender A1-E3 counter-attack", ["Pender A1-E3", "Pender defend counterattack"]),
    ],
)
def test_a_line_gives_its_canonical_orders_which_read_back_as_themselves(line, canonical):
    orders, problems = read(line)
    assert (orders, [p for p in problems if p.severity != "warning"]) == (canonical, [])
    assert read(*orders)[0] == canonical


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Pendre A1-E3", "did you mean Pender?"),
        ("Stuat exit Taneytown Road", "did you mean Stuart?"),
        ("Stuart exit Tanytown Road", "did you mean Taneytown Road?"),
        ("Stuart exti Taneytown Road", "did you mean exit?"),
        ("H4-H6 cautios advance", "did you mean cautious advance?"),
        ("defend H4 dealy", "did you mean delay?"),
        ("Pender to Cemetary Hill", "did you mean H6 (Cemetery Hill)?"),
        ("Pender B1-E3", "Pender is in A1, not in B1"),
        ("H4-H6, G5-G6", "one move or several"),
        ("H4-H6 G5-G6", "one move or several"),
        ("H4 to H6; G5 to G6", "one move or several"),
        ("H4 <- H6", "one move or several"),
        ("H4-H6 and G5-G6", "cannot read"),
        ("Pender A1-E3 Stuart G11-H11", "cannot read"),
        ("H4-H6, Heth defend delay", "cannot read"),
        ("H4-H6 or H5", "cannot read"),
        ("H4-H6?", "cannot read"),
        ("H4-H6 7", "cannot read"),
        ("H4-H6 cautious all out", "cannot read"),
        ("Pender A1-E3 if the road is clear", "cannot read"),
        ("Do not move H4-H6", "does not begin with"),
        ("H4H6", "does not begin with"),
        ("H 4 - H 6", "does not begin with"),
        ("Please have Pender take the town", "does not begin with"),
        ("4H to 6H", "does not begin with"),
        ("\u041d4-\u041d6", "does not begin with"),
        ("Everyone to Cemetery Hill", "does not begin with"),
        ("All units advance", "does not begin with"),
        ("The cavalry should leave by the Taneytown Road", "does not begin with"),
        ("I want Heth on Cemetery Hill", "does not begin with"),
        ("Pull Stuart back", "does not begin with"),
        ("Hteh Cemetery Hill", "does not begin with"),
        ("Attack Cemetery Hill:", "does not begin with"),
        ("by the Taneytown Road", "does not begin with"),
        ("with Lee", "does not begin with"),
        ("Tactic: 3", "does not begin with"),
        ("no advance", "does not begin with"),
        ("Heth H4-H5 (Cemetery Hill)", "is H6, not H5"),
        ("H4 attack H6 aggressively", "Aggressive Defence is a tactic of defence"),
        ("H4-H6 aggressive attack", "Aggressive Defence is a tactic of defence"),
        ("Wadsworth delay", "does not begin with one of your units"),
        ("Wadsworth hold", "does not begin with one of your units"),
        ("H6-H4", "none of your units stands in H6"),
        ("H4-M6", "M6 is not on the map"),
        ("Pender A1-A1", "in A1 already"),
        ("Pender", "does not say what Pender should do"),
        ("Pender all out attack", "gives no square"),
        ("Pender A1-E3 hold", "both to move and to hold"),
        ("Pegram hold fire", "does not say the target"),
        ("Pender defend E3 delay", "defend does not move it"),
        ("defend H6 delay", "none of your combat units stands in H6"),
        ("Lee defend delay", "a headquarters has no tactics"),
        ("Lee with Pender", "Lee has no escort Pender"),
        ("Pegram with Heth", "only a headquarters"),
        ("march Pender A1-E3", "march only sets the order"),
    ],
)
def test_a_line_that_cannot_be_read_for_certain_is_an_error(line, said):
    (problem,) = errors(read(line)[1])
    assert said in problem.text
    assert problem.source.line == 1


@pytest.mark.parametrize(
    "line",
    [
        "Dear umpire,",
        "Here are my orders for turn 1",
        "Gettysburg orders, Confederate side",
        "Good luck with the dice!",
        "Sent from my iPhone",
        "Thanks, Sam",
        "Sorry for the delay",
        "Thanks in advance",
        "Take care,",
        "Your move!",
        "Attacks:",
        "March orders:",
        "Gettysburg orders:",
        "Gettysburg, from General Lee",
        "Welcome to Gettysburg",
        "Take care, everyone",
        "With best wishes, Lee",
        "To the umpire",
        "Lee",
        "General R. E. Lee",
    ],
)
def test_greetings_and_signatures_are_passed_over(line):
    orders, (problem,) = read(line)
    assert (orders, problem.severity) == ([], "note")


def test_a_move_into_the_enemy_with_only_a_tactic_of_defence_draws_a_warning():
    (problem,) = read("H4-H6 counterattack")[1]
    assert (problem.severity, problem.rule) == ("warning", "G21")
    assert not read("H4-H5 counterattack")[1]


def test_a_stack_order_and_another_for_one_of_its_units_name_both_lines():
    (problem,) = errors(read("H4-H6", "Heth H4-H5", "Pender A1-B1")[1])
    assert problem.source.line == 2
    assert "line 1" in problem.message


def test_the_written_order_of_the_lines_never_counts():
    lines = ["fire G6 at H6", "Pegram G5-G6", "defend H5 delay", "H4-H5", "Heth defend withdrawal"]
    assert read(*lines) == read(*reversed(lines))
    assert "Pegram fire at H6" in read(*lines)[0]


def test_a_move_through_a_hidden_enemy_is_checked_like_one_through_an_empty_square():
    loaded, state = crossroads()
    emptied = state.copy()
    del emptied.sides["union"].at["Wadsworth"]
    lines = ["H4-H9", "Pender A1-L12"]
    assert state.sides["union"].at["Wadsworth"] == "H6"
    assert read_orders(loaded, state, "confederate", lines) == read_orders(
        loaded, emptied, "confederate", lines
    )


def test_a_commander_moves_only_his_own_units_and_is_warned_of_what_others_must_mend():
    reader = crossroads()[0].order_reader(crossroads()[1], "confederate")
    his = frozenset({"Heth"})
    reading = reader.read(written(["H4-H6"]), his)
    problems = reader.check(reading, his)
    assert [str(order) for order in reading.orders] == ["Heth H4-H6"]
    assert [(p.rule, p.severity) for p in problems] == [("G13", "warning"), ("G27", "warning")]


def test_only_the_units_at_fault_get_the_default():
    reader = crossroads()[0].order_reader(crossroads()[1], "confederate")
    reading = reader.read(written(["Lee H4-H8", "Heth H4-H5", "Pender A1-B1"]), reader.formations)
    orders, defaulted = reader.settle(reading.orders, reader.check(reading, reader.formations))
    assert [str(order) for order in orders] == ["Pender A1-B1"]
    assert [each.formation for each in defaulted] == ["Heth", "Lee"]


def test_each_order_is_read_back_in_plain_words():
    loaded, state = crossroads()
    lines = ["H4-H6 all out", "fire G5 at H6", "Pender A1-H4", "Stuart exit Taneytown Road"]
    known = loaded.order_reader(state, "confederate").known
    orders, _ = read_orders(loaded, state, "confederate", lines)
    assert [loaded.ruleset.explain(known, order) for order in orders] == [
        "Heth attacks H6 (Cemetery Hill) from H4 by H5, for 2 of 5 points. "
        "Its tactic is All Out Attack.",
        "Lee moves to H6 (Cemetery Hill) from H4 by H5, for 2 of 8 points.",
        "Pegram fires into H6 (Cemetery Hill).",
        "Pender moves to E3 from A1 by B1, C2, D2, short of H4, for 4 of 4 points.",
        "Stuart marches from G11 by H12 and leaves the map on the Taneytown Road, "
        "for 3 of 8 points.",
    ]


def test_the_blank_form_passes_and_lists_the_units():
    loaded, state = crossroads()
    reader = loaded.order_reader(state, "confederate")
    form = loaded.ruleset.form(reader.known, reader.formations)
    assert [line.order for line in form if line.order] == ["pass"]
    remarks = [line.remark for line in form]
    assert "A1: Pender, infantry 4, 4 movement points, entering" in remarks
    assert "H4 (Gettysburg): Lee, headquarters, 8 movement points" in remarks
