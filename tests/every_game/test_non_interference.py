"""Two games that differ only in what an audience has not seen look the same to it."""

import base64
import json
import re
import zlib
from dataclasses import replace
from importlib import import_module

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from fieldpost.core.plain import view_to_plain
from fieldpost.core.view import Note
from fieldpost.publish.site.build import rendered
from fieldpost.umpire.campaign.games import game_named
from support.games import GAMES, shipped
from support.gm import GETTYSBURG, KONRAD, at
from support.publications import played

PAIRS = 4


def all_that_is_read(publication, audience):
    views = [
        json.dumps(view_to_plain(published.views[audience])) for published in publication.turns
    ]
    briefing = publication.open_turn and publication.open_turn.briefings[audience]
    return {"views": views, "briefing": briefing, **rendered(publication, audience)}


def differences(game, number, hidden):
    """What differs between a pair of twin games, for each audience."""
    twins = import_module(f"support.{game}_twins").twins(number, hidden)
    publications = [played(script.loaded, script.turns) for script in twins]
    found = {}
    for audience in ("public", *publications[0].sides):
        one, other = (all_that_is_read(publication, audience) for publication in publications)
        found[audience] = [key for key in one | other if one.get(key) != other.get(key)]
    return found


@pytest.mark.parametrize("number", range(PAIRS))
@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("game", GAMES)
def test_what_one_side_does_unseen_changes_nothing_for_the_others(game, side, number):
    hidden = shipped(game).sides[side]
    found = differences(game, number, hidden)

    assert "views" in found.pop(hidden)
    assert found == {audience: [] for audience in found}


@pytest.mark.parametrize("game", GAMES)
def test_a_planted_leak_is_caught(game, monkeypatch):
    ruleset, (hidden, enemy) = type(game_named(game).ruleset), shipped(game).sides
    honest = ruleset.view

    def leaky(self, scenario, outcome, audience):
        view = honest(self, scenario, outcome, audience)
        checksum = zlib.crc32(repr(honest(self, scenario, outcome, hidden)).encode())
        return replace(view, headlines=[Note(str(checksum))]) if audience == enemy else view

    monkeypatch.setattr(ruleset, "view", leaky)
    found = differences(game, 0, hidden)

    assert found["public"] == []
    assert "views" in found[enemy] and any(".sealed" in key for key in found[enemy])


def site_as_read(gm, audience):
    """Every built file. The audience's own are opened, and other sealed ones are only weighed."""
    key = gm.json("keys")[audience].partition("=")[2]
    cipher, site, files = AESGCM(base64.urlsafe_b64decode(f"{key}=")), gm.root / "site", {}
    for file in filter(lambda path: path.is_file(), site.rglob("*")):
        path, content = file.relative_to(site).as_posix(), file.read_bytes()
        if path.startswith(f"war/{audience}/") and path.endswith(".sealed.js"):
            sealed = base64.b64decode(max(re.findall(rb"[\w+/=]+", content), key=len))
            padded = cipher.decrypt(sealed[:12], sealed[12:], path.removeprefix("war/").encode())
            content = zlib.decompressobj().decompress(padded[4:])
        elif path.endswith(".sealed.js"):
            content = b"%d bytes" % len(content)
        files[path] = re.sub(rb"\b[0-9a-f]{64}\b", b"fingerprint", content)
    return files


@pytest.mark.parametrize(
    ("scenario", "hidden", "enemy", "old", "unseen"),
    [
        (KONRAD, "soviet", "axis", "RR429: DEF-C-FORW", ["RR429: MOB-N-N", "RR429: DEF-W"]),
        (GETTYSBURG, "union", "confederate", "Tidball L9-J8", ["Tidball L9-L12", "Tidball L9-L5"]),
    ],
)
def test_two_built_sites_differ_only_in_fingerprints_and_ciphertext(
    start, scenario, hidden, enemy, old, unseen
):
    one, other = start(scenario), start(scenario, "twin")
    with at("2027-01-02T12:00Z"):
        for gm, order in zip((one, other), unseen, strict=True):
            gm.submit_samples()
            file = gm.root / gm.sample(hidden)
            gm(f"submit {hidden} {gm.inbox(file.name, file.read_text().replace(old, order))}")
            gm("build")

    assert site_as_read(one, hidden) != site_as_read(other, hidden)
    assert site_as_read(one, enemy) == site_as_read(other, enemy)
    assert one(f"form {enemy}") == other(f"form {enemy}")
