"""The table in `spellings.yaml`: forgiving where the meaning is sure, and never guessing."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from support.gm import KONRAD, SMALL

TABLE = YAML(typ="safe").load(Path(__file__).with_name("spellings.yaml"))


def checked(untouched, scenario, line):
    """The orders that a line gives, and its own problems. It stands on line 2."""
    side = TABLE[scenario]["side"]
    found = untouched(scenario).json(f"check {side} -", None, f"# Orders\n{line}\n")
    return found["orders"], [problem for problem in found["problems"] if problem["line"] == 2]


@pytest.mark.parametrize(
    ("scenario", "line", "orders"),
    [
        (scenario, line, case["orders"])
        for scenario in SMALL
        for case in TABLE[scenario]["reads"]
        for line in case["from"]
    ],
)
def test_a_spelling_gives_the_canonical_orders(untouched, scenario, line, orders):
    read, problems = checked(untouched, scenario, line)

    assert read == orders
    assert [problem for problem in problems if problem["severity"] == "error"] == []


@pytest.mark.parametrize(
    ("scenario", "line", "complaint"),
    [(scenario, *case) for scenario in SMALL for case in TABLE[scenario]["refuses"].items()],
)
def test_a_line_that_looks_like_an_order_is_never_guessed_at(untouched, scenario, line, complaint):
    _, (problem,) = checked(untouched, scenario, line)

    assert problem["severity"] == "error" and complaint in problem["message"]


@pytest.mark.parametrize(
    ("scenario", "line"),
    [(scenario, line) for scenario in SMALL for line in TABLE[scenario]["passes"]],
)
def test_prose_is_listed_and_passed_over(untouched, scenario, line):
    read, (problem,) = checked(untouched, scenario, line)

    assert (read, problem["severity"]) == ([], "note") and line in problem["message"]


@pytest.mark.parametrize(
    "name", ["Győri Huszárezred", "gyori huszarezred", "GYŐRI HUSZA\u0301REZRED"]
)
def test_a_full_name_is_read_with_or_without_accents(start, name):
    gm = start(KONRAD)
    gm.edit("forces.yaml", "1st Panzer Regiment", "Győri Huszárezred")

    assert gm.json("check axis -", None, f"{name}: RES")["orders"] == ["PzR1: RES"]
