"""Tactics and battle results, answered on the page."""

import re
from datetime import UTC, datetime

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from fieldpost.archive.repository import Repository
from fieldpost.publish.composer import draw_answer
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.turns.answer_forms import askings, filled_in
from fieldpost.umpire.turns.answering import reply as read_replies
from support.browser import served
from support.gm import GETTYSBURG, KONRAD
from support.map_sample import bare_page


def waiting(gm, setting):
    gm.set(setting)
    gm.submit_samples()
    gm("resolve")
    return gm


def reply(page):
    return page.locator(".fp-answer").evaluate("(section) => fieldpost.answerOf(section).text")


def assert_fit_for_a_phone(page):
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    found = Axe().run(page, ".fp-answer", {"resultTypes": ["violations"]}).response
    assert [each["id"] for each in found["violations"]] == []


def test_a_commander_has_the_odds_and_six_buttons_on_his_first_screen(phone, start):
    gm = waiting(start(GETTYSBURG), "tactics: ask")
    gm("build --no-resolve")
    with served(gm.root / "site") as url:
        for side, tactic in (("confederate", "All Out Attack"), ("union", "Counterattack")):
            phone.goto(url + gm.json("keys")[side])
            expect(phone.locator(".fa-button")).to_have_count(6)
            odds = phone.locator(".fa-figure").text_content()
            for part in (".fa-figure", ".fa-buttons", "[data-post] button"):
                expect(phone.locator(part).first).to_be_in_viewport(ratio=1)
            expect(phone.locator("[contenteditable]")).to_have_count(0)
            phone.get_by_label(tactic).tap()
            assert_fit_for_a_phone(phone)
            gm(f"reply {gm.inbox('tactics.txt', reply(phone))}")
    gm("resolve")
    (battle,) = gm.view()["battles"]
    assert "All Out Attack against Counterattack" in str(battle) and odds in str(battle)


def test_an_artillery_tactic_without_guns_cannot_be_pressed(start):
    gm = start(GETTYSBURG)
    gm.set("tactics: ask")
    gm("submit confederate -", "H4-H6 rapid deployment\nPegram G5-G3\n")
    gm.stand_fast("union")
    gm("resolve")
    (asking,) = askings(Campaign(Repository(gm.root), "war"), "confederate")
    (choice,) = asking.form.fields
    assert [button.barred for button in choice.buttons] == [False] * 4 + [True] * 2
    assert choice.buttons[choice.default].label == "Rapid Deployment Attack"


@pytest.fixture(scope="module")
def played(untouched, tmp_path_factory):
    gm = waiting(
        untouched(KONRAD).copy(tmp_path_factory.mktemp("played") / "root"), "battles: played"
    )
    gm("build --no-resolve")
    with served(gm.root / "site") as url:
        yield gm, {audience: url + link for audience, link in gm.json("keys").items()}


def test_a_result_is_given_in_numbers_and_percentages_with_running_totals(phone, played, tmp_path):
    gm, links = played
    phone.goto(links["umpire"])
    phone.get_by_text("Fill in the form").tap()
    expect(phone.locator(".fa-sheet caption")).to_have_count(3)
    phone.get_by_label("I/GR217: men lost").fill("601")
    expect(phone.locator(".fc-error")).to_contain_text("must be a whole number up to 600")
    assert not phone.evaluate("fieldpost.answerOf(document.querySelector('.fp-answer')).ready()")
    expect(phone.locator(".fc-error").first).to_contain_text("Who holds C6 at the end?")

    phone.get_by_role("radio", name="Axis").tap()
    phone.get_by_role("group", name="Soviet").get_by_label("The same share for all").fill("10")
    phone.get_by_label("I/GR217: men lost").fill("25%")
    phone.get_by_label("I/PzR1: vehicles lost").fill("15")
    phone.get_by_label("I/PzR1: vehicles as a percentage").tap()
    phone.get_by_label("217th Guards Rifle Regiment").check()
    phone.reload()
    totals = phone.locator("[data-answer=total]")
    expect(totals).to_contain_text([re.compile(r"6 of \d+ vehicles"), "210 of 1,200 men (18%)"])
    assert_fit_for_a_phone(phone)

    gm = gm.copy(tmp_path / "root")
    gm(f"reply {gm.inbox('result.txt', reply(phone))}")
    gm("resolve")
    assert (gm.view()["control"]["C6"], gm.view()["casualties"]["soviet"]) == ("axis", 210)


