"""When orders count as received, and that good ones are never lost."""

import re
from email.message import EmailMessage

import pytest

from fieldpost.archive.yaml_reading import load_record
from fieldpost.archive.yaml_writing import dump_record
from fieldpost.cli import turns
from support.gm import GETTYSBURG, at

NOW = "2027-01-05T12:00Z"  # a Tuesday


@pytest.fixture
def gm(start):
    with at(NOW):
        yield start(GETTYSBURG)


def received(gm):
    return {sent["side"]: sent["received"] for sent in gm.status["on_file"]}


def places(gm, *units):
    gm("resolve --now")
    return [gm.unit(unit)["at"] for unit in units]


@pytest.mark.parametrize(
    ("hops", "counts"),
    [
        ([], "2027-01-05T12:00:00+00:00"),
        (
            ["Tue, 5 Jan 2027 10:30:00 +0100", "Thu, 1 Jan 1970 00:00:00 +0000"],
            "2027-01-05T09:30:00+00:00",
        ),
        (["Mon, 1 Jan 2035 10:00:00 +0000"], "2027-01-05T12:00:00+00:00"),
    ],
)
@pytest.mark.parametrize("claimed", ["1 Jan 1970 00:00:00 +0000", "31 Dec 9999 23:59:59 -1200"])
def test_a_mail_counts_from_its_last_server_and_never_from_its_own_date(gm, hops, counts, claimed):
    mail = EmailMessage()
    mail.set_content("Stuart G11-G10\n")
    headers = (
        "".join(f"Received: by mx.example.org; {hop}\n" for hop in hops) + f"Date: {claimed}\n"
    )
    gm(f"submit confederate {gm.inbox('orders.eml', headers.encode() + bytes(mail))}")

    assert received(gm) == {"confederate": counts}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("9:25 PM", "01-04T20:25"),
        ("9:25am", "01-05T08:25"),
        ("Monday, January 4, 2027 9:25 PM", "01-04T20:25"),
        ("Sunday 21:20", "01-03T20:20"),
        ("4 Jan 21:20", "01-04T20:20"),
        ("2027-01-04 21:20", "01-04T20:20"),
        ("2027-01-04T21:20-05:00", "01-05T02:20"),
        ("4 Jan 2027 9:25 pm est", "01-05T02:25"),
        ("4 Jan 2027 21:20 GMT+2", "01-04T19:20"),
        ("21:20 america/new_york", "01-05T02:20"),
        ("Mon, 04 Jan 2027 21:20:00 +0200 (EET)", "01-04T19:20"),
        ("21:20 CET", "01-04T20:20"),
    ],
)
def test_a_time_of_receipt_is_read_as_people_write_it(gm, typed, meant):
    gm.set('deadline: {time: "21:00", zone: Europe/Budapest}')
    gm(f"submit union - --received '{typed}'", "pass")

    assert received(gm) == {"union": f"2027-{meant}:00+00:00"}


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("2027-01-05T12:01Z", "still to come"),
        ("6 Jan 10:00", "still to come"),
        ("01/02/2027 10:00", "either way round"),
        ("21:20 IST", "no time zone"),
        ("21:20 Europe/Atlantis", "no time zone"),
        ("4 January 2027", "is not a time"),
    ],
)
def test_a_doubtful_or_future_time_is_refused(gm, typed, said):
    assert said in gm.refused(f"submit union - --received '{typed}'", "pass")


def test_status_says_when_each_file_counts_as_received(gm):
    gm.set('deadline: {time: "21:00", zone: UTC}')
    gm("submit union - --received 09:15 --late", "pass")
    gm.write("turns/001/orders/confederate.txt", "pass")

    said = gm("status")
    assert "union: received Tue 05 Jan 2027 09:15 UTC, late\n" in said
    assert "confederate: received Tue 05 Jan 2027 12:00 UTC\n" in said


@pytest.fixture
def filed(gm):
    gm("submit confederate - --received 2027-01-05T11:00Z", "Stuart G11-G10\nPegram G5-G4\n")
    return gm


def test_older_orders_replace_newer_ones_only_if_the_gm_says_so(filed):
    command = "submit confederate - --received 2027-01-05T10:00Z"
    older = filed("form confederate") + "Stuart G11-G12\nPegram G5-F5\n"

    assert "older than those on file" in filed.refused(command, older)
    filed(f"{command} --replace", older)
    assert places(filed, "Stuart", "Pegram") == ["G12", "F5"]


@pytest.mark.parametrize(
    ("flag", "form", "ends"),
    [
        ("--add", False, ["G12", "G4"]),
        ("--replace", False, ["G12", "G5"]),
        ("", True, ["G12", "G5"]),
    ],
)
def test_a_postscript_drops_no_orders_unless_it_is_meant_to(filed, flag, form, ends):
    said = filed.refused("submit confederate -", "Stuart G11-G12\n")
    assert "drop the orders for Pegram" in said and "--add" in said

    filed(f"submit confederate - {flag}", filed("form confederate") * form + "Stuart G11-G12\n")
    assert places(filed, "Stuart", "Pegram") == ends
    filed("verify")


