"""A key is retired without losing what it sealed, and a former commander's opens nothing."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest

from support.gm import GETTYSBURG, GM, at
from support.mail import letter
from support.post import DEFEND, HOLD, Player, on_file

BO = "\n      bo: [52RD]"
REPLACED = ("ignored", "it was sealed with a link that has been replaced")


def changed(before, after):
    return [name for name in before if before[name] != after.get(name)]


def test_replace_first_takes_in_punctual_orders_from_the_mailbox(start, office):
    gm = start(GETTYSBURG)
    gm.edit("campaign.yaml", "name: Union", "name: Union, commanders: {cav: [Tidball]}")
    gm.set(office.settings())
    gm("open --minutes 10")
    office.deliver(letter("cav@example.org", Player(gm, "union/cav").seal("Tidball L9-K9\n")))
    with at((datetime.now(UTC) + timedelta(hours=1)).isoformat()):
        assert "Filed the orders of union (cav)" in gm("replace union cav zoe")
        gm("resolve --now")

    assert gm.unit("Tidball")["at"] == "K9"


@pytest.mark.parametrize("how", ["rotated", "the last commander goes"])
def test_what_a_sides_link_sealed_is_taken_in_before_that_changes(gm, office, how):
    gm.edit("campaign.yaml", "name: Soviet,", "name: Soviet, commanders: {bo: [52RD]},")
    gm.set(office.settings())
    side = Player(gm, "soviet")
    office.deliver(letter("soviet@example.org", side.seal(DEFEND + HOLD * (how != "rotated"))))
    if how == "the last commander goes":
        gm.edit("campaign.yaml", " commanders: {bo: [52RD]},", "")

    assert side.link not in gm("keys" + " --rotate soviet/bo" * (how == "rotated"))
    assert "GR217: DEF-W-FORW" in on_file(gm)["soviet.txt"]


def test_a_stolen_link_is_replaced_although_the_mailbox_cannot_be_read(club, office, monkeypatch):
    club.set(office.settings())
    monkeypatch.setenv("FIELDPOST_MAIL_PASSWORD", "mistyped")
    bo = Player(club, "soviet/bo")

    assert "the mailbox was not read first" in club("replace soviet bo cy")
    assert bo.send(HOLD) == REPLACED


def test_replace_gives_out_no_id_that_the_side_has_had(club):
    club("replace soviet ann cy")
    club.edit("campaign.yaml", "bo:", "di:")

    assert "such as Ann-2" in club.refused("replace soviet cy Ann")
    assert "such as bo-2" in club.refused("replace soviet cy bo")


def test_a_build_locks_out_a_commander_who_was_taken_off_the_list_and_only_once(club, tmp_path):
    ann = Player(club, "soviet/ann")
    club("keys --rotate soviet/bo")  # so he has a retired key already
    before, bo = club.json("keys"), Player(club, "soviet/bo")
    club.edit("campaign.yaml", BO, "", commit=False)
    assert club.json("keys")["soviet"] == before["soviet"]
    club("save")
    elsewhere = club.copy(tmp_path / "elsewhere")

    assert "these links are new: soviet;" in club("build --no-resolve")
    built = club.snapshot()
    after = club.json("keys")
    assert club.snapshot() == built and club.git("status", "--porcelain") == ""
    assert changed(before, after) == ["soviet", "soviet/bo"]
    assert ann.personal["pageKey"] == after["soviet"].partition("#key=")[2]
    assert elsewhere.json("keys") == after
    club.edit("campaign.yaml", "\n      ivan:", f"{BO}\n      ivan:")
    assert bo.send(HOLD) == REPLACED


def test_a_new_man_under_an_old_id_gets_a_new_link(club):
    before, bo = club.json("keys"), Player(club, "soviet/bo")
    club.edit("campaign.yaml", BO, "")
    club.edit("campaign.yaml", "ivan:", "bo: {name: Bo Newman, units: [52RD]}\n      ivan:")

    assert changed(before, club.json("keys")) == ["soviet", "soviet/bo"]
    assert bo.send(HOLD) == REPLACED


def test_a_slip_that_is_put_back_or_a_corrected_name_changes_no_link(club):
    before = club.json("keys")
    for slip, right in (("bob:", "bo:"), ("comanders:", "commanders:"), ("sides: [", "sides:")):
        club.edit("campaign.yaml", right, slip)
        club.edit("campaign.yaml", slip, right)
    club.edit("campaign.yaml", "Ann Berg", "Anne Berg")
    club.edit("campaign.yaml", "ivan:", "Ivan:")
    club.edit("campaign.yaml", "bo:", "bob:", commit=False)
    club("keys")
    club.edit("campaign.yaml", "bob:", "bo:")
    club.edit("campaign.yaml", "Ivan:", "ivan:")

    assert club.json("keys") == before


def test_only_one_who_leaves_after_personal_links_were_given_out_changes_any(club, tmp_path):
    side = club.json("keys")["soviet"]
    club.git("rm", "campaign/war/post/links.yaml")  # as 1.0.0 starts a campaign
    club.git("reset", "--soft", "HEAD~")
    club.git("commit", "--amend", "--no-edit")
    club.edit("campaign.yaml", BO, "")
    assert club.json("keys")["soviet"] == side

    club.git("clone", club.root, tmp_path / "job")
    job = GM(tmp_path / "job")
    assert job.json("keys")["soviet"] == side
    job.edit("campaign.yaml", "ann:", "cy:")
    assert job.json("keys")["soviet"] != side


def test_a_copy_without_its_history_keeps_its_links(club):
    before = club.json("keys")
    club.edit("campaign.yaml", BO, "")
    shutil.move(club.root / ".git", club.root.parent / "history")

    assert changed(before, club.json("keys")) == ["soviet/bo"]
