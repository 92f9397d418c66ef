"""Making a campaign of one's own in the browser."""

from itertools import product

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from fieldpost.umpire.campaign.scenario import load_scenario
from fieldpost.umpire.setup.draft import Draft
from support.browser import visit
from support.composer_page import tap_place
from support.desk import PATIENCE, at_rest, desk, press, says, tab
from support.editing import TOWNS, Editor, picture, workbook
from support.gm import GM
from support.site_sample import HOSTILE

expect.set_options(timeout=PATIENCE)

HOMES = {"Ashby": "Aldford", "Roche": "Ickwell", "Skerry": "Dunmere"}
PHONE = {"has_touch": True, "is_mobile": True}


@pytest.fixture
def editor(chromium, tmp_path):
    with desk(tmp_path) as process, visit(chromium) as seen:
        yield Editor(seen.page, process.link)
        assert (seen.errors, seen.foreign) == ([], [])


def contents(editor, root):
    editor.saved()
    return Draft.of(root).contents()


def test_from_a_picture_and_a_spreadsheet_to_two_turns_sent_from_three_phones(
    editor, chromium, tmp_path
):
    page = editor.page
    editor.upload("picture", "IMG_0042.JPG", picture())
    for name, pixel in TOWNS.items():
        editor.name_place(name, pixel)
    editor.click(TOWNS["Fenny Cross"])
    expect(page.get_by_label("Name of the place")).to_have_value("Fenny Cross")
    page.get_by_label("Points").fill("5")
    editor.tool("Links")
    for home in HOMES.values():
        editor.drag(TOWNS[home], TOWNS["Fenny Cross"])
    editor.upload("forces", "Armies.xlsx", workbook())
    expect(editor.part("problems")).to_contain_text("Roche is nowhere")
    expect(editor.part("start")).to_be_disabled()
    for unit, home in HOMES.items():
        editor.carry(unit, TOWNS[home])
    page.get_by_label("Title").fill("Border War")
    page.keyboard.press("Tab")
    expect(editor.part("standing")).to_have_text("Saved. Ready to play.")
    press(page, "Start the campaign")
    says(page, "The Isles has sent nothing")
    at_rest(page)
    tab(page, "Players")
    links = [each.input_value() for each in page.get_by_label("whole side").all()]
    tab(page, "Turn")

    with (
        visit(chromium, 390, 800, **PHONE) as north,
        visit(chromium, 390, 800, **PHONE) as south,
        visit(chromium, 390, 800, **PHONE) as isles,
    ):
        phones = [north.page, south.page, isles.page]
        for phone, link in zip(phones, links, strict=True):
            phone.goto(link)
        for turn, marching in ((1, ["Ashby"]), (2, ["Roche", "Skerry"])):
            for phone, unit in zip(phones, HOMES, strict=True):
                expect(phone.locator(".fp-page")).to_have_attribute("data-turn", str(turn - 1))
                if unit in marching:
                    phone.locator(f".fm-counter[data-unit={unit}]").tap()
                    phone.get_by_text("Whole map").dispatch_event("click")
                    tap_place(phone, "Fenny Cross")
                    press(phone, "Done")
                press(phone, "Send orders")
                expect(phone.locator(".fp-composer .fp-post__receipt")).to_contain_text("Filed at")
            says(page, f"Turn {turn} is ready")
            press(page, "Resolve and publish")
        expect(north.page.locator(".fp-page")).to_have_attribute("data-turn", "2")
        north.page.locator(".fm-board .fm-battle").wait_for()
        north.page.locator(".fm-window").scroll_into_view_if_needed()
        assert [each.errors + each.foreign for each in (north, south, isles)] == [[], [], []]

    [battle] = GM(tmp_path).view("umpire")["battles"]
    assert (battle["at"], battle["defender"]) == ("Fenny Cross", "northmark")
    assert sorted(battle["sides"]) == ["northmark", "southmark", "theisles"]
    written = (tmp_path / "campaign/Border-War/map.yaml").read_text(encoding="utf-8")
    assert "# Each step along a path costs" in written
    assert "  - {kind: road, path: [Aldford, Fenny Cross]}" in written
    assert load_scenario(tmp_path / "scenario").board.point("Dunmere") == pytest.approx(
        TOWNS["Dunmere"], abs=1.5
    )