@pytest.mark.parametrize("button", ["Draw", "Leave it to the dice"])
def test_a_battle_can_be_drawn_or_left_to_the_dice(page, played, tmp_path, button):
    gm = played[0].copy(tmp_path / "root")
    (asking,) = askings(Campaign(Repository(gm.root), "war"), "umpire")
    page.set_content(bare_page(f"<form>{draw_answer(asking, None, 'desk', sends=False)}</form>"))
    page.get_by_label("I/GR217: men lost").fill("40")
    page.get_by_label(button).check()
    gm(f"reply {gm.inbox('result.yaml', page.locator('[name=reply]').input_value())}")
    gm("resolve")
    drawn = (gm.view()["control"]["C6"], gm.view()["casualties"]["soviet"]) == ("soviet", 40)
    assert drawn == (button == "Draw")


def as_read(campaign, text):
    sent = [("result", text.encode())]
    return read_replies(campaign, sent, None, datetime.now(UTC), dry_run=True)[0].answer


@pytest.mark.parametrize(
    ("scenario", "result"),
    [
        (KONRAD, "holds: axis\nlosses: {I/GR217: 15%, I/PzR1: {vehicles: 2}}\nshattered: [GR217]"),
        (KONRAD, "holds: quick"),
        (
            "generic-hex-pass",
            "holds: grey\nlosses: {Light: 10%}\nretreat: '0302'\nreport: \"<b>A\\nB\"",
        ),
        ("generic-hex-pass", "holds: quick"),
    ],
)
def test_a_form_that_is_filled_in_from_a_result_gives_that_result(page, start, scenario, result):
    gm = start(scenario)
    if scenario == KONRAD:
        gm.set("battles: played")
    gm.submit_samples()
    while not (campaign := Campaign(Repository(gm.root), "war")).pending:
        gm("resolve --now")
    (asking,) = askings(campaign, "umpire")
    answer = as_read(campaign, f"{asking.heading}\n{result}\n")
    form = draw_answer(filled_in(asking, answer), None, "desk", sends=False)
    page.set_content(bare_page(f"<form>{form}</form>"))

    assert as_read(campaign, page.locator("[name=reply]").input_value()) == answer


def test_a_draft_remembers_what_was_taken_out_of_a_filed_result(page, played, tmp_path):
    campaign = Campaign(Repository(played[0].root), "war")
    (asking,) = askings(campaign, "umpire")
    result = "holds: axis\nlosses: {I/GR217: 90, I/PzR1: 20}\nshattered: [GR217]"
    answer = as_read(campaign, f"{asking.heading}\n{result}\n")
    form = draw_answer(filled_in(asking, answer), None, "desk", sends=False)
    (tmp_path / "index.html").write_text(bare_page(f"<form>{form}</form>"), encoding="utf-8")
    with served(tmp_path) as url:
        page.goto(url)
        page.get_by_label("I/GR217: men lost").fill("")
        page.get_by_label("217th Guards Rifle Regiment").uncheck()
        page.reload()
        corrected = as_read(campaign, page.locator("[name=reply]").input_value())

    assert corrected == {"holds": "axis", "losses": {"I/PzR1": {"men": 20}}, "shattered": []}


@pytest.mark.parametrize(
    ("side", "own", "enemy"),
    [
        ("axis", "I/PzR1", r"GR2\d\d|Guards Rifle Reg"),
        ("soviet", "I/GR217", r"PzR|PzG|Panzer\w* Reg"),
    ],
)
def test_a_side_s_form_holds_only_its_own_half(played, side, own, enemy):
    campaign = Campaign(Repository(played[0].root), "war")
    (asking,) = askings(campaign, side)
    html = draw_answer(asking, None, "draft")
    assert own in html and not re.search(enemy, html)
    assert askings(campaign, "public") == []
