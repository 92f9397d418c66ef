"""Deadlines, and who is late. Campaigns here are founded at noon on Friday 1 January 2027."""

import shutil
from datetime import datetime
from email.message import EmailMessage

import pytest

from fieldpost.core.settings import Deadline
from fieldpost.umpire.campaign.deadlines import next_slot
from support.gm import GETTYSBURG, at

NIGHTLY = 'deadline: {time: "21:00", zone: Europe/Budapest}'


@pytest.fixture
def nightly(gm):
    with at("2027-01-01T12:00Z"):
        gm.set(NIGHTLY)
    return gm


def by_submit(gm, side, time):
    with at(time):
        gm.stand_fast(side)


def by_stated_time(gm, side, time):
    with at("2027-01-01T23:30+01:00"):
        gm.stand_fast(side, options=f"--received {time[11:16]}")


def by_commit(gm, side, time):
    with at(time):
        gm.write(f"turns/001/orders/{side}.txt", gm(f"form {side}"))


def by_mail(gm, side, time):
    mail = EmailMessage()
    mail["Received"] = f"by mx.example.org; {datetime.fromisoformat(time):%a, %d %b %Y %T %z}"
    with at("2027-01-01T23:30+01:00"):
        mail.set_content(gm(f"form {side}"))
        gm(f"submit {side} {gm.inbox('orders.eml', bytes(mail))}")


@pytest.mark.parametrize("send", [by_submit, by_stated_time, by_commit, by_mail])
def test_lateness_goes_by_receipt_even_when_the_job_runs_at_three(nightly, send):
    send(nightly, "axis", "2027-01-01T20:55+01:00")
    send(nightly, "soviet", "2027-01-01T21:20+01:00")

    with at("2027-01-02T03:00+01:00"):
        said = nightly("resolve")

    assert "soviet was late" in said and "axis was late" not in said


def test_a_turn_waits_for_its_deadline_although_all_orders_are_in(nightly):
    with at("2027-01-01T20:00+01:00"):
        nightly.stand_fast()
        assert "the deadline, Fri 01 Jan 2027 21:00 CET" in nightly("resolve")
        assert nightly.status["deadline"] == "2027-01-01T20:00:00+00:00"
    with at("2027-01-01T21:01+01:00"):
        assert "turn 1 is resolved" in nightly("resolve")
        assert nightly.status["deadline"] == "2027-01-02T20:00:00+00:00"


def test_a_passed_deadline_still_waits_for_missing_orders(nightly):
    with at("2027-01-09T03:00Z"):
        assert "waits for" in nightly("resolve")
        assert "deadline passed" in nightly("status")


def test_when_late_resolve_goes_on_by_one_turn_however_long_the_job_was_away(nightly):
    with at("2027-01-01T12:00Z"):
        nightly.set("when_late: resolve")
    with at("2027-01-09T03:00Z"):
        nightly("build")
        nightly("resolve")
        assert nightly.status["open_turn"] == 2


@pytest.mark.parametrize(
    ("rule", "after", "slot"),
    [
        ({"time": "21:00"}, "2027-03-27T12:00Z", "2027-03-27T20:00Z"),
        ({"time": "21:00"}, "2027-03-27T20:00Z", "2027-03-28T19:00Z"),
        ({"time": "21:00"}, "2027-10-30T19:00Z", "2027-10-31T20:00Z"),
        ({"time": "02:30"}, "2027-03-27T12:00Z", "2027-03-28T01:30Z"),
        ({"time": "02:30"}, "2027-10-30T12:00Z", "2027-10-31T00:30Z"),
        ({"time": "02:30"}, "2027-10-31T00:30Z", "2027-11-01T01:30Z"),
        ({"time": "21:00", "days": ["mon", "Thursday"]}, "2027-03-25T20:00Z", "2027-03-29T19:00Z"),
        ({"time": "00:30", "days": ["mon"]}, "2027-01-03T12:00Z", "2027-01-03T23:30Z"),
    ],
)
def test_a_deadline_keeps_its_local_time_across_daylight_saving(rule, after, slot):
    rule = Deadline(zone="Europe/Budapest", **rule)

    assert next_slot(rule, datetime.fromisoformat(after)) == datetime.fromisoformat(slot)


def test_one_turns_deadline_can_be_moved(nightly):
    with at("2027-01-01T15:00Z"):
        nightly("open --until '2027-01-03 18:00'")
    with at("2027-01-03T17:30+01:00"):
        nightly.stand_fast()
    with at("2027-01-04T03:00Z"):
        assert "late" not in nightly("resolve")
        assert nightly.status["deadline"] == "2027-01-04T20:00:00+00:00"


def test_in_a_classroom_a_side_that_misses_the_three_minutes_does_not_move(start):
    gm = start(GETTYSBURG)
    with at("2027-01-04T10:00:00Z"):
        gm("open --minutes 3")
    with at("2027-01-04T10:02:50Z"):
        gm("submit confederate -", "Stuart G11-G10\n")
    with at("2027-01-04T10:03:10Z"):
        assert "They are late" in gm("submit union -", "Tidball L9-K9\n")
        gm("resolve")

    assert (gm.unit("Stuart")["at"], gm.unit("Tidball")["at"]) == ("G10", "L9")


