"""Collecting from a real Dovecot."""

from datetime import UTC, datetime, timedelta

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.handlers import Sink

from fieldpost.post import mailbox
from support.github import GitHub
from support.gm import at
from support.mail import PASSWORD, free_port, letter
from support.post import ATTACK, DEFEND, HOLD, Player, fates, on_file

ANN, STRANGER = "ann@example.org", "someone@example.net"


@pytest.fixture
def club(club, office):
    club.set(office.settings())
    return club


@pytest.fixture
def ann(club):
    return Player(club, "soviet/ann")


def test_mail_is_collected_once_wherever_the_gm_has_read_or_moved_it(club, office, ann):
    office.deliver(letter(ANN, f"Here you are:\n\n{ann.seal(ATTACK)}"))
    office.deliver(letter(STRANGER, Player(club, "soviet/bo").seal(HOLD)))
    office.deliver(letter(STRANGER, "Cheap watches"))
    with office.mail_program() as program:
        program.select_folder("INBOX")
        program.fetch([1], ["BODY[]"])
        program.move([2], "Spam")

    assert [fate for fate, _ in fates(club.json("collect"))] == ["filed", "filed", "ignored"]
    assert sorted(on_file(club)) == ["soviet-ann.txt", "soviet-bo.txt"]
    before = club.snapshot()
    assert fates(club.json("collect")) == [] and club.snapshot() == before
    with office.mail_program() as program:
        program.select_folder("INBOX", readonly=True)
        assert (program.search("ALL"), program.search("UNSEEN")) == ([1, 3], [3])


def test_the_turn_waits_for_the_mailbox_and_goes_by_its_clock(club, office, ann):
    club.set("when_late: resolve")
    with at("2027-01-02T12:00Z"):
        club("open --minutes 60")
        club("collect")
    came = datetime(2027, 1, 2, 12, 59, tzinfo=UTC)
    office.deliver(letter(ANN, ann.seal(ATTACK), Date="Fri, 1 Jan 2027 08:00 +0000"), came)

    with at("2027-01-02T15:00Z"):
        assert "the mailbox to be read" in club("resolve") and not club.status["due"]
        club("collect")
        assert "turn 1 is resolved" in club("resolve")
    assert came.isoformat() in club.read("turns/001/inputs.yaml")
    assert "MOB-W-NW-FORW" in club.read("turns/001/inputs.yaml")


def test_an_empty_mailbox_lets_an_overdue_turn_go_and_an_unreadable_one_does_not(club, monkeypatch):
    club.set("when_late: resolve")
    with at("2027-01-02T12:00Z"):
        club("open --minutes 60")
    with at("2027-01-02T15:00Z"):
        with monkeypatch.context() as patch:
            patch.setenv("FIELDPOST_MAIL_PASSWORD", "wrong")
            assert "refused the password" in club.refused("advance")
            assert "refused the password" in club.refused("collect")
        assert "turn 1 is resolved" in club("advance --daytime")


def test_a_flood_is_counted_unfetched_and_crowds_nobody_out(club, office, ann, monkeypatch):
    fetched, fetch = [], mailbox.MailboxReader._fetch
    monkeypatch.setattr(
        mailbox.MailboxReader,
        "_fetch",
        lambda self, uids: fetched.extend(uids) or fetch(self, uids),
    )
    junk = bytes(letter(STRANGER, "Cheap watches"))
    office.deliver(letter(STRANGER, ann.seal(ATTACK)))
    for _ in range(mailbox.FLOOD):
        office.deliver(junk)
    office.deliver(letter(ANN, DEFEND))
    collected = club.json("collect")

    assert [len(collected[fate]) for fate in ("filed", "held", "ignored")] == [1, 1, mailbox.FLOOD]
    assert len(fetched) == 2 and len(club.read("post/mailbox.yaml")) < 300


def test_an_oversized_mail_gives_up_its_envelope_and_nothing_more(club, office, ann):
    for text in (ann.seal(ATTACK), "Holiday pictures"):
        mail = letter(STRANGER, text)
        mail.add_attachment(bytes(4_000_000), "image", "jpeg", filename="map.jpg")
        office.deliver(mail)

    assert [fate for fate, _ in fates(club.json("collect"))] == ["filed", "ignored"]


def test_an_out_of_office_reply_is_not_held(club, office):
    office.deliver(letter(ANN, "I am away until Monday.", Auto_Submitted="auto-replied"))

    assert club.json("collect")["held"] == []


def test_a_mailbox_that_is_numbered_anew_is_read_again_and_files_nothing_twice(club, office, ann):
    office.deliver(letter(ANN, ann.seal(ATTACK)))
    club("collect")
    office.deliver(letter(ANN, ann.seal(DEFEND)))
    state = club.read("post/mailbox.yaml").partition("folders:")[0]
    club.write("post/mailbox.yaml", f"{state}folders: {{INBOX: [1, 900]}}\n")

    assert [fate for fate, _ in fates(club.json("collect"))] == ["filed", "ignored"]
    assert "DEF-W-FORW" in on_file(club)["soviet-ann.txt"]


def test_mail_from_long_before_the_campaign_is_left_alone(club, office):
    office.deliver(letter(ANN, DEFEND), datetime.now(UTC) - timedelta(days=3650))

    assert fates(club.json("collect")) == []


def test_check_logs_in_whether_a_server_encrypts_at_once_or_on_request(gm, office):
    gm.set(office.settings(imap=f"127.0.0.1:{office.starttls}"))
    said = gm("check --mailbox")

    assert "can be read" in said and "can be sent" in said and office.sent == []


@pytest.mark.parametrize(
    ("variable", "value", "said", "times"),
    [
        ("FIELDPOST_MAIL_PASSWORD", "", "is not set", 1),
        ("FIELDPOST_MAIL_PASSWORD", "wrong", "app password", 2),
        ("SSL_CERT_FILE", "", "cannot be trusted, so the password was not sent", 2),
    ],
)
def test_check_says_what_is_wrong(club, monkeypatch, variable, value, said, times):
    monkeypatch.setenv(variable, value)

    assert club.refused("check --mailbox").count(said) == times
    club("check")


def test_check_tells_a_dead_port_from_the_wrong_kind_of_server(gm, office):
    gm.set(office.settings(imap=f"127.0.0.1:{office.smtp}", smtp=f"127.0.0.1:{free_port()}"))
    said = gm.refused("check --mailbox")

    assert "is no imap server" in said and "does not answer" in said


def test_a_server_that_cannot_encrypt_is_never_given_the_password(gm, office):
    plain = Controller(Sink(), "127.0.0.1", free_port(), server_hostname="plain.example.org")
    plain.start()
    try:
        gm.set(office.settings(smtp=f"127.0.0.1:{plain.port}"))
        assert "offers no encryption" in gm.refused("check --mailbox")
    finally:
        plain.stop()


def test_by_day_the_job_publishes_when_a_deadline_moves_the_turn_on_and_not_before(
    club, office, ann
):
    club.set("when_late: resolve")
    github = GitHub(club)
    github.secrets = {"FIELDPOST_MAIL_PASSWORD": "wrong"}
    office.deliver(letter(ANN, ann.seal(ATTACK)))
    club("open --minutes 0.001")
    club.git("push")

    assert "A turn is held up" in github.run("day", 1) and github.deployed == []
    github.secrets = {"FIELDPOST_MAIL_PASSWORD": PASSWORD}
    github.run("day")
    assert github.published(1) and "Two sectors: turn 1 is out" in office.subjects(ANN)
    assert github.log[:2] == ["war: note the notices that were sent", "war: resolve turn 1"]
