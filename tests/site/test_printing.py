"""What comes out of the printer."""

import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from fieldpost.publish.pages.handouts import handouts
from support.browser import missing
from support.site_sample import KEYS

PAPERS = ("A4", "Letter")
MARGIN = 28
"""In points: a centimetre, which any printer reaches."""


def sheets(page, paper):
    """The words on each printed sheet, none of which may stray into the margins."""
    program = shutil.which("pdftotext") or missing("pdftotext is not on the PATH")
    pdf = page.pdf(format=paper)
    boxes = subprocess.run([program, "-bbox", "-", "-"], input=pdf, capture_output=True, check=True)
    texts = []
    for sheet in ElementTree.fromstring(boxes.stdout).iterfind(".//{*}page"):
        for word in sheet:
            assert float(word.get("xMin")) >= MARGIN, word.text
            assert float(word.get("xMax")) <= float(sheet.get("width")) - MARGIN, word.text
        texts.append(" ".join(word.text for word in sheet))
    return texts


def printed(page, button):
    """The sheets that a print button gives, on each size of paper."""
    page.evaluate("window.print = () => {}")
    page.get_by_role("button", name=button).first.click()
    return [sheets(page, paper) for paper in PAPERS]


def test_the_map_prints_on_one_sheet_and_the_orders_form_prints_whole(page, game, publication):
    side = next(iter(publication.sides))
    page.emulate_media(color_scheme="dark")
    page.goto(game.address(f"{publication.name}/{side}/index.html#key={publication.keys[side]}"))
    for [sheet] in printed(page, "Print the map"):
        assert publication.turns[-1].views[side].title in sheet
        assert not any(other in sheet for other in ("What changed", "Print", "Made with"))
    form = publication.open_turn.briefings[side].form
    for paper in printed(page, "Print the form"):
        assert all(paper)
        assert set(form.split()) <= set(" ".join(paper).split())
        assert not any(other in " ".join(paper) for other in ("What changed", "Download"))


@pytest.mark.parametrize(("audience", "both"), [("umpire", True), ("red", False)])
def test_a_set_up_sheet_prints_alone_on_one_sheet(page, sample, audience, both):
    page.goto(sample.address(f"halt/{audience}/index.html#key={KEYS[audience]}"))
    for [sheet] in printed(page, "Print the sheet"):
        assert "Set-up sheet: Millbrook" in sheet
        assert "Scarlet Lancers 9" in sheet
        assert ("Cobalt Fusiliers 9" in sheet) == both
        assert "tannery" not in sheet


def test_each_hand_out_gets_a_sheet_of_its_own(page):
    cards = [(name, f"https://example.org/{name}/#key={key}") for name, key in KEYS.items()]
    page.set_content(handouts("The war", cards))
    for paper in PAPERS:
        for key, sheet in zip(KEYS.values(), sheets(page, paper), strict=True):
            assert [one for one in KEYS.values() if one in sheet.replace(" ", "")] == [key]
