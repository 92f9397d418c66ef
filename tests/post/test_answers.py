"""Tactics and battle results, sent by the players."""

import pytest

from support.gm import GETTYSBURG
from support.post import Player

BATTLE = "battle-C6"
REPORTED = ("filed", "the other side has yet to confirm it")
DISPUTED = ("held", "the sides do not agree on the result")


@pytest.fixture
def played(gm):
    gm.set("battles: played")
    gm.submit_samples()
    gm("resolve")
    return gm


def report(player, holds, **losses):
    lines = "".join(f"  I/{regiment}: {{men: {men}}}\n" for regiment, men in losses.items())
    text = f"turn: 1\nquestion: {BATTLE}\nholds: {holds}\nlosses:\n{lines}"
    return player.send(text, "answer", question=BATTLE)


def test_one_side_reports_a_battle_and_the_other_confirms_it(played):
    axis, soviet = Player(played, "axis"), Player(played, "soviet")
    assert report(axis, "axis", PzR1=40) == REPORTED
    assert "is resolved" not in played("build")
    (told,) = soviet.personal["post"]["reports"]
    assert told["claim"].endswith("Axis") and told["cost"] == "It lost 40 men."
    assert "PzR1" not in str(soviet.personal)

    assert report(soviet, "axis", GR217=120, GR230=35) == ("filed", None)
    assert report(axis, "axis") == ("ignored", "the umpire already has this result")
    assert "turn 1 is resolved" in played("resolve")
    assert played.view("umpire")["casualties"] == {"axis": 40, "soviet": 155}
    played("verify")


def test_a_side_cannot_confirm_itself_or_sound_out_the_enemy(played):
    axis = Player(played, "axis")
    assert report(axis, "axis") == report(axis, "axis", PzR1=1) == REPORTED
    for losses in ({"GR217": 1}, {"GR217": 99_999}, {"GR999": 1}):
        assert report(axis, "axis", **losses) == ("ignored", "it has faults")
    assert "is resolved" not in played("build")

    real, heavy, unreal = (each["problems"] for each in axis.personal["post"]["receipts"][2:])
    assert real == heavy == [unreal[0].replace("999", "217")]


@pytest.mark.parametrize("outright", [True, False])
def test_a_dispute_goes_to_the_gm(played, outright):
    axis, soviet = Player(played, "axis"), Player(played, "soviet")
    report(axis, "axis", PzR1=40)
    if outright:
        assert soviet.send("We never finished", "dispute", question=BATTLE) == DISPUTED
    else:
        assert report(soviet, "soviet") == DISPUTED

    assert "is resolved" not in played("resolve")
    notes = played("notes")
    assert "It lost 40 men" in notes and ("We never finished" in notes) == outright
    played("reply -", f"turn: 1\nquestion: {BATTLE}\nholds: quick\n")
    assert "turn 1 is resolved" in played("resolve")
    assert "no notes" in played("notes")


def test_a_side_that_did_not_fight_has_no_say_in_the_result(start):
    gm = start("generic-hex-pass")
    gm.submit_samples()
    gm("build")
    question = gm.status["waiting_for"][0]["file"].rpartition("/")[2].removesuffix(".yaml")
    text = f"turn: 1\nquestion: {question}\nholds: grey\n"

    fates = [
        Player(gm, side).send(text, "answer", question=question)
        for side in ("hale", "ives", "grey")
    ]

    assert fates == [REPORTED, ("ignored", "the turn does not wait for this"), ("filed", None)]
    assert "turn 1 is resolved" in gm("resolve")


def test_each_side_sends_its_own_tactics(start):
    gm = start(GETTYSBURG)
    gm.set("tactics: ask")
    gm.submit_samples()
    gm("resolve")
    forms = {side: gm(f"form {side}") for side in gm.sides}
    union = Player(gm, "union")

    theirs = union.send(forms["confederate"], "answer", question="tactics-confederate")
    assert theirs == ("ignored", "the turn does not wait for this")
    assert union.send("pass") == ("ignored", "its turn is closed")
    for side, form in forms.items():
        assert Player(gm, side).send(form, "answer", question=f"tactics-{side}") == ("filed", None)
    assert "turn 1 is resolved" in gm("resolve")
