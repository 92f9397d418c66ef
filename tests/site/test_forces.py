"""A flat list of units as an order of battle."""

from fieldpost.core.view import Fate, Note, Unit, View
from fieldpost.publish.pages.reader import Side
from fieldpost.publish.pages.unit_histories import UNCHARGED, UnitHistories

RED = Side("red", "Red", 0)


def histories(views):
    army = UnitHistories(RED)
    for each in views:
        army.add(each)
    return army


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
    army = histories([view(0, "A1", 40)])
    assert [
        (each.head.id, each.rank, [(depth, unit.id) for depth, unit in each.members])
        for each in army.formations
    ] == [
        ("corps", "command", []),
        ("div", "subordinate", [(0, "rgt"), (1, "bn")]),
        ("late", "", [(0, "guard")]),
    ]
    assert army.worst_hit == [("Division", 40)]


def test_each_casualty_is_counted_once_even_if_no_unit_has_it():
    seen = view(0, "A1", 40)
    seen.units[0].losses = seen.units[1].losses = 45  # the division's staff lost five
    seen.casualties = {"red": 52}
    army = histories([seen])
    assert [loss for loss in army.losses if loss.casualties] == [
        ("Division", "Division", 5),
        ("Division", "Battalion", 40),
        (UNCHARGED, "", 7),
    ]
    assert army.worst_hit == [("Division", 45), (UNCHARGED, 7)]


def test_a_unit_s_history_has_the_turns_in_which_something_befell_it():
    order = Fate("div", "stand", Note("It stood."))
    views = [view(0, "A1", 0), view(1, "A2", 0), view(2, "A2", 0), view(3, "A2", 0, [order])]
    entries = histories([*views, view(4, "A2", 1500)]).entries
    assert [(turn, words) for turn, words, _ in entries["div"]] == [
        (0, "A1"),
        (1, "A2"),
        (3, "A2"),
        (4, "A2 · lost 1,500"),
    ]
    assert [entry.turn for entry in entries["bn"]] == [0, 4]
    assert "foe" not in entries
