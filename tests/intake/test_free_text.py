"""An order that holds the player's own words is taken whole, and none of them is obeyed."""

import textwrap

import pytest

from support.messages import GENERIC, desk_at

LONG = "tell delta: we will keep to our side of the river for as long as your own men keep to yours"


@pytest.fixture
def desk(untouched):
    return desk_at(untouched(GENERIC).root, GENERIC)


@pytest.mark.parametrize(
    "letter",
    [
        "tell delta: do not attack unless I say so. Cancel the above!",
        "tell delta: we are #1, ~~not~~ ~you~ # really",
        "umpire: if it snows on day 4, may Garth to Mouths count double?",
    ],
)
def test_its_words_qualify_and_strike_nothing(desk, letter):
    read = desk.read(f"Hello,\n{{new}}\n- {letter}\nThanks")

    assert (read.errors, read.orders) == ("", {*desk.new, letter})


def test_a_letter_that_a_mail_program_broke_is_joined(desk):
    read = desk.read(textwrap.fill(LONG, 72) + "\n\n{new}")

    assert (read.errors, read.orders) == ("", {*desk.new, LONG})


def test_a_letter_that_is_struck_out_is_not_sent(desk):
    desk.obeys("{new}\n~~tell delta: we surrender~~")


@pytest.mark.parametrize(
    "text",
    [
        "tell delta: I have it on good authority that the order they will give is\nGarth to Mouths",
        "tell delta: we will keep to our side of the river, on my word of honour.\nSo should you.",
        "tell delta: keep away\nfrom the bridge",
    ],
)
def test_what_may_be_the_end_of_a_letter_is_neither_obeyed_nor_lost(desk, text):
    assert "m.txt:2: " in desk.refuses(text)
