"""A real campaign of each game with its site built, and browsers to open it in."""

from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

from support.browser import served, visit
from support.games import GAMES
from support.gm import GM

expect.set_options(timeout=20_000)


@dataclass(frozen=True)
class War:
    """A real campaign some turns in, and its built site."""

    gm: GM
    url: str
    links: dict[str, str]

    @property
    def side(self):
        return next(iter(self.links))

    def open(self, page):
        page.goto(self.url + self.links[self.side])
        page.locator(".fc-text", has_text="Fieldpost orders").wait_for()

    def check(self, text):
        """The orders that `fieldpost check` reads in a text, of which it has nothing to say."""
        said = self.gm.json(f"check {self.side} -", stdin=text)
        assert [each for each in said["problems"] if each["severity"] != "warning"] == []
        return said["orders"]


@pytest.fixture(scope="session", params=GAMES)
def war(request, untouched, tmp_path_factory):
    gm = untouched(request.param).copy(tmp_path_factory.mktemp("maps") / "root")
    gm("autoplay --turns 6")
    gm("build --no-resolve")
    with served(gm.root / "site") as url:
        yield War(gm, url, gm.json("keys"))


@pytest.fixture
def page(chromium):
    with visit(chromium, permissions=["clipboard-read", "clipboard-write"]) as seen:
        yield seen.page
        assert (seen.errors, seen.foreign) == ([], [])


@pytest.fixture
def phone(chromium):
    with visit(chromium, 390, 700, has_touch=True, is_mobile=True) as seen:
        yield seen.page
        assert (seen.errors, seen.foreign) == ([], [])
