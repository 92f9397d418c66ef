"""The composer on a bare page, and what a player does to it."""

import json

import pytest

from fieldpost.core.publication import Briefing, Part
from fieldpost.core.turn import Outcome
from fieldpost.core.view import Outlook
from fieldpost.publish.composer import draw_composer
from fieldpost.publish.maps import draw_map
from support.browser import served
from support.map_sample import bare_page

ANYONE = {"part": None, "parts": None, "sends": True, "offers": []}


@pytest.fixture
def bare(tmp_path):
    """`bare(page, briefing, figure)` opens a composer beside a map, for some `reader`."""
    with served(tmp_path) as url:

        def showing(page, briefing, figure, draft="war/blue/2", reader=None):
            name = f"{len(list(tmp_path.iterdir()))}.html"
            html = bare_page(figure, draw_composer(briefing, "gm+war@example.org", draft))
            if reader:
                html += (
                    f"<script>fieldpost.readerOf = () => ({json.dumps(ANYONE | reader)})</script>"
                )
            (tmp_path / name).write_text(html, encoding="utf-8")
            page.goto(url + name)

        yield showing


def position(loaded, state, side, **commands):
    """A side's briefing and map, with these commanders and their formations."""
    ruleset = loaded.ruleset
    parts = [Part(name, name, tuple(units), f"# {name}", "") for name, units in commands.items()]
    choices = ruleset.choices(loaded.order_reader(state, side).known)
    view = ruleset.view(loaded.scenario, Outcome(state), side)
    figure = draw_map(loaded.board, view, {each: each for each in loaded.sides})
    return Briefing(Outlook("Next"), heading="# side", parts=parts, choices=choices), figure


def lines(page):
    return page.locator("[data-composer=text]").text_content().splitlines()


def tap(page, x, y):
    """At a point in the units of the drawing."""
    page.locator(".fm-window").scroll_into_view_if_needed()
    spot = page.locator(".fm-sheet").evaluate(
        "(sheet, at) => new DOMPoint(...at).matrixTransform(sheet.getScreenCTM()).toJSON()", [x, y]
    )
    page.mouse.click(spot["x"], spot["y"])


def tap_place(page, place):
    """On a cell's middle, or at a point of a table."""
    spot = "(place) => fieldpost.chartOf(document.querySelector('.fp-map')).spot(place)"
    tap(page, *page.evaluate(spot, place))


def choose(page, decision, pick, label):
    fields = page.get_by_role("group", name=decision).first
    fields.get_by_role("combobox", name=pick).select_option(label=label)
