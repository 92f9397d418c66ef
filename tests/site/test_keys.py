"""Opening sealed pages in a browser."""

import pytest
from playwright.sync_api import expect

from fieldpost.publish.site import build as site
from support import site_sample
from support.browser import served
from support.site_sample import KEYS, SECRETS, site_root

PLACES = pytest.mark.parametrize("where", ["localhost", "disk"])


def link(audience, key=None):
    return f"war/{audience}/index.html#key={key or KEYS[audience]}"


def says(page, what):
    expect(page.locator(f"[data-says={what}]")).to_be_visible()
    assert not any(unit in page.content() for unit in SECRETS.values())


def shows(page, title):
    expect(page.locator(".fp-page h1")).to_have_text(title)


def stored(page):
    return page.evaluate("[localStorage, sessionStorage].map(store => JSON.stringify(store))")


@PLACES
def test_a_side_s_link_shows_its_orders_and_the_enemy_s_key_does_not(
    page, game, publication, where
):
    own, enemy, *_ = publication.sides
    door = game.address(f"{publication.name}/{own}/index.html", where)
    page.goto(f"{door}#key={publication.keys[enemy]}")
    says(page, "wrong-key")
    expect(page.locator(".fp-page")).to_have_count(0)
    view = max(
        (published.views[own] for published in publication.turns), key=lambda view: len(view.fates)
    )
    page.goto(f"{door}#key={publication.keys[own]}&turn={view.turn}")
    shows(page, view.title)
    assert view.fates
    orders = page.locator(".fp-fates dt").all_text_contents()
    assert orders == [fate.order for fate in view.fates]


@PLACES
def test_a_key_entered_once_opens_every_turn_and_leaves_the_address_bar(page, sample, where):
    door = sample.address("war/red/index.html", where)
    page.goto(sample.address(link("red"), where))
    shows(page, "Day 3")
    assert page.url == door
    for turn in (2, 1, 0):
        page.locator("[rel=prev]").first.click()
        shows(page, f"Day {turn}")
        assert page.url == f"{door}#turn={turn}"
    page.go_back()
    shows(page, "Day 1")
    page.reload()
    shows(page, "Day 1")
    lasting, for_the_tab = stored(page)
    assert (KEYS["red"] in lasting, KEYS["red"] in for_the_tab) == (
        where != "disk",
        where == "disk",
    )


@PLACES
def test_two_sides_keys_in_one_browser_never_mix_their_views(page, sample, where):
    for side in SECRETS:
        page.goto(sample.address(link(side), where))
        shows(page, "Day 3")
    for side in SECRETS:
        for place, title in (("turn=2", "Day 2"), ("history", "The campaign so far")):
            page.goto(sample.address(f"war/{side}/index.html#{place}", where))
            shows(page, title)
            assert [one for one, unit in SECRETS.items() if unit in page.content()] == [side]
    for door in ("war/umpire", "halt/red"):
        page.goto(sample.address(f"{door}/index.html", where))
        says(page, "no-key")


def test_a_pasted_link_opens_the_turn_that_was_asked_for(page, sample):
    page.goto(sample.address("war/red/index.html#turn=1"))
    says(page, "no-key")
    page.get_by_label("Your link or key").fill("not a key")
    page.keyboard.press("Enter")
    says(page, "wrong-key")
    page.get_by_label("Your link or key").fill(f"<{sample.address(link('red'))}>.")
    page.keyboard.press("Enter")
    shows(page, "Day 1")


def test_a_wrong_link_does_not_spoil_the_key_that_is_remembered(page, sample):
    page.goto(sample.address(link("red")))
    shows(page, "Day 3")
    page.goto(sample.address(link("red", KEYS["blue"])))
    says(page, "wrong-key")
    page.reload()
    shows(page, "Day 3")


def test_forgetting_a_key_closes_every_tab_and_spares_the_other_side_s(page, sample):
    page.goto(sample.address(link("blue")))
    shows(page, "Day 3")
    tabs = [page, page.context.new_page()]
    for tab in tabs:
        tab.goto(sample.address(link("red")))
        shows(tab, "Day 3")
    page.get_by_role("button", name="Forget key").click()
    for tab in tabs:
        says(tab, "forgotten")
    assert [key in str(stored(page)) for key in KEYS.values()] == [False, True, False]
    page.reload()
    says(page, "no-key")


def test_an_open_tab_finds_new_turns_until_its_key_is_rotated(page, tmp_path):
    root, fresh = site_root(tmp_path / "root"), "N" * 42 + "A"
    site.build(root, [site_sample.sample()], tmp_path / "site")
    with served(tmp_path / "site") as url:
        page.goto(url + link("red"))
        shows(page, "Day 3")
        site.build(root, [site_sample.sample(5)], tmp_path / "site")
        page.get_by_role("link", name="Latest turn").click()
        shows(page, "Day 5")
        site.build(root, [site_sample.sample(keys=KEYS | {"red": fresh})], tmp_path / "site")
        page.reload()
        says(page, "replaced-key")
        page.goto(url + link("red", fresh))
        shows(page, "Day 3")


@pytest.mark.parametrize(
    ("lacking", "explanation"),
    [("Crypto.prototype.subtle", "insecure"), ("window.DecompressionStream", "old-browser")],
)
def test_a_browser_that_cannot_unseal_says_why(page, sample, lacking, explanation):
    page.add_init_script(f"delete {lacking}")
    page.goto(sample.address(link("red")))
    says(page, explanation)
    assert "key=" not in page.url


def test_a_turn_that_has_not_been_played_leads_back_to_the_latest(page, sample):
    page.goto(sample.address(link("red") + "&turn=40"))
    says(page, "no-turn")
    page.get_by_role("link", name="Go to the latest turn").click()
    shows(page, "Day 3")


def test_a_jump_within_a_report_keeps_its_address(page, sample):
    page.goto(sample.address(link("red") + "&turn=3"))
    page.get_by_role("link", name="Form", exact=True).click()
    expect(page.locator("#form")).to_be_in_viewport()
    assert page.url.endswith("#turn=3")


def test_one_sealed_turn_costs_under_300_kb_beyond_the_theme(seen, game, publication):
    side = next(iter(publication.sides))
    seen.page.goto(
        game.address(f"{publication.name}/{side}/index.html#key={publication.keys[side]}")
    )
    shows(seen.page, publication.turns[-1].views[side].title)
    paths = [url.removeprefix(game.url).split("#")[0].split("?")[0] for url in seen.requests]
    ours = [path for path in paths if not path.startswith(("assets/java", "assets/style", "blob:"))]
    fetched = [path for path in ours if not path.startswith("assets/fieldpost/")]
    assert fetched == [
        f"{publication.name}/{side}/{one}"
        for one in ("index.html", "005.sealed.js", "post.sealed.js")
    ]
    assert sum((game.folder / path).stat().st_size for path in ours) < 300_000
