"""Deadlines, and who is late. Campaigns here are founded at noon on Friday 1 January 2027."""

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
