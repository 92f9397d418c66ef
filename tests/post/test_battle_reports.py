"""Battles that several commanders report, with mail that crosses and turns that are taken back."""

import pytest
from playwright.sync_api import expect

from support.browser import served, visit
from support.gm import KONRAD
from support.mail import letter
from support.post import SOVIET_COMMANDERS, Player, collect, fates

BATTLE = "battle-C6"
KEEP = "rollback --to 0 --why Slip --keep-orders"
FILED = ("filed", None)


@pytest.fixture(scope="module")
def waiting(untouched, tmp_path_factory):
    gm = untouched(KONRAD).copy(tmp_path_factory.mktemp("waiting") / "root")
    gm.edit("campaign.yaml", " {name: Soviet, army_asset_delay: 1}", SOVIET_COMMANDERS)
    gm.set("battles: played")
    gm.submit_samples()
    gm("resolve --now")
    return gm


@pytest.fixture
def gm(waiting, tmp_path):
    return waiting.copy(tmp_path / "root")


@pytest.fixture
def players(gm):
    return [Player(gm, each) for each in ("axis", "soviet/ann", "soviet/bo")]


def half(player, saw=(), holds="axis", run=1, **losses):
    lines = "".join(f"  I/{regiment}: {{men: {men}}}\n" for regiment, men in losses.items())
    text = f"turn: 1\nquestion: {BATTLE}\nside: {player.side}\nholds: {holds}\nlosses:\n{lines}"
    return player.seal(text, "answer", question=BATTLE, saw=dict(saw), run=run)


def report(player, *more, **losses):
    (fate,) = fates(collect(player.gm, half(player, *more, **losses)))
    return fate


def casualties(gm):
    assert "turn 1 is resolved" in gm("resolve")
    return gm.view("umpire")["casualties"]


def test_halves_that_colleagues_write_apart_both_count_whichever_comes_first(gm, players):
    axis, ann, bo = players
    first, second = half(ann, GR217=120), half(bo, GR230=35)
    collect(gm, second, first)

    told = axis.post
    assert [each["cost"] for each in told["reports"]] == ["It lost 155 men."]
    assert "GR2" not in str(told) and "Ann" not in str(told)
    assert report(axis, axis.saw, PzR1=40) == FILED
    assert casualties(gm) == {"axis": 40, "soviet": 155}


def test_a_commander_amends_what_he_saw_and_his_colleague_still_corrects_the_rest(gm, players):
    axis, ann, bo = players
    report(ann, GR217=120, GR230=9)
    report(bo, bo.saw, GR217=120)
    assert ann.post["halves"][BATTLE]["data"]["losses"] == {"I/GR217": {"men": "120"}}
    report(ann, GR217=100)

    assert report(axis, axis.saw) == FILED
    assert casualties(gm)["soviet"] == 100


def test_colleagues_who_differ_unawares_are_told_and_nothing_is_filed_until_one_chooses(
    gm, players
):
    axis, ann, bo = players
    report(ann, GR217=120)
    assert report(bo, GR217=12) == ("held", "it differs from what a colleague has reported")
    assert report(axis, axis.saw)[0] == "held" and ann.post["halves"][BATTLE]["torn"]
    assert "It lost 120 men" in (notes := gm("notes")) and "It lost 12 men" in notes

    assert report(bo, bo.saw, GR217=12) == FILED
    assert casualties(gm)["soviet"] == 12


def test_one_who_gives_way_on_the_holder_starts_from_his_colleagues_losses_too(gm, players):
    axis, ann, bo = players
    collect(gm, half(ann, GR217=120), half(bo, holds="soviet", GR230=35))
    shown = bo.post["halves"][BATTLE]["data"]
    assert shown["holds"] == "soviet"

    report(bo, bo.saw, **{unit[2:]: loss["men"] for unit, loss in shown["losses"].items()})
    assert report(axis, axis.saw) == FILED
    assert casualties(gm)["soviet"] == 155


def test_one_who_insists_on_the_holder_leaves_his_colleague_her_figures_to_strike_out(gm, players):
    _, ann, bo = players
    collect(gm, half(ann, GR217=120), half(bo, holds="soviet", GR230=35))
    report(bo, bo.saw, holds="soviet", GR217=120, GR230=35)
    report(ann, ann.saw, GR230=35)

    assert bo.post["halves"][BATTLE]["data"]["losses"] == {"I/GR230": {"men": "35"}}


@pytest.mark.parametrize("outright", [True, False])
def test_a_commander_cannot_withdraw_his_colleagues_dispute(gm, players, outright):
    axis, ann, bo = players
    report(axis)
    if outright:
        ann.send("We never finished", "dispute", question=BATTLE)
    else:
        report(ann, holds="soviet")

    assert report(bo, bo.saw)[0] == "held"
    assert ("We never finished" if outright else "at the end: Soviet") in gm("notes")
    assert report(ann, ann.saw) == FILED


@pytest.mark.parametrize("outright", [True, False])
def test_a_former_commanders_dispute_is_his_heirs_to_withdraw(gm, players, outright):
    axis, ann, bo = players
    report(axis)
    if outright:
        ann.send("We never finished", "dispute", question=BATTLE)
    else:
        report(ann, holds="soviet", GR217=120)
    gm("replace soviet ann cy --name Cy")
    cy = Player(gm, "soviet/cy")

    assert report(bo, bo.saw, GR217=120)[0] == "held"
    assert cy.post["halves"][BATTLE]["disputed"] == ["Cy"] * outright
    assert report(cy, cy.saw, GR217=120) == FILED
    assert casualties(gm)["soviet"] == 120