def test_an_addition_is_checked_together_with_the_orders_on_file(start):
    gm = start("konrad-two-sectors")
    gm.stand_fast("soviet")

    gm.refused("submit soviet - --replace", "RR429: DEF-NW-REAR\n")
    gm("submit soviet - --add", "RR429: DEF-NW-REAR\n")
    assert "soviet: default" not in gm("resolve --now")
    assert "RR429: DEF-NW-REAR" in gm.read("turns/001/inputs.yaml")


@pytest.mark.parametrize("how", ["", "--replace", "--add", "by hand", "beside it"])
def test_a_late_correction_leaves_the_punctual_orders_standing(filed, how):
    filed("open --minutes 3")
    correction = "Stuart G11-G12\nPegram G5-F5\n"
    with at("2027-01-05T12:10Z"):
        if how == "by hand":
            filed.write("turns/001/orders/confederate.txt", correction)
        elif how == "beside it":
            filed.write("turns/001/orders/confederate.csv", correction)
        else:
            assert "punctual ones stand" in filed.refused(f"submit confederate - {how}", correction)

        assert places(filed, "Stuart", "Pegram") == ["G10", "G4"]


def test_where_lateness_costs_nothing_a_late_correction_is_obeyed(start):
    gm = start("konrad-two-sectors")
    gm.stand_fast("soviet")
    gm("submit soviet - --add --late", "RR429: DEF-NW-REAR\n")

    assert "soviet was late" in gm("resolve --now")
    assert "RR429: DEF-NW-REAR" in gm.read("turns/001/inputs.yaml")


def test_a_correction_after_a_rollback_is_as_late_as_the_orders_were(gm):
    gm("submit confederate - --late", "Stuart G11-G10\n")
    gm("resolve --now")
    gm("rollback --to 0 --why Mistyped --keep-orders")
    gm("submit confederate -", "Stuart G11-G12\n")

    assert places(gm, "Stuart") == ["G11"]


def test_accepted_orders_outlast_a_change_of_the_names_that_they_used(gm):
    gm.edit("forces.yaml", "id: Stuart,", "id: Stuart, name: Jeb's Riders,")
    gm("submit confederate -", "Jeb's Riders G11-G10\n")
    gm.edit("forces.yaml", "Jeb's Riders", "The Cavalry Division")

    assert places(gm, "Stuart") == ["G10"]


def test_a_file_that_an_earlier_release_accepted_is_never_given_defaults(gm):
    gm.edit("forces.yaml", "id: Stuart,", "id: Stuart, name: Jeb's Riders,")
    gm.set("when_late: resolve")
    gm("open --minutes 3")
    gm("submit confederate -", "Jeb's Riders G11-G10\n")
    receipts = load_record(gm.folder / "turns/001/receipts.yaml", "receipts.yaml")
    del receipts["confederate.txt"]["understood"]
    gm.write("turns/001/receipts.yaml", dump_record(receipts))
    gm.edit("forces.yaml", "Jeb's Riders", "The Cavalry Division")

    with at("2027-01-06T03:00Z"):
        assert "orders/confederate.txt:1" in gm("resolve")
        assert gm.status["last_turn"] == 0
        assert "confederate.txt:1: these orders were accepted" in gm.refused("resolve --now")
        gm("submit confederate -", "Stuart G11-G10\n")
        assert places(gm, "Stuart") == ["G10"]


@pytest.mark.parametrize(("again", "is_refused"), [("G11-G12", True), ("G11-G10", False)])
def test_a_form_from_before_a_rollback_is_refused_if_the_position_has_changed(
    gm, again, is_refused
):
    gm("submit confederate -", "Stuart G11-G10\n")
    gm("resolve --now")
    old = {side: gm(f"form {side}") for side in gm.sides}
    gm("rollback --to 0 --why 'The wrong file'")
    gm("submit confederate -", f"Stuart {again}\n")
    gm("resolve --now")

    said = gm.run("submit confederate -", int(is_refused), old["confederate"]).output
    assert ("printed before a rollback" in said) == is_refused
    gm.stand_fast("confederate")
    gm("submit union -", old["union"])  # it has seen no change, and must not learn of one


def test_rollback_says_what_it_set_aside(filed):
    filed("resolve --now")
    filed.stand_fast("union")

    said = filed("rollback --to 0 --why Mistyped")
    assert "Turn 1 is withdrawn" in said
    moved = re.findall(r"Set aside campaign/war/turns/(\S+) as (\S+)", said)
    assert [was for was, _ in moved] == ["001/orders/confederate.txt", "002/orders/union.txt"]
    assert all((filed.root / path).exists() for _, path in moved)


def test_at_a_terminal_resolve_now_asks_before_a_turn_that_nobody_wrote_for(gm, monkeypatch):
    monkeypatch.setattr(turns, "at_a_terminal", lambda: True)

    assert "Nobody has sent anything for turn 1" in gm.refused("resolve --now", "n\n")
    assert "turn 1 is resolved" in gm("resolve --now", "y\n")
    gm.stand_fast("union")
    assert "Nobody" not in gm("resolve --now")
