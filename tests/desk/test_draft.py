"""A draft's forces, from a spreadsheet."""

import pytest

from fieldpost.core.problems import Refused
from fieldpost.umpire.setup.draft import Draft
from fieldpost.umpire.setup.draft_forces import with_forces
from support.editing import workbook


@pytest.fixture
def blank(tmp_path):
    return Draft.of(tmp_path).contents()


def test_a_sheet_brings_its_sides_and_types_and_one_spelling_of_each(blank):
    taken = with_forces(blank, workbook(), "forces.xlsx")
    assert list(taken["campaign"]["sides"]) == ["northmark", "southmark", "theisles"]
    types = [row["type"] for rows in taken["forces"].values() for row in rows if "type" in row]
    assert types == ["Foot", "Foot", "cavalry"]
    assert taken["rules"]["types"].keys() - blank["rules"]["types"].keys() == {"Foot"}


def test_a_corrected_sheet_leaves_units_where_they_were_put_and_sides_that_hold_ground(blank):
    blank["map"]["places"]["Brill"] = {"held_by": "red"}
    taken = with_forces(blank, workbook(), "forces.xlsx")
    taken["forces"]["southmark"][0]["at"] = "Brill"
    again = with_forces(taken, workbook(), "forces.xlsx")
    assert again["forces"]["southmark"][0]["at"] == "Brill"
    assert list(again["campaign"]["sides"]) == ["red", "northmark", "southmark", "theisles"]


def test_any_name_of_a_side_gives_an_id_that_a_campaign_may_have(blank, tmp_path):
    names = ("Русь", "1st Army", "Umpire", "Draw", "Österreich")
    rows = [("side", "name", "type", "strength", "at")]
    rows += [(side, f"U{n}", "infantry", 5, "Brill") for n, side in enumerate(names)]
    blank["map"]["places"]["Brill"] = {"at": ["5", "5"]}
    draft = Draft.of(tmp_path)
    draft = draft.saved(draft.version, with_forces(blank, workbook(rows), "forces.xlsx"))
    assert draft.problems() == []
    assert [each["name"] for each in draft.contents()["campaign"]["sides"].values()] == [*names]


def test_a_mistake_is_named_by_its_row(blank):
    with pytest.raises(Refused) as refused:
        with_forces(blank, b"side,name,type\nblue,A,foot\nblue,B, the Bold,foot\n", "army.csv")
    assert refused.value.problems[0].source == ("army.csv", 3)
