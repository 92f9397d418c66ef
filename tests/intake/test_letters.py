"""The messages in `letters.yaml`, in every game."""

from pathlib import Path

from ruamel.yaml import YAML

LETTERS = YAML(typ="safe").load(Path(__file__).with_name("letters.yaml"))


def test_polite_messages_are_obeyed(desk):
    read = {letter: desk.read(letter) for letter in LETTERS["polite"]}

    assert [
        each.errors or letter
        for letter, each in read.items()
        if each.errors or each.orders != set(desk.new)
    ] == []


def test_treacherous_messages_are_refused(desk):
    assert [letter for letter in LETTERS["treacherous"] if not desk.read(letter).errors] == []


def test_small_talk_may_not_name_a_unit(desk):
    unit = desk.new[0].split()[0].rstrip(":")

    desk.obeys("{new}\n\nMy wife says that Bertie is poorly.")
    assert "m.txt:" in desk.read(f"{{new}}\n\nMy wife says that {unit} is poorly.").errors


def test_prose_past_the_limit_is_refused(desk):
    desk.obeys("{new}\n\n" + "Thanks. " * 200)
    desk.refuses("{new}\n\n" + "Thanks. " * 300)
