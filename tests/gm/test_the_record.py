"""Fingerprints, the end of play, and the declassified record."""

import json
import re

import pytest

from fieldpost import __version__
from fieldpost.core.dice import Dice
from support.games import SEED
from support.gm import GM


@pytest.fixture
def resolved(gm):
    gm.submit_samples()
    gm("resolve")
    return gm


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("turns/001/orders/axis.txt", "MOB-E-NE-FORW", "MOB-E-SE-FORW"),
        ("turns/001/inputs.yaml", "MOB-E-NE-FORW", "MOB-E-SE-FORW"),
        ("turns/001/state.yaml", "B8", "B7"),
        ("turns/001/events.yaml", "C6", "C7"),
        ("turns/001/rulings.yaml", "1Pz, 80Gd", "80Gd, 1Pz"),
        ("turns/000/state.yaml", "B8", "B7"),
        ("secret.yaml", SEED.hex(), SEED[::-1].hex()),
    ],
)
def test_a_change_to_a_resolved_turn_fails_verify_and_build_and_is_named(resolved, file, old, new):
    resolved.edit(file, old, new)

    for command in ("verify", "build", "build --no-resolve"):
        assert f"campaign/war/{file}:" in resolved.refused(command)
    assert not (resolved.root / "site").exists()


def test_a_hand_edit_points_to_rulings_and_rollback(resolved):
    resolved.edit("turns/001/state.yaml", "B8", "B7")

    assert re.search("rulings.yaml.*rollback", resolved.refused("build"))


def test_the_command_that_the_error_gives_restores_the_turn(resolved):
    resolved.edit("turns/001/orders/axis.txt", "MOB-E-NE-FORW", "RES")
    resolved.write("turns/001/orders/axis-late.txt", "PzR1: RES")

    assert "run fieldpost restore" in resolved.refused("build")
    resolved("restore")
    kept = resolved.root / "set-aside/1/war/turns/001/orders"
    assert "MOB-E-NE-FORW" not in (kept / "axis.txt").read_text()
    assert (kept / "axis-late.txt").read_text() == "PzR1: RES"
    assert "turns 0 to 1 match" in resolved("verify")
    assert resolved.git("status", "--porcelain") == ""


def test_a_turn_from_another_line_of_play_does_not_fit(resolved, start):
    other = start("konrad-two-sectors", "other")
    other("resolve --now")
    other("resolve --now")
    for file in (other.folder / "turns/002").iterdir():
        resolved.write(f"turns/002/{file.name}", file.read_text())

    assert "does not follow from turn 1" in resolved.refused("verify")


def test_windows_line_ends_and_comments_change_no_fingerprint(resolved):
    before = resolved("verify")
    resolved.write("turns/001/state.yaml", "# A note\n" + resolved.read("turns/001/state.yaml"))
    for file in resolved.folder.rglob("*.*"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))

    assert resolved("verify") == before


def test_a_saved_fingerprint_is_compared(resolved):
    saved = resolved.view()["fingerprint"]

    assert "turn 1 matches" in resolved(f"verify --fingerprint 1={saved}")
    assert f"not {saved}" in resolved.refused(f"verify --fingerprint 0={saved}")


def test_names_and_tables_change_from_the_open_turn_on(resolved):
    resolved.edit("forces.yaml", "1st Panzer Division", "First Armoured")
    resolved.edit("map.yaml", "points: 2", "points: 9")
    resolved("resolve --now")

    assert "First Armoured" not in resolved("show --as axis --turn 1")
    assert "First Armoured" in resolved("show --as axis --turn 2")
    resolved("verify")


def test_the_position_cannot_be_changed_through_the_scenario_once_play_is_on(resolved):
    resolved.edit("forces.yaml", "at: B8", "at: B7")

    said = resolved.refused("resolve --now")
    assert re.search(r"forces.yaml:\d+: 52RD was changed after play began.*rulings.yaml", said)


def replayed_by(version, monkeypatch):
    """Another version, whose rules give other results."""
    for module in ("turns.verify", "campaign.replay"):
        monkeypatch.setattr(f"fieldpost.umpire.{module}.__version__", version)
    monkeypatch.setattr(Dice, "roll", lambda dice, label, faces=6: faces)


def test_an_earlier_versions_turn_that_replays_otherwise_is_listed_and_stands(
    resolved, monkeypatch
):
    replayed_by("10.0", monkeypatch)

    assert f"Turn 1 is not replayed: Fieldpost {__version__} resolved it" in resolved("verify")
    assert "has the fingerprint" in resolved.refused(f"verify --fingerprint 1={'0' * 64}")
    resolved("build")


@pytest.mark.parametrize("version", [__version__, "0.9"])
def test_a_differing_turn_of_this_version_or_a_later_one_fails(resolved, monkeypatch, version):
    replayed_by(version, monkeypatch)

    said = resolved.refused("verify")
    assert "the replay of turn 1 differs" in said
    assert (f"Fieldpost {__version__} resolved it, and this is 0.9" in said) == (version == "0.9")


def test_end_scores_the_game_and_a_rollback_reopens_it(resolved):
    assert "the game ended after turn 1" in resolved("end")
    assert resolved.view()["result"] == resolved.status["result"] is not None
    assert "ended after turn 1" in resolved.refused(f"submit axis {resolved.sample('axis')}")

    resolved("rollback --to 1 --why 'We play on'")
    assert resolved.status["open_turn"] == 2


def test_declassify_needs_an_ended_game_and_a_confirmation(resolved):
    assert "fieldpost end" in resolved.refused("declassify --yes")
    resolved("end")
    assert "--yes" in resolved.refused("declassify")

    resolved("declassify --yes")
    assert "declassified" in resolved.refused("rollback --to 0 --why x")


def test_anyone_can_verify_the_download_against_a_published_fingerprint(gm, tmp_path):
    gm.submit_samples()
    gm("submit axis -", "# A private aside\n" + (gm.samples / "axis.txt").read_text())
    gm("resolve")
    saved = gm.view()["fingerprint"]
    for command in ("end", "declassify --yes", "build"):
        gm(command)
    record, reader = gm.page("record.json"), GM(tmp_path)

    assert "52nd Rifle Division" in gm.page("turns/001.html")
    assert json.loads(record)["seed"] == SEED.hex()
    keys = [link.partition("=")[2] for link in gm.json("keys").values()]
    assert not any(secret in record for secret in (*keys, "private aside"))
    (tmp_path / "record.json").write_text(record)
    assert "turn 1 matches" in reader(f"verify --record record.json --fingerprint 1={saved}")
    (tmp_path / "record.json").write_text(record.replace("MOB-E-NE", "MOB-E-SE"))
    assert "turn 1 does not match" in reader.run("verify --record record.json", 1).output
    (tmp_path / "record.json").write_text(record[:500])
    assert "not a whole Fieldpost record" in reader.run("verify --record record.json", 1).output
