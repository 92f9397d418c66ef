"""A key is retired without losing what it sealed, and a former commander's opens nothing."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest

from fieldpost.umpire.campaign.site_root import site_root
from fieldpost.umpire.publishing.rekeying import lock_out_departed
from fieldpost.umpire.setup.new_campaign import start_campaign
from support.gm import EXAMPLES, GETTYSBURG, GM, KONRAD, SEED, SOURCE, at
from support.mail import letter
from support.post import DEFEND, HOLD, SOVIET_COMMANDERS, Player, fates, on_file

BO = "\n      bo: [52RD]"
REPLACED = ("ignored", "it was sealed with a link that has been replaced")


def changed(before, after):
    return [name for name in before if before[name] != after.get(name)]


def key_of(gm, name):
    return gm.json("keys")[name].partition("#key=")[2]


def lock_out(gm):
    """A build's first step, without the rest."""
    with site_root(gm.root) as root:
        lock_out_departed(root.campaign("war"), datetime.now(UTC))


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
    lock_out(gm)
    assert "GR217: DEF-W-FORW" in on_file(gm)["soviet.txt"]
    assert fates(gm.json("collect")) == [("ignored", "it was taken in before")]


@pytest.mark.parametrize("pull", ["--rebase", "--no-rebase"])
def test_the_gm_and_the_job_who_both_see_to_one_edit_merge_cleanly(club, office, tmp_path, pull):
    club.set(office.settings())
    office.deliver(letter("ann@example.org", Player(club, "soviet/ann").seal(DEFEND)))
    club.edit("campaign.yaml", BO, "")
    job, before = club.copy(tmp_path / "job"), club.snapshot()
    links = club.json("keys")
    assert "after the next build" in club("keys") and club.snapshot() == before

    lock_out(club)
    with at((datetime.now(UTC) + timedelta(minutes=1)).isoformat()):
        lock_out(job)
    club.git("pull", pull, job.root, "main")
    assert club.json("keys") == job.json("keys") == links
    assert list(on_file(club)) == ["soviet-ann.txt"]


def test_the_desk_hands_out_no_link_that_the_next_build_retires(club, at_desk):
    session, old = at_desk(club), key_of(club, "soviet")
    club.edit("campaign.yaml", BO, "")
    players, cards = session.get("c/war/players"), session.get("c/war/cards")
    lock_out(club)

    assert key_of(club, "soviet") in players and old not in players
    assert cards == session.get("c/war/cards")


def test_the_gm_is_told_of_a_link_that_the_job_changed_until_he_has_seen_it(club, at_desk):
    told = "These links have changed: "
    job = GM(club.root.parent / "job")
    club.edit("campaign.yaml", BO, "")
    club.git("clone", club.root, job.root)
    lock_out(job)
    assert f"{told}soviet." in club("status")
    club.git("pull", job.root, "main")
    assert f"{told}soviet." in club("status")

    session = at_desk(club)
    assert f"{told}<b>Soviet" in session.get("c/war/")
    session.get("c/war/players")
    assert told not in session.get("c/war/") + club("status")
    assert "changed: soviet;" in job("keys --json") and told not in job("status")


def test_each_who_leaves_changes_the_link_whether_or_not_a_build_came_between(club, tmp_path):
    club.edit("campaign.yaml", BO, "")
    known_to_ann, built = key_of(club, "soviet"), club.copy(tmp_path / "built")
    lock_out(built)
    for each in (club, built):
        each.edit("campaign.yaml", "ann:", "cy:")

    assert key_of(club, "soviet") == key_of(built, "soviet") != known_to_ann


@pytest.mark.parametrize("pull", ["--rebase", "--no-rebase"])
def test_one_who_leaves_before_the_jobs_change_is_pulled_loses_that_link_too(club, tmp_path, pull):
    club.edit("campaign.yaml", BO, "")
    job = club.copy(tmp_path / "job")
    lock_out(job)
    club.edit("campaign.yaml", "ann:", "cy:")
    shown = key_of(club, "soviet")
    club.git("pull", pull, job.root, "main")
    lock_out(club)

    assert key_of(club, "soviet") == shown != key_of(job, "soviet")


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
    lock_out(club)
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


def test_only_one_who_leaves_after_personal_links_were_given_out_changes_any(tmp_path, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("fieldpost.umpire.campaign.replay.__version__", "1.0.0")
        start_campaign(str(EXAMPLES / KONRAD), tmp_path / "root", "war", SOURCE, SEED)
    club = GM(tmp_path / "root")
    side = club.json("keys")["soviet"]
    assert not (club.folder / "post").exists()
    club.edit("campaign.yaml", " {name: Soviet, army_asset_delay: 1}", SOVIET_COMMANDERS)
    club.edit("campaign.yaml", BO, "")
    assert club.json("keys")["soviet"] == side

    club.git("clone", club.root, tmp_path / "job")
    job = GM(tmp_path / "job")
    assert job.json("keys")["soviet"] == side
    job.edit("campaign.yaml", "ann:", "cy:")
    assert job.json("keys")["soviet"] != side


def test_no_hint_hands_a_former_commanders_message_to_his_whole_side(club):
    club.write("turns/001/rulings.yaml", "messages:\n- {to: [soviet/bo], text: Hello}\n")
    club.edit("campaign.yaml", BO, "")

    assert "address it to soviet/ivan or soviet/ann, or delete it" in club.refused("check")


def test_a_build_says_what_it_collected_and_changed_although_it_then_fails(club, office):
    club.set(office.settings())
    office.deliver(letter("ann@example.org", Player(club, "soviet/ann").seal(DEFEND)))
    club.write("turns/001/rulings.yaml", "messages:\n- {to: [soviet/bo], text: Hello}\n")
    club.edit("campaign.yaml", BO, "")
    said = club.run("build --no-resolve", 1).output

    assert "Filed the orders of soviet (ann)" in said and "these links are new: soviet;" in said


def test_a_copy_without_its_history_keeps_its_links(club):
    before = club.json("keys")
    club.edit("campaign.yaml", BO, "")
    shutil.move(club.root / ".git", club.root.parent / "history")

    assert changed(before, club.json("keys")) == ["soviet/bo"]
