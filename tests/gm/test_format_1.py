"""Campaigns that a release stored must load, build and play on. Never regenerate these."""

import json
import shutil
from pathlib import Path

import pytest

from support.games import GAMES
from support.gm import GETTYSBURG, GM, git

FROZEN = Path(__file__).parents[1] / "frozen" / "format-1"
AWAITED = {
    "konrad": [None, None],
    "gettysburg": ["confederate"],
    "orbat": ["soviet"],
    "generic": ["upland", "coast"],
}
"""Each was stored in the middle of a turn. None is the GM, who has two battles to report."""


def thawed(frozen, tmp_path):
    gm = GM(tmp_path / "root")
    shutil.copytree(frozen, gm.folder)
    (gm.root / "mkdocs.yml").write_text("site_name: An old war\n")
    git(gm.root, "init")
    gm.commit()
    return gm


@pytest.fixture(params=GAMES)
def old(request, tmp_path):
    """With `seen`, the main facts of its last resolved turn as each audience was shown them."""
    gm = thawed(FROZEN / request.param, tmp_path)
    gm.seen = json.loads((FROZEN / f"{request.param}.json").read_text())
    gm.awaits = AWAITED[request.param]
    return gm


def test_it_opens_whole_builds_and_plays_on(old):
    for audience, seen in old.seen.items():
        view = old.view(audience, seen["turn"])
        view["units"] = [[unit[key] for key in ("id", "side", "at")] for unit in view["units"]]
        assert {key: view[key] for key in seen} == seen
    last = old.status["last_turn"]
    assert [side for side, _, what in old.awaited if "deadline" not in what] == old.awaits
    old("verify")

    old("autoplay --turns 2")
    old("build")

    assert old.status["last_turn"] == last + 2
    assert old.seen["public"]["fingerprint"] in old.page(f"turns/{last:03}.html")
    old("verify")


def test_a_clubs_own_campaign_keeps_its_links_post_deadline_and_withdrawn_turn(tmp_path):
    """It has a picture, a spreadsheet, a replaced commander, and envelopes on file."""
    gm = thawed(FROZEN / "generic", tmp_path)

    assert gm.json("keys")["upland/cy"].endswith("_WKPZn8nyqlGWI2Unk81kmJKQFUZ3FOktqSj1tOkGMU")
    assert gm.status["deadline"] == "2026-12-02T21:00:00+00:00"
    assert [sent["part"] for sent in gm.status["on_file"]] == ["cy", None]
    assert "May I burn the bridge?" in gm("notes")
    assert "The computer played by mistake" in gm("verify")


def test_resolved_turns_may_hold_orders_in_any_encoding_that_was_ever_read(tmp_path):
    """UTF-16 with and without its mark, Windows-1252, and lines of that among lines of UTF-8."""
    gm = thawed(FROZEN / "encodings", tmp_path)
    fingerprint = "3442f208b80f5be1292edcb6ce1b395ca2d1177c20fc33572d537bd1a046aebf"

    gm("build")

    assert fingerprint in gm.page("turns/002.html")
    assert fingerprint in gm("verify")
    mixed = gm.folder / "turns/002/orders/confederate.txt"
    mixed.write_bytes(mixed.read_bytes().replace(b"Zo\xeb", b"Zo\xe9"))
    gm.commit()
    assert "confederate.txt:1: this file was changed" in gm.refused("build")


@pytest.mark.parametrize("file", ["campaign.yaml", "turns/001/fingerprint.yaml"])
def test_a_newer_format_is_refused_clearly(old, file):
    old.edit(file, "format: 1", "format: 2")

    said = old.refused("build")
    assert f"{file}:" in said and "format 2" in said and "upgrade Fieldpost" in said


def test_a_waiting_turn_is_finished_though_a_correction_forbids_one_of_its_orders(
    start, monkeypatch
):
    gm = start(GETTYSBURG)
    gm.set("tactics: ask")
    with monkeypatch.context() as earlier:
        earlier.setattr("fieldpost.umpire.campaign.replay.__version__", "1.0.0")
        earlier.setattr("fieldpost.rulesets.gettysburg.orders.checks.NEED_ARTILLERY", ())
        gm("submit union -", "Buford L8-J8 supported\nMeade with Buford\nWadsworth H6-H4")
        gm("submit confederate -", "pass")
        gm("resolve")
    assert gm.status["last_turn"] == 0

    gm("autoplay --turns 1")

    assert "Buford held by default: Attack Supported by Artillery needs" in gm("show --as union")
    assert "not replayed" not in gm("verify")
