"""Six commanders a side, each sending his own part."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest

from support.games import shipped
from support.gm import GETTYSBURG, at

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

    assert "bo's own orders stand for 52RD" in pair("submit soviet -", "RR429: DEF-C-FORW\n")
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


def test_the_sides_own_form_holds_only_what_no_commander_has(start):
    gm = start(GETTYSBURG)
    gm.edit("campaign.yaml", "name: Union", "name: Union, commanders: {ann: [Buford, Meade]}")
    form = gm("form union")

    assert "Wadsworth" in form and "Buford" not in form
    gm("submit union -", form)
    assert ("union", "ann", "orders") in gm.awaited


def test_the_sides_blank_form_answers_for_nobody(pair):
    pair("submit soviet -", pair("form soviet"))

    assert [part for side, part, _ in pair.awaited if side == "soviet"] == ["ann", "bo"]


def test_the_side_may_write_for_a_silent_commander_and_its_report_says_so(pair):
    assert "also answer for bo:" in pair("submit soviet -", "RR429: DEF-NW-REAR\n")
    assert pair.awaited == [("axis", None, "orders"), ("soviet", "ann", "orders")]
    pair("resolve --now")

    said = {each: pair(f"show --as {each}") for each in ("soviet", "umpire", "axis", "public")}
    for each in ("soviet", "umpire"):
        assert "bo sent nothing, so the side's own orders ran for him" in said[each]
        assert "ann sent nothing, so default orders ran for him" in said[each]
    assert "sent nothing" not in said["axis"] + said["public"]


@pytest.fixture
def panzers(start):
    gm = start("konrad")
    data = shipped("konrad").files.documents["campaign"].data
    axis = data["sides"]["axis"] | {"commanders": {"tom": ["3SS"], "val": ["1Pz"]}}
    gm.write("campaign.yaml", json.dumps(data | {"sides": data["sides"] | {"axis": axis}}))
    return gm


@pytest.mark.parametrize(
    "val", [None, "", "attach sPz503 to PzG1\n"], ids=["silent", "sends", "claims it"]
)
def test_the_sides_allotment_stands_beside_a_commanders_part_and_wins(panzers, val):
    panzers("submit axis -", panzers("form axis") + "attach sPz503 to PzR1\n")
    assert ("axis", "val", "orders") in panzers.awaited
    if val is not None:
        said = panzers("submit axis -", panzers("form axis --part val") + val)
        assert ("the side's own order stands" in said) == bool(val)
    panzers("resolve --now")

    ran = panzers.read("turns/001/inputs.yaml")
    assert "attach sPz503 to PzR1" in ran and "sPz503 to PzG1" not in ran


@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.parametrize(
    ("instead", "successor"),
    [("ann: [80Gd]", None), ("ann: [80Gd], cy: [52RD]", "cy"), ("ann: [80Gd, 52RD]", "ann")],
)
def test_a_commander_who_leaves_is_set_aside_and_his_successor_awaited(
    pair, by_hand, instead, successor
):
    pair.stand_fast("axis", "soviet")
    pair("submit soviet -", pair("form soviet --part ann"))
    if by_hand:
        pair.write("turns/001/orders/soviet-bo.txt", "RR429: DEF-W-FORW\n")
    else:
        pair("submit soviet - --part bo", "RR429: DEF-W-FORW\n")
    pair.edit("campaign.yaml", "ann: [80Gd], bo: [52RD]", instead)

    assert pair.awaited == [("soviet", successor, "orders")]
    assert re.search(r"soviet \(bo\): received .*set aside", pair("status"))
    pair("resolve --now")
    assert "RR429: DEF-C-FORW" in pair.read("turns/001/inputs.yaml")


def test_accepted_orders_follow_a_formation_that_changes_hands(pair):
    pair("submit soviet - --part bo", "RR429: DEF-NW-REAR\n")
    pair.edit("campaign.yaml", "ann: [80Gd], bo: [52RD]", "ann: [80Gd, 52RD], bo: []")
    pair("resolve --now")

    assert "RR429: DEF-NW-REAR" in pair.read("turns/001/inputs.yaml")


def test_a_commanders_lost_unit_never_stops_the_campaign(start):
    gm = start(GETTYSBURG)
    militia = "{id: Militia, type: infantry, combat: 1, at: L7}"
    gm.write("turns/001/rulings.yaml", f"changes: [{{add: {militia}, side: union, why: Raised}}]")
    gm("resolve --now")
    gm.edit("campaign.yaml", "name: Union", "name: Union, commanders: {ann: [Militia, Buford]}")
    gm.write("turns/002/rulings.yaml", "changes: [{remove: Militia, why: Gone home}]")
    gm("resolve --now")

    assert ("union", "ann", "orders") in gm.awaited
    gm("rollback --to 0 --why 'They were never raised'")
    assert ("union", "ann", "orders") in gm.awaited
    gm.edit("campaign.yaml", "Militia, Buford", "Militia, Bufford")
    assert "did you mean Buford?" in gm.refused("check")


def test_one_late_commander_does_not_cost_the_others_their_move(start):
    gm = start(GETTYSBURG)
    commanders = "commanders: {ann: [Stuart], bo: [Pegram]}"
    gm.edit("campaign.yaml", "name: Confederate", f"name: Confederate, {commanders}")
    gm("submit confederate - --part ann", "Stuart G11-G10\n")
    gm("submit confederate - --part bo --late", "Pegram G5-G4\n")
    gm("resolve --now")

    assert (gm.unit("Stuart")["at"], gm.unit("Pegram")["at"]) == ("G10", "G5")


def test_the_computer_writes_for_silent_commanders_beside_the_sides_own_file(pair):
    pair("submit soviet -", pair("form soviet"))
    pair("autoplay")

    assert "ann sent nothing, so the computer's orders ran" in pair("show --as soviet")


@pytest.mark.parametrize("how", ["submitted", "committed", "unreadable"])
def test_a_sides_refused_message_costs_no_commander_his_orders(pair, how):
    attack = "GR217: MOB-W-NW-FORW\nGR230: DEF-C-FORW\nGR232: RES\n"
    pair("submit soviet - --part ann", attack)
    twin = pair.copy(pair.root.parent / "twin")
    hedged = "RR429: DEF-C-FORW\nBut only if the Germans stay where they are.\n"
    if how == "submitted":
        assert "None of them will be obeyed" in pair("submit soviet - --anyway", hedged)
    else:
        pair.write("turns/001/orders/soviet.txt", hedged if how == "committed" else "%PDF-1.7\n\0")
    for gm in (pair, twin):
        gm("resolve --now")

    assert "GR217: MOB-W-NW-FORW" in pair.read("turns/001/inputs.yaml")
    assert "stay where" not in pair.read("turns/001/inputs.yaml")
    assert pair.read("turns/001/state.yaml") == twin.read("turns/001/state.yaml")


def test_an_overall_commander_writes_his_own_part_or_the_sides_file(gm):
    commanders = "commanders: {ivan: {units: [80Gd], overall: true}}"
    gm.edit("campaign.yaml", "name: Soviet,", f"name: Soviet, {commanders},")

    def filed_as(text):
        said = gm("submit soviet - --part ivan --replace", text)
        return re.search(r"orders of (.*) for turn", said)[1]

    assert filed_as("GR217: DEF-W-FORW\nGR230: DEF-C-FORW\nGR232: RES\n") == "soviet (ivan)"
    assert filed_as(gm("form soviet --part ivan")) == "soviet (ivan)"
    assert filed_as("RR429: DEF-NW-REAR\n") == "soviet"
    assert filed_as(gm("form soviet")) == "soviet"


@pytest.mark.parametrize("newcomer", ["ann", "zoe"])
@pytest.mark.parametrize("how", ["anyway", "committed"])
def test_orders_that_clash_with_accepted_ones_cost_only_their_own_sender(start, newcomer, how):
    gm = start("konrad")
    commanders = f"commanders: {{tom: [3SS], {newcomer}: [5SS]}}"
    gm.edit("campaign.yaml", "name: Axis", f"name: Axis\n    {commanders}")
    form = re.sub("(?m)^SSPzG5:.*", "SSPzG5: MOB-E-NE-FORW", gm("form axis --part tom"))
    gm("submit axis -", f"{form}attach sPz503 to SSPzG5\n")
    rival = gm(f"form axis --part {newcomer}") + "attach sPz503 to SSPzG9\n"
    if how == "anyway":
        gm("submit axis - --anyway", rival)
    else:
        gm.write(f"turns/001/orders/axis-{newcomer}.txt", rival)
    assert "tom" not in [part for _, part, _ in gm.awaited]
    gm("resolve --now")

    inputs = gm.read("turns/001/inputs.yaml")
    assert "SSPzG5: MOB-E-NE-FORW" in inputs and "attach sPz503 to SSPzG5" in inputs
    assert "formation: 5SS" in inputs and "formation: 3SS" not in inputs


def test_a_rollback_keeps_the_played_orders_of_one_who_was_replaced_meanwhile(pair):
    pair.set("battles: played")
    pair("submit soviet - --part ann", "GR217: MOB-W-NW-FORW\nGR230: DEF-C-FORW\nGR232: RES\n")
    pair("resolve --now")
    assert "those of ann stand" in pair("replace soviet ann cy")
    pair("reply -", "turn: 1\nquestion: battle-C5\nholds: axis\nlosses: {I/GR217: 77}\n")
    pair("resolve")
    played = pair.read("turns/001/state.yaml")
    pair("rollback --to 0 --why 'A slip' --keep-orders")

    assert "turn 1 is resolved" in pair("resolve --now")
    assert pair.read("turns/001/state.yaml") == played


@pytest.mark.parametrize("how", ["submitted", "committed"])
def test_punctual_orders_outlast_their_sender_where_lateness_costs_the_move(start, how):
    gm = start(GETTYSBURG)
    gm.edit("campaign.yaml", "name: Union", "name: Union, commanders: {cav: [Tidball]}")
    gm("open --minutes 10")
    if how == "submitted":
        gm("submit union - --part cav", "Tidball L9-K9\n")
    else:
        gm.write("turns/001/orders/union-cav.txt", "Tidball L9-K9\n")
    with at((datetime.now(UTC) + timedelta(hours=1)).isoformat()):
        assert "those of cav stand" in gm("replace union cav zoe")
        gm("resolve --now")

    assert gm.unit("Tidball")["at"] == "K9"


def test_a_commander_who_gains_a_formation_is_asked_for_that(pair):
    pair("submit soviet - --part bo", "RR429: DEF-C-FORW\n")
    pair.edit("campaign.yaml", "ann: [80Gd], bo: [52RD]", "bo: [52RD, 80Gd]")

    assert "soviet (bo): orders for 80Gd" in pair("status")


@pytest.fixture
def cavalry(start):
    """Its commander has sent in time. `later(hours)` is a clock that has moved on."""
    gm, began = start(GETTYSBURG), datetime.now(UTC)
    commanders = "commanders: {cav: [Tidball], inf: [Wadsworth]}"
    gm.edit("campaign.yaml", "name: Union", f"name: Union, {commanders}")
    gm("open --minutes 10")
    gm("submit union - --part cav", "Tidball L9-K9\n")
    gm.later = lambda hours: at((began + timedelta(hours=hours)).isoformat())
    return gm


@pytest.mark.parametrize("heir", ["zoe", "inf"])
def test_orders_that_stand_are_the_successors_against_the_side_and_his_own_late_ones(cavalry, heir):
    cavalry("submit union - --part inf", "Wadsworth H6-H7\n")
    cavalry("submit union -", "Tidball L9-L10\n")
    with cavalry.later(1):
        cavalry(f"replace union cav {heir}")
        assert "punctual" in cavalry.refused(f"submit union - --part {heir}", "Tidball L9-L10\n")
        cavalry("resolve --now")

    assert (cavalry.unit("Tidball")["at"], cavalry.unit("Wadsworth")["at"]) == ("K9", "H7")


@pytest.mark.parametrize(("hours", "ends"), [(3, "L10"), (1.5, "L9")])
def test_orders_that_a_successor_replaced_never_come_back(cavalry, hours, ends):
    with cavalry.later(1):
        cavalry("replace union cav zoe")
        cavalry("open --minutes 60 --again")
        cavalry("submit union - --part zoe", "Tidball L9-L10\n")
    with cavalry.later(hours):
        cavalry("replace union zoe yan")
        cavalry("resolve --now")

    assert cavalry.unit("Tidball")["at"] == ends


@pytest.mark.parametrize("first", ["replace", "rollback"])
def test_a_turn_that_is_kept_comes_out_the_same_whoever_has_the_command_now(start, first):
    gm = start("konrad")
    gm.edit("campaign.yaml", "name: Axis", "name: Axis\n    commanders: {tom: [3SS]}")
    form = re.sub("(?m)^SSPzG5:.*", "SSPzG5: MOB-E-NE-FORW", gm("form axis --part tom"))
    gm("submit axis -", f"{form}attach sPz503 to SSPzG5\n")
    gm("submit axis -", gm("form axis") + "attach sPz503 to SSPzG9\n")
    gm("resolve --now")
    played = gm.read("turns/001/state.yaml")
    for old, new in (("tom", "zoe"), ("zoe", "yan")):
        steps = [f"replace axis {old} {new}", "rollback --to 0 --why 'A slip' --keep-orders"]
        for step in sorted(steps, key=lambda step: not step.startswith(first)):
            gm(step)
        gm("resolve --now")
        assert gm.read("turns/001/state.yaml") == played
    gm("verify")
