"""A former commander's orders and messages, in the hands of those who follow him."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from ruamel.yaml import YAML

from support.gm import GETTYSBURG, at
from support.post import DEFEND

KEEP = "rollback --to 0 --why 'A slip' --keep-orders"


@pytest.fixture
def union(start):
    """`union(commanders)` gives a Gettysburg campaign in which the Union has these."""

    def listing(commanders):
        gm = start(GETTYSBURG)
        gm.edit("campaign.yaml", "name: Union", f"name: Union, commanders: {{{commanders}}}")
        return gm

    return listing


def an_hour_later():
    return at((datetime.now(UTC) + timedelta(hours=1)).isoformat())


def ran(gm, side="union"):
    """Resolve, and give the side's orders and the formations that got the default."""
    gm("resolve --now")
    inputs = YAML(typ="safe").load(gm.read("turns/001/inputs.yaml"))["sides"][side]
    return inputs["orders"], [each["formation"] for each in inputs["defaulted"]]


def addressees(gm, turn):
    rulings = YAML(typ="safe").load(gm.read(f"turns/{turn:03}/rulings.yaml"))
    return [message["to"] for message in rulings["messages"]]


def test_a_line_at_fault_strikes_no_other_when_the_file_changes_hands(union):
    gm = union("cav: [Tidball, Wadsworth]")
    gm("submit union - --part cav --anyway", "Wadsworth H6-H7\nXyzzy L9-K9\n")
    played = ran(gm)
    gm("replace union cav zoe")
    gm(KEEP)

    assert ran(gm) == played and gm.unit("Wadsworth")["at"] == "H7"


def test_a_line_at_fault_strikes_no_order_that_it_is_added_to(start):
    gm = start(GETTYSBURG)
    gm("submit union -", "Wadsworth H6-H7\n")
    gm("submit union - --add --anyway", "Tidball L9-K9\nXyzzy L9-K9\nPlugh L9-K9\n")

    assert sorted(ran(gm)[0]) == ["Tidball L9-K9", "Wadsworth H6-H7"]


@pytest.mark.parametrize(
    ("when", "owner", "ends"),
    [("rollback", "inf", "L10"), ("rollback", "cav", "K9"), ("deadline", "inf", "L10")],
)
def test_an_order_that_was_overruled_stays_so_when_two_commands_become_one(
    union, when, owner, ends
):
    lists = {
        "cav": "cav: [Tidball], inf: [Wadsworth]",
        "inf": "cav: [], inf: [Wadsworth, Tidball]",
    }
    gm = union(lists["cav"])
    gm("open --minutes 10")
    gm("submit union - --part cav", "Tidball L9-K9\n")
    gm.edit("campaign.yaml", lists["cav"], lists["inf"])
    gm("submit union - --part inf", "Wadsworth H6-H7\nTidball L9-L10\n")
    gm.edit("campaign.yaml", lists["inf"], lists[owner])
    with an_hour_later():
        if when == "rollback":
            gm("resolve --now")
        gm("replace union cav inf")
        if when == "rollback":
            gm(KEEP)

        assert sorted(ran(gm)[0]) == [f"Tidball L9-{ends}", "Wadsworth H6-H7"]


def test_orders_that_yielded_to_accepted_ones_still_do_in_the_same_file(start):
    gm = start("konrad")
    gm.edit("campaign.yaml", "name: Axis", "name: Axis\n    commanders: {tom: [3SS], ann: [5SS]}")
    form = re.sub("(?m)^SSPzG5:.*", "SSPzG5: MOB-E-NE-FORW", gm("form axis --part tom"))
    gm("submit axis -", f"{form}attach sPz503 to SSPzG5\n")
    gm("submit axis - --anyway", gm("form axis --part ann") + "attach sPz503 to SSPzG9\n")
    played = ran(gm, "axis")
    gm("replace axis ann tom")
    gm(KEEP)

    assert ran(gm, "axis") == played
    assert "attach sPz503 to SSPzG5" in played[0] and "5SS" in played[1]


@pytest.mark.parametrize(
    ("instead", "files"),
    [
        ("zoe: [Buford, Meade], inf: [Wadsworth, Tidball]", ["union-inf", "union-zoe", "union"]),
        ("inf: [Wadsworth]", ["union-inf", "union"]),
    ],
    ids=["divided", "to nobody"],
)
def test_a_kept_turn_shares_played_orders_out_among_the_present_owners(union, instead, files):
    listed = "cav: [Tidball, Buford, Meade], inf: [Wadsworth]"
    gm = union(listed)
    gm("submit union - --part cav", "Tidball L9-K9\nBuford L8-K8\nMeade with Buford\n")
    gm("submit union - --part inf", "Wadsworth H6-H7\n")
    gm("submit union -", "Tidball L9-L10\n")
    played = ran(gm)
    gm.edit("campaign.yaml", listed, instead)
    gm(KEEP)

    assert {file.stem for file in (gm.folder / "turns/001/orders").iterdir()} == set(files)
    assert ran(gm) == played and "Tidball L9-K9" in played[0] and len(played[0]) == 4


def test_orders_stand_past_a_deadline_at_which_the_turn_waits_for_nobody(club):
    club.set("when_late: resolve")
    club("open --minutes 10")
    club("submit soviet - --part ann", DEFEND)
    with an_hour_later():
        assert "those of ann stand" in club("replace soviet ann cy")
        assert "turn 1 is resolved" in club("resolve")

    assert "GR217: DEF-W-FORW" in club.read("turns/001/inputs.yaml")


def test_messages_follow_a_command_into_a_kept_turn_and_a_prepared_one(club):
    messages = (
        "messages:\n  - {to: soviet/ann, text: One}\n  - {to: [soviet/bo, axis], text: Two}\n"
    )
    club.write("turns/001/rulings.yaml", messages)
    club.write("turns/003/rulings.yaml", "messages: [{to: [soviet/ann], text: Three}]\n")
    club("resolve --now")
    club("replace soviet ann cy")
    club("replace soviet cy di")
    club.edit("campaign.yaml", "\n      bo: [52RD]", "")
    club(KEEP)

    assert addressees(club, 1) == ["soviet/di", ["umpire", "axis"]]
    assert addressees(club, 3) == [["soviet/di"]]
    assert "turn 1 is resolved" in club("resolve --now")
