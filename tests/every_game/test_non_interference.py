"""Two games that differ only in what an audience has not seen look the same to it."""

import os
import re
import zlib
from dataclasses import replace
from importlib import import_module

import pytest

from fieldpost.core.view import Note
from fieldpost.umpire.campaign.games import game_named
from fieldpost.umpire.campaign.site_root import SiteRoot
from fieldpost.umpire.publishing.show import shown
from support.built import as_read
from support.games import GAMES, shipped
from support.gm import at
from support.stored_games import NOON, scripted

PAIRS = int(os.environ.get("FIELDPOST_TWINS", 2))
"""For each side of each game. Each pair costs seconds, so more are for a run by hand."""


def all_that_is_read(folder, script, command):
    """For each audience, every file that `command` writes, and what `show` gives of each turn."""
    gm = scripted(folder, script)
    with at(NOON):
        gm(command)
    campaign, found = SiteRoot(gm.root).campaign(), {}
    for audience in ("public", *script.loaded.sides):
        key = campaign.keys.get(audience)
        read = as_read(gm.root / "site", audience, key)
        if key:  # each twin has keys of its own, and a personal file holds its reader's
            own = next(path for path in read if path.endswith(f"/{audience}/post.sealed.js"))
            read[own] = read[own].replace(key, "key")
        turns = [shown(campaign, turn, audience) for turn in range(campaign.turn)]
        read["views"] = repr([(turn.view, turn.briefing) for turn in turns])
        found[audience] = {
            path: re.sub(r"\b[0-9a-f]{64}\b", "fingerprint", text) for path, text in read.items()
        }
    return found


def differences(folder, game, number, hidden):
    """What differs between a pair of twin games, for each audience."""
    twins = import_module(f"support.{game}_twins").twins(number, hidden)
    # MkDocs sees only the staged files, so one pair of each game is enough to put through it.
    command = "build --no-resolve" + " --stage site" * bool(number)
    one, other = (all_that_is_read(folder / f"{n}", twins[n], command) for n in (0, 1))
    return {
        audience: [
            key for key in read | other[audience] if read.get(key) != other[audience].get(key)
        ]
        for audience, read in one.items()
    }


@pytest.mark.parametrize("number", range(PAIRS))
@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("game", GAMES)
def test_what_one_side_does_unseen_changes_nothing_for_the_others(tmp_path, game, side, number):
    hidden = shipped(game).sides[side]
    found = differences(tmp_path, game, number, hidden)

    assert "views" in found.pop(hidden)
    assert found == {audience: [] for audience in found}


@pytest.mark.parametrize("game", GAMES)
def test_a_planted_leak_is_caught(tmp_path, game, monkeypatch):
    ruleset, (hidden, enemy, *_) = type(game_named(game).ruleset), shipped(game).sides
    honest = ruleset.view

    def leaky(scenario, outcome, audience):
        view = honest(scenario, outcome, audience)
        checksum = zlib.crc32(repr(honest(scenario, outcome, hidden)).encode())
        return replace(view, headlines=[Note(str(checksum))]) if audience == enemy else view

    monkeypatch.setattr(ruleset, "view", staticmethod(leaky))
    found = differences(tmp_path, game, 1, hidden)

    assert found["public"] == []
    assert "views" in found[enemy] and any(".sealed" in key for key in found[enemy])
