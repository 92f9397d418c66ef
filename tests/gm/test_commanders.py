"""Six commanders a side, each sending his own part."""

import json
import re

import pytest

from support.games import shipped

PARTS = ("ann", "bo", "cy", "di", "ed", "flo")


@pytest.fixture
def club(start):
    """The shipped Konrad scenario, with each side's formations dealt out among six people."""
    gm, loaded = start("konrad"), shipped("konrad")
    data = loaded.files.documents["campaign"].data
    sides = {}
    for side, entry in data["sides"].items():
        roster = list(loaded.ruleset.roster(loaded.scenario, side))
        sides[side] = entry | {"commanders": {p: roster[n::6] for n, p in enumerate(PARTS)}}
    gm.write("campaign.yaml", json.dumps(data | {"sides": sides}))
    return gm


@pytest.fixture
def pair(gm):
    commanders = "commanders: {ann: [80Gd], bo: [52RD]}"
    gm.edit("campaign.yaml", "name: Soviet,", f"name: Soviet, {commanders},")
    return gm


def test_status_names_each_commander_until_he_has_written(club):
    everyone = [(side, part) for side in ("axis", "soviet") for part in PARTS]
    for sent, (side, part) in enumerate(everyone):
        assert [wait[:2] for wait in club.awaited if wait[1]] == everyone[sent:]
        club(f"submit {side} - --part {part}", club(f"form {side} --part {part}"))

    assert "turn 1 is resolved" in club("resolve")
    assert "defaulted: []" in club.read("turns/001/inputs.yaml")


def test_a_commanders_form_holds_his_units_alone(pair):
    form = pair("form soviet --part bo")

    assert re.findall(r"^(\w+):", form, re.MULTILINE) == ["RR429"]


def test_a_form_says_whose_part_it_is(pair):
    assert "soviet (bo)" in pair("submit soviet -", pair("form soviet --part bo"))
    assert pair.awaited == [("axis", None, "orders"), ("soviet", "ann", "orders")]
    assert "the form of bo, not of ann" in pair.refused(
        "submit soviet - --part ann", pair("form soviet --part bo")
    )


def test_a_commander_cannot_order_anothers_units(pair):
    said = pair.refused("submit soviet - --part bo", "RR429: DEF-C-FORW\nGR217: RES\n")

    assert "-:2: 80Gd is not under this command" in said


def test_a_commanders_own_orders_stand_against_his_sides(pair):
    pair("submit soviet - --part bo", "RR429: DEF-NW-REAR\n")

    assert "bo's own orders stand for 52RD" in pair("submit soviet -", pair("form soviet"))
    pair("resolve --now")
    assert "RR429: DEF-NW-REAR" in pair.read("turns/001/inputs.yaml")


def test_only_the_silent_commanders_units_get_the_default(pair):
    pair("submit soviet - --part bo", "RR429: DEF-NW-REAR\n")
    pair.stand_fast("axis")

    assert "soviet: default orders for 1 formation" in pair("resolve --now")
    assert "RR429: DEF-NW-REAR" in pair.read("turns/001/inputs.yaml")


def test_an_unknown_commander_gets_a_suggestion(pair):
    assert "did you mean ann?" in pair.refused("form soviet --part anne")


def test_a_formation_has_one_commander(pair):
    pair.edit("campaign.yaml", "bo: [52RD]", "bo: [52RD, 80Gd]")

    assert "80Gd is given to both ann and bo" in pair.refused("check")


def test_submit_says_whom_the_sides_own_form_answers_for(pair):
    pair("submit soviet -", pair("form soviet --part bo"))

    assert "also answer for ann:" in pair("submit soviet -", pair("form soviet"))
    assert pair.awaited == [("axis", None, "orders")]
