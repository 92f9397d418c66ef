"""Tapping, panning, zooming and saving a map."""

import base64

import pytest
from playwright.sync_api import expect

from fieldpost.core.view import Unit
from fieldpost.publish.maps.sheet import Sheet
from support.map_sample import COUNTY, FIELD, bare_page, drawn, hex_board, unit
from support.site_sample import HOSTILE

GUARDS = unit("Guards", "B2", status="dug in", facts=(("Guns", "12"),))
BATTALION = Unit("I", "blue", "B2", "First Battalion", parent="Guards", strength="600")
MAP = drawn(FIELD, GUARDS, BATTALION, unit(HOSTILE, "E4", "red"), control={"B2": "red"})
PIXEL = """async ([png, across, down]) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const scale = image.width / 656;
  return [...pen.getImageData(across * scale, down * scale, 1, 1).data];
}"""


@pytest.fixture
def shown(page):
    page.set_content(bare_page(MAP))
    return page


def box(page, selector=".fm-counter"):
    return page.locator(selector).first.bounding_box()


def middle(page, selector=".fm-counter"):
    found = box(page, selector)
    return found["x"] + found["width"] / 2, found["y"] + found["height"] / 2


def zoom(page):
    return box(page, ".fm-sheet")["width"] / box(page, ".fm-window")["width"]


def test_a_tap_tells_of_a_counter_or_a_cell(shown):
    details = shown.locator(".fm-details")
    shown.locator(".fm-counter").first.click()
    for words in ("Guards", "Blue, at B2, strength 4, dug in", "Guns: 12", "First Battalion, 600"):
        expect(details).to_contain_text(words)
    shown.mouse.click(*middle(shown, ".fm-names text:text('Millbrook')"))
    for words in ("B2 Millbrook", "Terrain: town", "worth 5", "Held by Red", "Guards"):
        expect(details).to_contain_text(words)
    shown.get_by_label("Close the details").click()
    expect(details).to_be_empty()
    shown.locator(".fm-counter").last.click()
    expect(details.locator("b")).to_have_text(HOSTILE)


def test_the_keyboard_reaches_every_counter_and_zooms_and_pans(shown):
    shown.keyboard.press("Tab")
    for key, name in (("n", "Guards"), ("n", HOSTILE), ("p", "Guards")):
        shown.keyboard.press(key)
        expect(shown.locator(".fm-details b")).to_have_text(name)
    shown.keyboard.press("+")
    assert zoom(shown) == pytest.approx(1.6, 0.01)
    before = shown.evaluate("document.activeElement.scrollLeft")
    shown.keyboard.press("ArrowRight")
    shown.wait_for_function("(before) => document.activeElement.scrollLeft > before", arg=before)
    shown.keyboard.press("0")
    assert zoom(shown) == pytest.approx(1)


def test_the_wheel_scrolls_the_page_and_with_ctrl_zooms_about_the_pointer(shown):
    before = middle(shown)
    shown.mouse.move(*before)
    shown.keyboard.down("Control")
    shown.mouse.wheel(0, -100)
    shown.keyboard.up("Control")
    shown.locator(".fm-zoomed").wait_for()
    assert middle(shown) == pytest.approx(before, abs=2)
    assert "B2" in shown.locator(".fm-cells text").all_text_contents()
    shown.locator(".fm-window").evaluate("(window) => window.scrollTo(0, 9999)")
    shown.wait_for_timeout(600)  # Chromium gives one spell of the wheel to one scroller.
    shown.mouse.wheel(0, 100)
    shown.wait_for_function("scrollY > 0")


def test_a_drag_pans_and_is_no_tap(shown):
    shown.get_by_label("Zoom in").click()
    x, y = middle(shown)
    shown.mouse.move(x, y)
    shown.mouse.down()
    shown.mouse.move(x + 60, y + 40, steps=4)
    shown.mouse.up()
    assert middle(shown) == pytest.approx((x + 60, y + 40), abs=2)
    expect(shown.locator(".fm-details")).to_be_empty()


