"""Every page of the desk, at both widths and in both themes, with hostile text on it."""

import json
import os

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.browser import visit
from support.desk import PATIENCE, desk, paste, press, says, sit_down, tab
from support.gm import KONRAD
from support.post import Player

expect.set_options(timeout=PATIENCE)

HOSTILE = "<img src=x onerror=alert(1)>"
AXE = Axe().axe_script
SERIOUS = """async (options) => (await axe.run({ ...options, resultTypes: ["violations"] }))
  .violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
COLOURS = {"runOnly": ["color-contrast", "link-in-text-block"]}


def inspect(page, name):
    """Structure does not depend on colour, so the dark theme is tried for its colours alone."""
    assert page.locator("main img").count() == 0
    page.evaluate("document.querySelectorAll('.fd-card details').forEach((d) => d.open = true)")
    page.evaluate(AXE)
    for scheme, theme, options in (("light", "default", {}), ("dark", "slate", COLOURS)):
        page.emulate_media(color_scheme=scheme)
        page.wait_for_selector(f"body[data-md-color-scheme={theme}]")
        for width in (390, 1280):
            page.set_viewport_size({"width": width, "height": 844})
            assert page.evaluate("document.documentElement.scrollWidth") <= width, name
            assert page.evaluate(SERIOUS, options) == [], (name, width, scheme)
            if folder := os.environ.get("FIELDPOST_SCREENSHOTS"):
                page.screenshot(path=f"{folder}/{name}-{width}-{scheme}.png", full_page=True)


@pytest.fixture(scope="module")
def club(chromium, untouched, tmp_path_factory):
    gm = untouched(KONRAD).copy(tmp_path_factory.mktemp("pages") / "root")
    commanders = json.dumps({"ann": {"name": HOSTILE, "units": ["80Gd"]}, "bo": ["52RD"]})
    gm.edit("campaign.yaml", "name: Soviet,", f"name: Soviet, commanders: {commanders},")
    gm.set("battles: played", 'deadline: {time: "21:00", zone: UTC}')
    message = {"to": "axis", "text": HOSTILE}
    gm.write("turns/001/rulings.yaml", json.dumps({"initiative": ["1Pz"], "messages": [message]}))
    gm(f"submit axis {gm.sample('axis')}")
    Player(gm, "soviet/ann").send(HOSTILE, "note")
    with desk(gm.root) as process, visit(chromium) as seen:
        yield gm, sit_down(seen.page, process), process.address
        assert (seen.errors, seen.foreign) == ([], [])


def test_the_whole_desk(club):
    gm, page, address = club
    expect(page.locator(".fd-words")).to_have_text(HOSTILE)
    inspect(page, "turn")
    gm("submit soviet - --part bo", "RR429: DEF-C-FORW\n")
    expect(page.locator("li", has_text="bo (Soviet)")).to_contain_text("Sent")

    orders = "GR217: DEF-W-FORW\nGR230: DEF-C-FORW\nGR232: RES\n"
    paste(page, f"Hello {HOSTILE}\n{orders}That is what I had before:\nGR217: RES\n", "soviet/ann")
    expect(page.locator(".fd-faulty").first).to_be_visible()
    inspect(page, "read-back")
    for number in (5, 6):
        page.locator(f"[name=line][value^='{number}:']").uncheck()
        expect(page.locator(".fd-lines > li").nth(number - 1)).to_contain_text("Left out")
    press(page, "File these orders")
    says(page, "Filed the orders")
    assert gm.read("turns/001/orders/soviet-ann.txt") == orders

    tab(page, "Take orders in")
    sheet = "unit,order\nRR429,DEF-NW-REAR\n"
    page.locator("[name=sender]").select_option("soviet/bo")
    dropped = page.evaluate_handle(
        "(t) => { const d = new DataTransfer(); d.items.add(new File([t], 'bo.csv')); return d }",
        sheet,
    )
    page.locator("h1").dispatch_event("drop", {"dataTransfer": dropped})
    press(page, "File these orders")
    says(page, "Filed the orders")
    assert gm.read("turns/001/orders/soviet-bo.csv") == sheet

    for name in ("rulings", "players", "settings", "classroom", "preview?as=axis"):
        page.goto(f"{address}c/war/{name}")
        inspect(page, name.partition("?")[0])
    gm("resolve --now")
    for name in ("c/war/battles", "c/war/projector", "campaigns", "c/peace/"):
        page.goto(address + name)
        inspect(page, name.strip("/").rpartition("/")[2])
