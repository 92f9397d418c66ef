"""The feed, the spreadsheets and people's Markdown."""

import csv
import io
import re
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from fieldpost.publish.pages.prose import prose
from fieldpost.publish.site import build as site
from support import site_sample
from support.built import built, unsealed
from support.site_sample import HOSTILE, site_root

ATOM = {"": "http://www.w3.org/2005/Atom"}


def entries(feed):
    return ElementTree.fromstring(feed).findall("entry", ATOM)


def rows(sheet):
    return list(csv.reader(io.StringIO(sheet.removeprefix("\ufeff"))))


def test_the_feed_has_each_public_turn_newest_first_with_names_as_text(sample):
    turns = entries((sample.folder / "war/feed.xml").read_bytes())
    assert [turn.findtext("title", namespaces=ATOM) for turn in turns] == [
        *(f"Day {n}" for n in (3, 2, 1, 0)),
        "Turn 2 was withdrawn",
    ]
    summary = turns[1].find("summary", ATOM)
    assert summary.get("type") == "text"
    assert f"{HOSTILE} held Millbrook on day 2." in summary.text
    assert "re-run: A result was mistyped" in summary.text
    assert site_sample.fingerprint(2) in summary.text


def test_a_waiting_turn_is_not_yet_in_the_feed(sample):
    newest = entries((sample.folder / "halt/feed.xml").read_bytes())[0]
    assert newest.findtext("title", namespaces=ATOM) == "Day 2"


def test_the_feed_s_links_are_whole_where_the_site_has_an_address(tmp_path):
    root = site_root(tmp_path / "root", "site_name: Wars\nsite_url: https://example.org/wars\n")
    site.stage(root, [site_sample.sample(unit="Bell\x07 & Co")], tmp_path / "stage")
    newest = entries((tmp_path / "stage/docs/war/feed.xml").read_bytes())[0]
    assert newest.find("link", ATOM).get("href") == "https://example.org/wars/war/turns/003.html"


def test_scores_and_casualties_have_a_row_a_turn(sample):
    scores, casualties = (
        rows((sample.folder / "war" / name).read_text("utf-8"))
        for name in ("scores.csv", "casualties.csv")
    )
    sides = ["Red Army", "Blue Army"]
    added = [f"{side}, this turn" for side in sides]
    parts = ["Red Army: towns", "Blue Army: towns"]
    assert scores[0] == ["Turn", "Title", *sides, *parts, *added, "Certainty"]
    assert scores[3] == ["2", "Day 2", "10", "3", "10", "3", "5", "0", "true score"]
    assert casualties[0] == ["Turn", "Title", *sides, *added]
    assert casualties[2:] == [
        [f"{n}", f"Day {n}", f"{1200 * n}", f"{700 * n}", "1200", "700"] for n in (1, 2, 3)
    ]


def histories(game, publication):
    """Each sealed reader's latest view, his history page, and its spreadsheets by name."""
    for audience, key in publication.keys.items():
        page = unsealed(game.folder / publication.name / audience / "history.sealed.js", key)
        links = re.findall(r'download="\w+-(\w+).csv" href="data:[^,]+,([^"]+)"', page)
        sheets = {name: rows(unquote(text)) for name, text in links}
        yield publication.turns[-1].views[audience], page, sheets


def test_the_spreadsheets_add_up_to_the_figures_on_the_page(game, publication):
    for view, page, sheets in histories(game, publication):
        assert any(view.casualties.values())
        for side, name in publication.sides.items():
            for sheet, figures in (("scores", view.score), ("casualties", view.casualties)):
                heads, *turns = sheets[sheet]
                column = heads.index(f"{name}, this turn")
                assert sum(int(turn[column] or 0) for turn in turns) == figures.get(side, 0)
            if view.audience in (side, "umpire"):
                units = [int(row[3]) for row in sheets["units"] if row[0] == name]
                assert sum(units) == view.casualties[side] and min(units) >= 0
                assert not sum(units) or f"<b>{sum(units):,}</b></td></tr></tfoot>" in page
        assert "Not charged" not in page


def test_an_estimated_score_is_marked_in_the_archive_the_chart_and_the_csv(game, publication):
    for view, page, sheets in histories(game, publication):
        assert ('<abbr title="estimated">' in page) == view.is_estimate
        assert ("<h3>Victory points, estimated</h3>" in page) == view.is_estimate
        assert (sheets["scores"][-1][-1] == "estimated") == view.is_estimate


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2", "@SUM(A1)", " =A1", "1/2", "1E5", "TRUE"])
def test_a_name_stays_text_in_a_spreadsheet(name):
    publication = site_sample.sample(turns=0, sides={"red": name, "blue": 'The "Blues"; 2nd'})
    heads = rows(built(publication)["casualties.csv"])[0]
    assert heads[2:4] == [f"'{name}", 'The "Blues"; 2nd']


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("**Hold** it", "<p><strong>Hold</strong> it</p>"),
        ("[map](https://example.org/)", '<p><a href="https://example.org/">map</a></p>'),
        ("# Orders", "<h4>Orders</h4>"),
        ("<b>bold</b>", "<p>&lt;b&gt;bold&lt;/b&gt;</p>"),
        ("[x](javascript:alert(1))", "<p>[x](javascript:alert(1))</p>"),
        ("[x](../red/index.html)", "<p>[x](../red/index.html)</p>"),
        ("![x](https://example.org/x.png)", '<p>!<a href="https://example.org/x.png">x</a></p>'),
    ],
)
def test_messages_take_markdown_without_html_images_or_odd_links(written, shown):
    assert prose(written).strip() == shown
