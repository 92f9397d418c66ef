"""Finding a thing, and keeping one's place."""

import pytest
from playwright.sync_api import expect

from support.site_sample import KEYS

PHONE = {"width": 390, "height": 664}
PLACES = pytest.mark.parametrize("where", ["localhost", "disk"])


def sealed(sample, place="", where="localhost"):
    return sample.address(f"war/red/index.html#key={KEYS['red']}{place}", where)


def test_search_leads_to_the_rule_itself(page, sample):
    page.goto(sample.address("war/index.html"))
    page.get_by_role("textbox", name="Search").click()
    page.keyboard.type("ford")
    found = page.locator(".md-search-result__link[href$='war/rules.html#R2']")
    expect(found).to_contain_text("A ford counts as a bridge.")
    expect(found).not_to_contain_text("brigade")
    address = found.evaluate("link => link.href")
    page.set_viewport_size({"width": 390, "height": 400})
    page.goto(address)
    expect(page.locator("#R2")).to_be_in_viewport(ratio=1)


@PLACES
@pytest.mark.parametrize("reader", ["public", "red"])
def test_a_rule_is_shown_where_it_is_cited_until_close_or_back(page, sample, where, reader):
    page.set_viewport_size(PHONE)
    public = sample.address("war/turns/003.html", where)
    page.goto(public if reader == "public" else sealed(sample, where=where))
    page.get_by_text("Odds and rolls").click()
    cited = page.locator(".fp-battle").get_by_role("link", name="R2")
    cited.scroll_into_view_if_needed()
    place = page.url, page.evaluate("scrollY")

    card = page.get_by_role("dialog", name="R2 Ruling")
    for leave in (page.go_back, card.get_by_role("button", name="Close").click):
        cited.click()
        expect(card).to_contain_text("A ford counts as a bridge.")
        expect(card).to_be_in_viewport(ratio=1)
        leave()

        expect(card).to_have_count(0)
        expect(page.get_by_role("table", name="Odds")).to_be_visible()
        expect(cited).to_be_focused()
        assert (page.url, page.evaluate("scrollY")) == place

    page.wait_for_function("!history.state?.showsRule")
    page.go_back()
    assert page.url != place[0]


@PLACES
def test_from_the_rules_a_player_s_latest_turn_is_his_own(page, sample, where):
    page.goto(sealed(sample, where=where))
    page.locator(".fp-page").wait_for()
    page.get_by_role("link", name="Rules", exact=True).click()
    page.wait_for_url("**/rules.html?for=red")
    page.get_by_role("link", name="Latest turn").click()
    expect(page.locator(".fp-masthead")).to_contain_text("Red Army report")
    page.goto(sample.address("war/rules.html?for=//example.org", where))
    expect(page.get_by_role("link", name="Latest turn")).to_have_attribute("href", "turns/003.html")


@pytest.mark.parametrize(("reader", "place"), [("public", "#"), ("red", "#history&")])
def test_back_from_a_report_the_replay_is_at_the_same_turn(page, sample, reader, place):
    public = sample.address("war/index.html")
    page.goto(public if reader == "public" else sealed(sample, "&history"))
    page.get_by_role("slider").fill("1")
    page.wait_for_url(f"**/index.html{place}replay=1")
    page.get_by_role("link", name="Read the report").click()
    expect(page.locator(".fp-page h1")).to_have_text("Day 1")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.locator("[data-replay=title]")).to_have_text("Day 1")
        expect(page.get_by_role("slider")).to_have_value("1")


def test_on_a_phone_the_replay_shows_score_news_and_map_together(page, game, publication):
    page.set_viewport_size(PHONE)
    page.goto(game.address(f"{publication.name}/index.html"))
    tops = set()
    for turn in ("2", "4"):
        page.get_by_role("slider").fill(turn)
        expect(page.locator(".fp-slider output")).to_have_text(f"Turn {turn}")
        for part in (".fp-slider", ".fp-scoreboard", ".fp-headlines"):
            expect(page.locator(f".fp-replay {part}")).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".fp-replay .fm-stage")).to_be_in_viewport(ratio=0.5)
        tops.add(page.locator(".fp-replay .fm-stage").bounding_box()["y"])
    assert max(tops) - min(tops) < 2
