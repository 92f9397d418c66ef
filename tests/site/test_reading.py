"""What readers find on the pages."""

import csv
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from fieldpost.core.view import Result
from support.browser import visit
from support.built import as_read, built
from support.site_sample import DEADLINE, HOSTILE, KEYS, SECRETS, SEED, declassified, fingerprint


def sealed(sample, audience, campaign="war", place=""):
    return sample.address(f"{campaign}/{audience}/index.html#key={KEYS[audience]}&{place}")


def test_a_report_leads_with_the_news_the_decisions_and_the_deadline(page, sample):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(sealed(sample, "red"))
    for words in ("held Millbrook on day 3", "Scarlet Lancers need orders", "orders are due"):
        expect(page.get_by_text(words).first).to_be_in_viewport()


@pytest.mark.parametrize(
    ("zone", "time"), [("America/New_York", "Tue 1 Jul, 15:00"), ("Asia/Tokyo", "Wed 2 Jul, 04:00")]
)
def test_the_deadline_is_in_the_reader_s_own_time(chromium, sample, zone, time):
    with visit(chromium, timezone_id=zone, locale="en-GB") as seen:
        seen.page.clock.install(time=DEADLINE - timedelta(hours=5, minutes=30))
        for address in (sample.address("war/index.html"), sealed(sample, "blue")):
            seen.page.goto(address)
            expect(seen.page.locator(".fp-deadline")).to_contain_text(time)
            expect(seen.page.locator(".fp-deadline")).to_contain_text("in 5 hours")
        seen.page.clock.fast_forward("06:00:00")
        expect(seen.page.locator(".fp-deadline")).to_contain_text("passed")


def test_odds_are_one_tap_away_and_a_rule_number_leads_to_its_rule(page, sample):
    page.goto(sealed(sample, "red"))
    odds = page.get_by_role("table", name="Odds")
    expect(odds).to_be_hidden()
    page.get_by_text("Odds and rolls").click()
    expect(odds).to_contain_text("2 to 1")
    page.locator(".fp-battle").get_by_role("link", name="R2").click()
    with page.expect_popup() as opening:
        page.get_by_role("link", name="Open the rule book").click()
    page = opening.value
    expect(page.locator(":target")).to_contain_text("A ford counts as a bridge.")
    expect(page.locator(".fp-rule .fp-tag")).to_have_text(["Source", "Ruling", "House rule"])
    expect(page.get_by_role("table", name="Weather")).to_contain_text("Sleet")


def test_rulings_and_re_runs_show_with_their_reasons(page, sample):
    page.goto(sample.address("war/turns/001.html"))
    expect(page.locator(".fp-ruling")).to_contain_text("The bridge is down. Reason: Floods")
    page.locator("[rel=next]").first.click()
    notice = page.locator(".fp-notice")
    expect(notice).to_contain_text("Turn 2 was re-run. A result was mistyped")
    expect(notice).to_contain_text(fingerprint(-2))
    expect(page.locator(".fp-colophon")).to_contain_text(fingerprint(2))
    page.get_by_role("link", name="Archive").click()
    expect(page.locator(".fp-archive li", has_text="Re-run")).to_contain_text("Day 2")


def test_a_message_says_whom_it_is_for_and_keeps_its_markdown(page, sample):
    page.goto(sealed(sample, "red"))
    message = page.locator(".fp-message")
    expect(message.locator(".fp-kicker")).to_have_text("Turn 4 · To Red Army")
    expect(message.locator("strong")).to_have_text(SECRETS["red"])


def test_a_waiting_turn_says_what_is_awaited_and_gives_each_reader_his_half(page, sample):
    page.goto(sample.address("halt/turns/003.html"))
    expect(page.locator(".fp-wanted")).to_contain_text("result of the battle at B3")
    expect(page.locator(".fp-sheet, .fp-form")).to_have_count(0)
    assert fingerprint(3) not in page.content()
    for audience, halves, form in (
        ("red", ["The red half"], ["B3 tactic: ???"]),
        ("blue", ["The blue half"], []),
        ("umpire", ["The red half", "The blue half"], ["battle: B3", "battle: C4"]),
    ):
        page.goto(sealed(sample, audience, "halt"))
        expect(page.locator(".fp-sheet caption:visible")).to_have_text(halves)
        expect(page.locator(".fp-form__text")).to_have_text(form)


