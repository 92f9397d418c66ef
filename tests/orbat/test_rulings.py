"""The GM's rulings in ORBAT: what they do, and who hears of them."""

import pytest

from fieldpost.core.problems import Refused
from fieldpost.rulesets.orbat.model.events import Activated
from support.orbat_cases import Table

POSITION = {
    "terrain": ["wood 0,50 90,70"],
    "objectives": {"Farm": {"at": [20, 20], "radius": 3}},
    "german": {"units": ["GA team A 45,20", "GR recon 60,20"]},
    "soviet": {"units": ["SA team A 45,100", "STk tank 60.3,100"]},
    "activate": [],
}
EVERYONE = ["public", "german", "soviet", "umpire"]


def ruled(*changes, **more):
    changes = [{**change, "why": "Agreed"} for change in changes]
    return Table.played({**POSITION, "rulings": {"changes": changes, **more}})


def hearers(table):
    return [audience for audience in EVERYONE if table.view(audience).rulings]


@pytest.mark.parametrize(
    ("change", "text"),
    [
        ({"move": "GA", "to": [10, 30]}, "GA is moved to 10,30."),
        ({"move": "GA-4", "to": [10, 30]}, "GA grenadier is moved to 10,30."),
        ({"damage": "GA", "loses": 2}, "GA loses 2 stands."),
        ({"remove": "GR"}, "GR is taken off the table."),
        ({"add": {"id": "G9", "type": "mg", "at": [5, 5]}, "side": "german"}, "G9 arrives at 5,5."),
    ],
)
def test_a_change_to_a_hidden_unit_reaches_only_its_own_side(change, text):
    table, untouched = ruled(change), ruled()
    assert [(ruling.text, ruling.why) for ruling in table.view("german").rulings] == [
        (text, "Agreed")
    ]
    assert table.view("german").units != untouched.view("german").units
    assert table.view("soviet") == untouched.view("soviet")
    assert table.view("public") == untouched.view("public")


def test_a_unit_moved_to_a_named_objective_takes_it():
    table = ruled({"move": "GR", "to": "farm"})
    assert table.stands["GR"].at == (20, 20) and table.state.control == {"Farm": "german"}


def test_damage_counts_as_casualties_and_removal_does_not():
    table = ruled({"damage": "GA", "loses": 9}, {"remove": "STk"})
    assert table.view("umpire").casualties == {"german": 4, "soviet": 0}


def test_an_added_unit_takes_orders_from_the_next_turn():
    table = ruled({"add": {"id": "G9", "type": "recon", "at": [5, 5]}, "side": "german"})
    table.play({"activate": ["G9"], "orders": {"german": ["G9: move 5,20"]}})
    assert table.stands["G9"].at == (5, 20)


def test_control_and_score_are_public():
    table = ruled({"control": "Farm", "side": "soviet"}, {"score": "german", "points": -3})
    assert hearers(table) == EVERYONE
    assert all(table.view(each).score == {"german": -3, "soviet": 1} for each in EVERYONE)


@pytest.mark.parametrize(
    ("detail", "shown"),
    [
        ("position", (None, "Contact", (60, 100), ())),
        ("type", (None, "Reported Tank", (60, 100), ())),
        ("name", ("STk", "STk", (60.3, 100), ())),
        ("full", ("STk", "STk", (60.3, 100), ("V",))),
    ],
)
def test_a_revelation_tells_only_as_much_as_it_says_and_not_to_the_owner(detail, shown):
    table = ruled({"reveal": "STk", "to": "german", "detail": detail})
    view = table.view("german")
    assert [(u.id, u.name, u.at, u.tokens) for u in view.units if u.side == "soviet"] == [shown]
    assert ("STk" in repr(view)) == bool(shown[0])
    assert hearers(table) == ["german", "umpire"]


def test_a_ruling_on_a_unit_that_is_gone_says_so_and_betrays_nothing():
    table = ruled({"remove": "STk"}, {"reveal": "STk", "to": "german"})
    assert table.view("umpire").rulings[-1].text == "Not applied: STk is no longer on the table."
    assert table.view("german") == ruled().view("german")


def test_initiative_changes_who_leads_for_one_turn():
    case = {"campaign": {"activations": 1}, "rulings": {"initiative": "soviet"}}
    table = Table.played(case)
    assert hearers(table) == EVERYONE
    table.play({})
    sides = [event.side for event in table.events if isinstance(event, Activated)]
    assert sides == ["soviet", "german", "german", "soviet"]


@pytest.mark.parametrize(
    ("changes", "more", "said"),
    [
        ([], {"weather": "snow"}, "ORBAT has no weather"),
        ([], {"initiative": "GA"}, "initiative goes to a side"),
        ([{"remove": "STank"}], {}, "did you mean STk?"),
        ([{"move": "GA", "to": [10, 130]}], {}, "10,130 is off the table"),
        ([{"move": "GA", "to": "Frm"}], {}, "did you mean Farm?"),
        ([{"control": "Frm", "side": "german"}], {}, "there is no objective"),
        ([{"damage": "STk", "loses": 1, "vehicles": 1}], {}, "counts losses in stands"),
        ([{"reveal": "STk", "to": "soviet"}], {}, "only be revealed to its enemy"),
        ([{"add": {"id": "SA", "type": "mg", "at": [5, 5]}, "side": "german"}], {}, "the id SA"),
        ([{"add": {"id": "G9", "type": "mg"}, "side": "german"}], {}, "at is missing"),
    ],
)
def test_a_faulty_ruling_is_refused(changes, more, said):
    with pytest.raises(Refused) as refusal:
        ruled(*changes, **more)
    assert said in str(refusal.value) and str(refusal.value).startswith("rulings.yaml:")


def test_rulings_cannot_add_more_units_than_a_side_may_have():
    added = ({"id": f"X{n}", "type": "mg", "at": [5, 5]} for n in range(200))
    with pytest.raises(Refused, match="german passes ORBAT's limit of 200 units a side"):
        ruled(*({"add": unit, "side": "german"} for unit in added))
