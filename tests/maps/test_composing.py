"""Whole turns of the real games, composed in Chromium."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from fieldpost.core.problems import errors
from fieldpost.core.turn import NO_RULINGS
from fieldpost.intake.lines import Heading
from fieldpost.publish.composer import draw_composer
from fieldpost.publish.maps import draw_map
from fieldpost.umpire.publishing.publication import briefing
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from support.games import GAMES, SEED, read_orders, shipped
from support.map_sample import bare_page

# Where on the screen a tap would send the chosen unit: a lit place, or else any bare ground.
DESTINATION = """() => {
  const lit = [...document.querySelectorAll(".fc-target")];
  for (const place of lit.length ? lit : document.querySelectorAll(".fm-land")) {
    const { left, top, width, height } = place.getBoundingClientRect();
    for (const share of [0.9, 0.5, 0.3, 0.1]) {
      const at = [left + width * share, top + height * share];
      const there = document.elementFromPoint(...at);
      if (there?.closest(".fm-board") && !there.closest("[data-unit]")) return at;
    }
  }
}"""

COMPOSE = Path(__file__).with_name("random_compositions.js").read_text(encoding="utf-8")


def text(page):
    return page.locator(".fc-text").text_content()


def send_units_somewhere(page, tap, most):
    """Tap counters and their destinations, and say how many got an arrow."""
    sent = set()
    for counter in page.locator(".fm-counter[data-unit]").all():
        counter.evaluate("(counter) => counter.scrollIntoView({ block: 'center' })")
        box = counter.bounding_box()
        tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(counter).to_contain_class("fm-chosen")
        before, place = text(page), page.evaluate(DESTINATION)
        if place:
            tap(*place)
        if page.locator(".fc-problems p").count():
            page.locator(".fc-decision select").first.select_option(index=0)
        elif text(page) != before:
            expect(page.locator(".fc-plan[opacity='1']")).to_have_count(1)
            sent.add(page.get_by_label("Unit", exact=True).input_value())
        if len(sent) == most:
            break
    return len(sent)


def test_a_turn_composed_by_clicks_is_accepted(page, war):
    war.open(page)
    standing = war.check(text(page))
    assert send_units_somewhere(page, page.mouse.click, 3) == 3
    page.locator(".fp-composer").get_by_text("Copy", exact=True).click()
    expect(page.locator("[data-composer=status]")).to_contain_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert len(set(war.check(copied)) - set(standing)) >= 3
    page.reload()
    expect(page.locator(".fc-text")).to_have_text(copied)


def test_a_turn_composed_by_keyboard_is_accepted(page, war):
    war.open(page)
    standing, press = war.check(text(page)), page.keyboard.press

    def tab_to(selector, key="Tab"):
        for _ in range(120):
            press(key)
            if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
                return
        pytest.fail(f"the keyboard never reaches {selector}")

    for _ in range(3):
        tab_to("[data-composer=next]", "Shift+Tab" if page.locator(".fc-open").count() else "Tab")
        press("Enter")
        for _ in range(min(page.locator(".fc-decision").count(), 2)):
            tab_to(".fc-decision > :nth-child(2) select")
            press("ArrowDown")
            if page.locator(".fc-problems p").count():
                press("ArrowUp")
        if page.locator(".fc-points").count():
            tab_to(".fc-points input")
            page.keyboard.type("41")
            assert "41," in text(page)
    press("Escape")
    tab_to("[data-composer=download]")
    with page.expect_download() as saving:
        press("Enter")
    assert len(set(war.check(saving.value.path().read_text("utf-8"))) - set(standing)) >= 2


def test_on_a_phone_the_unit_and_its_orders_share_the_screen(phone, war):
    war.open(phone)
    phone.get_by_text("Give orders").tap()
    for part in (".fm-window", ".fc-bar"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)
    assert send_units_somewhere(phone, phone.touchscreen.tap, 1) == 1
    counter, panel = (phone.locator(s).first.bounding_box() for s in (".fm-chosen", ".fc-panel"))
    assert 48 < counter["y"] < counter["y"] + counter["height"] < panel["y"]
    assert panel["y"] + panel["height"] == pytest.approx(700)
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    found = Axe().run(phone, ".fp-composer, .fp-map", {"resultTypes": ["violations"]}).response
    assert [each["id"] for each in found["violations"]] == []
    phone.get_by_text("Done", exact=True).tap()
    expect(phone.locator("[data-composer=mail]")).to_be_in_viewport()
    assert war.check(text(phone))


@pytest.mark.parametrize("game", GAMES)
def test_two_hundred_random_compositions_are_accepted(page, game):
    loaded, seen = shipped(game), set()
    match = GameInMemory(loaded, SEED)
    for turns in (0, 2, 2, 2, 1):
        for _ in range(turns):
            match.play(match.submissions())
        state = match.outcome.state
        for number, side in enumerate(loaded.sides):
            told = briefing(loaded, state, NO_RULINGS, Heading(game, match.turn + 1, side))
            view = loaded.ruleset.view(loaded.scenario, match.outcome, side)
            figure = draw_map(loaded.board, view, {each: each for each in loaded.sides})
            page.set_content(bare_page(figure, draw_composer(told, None, "draft")))
            for lines in page.evaluate(COMPOSE, [match.turn * 2 + number, 20]):
                _, problems = read_orders(loaded, state, side, lines)
                assert errors(problems) == [], lines
                assert not any(problem.severity == "note" for problem in problems), lines
                seen.add((match.turn, *lines))
    assert len(seen) > 170


def test_a_commander_s_part_is_accepted_as_his_part(page, start):
    gm = start("konrad")
    gm.edit("campaign.yaml", "name: Axis\n", "name: Axis\n    commanders: {ann: [3SS, 5SS]}\n")
    gm("build --no-resolve")
    page.goto(f"{(gm.root / 'site').as_uri()}/{gm.json('keys')['axis']}")
    page.get_by_label("Orders for").select_option("ann")
    page.locator("[data-unit='3SS']").click()
    page.mouse.click(*page.evaluate(DESTINATION))
    said = gm.json("check axis - --part ann", stdin=text(page))
    standing = gm.json("check axis - --part ann", stdin=gm("form axis --part ann"))
    assert said["problems"] == []
    assert len(said["orders"]) == len(standing["orders"])
    assert said["orders"] != standing["orders"]
