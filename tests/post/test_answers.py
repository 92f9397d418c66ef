"""Tactics and battle results, sent by the players."""

from datetime import UTC, datetime, timedelta

import pytest

from fieldpost.archive.repository import Repository
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.turns.answer_forms import askings
from support.gm import GETTYSBURG
from support.post import Player, collect, fates

BATTLE = "battle-C6"
REPORTED = ("filed", "the other side has yet to confirm it")
TO_CONFIRM = ("filed", "its sender has yet to see the other side's present report, and confirm it")
DISPUTED = ("held", "the sides do not agree on the result")
SETTLED = "the umpire already has a result for this battle, and will be shown this one"


@pytest.fixture
def played(gm):
    gm.set("battles: played")
    gm.submit_samples()
    gm("resolve")
    return gm


def report(player, holds, saw=(), **losses):
    lines = "".join(f"  I/{regiment}: {{men: {men}}}\n" for regiment, men in losses.items())
    text = f"turn: 1\nquestion: {BATTLE}\nholds: {holds}\nlosses:\n{lines}"
    return player.send(text, "answer", question=BATTLE, saw=dict(saw))


def test_one_side_reports_a_battle_and_the_other_confirms_it(played):
    axis, soviet = Player(played, "axis"), Player(played, "soviet")
    assert report(axis, "axis", PzR1=40) == REPORTED
    assert "is resolved" not in played("build")
    (told,) = soviet.personal["post"]["reports"]
    assert told["claim"].endswith("Axis") and told["cost"] == "It lost 40 men."
    assert "PzR1" not in str(soviet.personal)

    assert report(soviet, "axis", soviet.saw, GR217=120, GR230=35) == ("filed", None)
    assert report(axis, "axis") == ("ignored", SETTLED)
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
        each.send(text, "answer", question=question, saw=each.saw)
        for each in (Player(gm, side) for side in ("hale", "ives", "grey"))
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


def half(gm, side, text):
    """As a player's page writes it."""
    (asking,) = askings(Campaign(Repository(gm.root), "war"), side)
    return f"{asking.heading}\nholds: axis\n{text}\n"


def test_a_half_is_never_taken_for_the_whole_result(played):
    ours = half(played, "axis", "losses: {I/PzR1: {men: 100}}")

    assert "one side's half" in played.refused("reply -", ours)
    assert fates(collect(played, ours)) == [("ignored", "it has faults")]
    assert Player(played, "axis").send(ours, "answer", question=BATTLE) == REPORTED
    assert "not yet confirmed" in played("notes") and "is resolved" not in played("resolve")


def test_a_confirmation_does_not_pass_to_a_report_that_has_changed(played):
    axis, soviet = Player(played, "axis"), Player(played, "soviet")

    def confirmation():
        played("build --no-resolve")
        saw = {each["from"]: each["mark"] for each in soviet.personal["post"]["reports"]}
        return soviet.seal(half(played, "soviet", ""), "answer", question=BATTLE, saw=saw)

    report(axis, "axis", PzR1=400)
    in_the_post = confirmation()
    report(axis, "axis", PzR1=4)
    assert fates(collect(played, in_the_post)) == [TO_CONFIRM]
    assert report(axis, "axis", PzR1=5) == REPORTED
    again = confirmation()
    assert [each["changed"] for each in soviet.personal["post"]["reports"]] == [True]
    assert fates(collect(played, again)) == [("filed", None)]


def test_once_the_gm_has_given_the_result_nobody_is_told_of_a_dispute(played):
    axis, soviet = Player(played, "axis"), Player(played, "soviet")
    report(axis, "axis", PzR1=40)
    report(soviet, "soviet", GR217=9)
    played("reply -", f"turn: 1\nquestion: {BATTLE}\nholds: quick\n")
    played("build --no-resolve")

    assert "no notes" in played("notes")
    assert [each["state"] for each in axis.personal["post"]["receipts"]] == ["settled"]
    assert axis.personal["post"]["reports"] == []


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_each_commanders_tactics_stand_beside_his_colleagues(start, order):
    gm = start(GETTYSBURG)
    gm.edit("forces.yaml", "combat: 3, at: G11", "combat: 3, at: K10")
    gm.edit(
        "campaign.yaml", "name: Union", "name: Union, commanders: {a: [Wadsworth], b: [Tidball]}"
    )
    gm.set("tactics: ask")
    gm("submit confederate -", "Heth H4-H6\nLee with Heth\nStuart K10-L9\n")
    gm("resolve --now")
    first, second = Player(gm, "union/a"), Player(gm, "union/b")

    def send(player, *tactics, **more):
        text = "H6: {}\nL9: {}\n".format(*tactics)
        assert player.send(text, "answer", question="tactics-union", **more) == ("filed", None)

    def chosen():
        gm("build --no-resolve")
        return first.personal["post"]["answers"]["tactics-union"]

    for n in order:
        send(*[(first, "counterattack", "linear"), (second, "linear", "delay")][n])
    assert chosen() == ["H6: counterattack", "L9: delay"]
    send(first, "linear", "linear")
    assert chosen() == ["H6: linear", "L9: delay"]
    send(first, "linear", "linear", pressed=["L9"])
    assert chosen() == ["H6: linear", "L9: linear"]
    collect(gm, gm("form union").replace("H6: linear defence", "H6: withdrawal"))
    send(Player(gm, "union"), "linear", "delay")
    assert chosen() == ["H6: withdrawal", "L9: delay"]
    send(second, "linear", "counterattack", written=datetime.now(UTC) + timedelta(seconds=30))
    send(first, "linear", "central position")
    assert chosen()[1] == "L9: counterattack"
    send(second, "linear", "delay")
    gm("resolve --now")
    assert "Delay" in gm("show --as union") and "Counterattack" not in gm("show --as union")
