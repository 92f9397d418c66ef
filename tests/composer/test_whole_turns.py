"""Whole turns of the real games, composed in Chromium."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from fieldpost.archive.repository import Repository
from fieldpost.umpire.campaign.stored import Campaign
from support.composer_page import choose, lines

# Where on the screen a tap would send the chosen unit: a lit place, any other, or bare ground.
DESTINATION = """() => {
  const lit = [...document.querySelectorAll(".fc-target")];
  const chart = fieldpost.chartOf(document.querySelector(".fp-map"));
  const isFree = (at) => {
    const there = document.elementFromPoint(...at);
    return there?.closest(".fm-board") && !there.closest("[data-unit]");
  };
  if (!lit.length && chart.hasCells) {
    const home = document.querySelector(".fm-chosen").dataset.at;
    const points = chart.cells().filter((cell) => cell !== home).map((cell) =>
      new DOMPoint(...chart.spot(cell)).matrixTransform(chart.sheet.getScreenCTM()));
    return points.map(({ x, y }) => [x, y]).find(isFree);
  }
  for (const place of lit.length ? lit : document.querySelectorAll(".fm-land")) {
    const { left, top, width, height } = place.getBoundingClientRect();
    for (const share of [0.9, 0.5, 0.3, 0.1]) {
      const at = [left + width * share, top + height * share];
      if (isFree(at)) return at;
    }
  }
}"""


def text(page):
    return page.locator(".fc-text").text_content()


def send_units_somewhere(page, tap, most):
    """Tap counters and their destinations, and say how many got an arrow."""
    sent = set()
    for counter in page.locator(".fm-counter[data-unit]").all():
        if page.locator(".fc-open").count():
            page.get_by_label("Unit", exact=True).select_option(index=0)
        counter.evaluate("(counter) => counter.scrollIntoView({ block: 'center' })")
        box = counter.bounding_box()
        tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(counter).to_contain_class("fm-chosen")
        before, place = text(page), page.evaluate(DESTINATION)
        if place:
            tap(*place)
        if page.locator(".fc-error").count():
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
    expect(page.locator("[data-post]")).to_contain_text("Copied")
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
            if "stay" in page.evaluate("document.activeElement.value").lower():
                press("ArrowDown")
            if page.locator(".fc-error").count():
                press("ArrowUp")
        if page.locator(".fc-points").count():
            tab_to(".fc-points input")
            page.keyboard.type("41")
            assert "41," in text(page)
    press("Escape")
    tab_to("[data-post] button")
    page.locator("[data-post]").get_by_role("button", name="Download").focus()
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
    expect(phone.locator("[data-post]")).to_be_in_viewport()
    assert war.check(text(phone))


def test_a_phone_held_sideways_has_the_map_at_its_full_height(phone, war):
    phone.set_viewport_size({"width": 844, "height": 340})
    war.open(phone)
    phone.get_by_text("Give orders").tap()
    phone.get_by_label("Next unit").tap()
    chart, panel = (phone.locator(s).bounding_box() for s in (".fm-window", ".fc-panel"))
    assert (chart["y"], chart["height"]) == pytest.approx((0, 340), abs=1)
    assert 420 < chart["x"] + chart["width"] <= panel["x"]
    expect(phone.locator(".fm-chosen").first).to_be_in_viewport(ratio=0.99)


def test_a_turn_starts_from_the_last_one_s_orders(phone, war):
    war.open(phone)
    phone.get_by_text("Give orders").tap()
    offer, untouched = phone.get_by_text("Start from last turn's orders"), text(phone)
    if "orders stand until you change them" in phone.locator(".fc-facts").text_content():
        expect(offer).to_have_count(0)
        return
    offer.tap()
    played = Campaign(Repository(war.gm.root), "war").record(6).inputs["sides"][war.side]["orders"]
    dropped = phone.locator(".fc-dropped s").all_text_contents()
    kept = {line for line in played if line not in dropped and not line.startswith("attach")}
    assert text(phone) != untouched or dropped
    assert set(dropped) <= set(played)
    for order in kept:
        words = re.findall(r"\w+", order)
        assert any(re.findall(r"\w+", line)[: len(words)] == words for line in lines(phone))


def test_a_commander_s_part_and_the_side_s_own_file_are_each_accepted_as_such(page, start):
    gm = start("konrad")
    gm.edit("campaign.yaml", "name: Axis\n", "name: Axis\n    commanders: {ann: [3SS, 5SS]}\n")
    gm("build --no-resolve")
    page.goto(f"{(gm.root / 'site').as_uri()}/{gm.json('keys')['axis']}")
    page.get_by_label("Orders for").select_option("ann")
    page.locator("[data-unit='3SS']").click()
    page.mouse.click(*page.evaluate(DESTINATION))
    page.get_by_label("Unit", exact=True).select_option(label="Assets of the army")
    choose(page, "503rd Heavy Panzer Battalion", "Asset", "Attach")
    assert lines(page)[-1] == "attach sPz503 to SSPzR3"
    said = gm.json("check axis - --part ann", stdin=text(page))
    standing = gm.json("check axis - --part ann", stdin=gm("form axis --part ann"))
    assert said["problems"] == []
    assert len(said["orders"]) == len(standing["orders"]) + 1
    assert said["orders"] != standing["orders"]

    page.get_by_text("Done", exact=True).click()
    page.get_by_label("Orders for").select_option(label="The side's own")
    page.get_by_label("Unit", exact=True).select_option(label="Assets of the army")
    choose(page, "503rd Heavy Panzer Battalion", "Asset", "Attach")
    choose(page, "503rd Heavy Panzer Battalion", "To", "5th SS Panzer Regiment")
    said = gm.json("check axis -", stdin=text(page))
    standing = gm.json("check axis -", stdin=gm("form axis"))
    assert said["problems"] == []
    assert set(said["orders"]) ^ set(standing["orders"]) == {"attach sPz503 to SSPzR5"}
