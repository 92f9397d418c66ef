"""Notices, through a real SMTP server and a webhook on loopback."""

import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import count

import pytest

from support import faults
from support.gm import at
from support.mail import letter
from support.post import ATTACK, DEFEND, Player

ANN, FORGER = "ann@example.org", "forger@example.net"


@pytest.fixture
def club(club, office):
    club.set(office.settings())
    return club


@pytest.fixture
def channel(monkeypatch):
    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            notice = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if server.is_up:
                server.heard.append(f"{notice['title']}\n{notice['message']}")
            self.send_response(200 if server.is_up else 500)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Hook) as server:
        server.heard, server.is_up = [], True
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        monkeypatch.setenv("FIELDPOST_NOTIFY", f"json://127.0.0.1:{server.server_port}/hush")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server
        server.shutdown()


def test_each_turn_rollback_and_end_is_told_once(club, office, channel):
    rollback = "rollback --to 0 --why 'A slip' --keep-orders"
    for command in ("status", "resolve --now", rollback, "resolve --now", "end"):
        club(command)
        club("notify")
        club("notify")

    told = ["the campaign is open", "turn 1 is out", "a rollback", "turn 1 is out"]
    told = [f"Two sectors: {what}" for what in (*told, "the game ended after turn 1")]
    assert office.subjects(ANN) == [text.partition("\n")[0] for text in channel.heard] == told
    assert "A slip" in channel.heard[2] and club.git("status", "--porcelain") == ""


def test_a_receipt_goes_to_the_listed_address_alone_and_quotes_nothing(club, office, channel):
    ann = Player(club, "soviet/ann")
    office.deliver(letter(FORGER, ann.seal(ATTACK)))
    office.deliver(letter(ANN, ann.seal("GR217: FLY-NORTH\n")))
    office.deliver(letter("axis@example.org", Player(club, "axis").seal(club("form axis"))))
    club("collect")
    club("notify --no-news")

    about = "Two sectors: your orders for turn 1"
    assert office.subjects(ANN) == [f"{about}: on file", f"{about}: NOT filed"]
    assert office.subjects("axis@example.org") == [f"{about}: on file"]
    assert len(office.sent) == 3 and channel.heard == []
    for secret in ("GR217", "FLY", "PzR1", "key=", "fieldpost1"):
        assert not any(secret in mail.get_content() for mail in office.sent)


def test_a_refusal_gives_its_reason(club, office):
    ann = Player(club, "soviet/ann")
    office.deliver(letter(ANN, ann.seal(ATTACK, run=7)))
    office.deliver(letter(ANN, ann.seal("GR217: FLY-NORTH\n")))
    club("collect")
    club("notify --no-news")

    undone, faulty = (" ".join(mail.get_content().split()) for mail in office.sent)
    assert "it was written before a rollback" in undone and "problem" not in undone
    assert "it has faults" in faulty and "Your page gives each" in faulty


def test_held_mail_is_made_known_to_its_sender_and_the_gm_once_however_much_comes(club, office):
    for _ in range(2):
        office.deliver(letter(ANN, f"{DEFEND}# {len(office.sent)}"))
        club("collect")
        club("notify --no-news")

    assert office.subjects(ANN) == ["Two sectors: your mail is held"]
    assert office.subjects(office.address) == ["Two sectors: mail is held for the GM"]


@pytest.mark.parametrize("has_sent", [False, True])
def test_only_a_missing_commander_is_reminded_and_only_once(club, office, channel, has_sent):
    with at("2027-01-02T09:00Z"):
        club("open --minutes 720")
        if has_sent:
            Player(club, "soviet/ann").send(ATTACK)
        club("notify --no-news")
    assert office.sent == []
    for hour in (16, 19):
        with at(f"2027-01-02T{hour}:00Z"):
            club("notify --no-news")

    reminders = [] if has_sent else ["Two sectors: your orders for turn 1 are missing"]
    assert office.subjects(ANN) == reminders and channel.heard == []


def test_a_notice_that_fails_is_a_warning_and_goes_out_next_time(club, office, channel):
    channel.is_up = False
    office.refusing.add(ANN)
    said = club("notify")
    assert said.count("warning: a notice to") == 2 and "hush" not in said

    channel.is_up = True
    office.refusing.clear()
    club("notify")
    assert len(channel.heard) == len(office.sent) == 1


def test_with_no_mailbox_and_no_channel_nothing_is_written(gm):
    before = gm.snapshot()
    gm("notify")

    assert gm.snapshot() == before


def test_a_kill_at_any_write_neither_loses_nor_repeats_a_notice(club, office):
    club.edit("campaign.yaml", "overall: true", "overall: true, email: ivan@example.org")
    for write in count(1):
        twin = club.copy(club.root.parent / "twin")
        office.sent.clear()
        code = faults.stopped(twin.root, "notify", write, faults.kill)
        twin("notify")
        assert sorted(mail["To"] for mail in office.sent) == [ANN, "ivan@example.org"], write
        assert twin.git("status", "--porcelain") == ""
        assert len(twin.read("post/notices.txt").splitlines()) == 2
        shutil.rmtree(twin.root)
        if code == faults.FINISHED:
            break
    assert write > 8