def test_a_time_that_cannot_be_read_is_refused(nightly):
    said = nightly.refused(f"submit axis {nightly.sample('axis')} --received teatime")

    assert '"teatime" is not a time' in said


def test_a_deadline_cannot_be_moved_into_the_past(nightly):
    with at("2027-01-01T15:00Z"):
        assert "has passed" in nightly.refused("open --until '2026-01-03 18:00'")


def test_turns_resolved_early_do_not_push_the_deadline_out(nightly):
    with at("2027-01-01T13:00Z"):
        nightly("autoplay --turns 3")
        assert nightly.status["deadline"] == "2027-01-01T20:00:00+00:00"


MONDAY, THURSDAY = "2027-01-04T21:00:00+00:00", "2027-01-07T21:00:00+00:00"
WEEKLY = 'deadline:\n  time: "21:00"\n  zone: UTC\n  days:\n    - mon'


@pytest.fixture(params=["save", "git commit"])
def weekly(start, request):
    """Orders are due on Mondays. `weekly.change` edits `campaign.yaml`, in either way."""
    gm = start(GETTYSBURG)

    def change(moment, old, new):
        with at(moment):
            gm.edit("campaign.yaml", old, new, commit=request.param != "save")
            gm("save")

    gm.change = change
    change("2027-01-01T13:00Z", "sides:", f"{WEEKLY}\nsides:")
    return gm


def due(gm, moment):
    with at(moment):
        return gm.status["deadline"]


@pytest.mark.parametrize("moment", ["2027-01-04T20:30Z", "2027-01-05T09:00Z"])
def test_no_edit_that_leaves_the_rule_alone_moves_the_deadline(weekly, moment):
    for old, new in [
        ("deadline:", "deadline:  # agreed at the club"),
        ("title: Crossroads", 'title: "Three days: Gettysburg"'),
        ("zone: UTC\n  days:\n    - mon", "days: [Monday]\n  zone: UTC\n  notice_hours: 3"),
    ]:
        weekly.change(moment, old, new)
        assert due(weekly, moment) == MONDAY


def test_a_new_weekday_never_puts_the_deadline_in_the_past(weekly):
    weekly.change("2027-01-03T10:00Z", "- mon", "- mon\n    - sat\nwhen_late: resolve")

    assert due(weekly, "2027-01-03T11:00Z") == MONDAY
    with at("2027-01-03T11:00Z"):
        assert "waits for" in weekly("resolve")


def test_a_changed_rule_gives_its_notice_from_the_change(weekly):
    weekly.change("2027-01-03T19:00Z", "- mon", "- sun\n    - thu")

    assert due(weekly, "2027-01-03T19:05Z") == due(weekly, "2027-01-20T12:00Z") == THURSDAY


def test_a_deadline_that_has_passed_moves_only_with_open(weekly):
    weekly.change("2027-01-05T09:00Z", "- mon", "- thu")
    assert due(weekly, "2027-01-05T10:00Z") == MONDAY

    with at("2027-01-05T10:00Z"):
        weekly("open --until 'Wednesday 9 pm'")
        assert weekly.status["deadline"] == "2027-01-06T21:00:00+00:00"
        weekly("resolve --now")
        assert weekly.status["deadline"] == THURSDAY


def test_a_mistyped_rule_that_is_put_back_moves_nothing(weekly):
    with at("2027-01-04T20:00Z"):
        weekly.edit("campaign.yaml", "- mon", "- mun")
        weekly.edit("campaign.yaml", "- mun", "- mon")

    assert due(weekly, "2027-01-04T20:10Z") == MONDAY


@pytest.mark.parametrize("with_git", [True, False])
def test_renaming_the_folder_keeps_the_deadline_the_times_and_the_forms(weekly, with_git):
    with at("2027-01-02T10:00Z"):
        form = weekly("form union") + "Tidball L9-K9\n"
        weekly.write("turns/001/orders/union.txt", form)
    with at("2027-01-05T10:00Z"):
        weekly.write("turns/001/orders/confederate.txt", "Stuart G11-G10\n")
    with at("2027-01-06T10:00Z"):
        weekly.folder = weekly.folder.rename(weekly.folder.with_name("july"))
        weekly.commit() if with_git else weekly("save")

        assert weekly.json("status")["july"]["deadline"] == MONDAY
        said = weekly("resolve")
    assert "confederate was late" in said and "union was late" not in said
    assert (weekly.unit("Stuart")["at"], weekly.unit("Tidball")["at"]) == ("G11", "K9")


def test_a_copy_without_git_keeps_a_stored_deadline_and_invents_none(weekly):
    with at("2027-01-02T10:00Z"):
        weekly.stand_fast("union")
    shutil.rmtree(weekly.root / ".git")
    assert due(weekly, "2027-01-06T10:00Z") == MONDAY

    weekly.edit("campaign.yaml", "- mon", "- thu", commit=False)
    assert due(weekly, "2027-01-06T10:00Z") is None
    assert "git history" in weekly("status")

    weekly.edit("campaign.yaml", "- thu", "- mon", commit=False)
    with at("2027-01-06T10:00Z"):
        weekly.git("init")
        weekly.commit()
    assert due(weekly, "2027-01-06T11:00Z") == MONDAY
