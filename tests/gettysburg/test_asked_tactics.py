"""The answers to `tactics: ask`, with a combat at H6 and another at C9."""

import pytest

from fieldpost.core.answer_reader import AnswerReader
from fieldpost.core.problems import Refused
from support.games import written
from support.gettysburg_cases import Table

POSITION = {
    "campaign": {"tactics": "ask"},
    "confederate": {
        "units": ["Heth infantry 4 H5", "Pegram artillery 2 G5", "Pender infantry 4 C8"],
        "orders": ["H5-H6 supported", "C8-C9"],
    },
    "union": {
        "units": ["Wadsworth infantry 3 H6", "Gibbon infantry 3 C9"],
        "orders": ["defend C9 delay"],
    },
}


@pytest.fixture(scope="module")
def game():
    game = Table(POSITION)
    game.play(POSITION)
    return game


def question(game, side):
    return next(each for each in game.outcome.questions if each.side == side)


def answer(game, side, *lines):
    reader = AnswerReader(game.ruleset, game.scenario, game.outcome, question(game, side))
    return reader.answer([reader.read_line(line) for line in written(lines)], "orders.txt")


def test_each_side_gets_one_form_with_the_situation_and_its_written_tactics(game):
    assert [each.what for each in game.outcome.questions] == [
        "the Confederate tactics at H6 and C9",
        "the Union tactics at H6 and C9",
    ]
    assert question(game, "union").form.splitlines()[:8] == [
        "# You defend H6 (Cemetery Hill).",
        "# Attack: Heth 4 and Pegram 2 firing from G5: 6 in all.",
        "# Defence: Wadsworth 3.",
        "# Odds: 2:1. Low rolls favour the attacker.",
        "# +2 Terrain: hill",
        "# Choose 1 Linear Defence, 2 Delay, 3 Withdrawal, 4 Aggressive",
        "# Defence, 5 Counterattack or 6 Central Position.",
        "H6: linear defence",
    ]


@pytest.mark.parametrize(
    ("side", "default"),
    [
        ("confederate", {"H6": "supported", "C9": "linear"}),
        ("union", {"H6": "linear", "C9": "delay"}),
    ],
)
def test_a_form_that_is_sent_back_unchanged_gives_the_written_tactics(game, side, default):
    lines = [line for line in question(game, side).form.splitlines() if line[:1] not in "#"]
    assert answer(game, side, *lines) == question(game, side).default == default


def test_answers_are_read_as_people_write_them(game):
    lines = ["My tactics for turn 1", "h6 (Cemetery Hill) - 4", "Defend C9 with counter-attack"]
    assert answer(game, "union", *lines) == {"H6": "aggressive", "C9": "counterattack"}


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["H6: delay"], "the combat at C9 has no tactic"),
        (["H6: delay", "C9: 1", "H6: 3"], "H6 has another tactic on line 1"),
        (["H6: dealy", "C9: 1"], "did you mean delay?"),
        (["H6: all out", "C9: 1"], "names no tactic of the defender"),
        (["H7: delay", "C9: 1"], "begin with H6 or C9"),
        (["delay"], "begin with H6 or C9"),
        (["H6: delay or withdrawal", "C9: 1"], "cannot read"),
    ],
)
def test_a_doubtful_answer_is_refused(game, lines, said):
    with pytest.raises(Refused, match=said.replace("?", r"\?")):
        answer(game, "union", *lines)
