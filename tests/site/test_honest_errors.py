"""What a reader is told when the site has changed under him, or his link has."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from fieldpost.core.publication import Rerun
from fieldpost.publish.site import build as site
from support.browser import served, visit
from support.composer_page import choose
from support.site_sample import KEYS, sample, site_root

LINK = f"war/red/index.html#key={KEYS['red']}"


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    """A site of three turns, the same rolled back to turn 1, and the same with a new key."""
    folder = tmp_path_factory.mktemp("builds")
    undone = [Rerun(turn, "A slip", None) for turn in (2, 3)]
    for name, publication in {
        "before": sample(),
        "rolled back": replace(sample(1), withdrawn=undone),
        "new key": sample(keys=KEYS | {"red": "N" * 42 + "A"}),
    }.items():
        site.build(site_root(folder / name), [publication], folder / name / "site")
    return folder


@pytest.fixture
def reader(chromium, builds, tmp_path):
    """A page, the site's address, and a function that publishes another build there."""

    def publish(name):
        (tmp_path / "www").unlink(missing_ok=True)
        (tmp_path / "www").symlink_to(builds / name / "site")

    publish("before")
    with served(tmp_path / "www") as url, visit(chromium) as seen:
        yield seen.page, url, publish
    assert [error for error in seen.errors if "Failed to load resource" not in error] == []


def says(page, what):
    expect(page.locator("[data-says]:visible")).to_have_attribute("data-says", what)


def shows(page, title):
    expect(page.locator(".fp-page h1")).to_have_text(title)


def test_an_open_page_says_that_its_turn_was_withdrawn_and_leads_to_the_latest(reader):
    page, url, publish = reader
    page.goto(url + LINK)
    shows(page, "Day 3")
    publish("rolled back")
    page.get_by_role("link", name="Latest turn").click()
    says(page, "withdrawn")
    page.get_by_role("link", name="now the latest").click()
    shows(page, "Day 1")
    for turn, what in ((2, "withdrawn"), (9, "no-turn")):
        page.goto(f"{url}war/red/index.html#turn={turn}")
        says(page, what)


def test_a_replay_says_that_its_turn_was_withdrawn(reader):
    page, url, publish = reader
    other = page.context.new_page()
    page.goto(f"{url}{LINK}&history")
    shows(page, "The campaign so far")
    other.goto(f"{url}war/index.html")
    publish("rolled back")
    for tab in (page, other):
        tab.get_by_role("slider").fill("2")
    says(page, "withdrawn")
    expect(other.locator(".fp-slider output")).to_contain_text("Turn 2 was withdrawn")


def test_an_open_page_says_that_its_key_was_replaced_and_offers_to_forget_it(reader):
    page, url, publish = reader
    page.goto(f"{url}{LINK}&history")
    shows(page, "The campaign so far")
    publish("new key")
    page.get_by_role("slider").fill("2")
    says(page, "replaced-key")
    page.reload()
    says(page, "replaced-key")
    page.get_by_role("button", name="Forget key").click()
    says(page, "forgotten")
    assert KEYS["red"] not in page.evaluate("JSON.stringify(localStorage)")


def test_only_a_lost_connection_is_called_one(reader):
    page, url, _ = reader
    page.goto(url + LINK)
    shows(page, "Day 3")
    page.context.set_offline(True)
    page.locator("[rel=prev]").first.click()
    says(page, "no-file")


def test_forgetting_a_key_asks_before_it_deletes_a_draft(chromium, builds):
    with served(builds / "before/site") as url, chromium.new_context() as context:
        page, asked = context.new_page(), []
        page.goto(url + LINK)
        page.get_by_label("Orders for").select_option(label="Ann")
        page.get_by_label("Next unit").click()
        choose(page, "Scarlet Lancers", "Order", "March")
        kept = page.evaluate("JSON.stringify(localStorage)")
        page.once("dialog", lambda dialog: asked.append(dialog.message) or dialog.dismiss())
        page.get_by_role("button", name="Forget key").click()
        assert "drafted" in asked[0] and page.evaluate("JSON.stringify(localStorage)") == kept
        page.once("dialog", lambda dialog: dialog.accept())
        page.get_by_role("button", name="Forget key").click()
        says(page, "forgotten")
        assert "war/" not in page.evaluate("JSON.stringify(localStorage)")


@pytest.mark.parametrize("mangled", ["%23key=", "%2523key%253D"])
def test_a_link_whose_sign_a_mail_filter_escaped_still_opens(reader, builds, mangled):
    """A host answers an address that it lacks with the site's 404.html."""
    page, url, _ = reader
    missing = builds / "before/site/404.html"
    page.route(
        lambda address: "%2" in address or "099" in address,
        lambda route: route.fulfill(status=404, path=missing),
    )
    page.goto(url + LINK.replace("#key=", mangled), wait_until="commit")
    shows(page, "Day 3")
    assert page.url == f"{url}war/red/index.html"
    page.goto(f"{url}war/turns/099.html")
    expect(page.locator("article")).to_contain_text("that turn has not been published yet")