def test_what_a_waiting_turn_asks_is_answered_on_the_page(page, sample):
    page.goto(sealed(sample, "red", "halt"))
    page.get_by_role("link", name="Fill in the form").click()
    page.get_by_role("textbox", name="To fill in").click()
    for key in ("Control+Home", "End", *["Backspace"] * 3):
        page.keyboard.press(key)
    page.keyboard.type("pincer\n# and soon")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Download").click()
    assert saving.value.path().read_text().strip() == "B3 tactic: pincer\n# and soon"


@pytest.mark.parametrize("level", ["tactical", "tactical victory"])
def test_a_win_is_called_a_victory_once(level):
    publication = declassified()
    publication.turns[-1].views["umpire"].result = Result("red", level)
    assert ">Red Army: tactical victory<" in built(publication)["index.html"]


def test_a_score_that_may_be_wrong_says_so(game, publication):
    latest = publication.turns[-1]
    for audience, view in latest.views.items():
        file = f"turns/{latest.turn:03}.html"
        if audience != "public":
            file = f"{audience}/{latest.turn:03}.sealed.js"
        text = as_read(game.folder / publication.name, audience, publication.keys.get(audience))[
            file
        ]
        is_hidden = (
            publication.name != "konrad" and audience != "umpire"
        )  # Konrad's ground is public
        assert ("true score may differ" in text) == (is_hidden and bool(view.score))
        assert is_hidden or view.score == latest.views["umpire"].score


def test_a_declassified_turn_shows_the_truth_beside_each_side_s_belief(page, sample):
    page.goto(sample.address("old/index.html"))
    expect(page.locator(".fp-result")).to_contain_text("tactical victory")
    expect(page.get_by_text(SEED)).to_be_visible()
    expect(page.get_by_role("link", name="The whole record")).to_be_visible()
    page.get_by_role("link", name="Day 2").click()
    expect(page.locator(".fp-map")).to_have_count(3)
    truth = page.locator(".fp-plate").inner_html()
    assert all(unit in truth for unit in SECRETS.values())
    for side, belief in zip(SECRETS, page.locator(".fp-belief").all(), strict=True):
        assert [one for one, unit in SECRETS.items() if unit in belief.inner_html()] == [side]


@pytest.mark.parametrize("where", ["localhost", "disk"])
@pytest.mark.parametrize("audience", ["public", "red"])
def test_the_slider_replays_the_campaign_within_the_reader_s_view(page, sample, where, audience):
    path = f"red/index.html#key={KEYS['red']}&history" if audience == "red" else "index.html"
    page.goto(sample.address(f"war/{path}", where))
    replay = page.locator(".fp-replay")
    page.get_by_role("slider").fill("1")
    expect(replay.locator("[data-replay=title]")).to_have_text("Day 1")
    expect(replay.locator(".fp-scoreboard")).to_contain_text("1,200")
    expect(replay.locator(".fp-map")).to_have_count(1)
    known = [one for one, unit in SECRETS.items() if unit in replay.locator(".fp-map").inner_html()]
    assert known == (["red"] if audience == "red" else [])
    page.get_by_role("link", name="Read the report").click()
    expect(page.locator(".fp-page h1")).to_have_text("Day 1")


def test_play_runs_from_the_opening_to_the_latest_turn_and_stops(chromium, sample):
    with visit(chromium) as seen:
        page = seen.page
        page.clock.install()
        page.goto(sample.address("war/index.html"))
        page.clock.pause_at("2099-01-01")
        page.get_by_role("button", name="Play").click()
        for turn in range(4):
            expect(page.locator("[data-replay=title]")).to_have_text(f"Day {turn}")
            page.clock.run_for(1200)
        expect(page.get_by_role("button", name="Play")).to_be_visible()
        expect(page.get_by_role("slider")).to_have_value("3")