def test_hexes_are_fitted_to_a_picture_and_painted(editor, tmp_path):
    page = editor.page
    editor.upload("picture", "map.jpg", picture())
    page.get_by_label("Kind of map").select_option("hexes")
    for label, count in (("Columns", "9"), ("Rows", "5")):
        page.get_by_label(label, exact=True).fill(count)
        page.keyboard.press("Tab")
    editor.saved()
    editor.tool("Fit the grid")
    for pixel in ((100, 80), (820, 480)):
        editor.click(pixel)
        editor.saved()

    def middle(cell):
        column, row = int(cell[:2]) - 1, int(cell[2:]) - 1
        return 100 + 90 * column, 80 + 100 * row + 50 * (column % 2)

    editor.tool("Terrain")
    editor.part("tools").get_by_label("Kind").select_option("wood")
    editor.drag(middle("0202"), middle("0204"))
    editor.drag(middle("0801"), middle("0802"))
    press(page, "Undo")
    editor.tool("Roads")
    editor.drag(middle("0501"), middle("0503"), middle("0603"))
    editor.tool("Rivers")
    editor.click((640, 230))
    editor.tool("Places")
    editor.name_place("Mill", middle("0603"))
    for side, cell in (("blue", "0101"), ("red", "0603")):
        page.get_by_label("Its side").select_option(side)
        page.get_by_label("New unit").fill(f"{side} guard")
        press(page, "Add the unit")
        editor.carry(f"{side}guard", middle(cell))

    files = contents(editor, tmp_path)
    assert files["map"]["terrain"] == {"wood": ["0202", "0203", "0204"]}
    assert files["map"]["links"] == [{"kind": "road", "path": ["0501", "0502", "0503", "0603"]}]
    assert files["map"]["edges"] == [{"kind": "river", "between": [["0702", "0703"]]}]
    assert files["map"]["places"] == {"0603": {"name": "Mill"}}
    assert [rows[0]["at"] for rows in files["forces"].values()] == ["0101", "0603"]
    board = load_scenario(tmp_path / "scenario").board
    under, (x, y) = board.backdrop, board.point("0603")
    on_the_picture = (x - under.left) / under.width * 900, (y - under.top) / under.height * 600
    assert on_the_picture == pytest.approx(middle("0603"), abs=2)


def test_places_are_renamed_outlined_and_removed_with_all_that_names_them(editor, tmp_path):
    page = editor.page
    editor.name_place("Aldford", (200, 200))
    editor.name_place("Brill", (600, 200))
    editor.part("window").focus()
    for key in ("Shift+ArrowDown", "Shift+ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_label("Name of the place")).to_have_value("Place 3")
    third = tuple(map(int, contents(editor, tmp_path)["map"]["places"]["Place 3"]["at"]))
    editor.tool("Links")
    for pixel in ((200, 200), (600, 200), third):
        editor.click(pixel)
    editor.tool("Outlines")
    for pixel in ((200, 200), (100, 100), (300, 100), (200, 350), (101, 101)):
        editor.click(pixel)
    editor.upload("forces", "a.csv", b"side;name;type;strength;at\nblue;A;foot;5;aldford\n")
    editor.tool("Places")
    editor.name_place(HOSTILE, (200, 200))
    editor.click(third)
    press(page, "Remove the place")
    page.get_by_label("Name of side 1").fill("Azure")
    page.keyboard.press("Tab")

    files = contents(editor, tmp_path)
    assert list(files["map"]["places"]) == [HOSTILE, "Brill"]
    assert len(files["map"]["places"][HOSTILE]["outline"]) == 3
    assert files["map"]["links"] == [{"kind": "road", "path": [HOSTILE, "Brill"]}]
    assert files["forces"]["azure"][0]["at"] == HOSTILE

    editor.upload("picture", "map.pdf", b"%PDF-1.7")
    expect(editor.part("failure")).to_contain_text("map.pdf: This is damaged, or is no PNG")
    page.get_by_text("4. Speeds").click()
    editor.click((600, 200))
    for width, scheme in product((390, 1280), ("default", "slate")):
        page.set_viewport_size({"width": width, "height": 900})
        page.evaluate("(scheme) => document.body.dataset.mdColorScheme = scheme", scheme)
        found = Axe().run(page).response["violations"]
        assert [each for each in found if each["impact"] in ("serious", "critical")] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    file = tmp_path / "scenario/campaign.yaml"
    file.write_text(by_hand := file.read_text("utf-8") + "about: By hand\n", encoding="utf-8")
    press(page, "Add a side")
    expect(editor.part("failure")).to_contain_text("changed in another window or program")
    assert file.read_text("utf-8") == by_hand
