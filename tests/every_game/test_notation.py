"""Properties of each game's notation, over the positions of a computer game."""

import textwrap
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fieldpost.archive.letters import open_letters
from fieldpost.archive.letters.lines import Heading
from fieldpost.core.problems import Refused, errors
from fieldpost.core.view import Outlook
from fieldpost.umpire.forms import written_form
from fieldpost.umpire.match import Match
from support.composing import compose
from support.games import GAMES, SEED, shipped, written

pytestmark = pytest.mark.parametrize("game", GAMES)


@cache
def positions(game):
    """Each side's staff, with the computer's orders, at every third turn of the first dozen."""
    match, found = Match(shipped(game), SEED), []
    while match.turn < 12 and not match.standing.result:
        sides = match.submissions()
        if match.turn % 3 == 0:
            found += [(match.setting.staff(match.outcome.state, s), sides[s].orders) for s in sides]
        match.play(sides)
    return found


def legal(staff, lines):
    reading = staff.read(lines, staff.formations)
    assert errors(staff.check(reading, staff.formations)) == []
    return reading.orders


def test_printing_then_parsing_orders_is_the_identity(game):
    rng = Random(1)
    for staff, computers in positions(game):
        choices = staff.ruleset.choices(staff.known)
        composed = [legal(staff, written(compose(choices, rng))) for _ in range(5)]
        for orders in (computers, *composed):
            assert legal(staff, written(map(str, orders))) == list(orders)
            assert all(staff.ruleset.explain(staff.known, order) for order in orders)


def test_a_blank_form_is_legal_and_the_same_in_every_format(game):
    for staff, _ in positions(game):
        body, read = staff.ruleset.form(staff.known, staff.formations), []
        for style in ("text", "yaml", "csv"):
            text = written_form(Heading(game, 1, "side"), Outlook("Turn 1"), body, style)
            (letter,) = open_letters(text.encode(), "-")
            read.append(legal(staff, [line.written for line in letter.lines]))
        assert read[0] == read[1] == read[2]


def test_a_form_survives_a_mail_program_that_quotes_it_and_breaks_long_lines(game):
    for staff, _ in positions(game):
        body = staff.ruleset.form(staff.known, staff.formations)
        form = written_form(Heading(game, 1, "side"), Outlook("Turn 1"), body)
        mailed = "\n".join(textwrap.fill(f"> {line}", 72) for line in form.splitlines())
        sent, back = (open_letters(text.encode(), "-")[0].lines for text in (form, mailed))
        assert [line.written.text for line in back] == [line.written.text for line in sent]


@settings(max_examples=300)
@given(data=st.data())
def test_no_text_crashes_the_parser_and_whatever_it_says_can_be_settled(game, data):
    staff, orders = data.draw(st.sampled_from(positions(game)))
    lines = [str(order) for order in orders] or ["pass"]
    words = st.sampled_from(sorted({w for line in lines for w in line.replace("-", " ").split()}))
    odd = st.text(max_size=6) | st.sampled_from(
        ["Z99", "A0", "-1,1e999", "9" * 5000, "²", ">", '"']
    )
    line = st.sampled_from(lines) | st.lists(words | words | odd, max_size=7).map(" ".join)
    text = "\n".join(data.draw(st.lists(line, max_size=8)))
    name = data.draw(st.sampled_from(["a.txt", "a.txt", "a.csv", "a.yaml", "a.eml"]))
    try:
        letter, *_ = open_letters(text.encode(), name)
    except Refused as refused:
        assert all(problem.source.file and problem.fix for problem in refused.problems)
        return

    reading = staff.read([line.written for line in letter.lines], staff.formations)
    faults = errors(staff.check(reading, staff.formations, name))
    assert all(fault.source.file == name and fault.fix for fault in faults)
    settled, _ = staff.settle(reading.orders, faults)
    assert legal(staff, written(map(str, settled))) == settled
