"""A room's server: receipts while a build holds the lock, and after a kill."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError

import pytest

from fieldpost.archive.repository import Repository
from support.post import ATTACK, DEFEND, HOLD, Player, fetch, on_file, server


def news(address, player=None):
    ticket = {"Ticket": player.key.ticket} if player else {}
    told = json.loads(fetch(f"{address}_fieldpost/news", **ticket))
    return {key: value for key, value in told.items() if key != "now"}


def soon(look):
    give_up = time.monotonic() + 60
    while not (found := look()):
        assert time.monotonic() < give_up
        time.sleep(0.05)
    return found


def test_receipts_come_while_the_lock_is_held_and_a_kill_loses_none(club):
    ann, bo = Player(club, "soviet/ann"), Player(club, "soviet/bo")
    words = [ann.seal(ATTACK), ann.seal(DEFEND), *[bo.seal(HOLD)] * 18]
    with server(club) as serving, Repository(club.root).locked():
        with ThreadPoolExecutor(20) as phones:
            answers = list(phones.map(lambda word: fetch(serving.address, word), words))
        serving.kill()
        serving.wait()
    assert on_file(club) == {}

    assert "turn 1 is resolved" in club("resolve --now")

    played = club.read("turns/001/inputs.yaml")
    assert "GR217: DEF-W-FORW" in played and "RR429: DEF-C-FORW" in played
    assert json.loads(answers[1])["received"].removesuffix("+00:00") in played
    assert club.read("post/001.yaml").count("sender:") == 3


def test_only_its_sender_hears_of_an_envelope_and_junk_is_turned_away(club):
    ann, axis, side = (Player(club, each) for each in ("soviet/ann", "axis", "soviet"))
    with server(club) as serving:
        address, site = serving.address, club.root / "site"

        def all_that_the_enemy_sees():
            times = {file: file.stat().st_mtime_ns for file in site.rglob("*")}
            return news(address), news(address, axis), times

        soon(lambda: "post" in news(address, axis))
        before = all_that_the_enemy_sees()
        junk = {
            "Hello": 403,
            ann.seal(ATTACK)[:-9]: 403,
            side.seal("pass"): 403,
            "x" * 110_000: 413,
        }
        for body, status in junk.items():
            with pytest.raises(HTTPError, match=str(status)):
                fetch(address, body)
        assert not list((club.root / ".git").glob("fieldpost/spool/*/*"))

        fetch(f"{address}war/soviet/index.html", ann.seal(ATTACK))
        receipts = soon(lambda: news(address, ann)["post"]["receipts"])

        assert [each["state"] for each in receipts] == ["filed"]
        assert all_that_the_enemy_sees() == before
    assert on_file(club) == {"soviet-ann.txt": ATTACK}