def test_two_fingers_zoom_and_one_pans_the_map_or_else_the_page(phone):
    phone.set_content(bare_page(MAP))
    # Until the page is first painted, touches are placed as on a page of desktop width.
    phone.get_by_text("Whole map").dispatch_event("click")
    phone.screenshot()
    screen = phone.context.new_cdp_session(phone)

    def stroke(*frames):
        for number, fingers in enumerate([*frames, []]):
            kind = "touchStart" if not number else "touchMove" if fingers else "touchEnd"
            touches = [{"x": x, "y": y} for x, y in fingers]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    stroke(*([(195 - n, 200), (195 + n, 200)] for n in range(40, 81, 10)))
    assert zoom(phone) == pytest.approx(2, 0.05)
    assert phone.evaluate("visualViewport.scale") == 1
    before = phone.locator(".fm-window").evaluate("(window) => window.scrollLeft")
    stroke(*([(x, 200)] for x in range(250, 150, -20)))
    phone.wait_for_function(f"document.querySelector('.fm-window').scrollLeft > {before + 40}")
    assert phone.evaluate("scrollY") == 0
    phone.get_by_text("Whole map").dispatch_event("click")
    stroke(*([(200, y)] for y in range(300, 150, -30)))
    phone.wait_for_function("scrollY > 50")


def test_a_phone_opens_on_most_of_the_reader_s_forces_at_a_size_that_can_be_tapped(phone):
    own = [unit(at, at, tokens=("D",)) for at in ("0101", "1107", "1108", "1207")]
    phone.set_content(bare_page(drawn(hex_board(14, 10), unit("X", "0202", "red"), *own)))
    window = box(phone, ".fm-window")
    for at in ("1107", "1108", "1207"):
        counter = box(phone, f"[data-unit='{at}']")
        assert min(counter["width"], counter["height"]) >= 44
        for start, length in (("x", "width"), ("y", "height")):
            assert 0 <= counter[start] - window[start] <= window[length] - counter[length]
    assert box(phone, ".fm-token rect")["height"] >= 11
    phone.set_viewport_size({"width": 700, "height": 700})
    expect(phone.locator("[data-unit='1108']")).to_be_in_viewport()
    phone.set_content(bare_page(drawn(hex_board(14, 10), *own, audience="public")))
    assert zoom(phone) == pytest.approx(1)


def test_the_script_finds_each_place_where_it_is_drawn_on_every_geometry(page):
    layouts = [(top, shifted) for top in ("flat", "pointed") for shifted in ("odd", "even")]
    for board in (FIELD, COUNTY, *(hex_board(4, 5, *layout) for layout in layouts)):
        cells = list(board.geometry.centres)
        page.set_content(bare_page(drawn(board)))
        spots = Sheet(board).spots
        found = page.evaluate(
            """(spots) => {
              const chart = fieldpost.chartOf(document.querySelector(".fp-map"));
              const { zoom } = chart.board;
              return spots.map(([x, y]) => chart.cellAt([(x + 40) / zoom, (y - 25) / zoom]));
            }""",
            [list(spots[at]) for at in cells],
        )
        assert found == cells


def test_a_tap_within_a_place_s_outline_tells_of_the_place(page):
    page.set_content(bare_page(drawn(COUNTY, unit("Guards", "Gault"))))
    x, y = middle(page, ".fm-names text:text('Gault')")
    page.mouse.click(x + 110, y + 30)
    expect(page.locator(".fm-details")).to_contain_text("GaultTerrain: open\n• Guards")


def test_crossing_costs_switch_off_even_without_scripts_and_on_one_map_only(page):
    page.set_content(bare_page(MAP, MAP, scripts=False))
    page.get_by_label("Crossing costs").first.uncheck()
    expect(page.locator(".fm-costs").first).to_be_hidden()
    expect(page.locator(".fm-costs").last).to_be_visible()


def test_the_next_turn_of_a_replay_keeps_the_reader_s_zoom_and_switches(shown):
    shown.get_by_label("Crossing costs").uncheck()
    shown.get_by_label("Zoom in").click()
    before = box(shown)
    shown.locator(".fp-map").evaluate(
        """(map, next) => {
          const { parentNode } = map;
          map.outerHTML = next;
          parentNode.dispatchEvent(new Event("fieldpost:shown", { bubbles: true }));
        }""",
        str(MAP),
    )
    assert box(shown) == pytest.approx(before, abs=1)
    expect(shown.locator(".fm-costs")).to_be_hidden()


def test_the_saved_picture_is_the_whole_map_in_its_colours(shown):
    shown.get_by_label("Zoom in").click()
    with shown.expect_download() as saving:
        shown.get_by_text("Save PNG").click()
    assert saving.value.suggested_filename == "day-1-blue-map.png"
    png = base64.b64encode(saving.value.path().read_bytes()).decode()

    def colour(x, y):
        return shown.evaluate(PIXEL, [png, x + 28, y + 28 + 40])

    assert colour(550, 50) == [0xEF, 0xE8, 0xCF, 255]
    red, _, blue, _ = colour(175, 115)
    assert blue > red + 60
