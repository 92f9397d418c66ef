"""A flat list of units as an order of battle."""

from fieldpost.core.view import Fate, Note, Unit, View
from fieldpost.publish.pages.forces import histories
from fieldpost.publish.pages.reader import Side

RED = Side("red", "Red", 0)


def view(turn, at, lost, fates=()):
    units = [
        Unit("corps", "red", None, "Corps", losses=lost),
        Unit("div", "red", at, "Division", parent="corps", losses=lost),
        Unit("rgt", "red", at, "Regiment", parent="div", losses=lost),
        Unit("bn", "red", at, "Battalion", parent="rgt", losses=lost),
        Unit("late", "red", None, "Reserve"),
        Unit("guard", "red", None, "Guard", parent="late"),
        Unit("foe", "blue", "B2", "Enemy", losses=99),
    ]
    return View("red", turn, f"Day {turn}", units, {}, {}, {}, fates=list(fates))


def test_a_corps_is_a_heading_and_its_divisions_have_lines_and_losses_of_their_own():
    army = histories([view(0, "A1", 40)], RED)
    assert [
        (each.head.id, each.rank, [(depth, unit.id) for depth, unit in each.members])
        for each in army.formations
    ] == [
        ("corps", "command", []),
        ("div", "subordinate", [(0, "rgt"), (1, "bn")]),
        ("late", "", [(0, "guard")]),
    ]
    assert [unit.id for unit in army.losses] == ["div"]


def test_a_unit_s_history_has_the_turns_in_which_something_befell_it():
    order = Fate("div", "stand", Note("It stood."))
    views = [view(0, "A1", 0), view(1, "A2", 0), view(2, "A2", 0), view(3, "A2", 0, [order])]
    entries = histories([*views, view(4, "A2", 1500)], RED).entries
    assert [(turn, words) for turn, words, _ in entries["div"]] == [
        (0, "A1"),
        (1, "A2"),
        (3, "A2"),
        (4, "A2 · lost 1,500"),
    ]
    assert [entry.turn for entry in entries["bn"]] == [0, 4]
    assert "foe" not in entries
