"""Every kind of page, on a phone and at a desk, in the light and in the dark."""

import re
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from fieldpost.core.simulation_report import Share, SimulationReport, Spread
from fieldpost.publish.pages.handouts import handouts
from fieldpost.publish.pages.simulation import simulation_page
from fieldpost.publish.site import build as site
from support.browser import served
from support.built import unsealed
from support.site_sample import HOSTILE, KEYS, site_root, twelve_sides

AXE = Axe().axe_script
# Colour does not depend on width, nor structure on colour, so axe need not see all four pairs.
LOOKS = (
    (390, "light", {"rules": {"region": {"enabled": False}}}),  # slow, and never serious
    (1280, "dark", {"runOnly": ["color-contrast", "link-in-text-block"]}),
)
# A fold of each kind is opened, since axe passes over what is hidden.
UNFOLD = """() => {
  for (const kind of [".fp-battle", ".fp-force .fp-unit", ".fp-pair .fp-unit"]) {
    const first = document.querySelector(kind);
    for (const fold of first ? [first, ...first.querySelectorAll("details")] : []) fold.open = true;
  }
}"""
SERIOUS = """async (options) => (await axe.run({ ...options, resultTypes: ["violations"] }))
  .violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""


def overhang(page):
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


def inspect(page, address, ready=".fp-page"):
    page.emulate_media(color_scheme="light")
    page.goto(address)
    page.locator(ready).first.wait_for()
    page.evaluate(UNFOLD)
    page.evaluate(AXE)
    for width, scheme, options in LOOKS:
        page.emulate_media(color_scheme=scheme)
        if page.locator(".md-header").count():
            theme = {"light": "default", "dark": "slate"}[scheme]
            page.locator(f"input[data-md-color-scheme={theme}]").dispatch_event("change")
            page.wait_for_selector(f"body[data-md-color-scheme={theme}]")
        for each in (390 + 1280 - width, width):
            page.set_viewport_size({"width": each, "height": 844})
            assert overhang(page) <= 0, (each, scheme)
        assert page.evaluate(SERIOUS, options) == [], (width, scheme)


def test_a_game_s_most_crowded_public_turn_is_sound(page, game, publication):
    crowded = max(publication.turns, key=lambda published: len(published.views["public"].battles))
    inspect(page, game.address(f"{publication.name}/turns/{crowded.turn:03}.html"))


def test_a_game_s_sealed_report_is_sound(page, game, publication):
    side = next(iter(publication.sides))
    inspect(
        page, game.address(f"{publication.name}/{side}/index.html#key={publication.keys[side]}")
    )


def test_a_game_s_other_pages_fit_a_phone_from_disk(page, game, publication):
    page.set_viewport_size({"width": 390, "height": 844})
    umpire = f"umpire/index.html#key={publication.keys['umpire']}"
    for path in (umpire, "index.html", f"{umpire}&history", "rules.html"):
        page.goto(game.address(f"{publication.name}/{path}", "disk"))
        page.locator(".fp-page").wait_for()
        page.evaluate(UNFOLD)
        assert overhang(page) <= 0, path


@pytest.mark.parametrize(
    ("path", "ready"),
    [
        ("index.html", ".fp-card"),
        ("guide.html", "h1"),
        ("war/index.html", ".fp-page"),
        ("war/rules.html", ".fp-page"),
        ("war/red/index.html", "[data-says=no-key]"),
        (f"war/red/index.html#key={KEYS['red']}&history", ".fp-page"),
        (f"halt/umpire/index.html#key={KEYS['umpire']}", ".fp-page"),
        ("old/turns/002.html", ".fp-page"),
    ],
    ids=["home", "guide", "front", "rules", "door", "history", "waiting", "declassified"],
)
def test_each_other_kind_of_page_is_sound(page, sample, path, ready):
    inspect(page, sample.address(path), ready)


@pytest.fixture
def war(tmp_path):
    site.build(site_root(tmp_path), [twelve_sides()], tmp_path / "site")
    with served(tmp_path / "site") as url:
        yield f"{url}war"


def test_twelve_sides_read_well(page, war):
    inspect(page, f"{war}/red/index.html#key={KEYS['red']}&history")
    expect(page.locator(".fp-chart__panels").first.locator("> div").first).to_have_text(
        "Dunholm 30"
    )
    expect(page.locator(".fp-chart__panels svg")).to_have_count(24)
    expect(page.locator(".fp-archive__score").first.locator("> span")).to_have_text(
        ["Red Army 15", "Dunholm 30"]
    )
    inspect(page, f"{war}/turns/003.html")
    expect(page.locator(".fp-result")).to_contain_text("Dunholm and Red Army: victory")
    expect(page.locator(".fp-battle").last).to_contain_text("Duchy of Brennland · drawn")
    expect(page.get_by_role("row", name="Dunholm")).to_have_text("Dunholm3030")


def test_a_rule_that_is_shown_in_place_is_sound(page, sample):
    page.goto(sample.address("war/turns/003.html"))
    page.locator("a.fp-cite").first.click()
    page.get_by_role("dialog", name="R1").wait_for()
    page.evaluate(AXE)
    assert page.evaluate(SERIOUS, {"rules": {"region": {"enabled": False}}}) == []


def test_the_page_of_computer_games_is_sound_and_charts_their_means(page, tmp_path):
    def both(figure):
        return {"red": figure, "blue": figure}

    curves = {"red": [0, 1.25, 2.5], "blue": [0, 0.5, 0.75]}
    survey = SimulationReport(
        title=HOSTILE,
        sides={"red": "Red Army", "blue": "Blue Army"},
        casualties_in="men",
        seed="1",
        standing_fast=(),
        games=20,
        orders=900,
        wins=both(9),
        draws=2,
        win_rates=both(Share.of(9, 20)),
        levels=both({"victory": 9}),
        score=both(Spread(2.5, 1, 4)),
        casualties=both(Spread(41_200, 30_000, 52_500)),
        mean_turns=2,
        games_with_battles=20,
        turns_with_battles=0.9,
        turns_with_ground_changed=0.5,
        score_by_turn=curves,
        casualties_by_turn=curves,
        ground_by_turn=curves,
    )
    (tmp_path / "games.html").write_text(simulation_page(survey), encoding="utf-8")
    inspect(page, (tmp_path / "games.html").as_uri(), "h1")
    assert HOSTILE in page.locator("h1").inner_text()
    # From 0 to 3, the chart runs from 180 up to 10.
    assert (
        page.locator("[role=img] polyline").first.get_attribute("points").split()[-1]
        == "388.0,38.3"
    )


def test_the_hand_outs_are_sound(page, tmp_path):
    cards = [(HOSTILE, f"https://example.org/war/red/index.html#key={KEYS['red']}")]
    (tmp_path / "handouts.html").write_text(handouts("The war", cards), encoding="utf-8")
    inspect(page, (tmp_path / "handouts.html").as_uri(), "h1")
    assert page.locator("h1").inner_text() == HOSTILE


class Links(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.ids, self.targets = set(), set()
        self.feed(text)

    def handle_starttag(self, _, attributes):
        given = dict(attributes)
        self.ids.add(given.get("id"))
        self.targets |= {given[name] for name in ("href", "src") if given.get(name)}


def broken_links(folder, keys):
    """A sealed page's links start from the page that opens it."""
    pages = {file: Links(file.read_text("utf-8")) for file in folder.rglob("*.html")}
    del pages[folder / "404.html"]  # it is served at any depth, so its links start from the host
    for file in folder.rglob("*.sealed.js"):
        door, inside = pages[file.with_name("index.html")], unsealed(file, keys[file.parent.name])
        door.feed(inside)
    for file, page in pages.items():
        for target in page.targets:
            address = urlsplit(urljoin(file.as_uri(), target))
            if address.scheme != "file":
                continue
            found, place = folder / unquote(address.path), unquote(address.fragment)
            if turn := re.fullmatch(r"turn=(\d+)|history", place):
                found, place = found.with_name(f"{turn[1] or place:0>3}.sealed.js"), ""
            if not found.is_file() or (place and place not in pages[found].ids):
                yield f"{file.relative_to(folder)}: {target}"


def test_no_link_of_a_game_is_broken(game, publication):
    assert list(broken_links(game.folder, publication.keys)) == []


def test_no_link_of_a_waiting_or_declassified_campaign_is_broken(sample):
    assert list(broken_links(sample.folder, KEYS)) == []