def test_a_side_s_history_has_its_charts_its_losses_and_each_unit_s_days(page, sample):
    page.goto(sealed(sample, "red", place="history"))
    expect(page.locator(".fp-chart__key")).to_have_text(
        ["Red Army 15", "Blue Army 3", "Red Army 3,600", "Blue Army 2,100"]
    )
    bars = ["Not charged to any unit", "", "3,570", "Scarlet Lancers", "", "30"]
    expect(page.locator(".fp-bars td")).to_have_text([*bars, "3,600"])
    unit = page.locator(".fp-unit", has_text="Scarlet Lancers")
    unit.locator("> summary").click()
    expect(unit.locator("> .fp-diary li").nth(2)).to_contain_text("Scarlet Lancers reached A3.")
    with page.expect_download() as saving:
        page.get_by_role("link", name="Casualties by unit").click()
    rows = list(csv.reader(saving.value.path().read_text("utf-8-sig").splitlines()))
    assert ["Red Army", "Scarlet Lancers", "First Troop", "30"] in rows


def test_the_orders_form_is_copied_and_downloaded_as_it_stands(page, sample):
    form = "war, turn 4, red\nred-2 stand  # Scarlet Lancers\n"
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(sealed(sample, "red"))
    whole = page.locator(".fp-form").first
    whole.get_by_role("button", name="Copy").click()
    expect(whole.get_by_role("status")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == form
    with page.expect_download() as saving:
        whole.get_by_role("button", name="Download").click()
    assert saving.value.suggested_filename == "red-turn-4.txt"
    assert saving.value.path().read_text() == form


@pytest.mark.parametrize("where", ["localhost", "disk"])
def test_search_finds_a_public_battle(page, sample, where):
    page.goto(sample.address("war/rules.html", where))
    page.get_by_role("textbox", name="Search").click()
    page.keyboard.type("tannery")
    expect(page.locator(".md-search-result__meta")).to_have_text("9 matching documents")
    found = page.locator(".md-search-result__link[href$='.html#battles']").first
    expect(found).to_contain_text(f"{HOSTILE} stormed the tannery")


def test_public_pages_read_without_javascript(chromium, sample):
    with visit(chromium, 390, java_script_enabled=False) as seen:
        page = seen.page
        page.goto(sample.address("index.html"))
        page.locator(".fp-card h2 a[href^=war]").click()
        expect(page.locator(".fp-deadline")).to_contain_text("21:00 CEST")
        expect(page.locator(".fp-chart > svg")).to_have_count(2)
        page.locator(".fp-archive").get_by_role("link", name="Day 2").click()
        expect(page.locator(".fp-map svg").first).to_be_visible()
        page.get_by_text("Odds and rolls").click()
        expect(page.get_by_role("table", name="Odds")).to_be_visible()
        expect(page.locator(".fp-page button:visible")).to_have_count(0)
        page.goto(sample.address("war/red/index.html"))
        assert "takes JavaScript" in page.locator(".fp-lock").inner_text()


@pytest.mark.parametrize("audience", ["public", "red"])
def test_a_unit_s_name_stays_text_in_tables_maps_and_tooltips(page, sample, audience):
    page.goto(sealed(sample, "red") if audience == "red" else sample.address("war/turns/003.html"))
    expect(page.locator(".fp-headlines")).to_contain_text(f"{HOSTILE} held Millbrook")
    expect(page.locator(".fp-battle tbody td").first).to_have_text(HOSTILE)
    expect(page.locator(".fp-row__name").first).to_have_text(HOSTILE)
    assert any(HOSTILE in tip for tip in page.locator(".fp-map title").all_text_contents())
    page.goto(sample.address("index.html"))
    expect(page.locator(".fp-card").first).to_contain_text(HOSTILE)