def test_reports_that_cross_wait_for_a_confirmation_and_the_mail_asks_for_it(gm, players, office):
    axis, ann, _ = players
    gm.set(office.settings())
    office.deliver(letter("axis@example.org", half(axis, PzR1=40)))
    office.deliver(letter("ann@example.org", half(ann, GR217=120)))
    gm("collect")
    gm("notify --no-news")

    assert "is resolved" not in gm("resolve")
    assert [each["changed"] for one in (axis, ann) for each in one.post["reports"]] == [True] * 2
    assert [mail["Subject"].rpartition(": ")[2] for mail in office.sent] == ["yours to confirm"] * 2
    in_the_post = [half(ann, ann.saw, GR217=120), half(axis, axis.saw, PzR1=40)]
    collect(gm, *in_the_post)
    assert "no notes" in gm("notes")
    assert casualties(gm) == {"axis": 40, "soviet": 120}


def test_the_mail_for_a_stale_confirmation_asks_its_sender_and_not_the_other_side(
    gm, players, office
):
    axis, ann, _ = players
    gm.set(office.settings())
    report(axis, PzR1=400)
    stale = half(ann, ann.saw)
    office.deliver(letter("axis@example.org", half(axis, PzR1=4)))
    office.deliver(letter("ann@example.org", stale))
    gm("collect")
    gm("notify --no-news")

    said = {mail["To"]: " ".join(mail.get_content().split()) for mail in office.sent}
    assert "once the other side confirms" in said["axis@example.org"]
    assert "confirm it or dispute it" in said["ann@example.org"]
    assert "once the other side confirms" not in said["ann@example.org"]


def test_a_correction_that_comes_too_late_is_shown_to_the_gm_and_not_filed(gm, players):
    axis, ann, bo = players
    report(axis, PzR1=40)
    report(ann, ann.saw, GR217=120)
    assert report(bo, GR230=35)[0] == "ignored"
    assert casualties(gm) == {"axis": 40, "soviet": 120}
    assert "soviet/bo, on battle-C6 of turn 1, too late" in (notes := gm("notes"))
    assert "I/GR230: {men: 35}" in notes

    gm("resolve --now")
    assert axis.send("We miscounted", "dispute", question=BATTLE)[0] == "ignored"
    assert "We miscounted" in (notes := gm("notes")) and "soviet/bo" not in notes


def test_a_kept_result_that_no_longer_fits_gives_way_to_a_new_report(gm, players):
    axis, ann, _ = players
    gm("reply -", f"turn: 1\nquestion: {BATTLE}\nholds: axis\nlosses: {{sPz509: {{men: 5}}}}\n")
    gm(KEEP)
    gm("submit axis - --replace", "PzR1: MOB-E-NE-FORW\nPzG1: DEF-E-FORW\nPzG113: RES\n")
    gm("resolve --now")

    assert report(axis, run=2, PzR1=7)[0] == "filed"
    assert report(ann, ann.saw, run=2) == FILED
    assert casualties(gm) == {"axis": 7, "soviet": 0}


def test_the_gm_and_its_sender_are_told_of_a_half_that_a_rollback_sets_aside(gm, players, office):
    _, ann, _ = players
    gm.set(office.settings())
    office.deliver(letter("ann@example.org", half(ann, GR217=120)))
    gm("collect")
    gm("notify --no-news")

    assert "Set aside the word of soviet/ann on battle-C6" in gm(KEEP)
    gm("resolve --now")
    gm("notify --no-news")
    assert "set aside by a rollback" in (notes := gm("notes")) and "It lost 120 men" in notes
    (receipt,) = ann.post["receipts"]
    assert receipt["closed"] and "a rollback set it aside" in receipt["problems"][0]
    assert [mail["Subject"].rpartition(": ")[2] for mail in office.sent] == ["on file", "set aside"]
    report(ann, run=2, GR217=120)
    assert "set aside" not in gm("notes")


def test_a_form_starts_from_the_sides_half_and_a_sent_draft_never_undoes_a_later_one(
    gm, players, chromium
):
    axis, ann, bo = players
    report(ann, GR217=120)
    gm("build --no-resolve")
    with served(gm.root / "site") as url, visit(chromium) as seen:
        page, form = seen.page, seen.page.locator(".fp-answer")
        first, second = (form.get_by_label(f"I/{each}: men lost") for each in ("GR217", "GR230"))
        page.goto(url + bo.link)
        expect(first).to_have_value("120")
        expect(form).to_contain_text("through Ann Berg")
        first.fill("110")
        second.fill("35")
        expect(form).to_contain_text("I/GR217: men lost 120")
        form.get_by_role("button", name="Send", exact=True).click()
        sent = form.get_by_label("The sealed envelope").input_value()
        assert [fate for fate, _ in fates(collect(gm, sent))] == ["filed"]

        report(ann, ann.saw, GR217=110, GR230=30)
        report(axis)
        gm("build --no-resolve")
        page.reload()
        expect(second).to_have_value("30")
        form.get_by_role("button", name="Confirm", exact=True).click()
        assert fates(collect(gm, form.get_by_label("The sealed envelope").input_value())) == [FILED]
    assert casualties(gm)["soviet"] == 140
