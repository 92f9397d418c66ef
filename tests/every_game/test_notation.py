"""Properties of each game's notation, over the positions of a computer game."""

import textwrap
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fieldpost.core.problems import Refused, errors
from fieldpost.core.view import Outlook
from fieldpost.intake.lines import Heading
from fieldpost.intake.messages import message_texts
from fieldpost.umpire.orders.forms import written_form
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from support.composing import compose
from support.games import GAMES, SEED, shipped, written

pytestmark = pytest.mark.parametrize("game", GAMES)


@cache
def positions(game):
    """Each side's reader, with the computer's orders, at every third turn of the first dozen."""
    match, found = GameInMemory(shipped(game), SEED), []
    while match.turn < 12 and not match.standing.result:
        sides = match.submissions()
        if match.turn % 3 == 0:
            found += [
                (match.loaded.order_reader(match.outcome.state, s), sides[s].orders) for s in sides
            ]
        match.play(sides)
    return found


def legal(reader, lines):
    reading = reader.read(lines, reader.formations)
    assert errors(reader.check(reading, reader.formations)) == []
    return reading.orders


def test_printing_then_parsing_orders_is_the_identity(game):
    rng = Random(1)
    for reader, computers in positions(game):
        choices = reader.ruleset.choices(reader.known)
        composed = [legal(reader, written(compose(choices, rng))) for _ in range(5)]
        for orders in (computers, *composed):
            assert legal(reader, written(map(str, orders))) == list(orders)
            assert all(reader.ruleset.explain(reader.known, order) for order in orders)


def test_a_blank_form_is_legal_and_the_same_in_every_format(game):
    for reader, _ in positions(game):
        body, read = reader.ruleset.form(reader.known, reader.formations), []
        for style in ("text", "yaml", "csv"):
            text = written_form(Heading(game, 1, "side"), Outlook("Turn 1"), body, style)
            (sent,) = message_texts(text.encode(), "-")
            read.append(legal(reader, [line.written for line in sent.lines]))
        assert read[0] == read[1] == read[2]


def test_a_form_survives_a_mail_program_that_quotes_it_and_breaks_long_lines(game):
    for reader, _ in positions(game):
        body = reader.ruleset.form(reader.known, reader.formations)
        form = written_form(Heading(game, 1, "side"), Outlook("Turn 1"), body)
        mailed = "\n".join(textwrap.fill(f"> {line}", 72) for line in form.splitlines())
        sent, back = (message_texts(text.encode(), "-")[0].lines for text in (form, mailed))
        assert [line.written.text for line in back] == [line.written.text for line in sent]


@settings(max_examples=300)
@given(data=st.data())
def test_no_text_crashes_the_parser_and_whatever_it_says_can_be_settled(game, data):
    reader, orders = data.draw(st.sampled_from(positions(game)))
    lines = [str(order) for order in orders] or ["pass"]
    words = st.sampled_from(sorted({w for line in lines for w in line.replace("-", " ").split()}))
    odd = st.text(max_size=6) | st.sampled_from(
        ["Z99", "A0", "-1,1e999", "9" * 5000, "²", ">", '"']
    )
    line = st.sampled_from(lines) | st.lists(words | words | odd, max_size=7).map(" ".join)
    text = "\n".join(data.draw(st.lists(line, max_size=8)))
    name = data.draw(st.sampled_from(["a.txt", "a.txt", "a.csv", "a.yaml", "a.eml"]))
    try:
        sent, *_ = message_texts(text.encode(), name)
    except Refused as refused:
        assert all(problem.source.file and problem.fix for problem in refused.problems)
        return

    reading = reader.read([line.written for line in sent.lines], reader.formations)
    faults = errors(reader.check(reading, reader.formations, name))
    assert all(fault.source.file == name and fault.fix for fault in faults)
    settled, _ = reader.settle(reading.orders, faults)
    assert legal(reader, written(map(str, settled))) == settled
