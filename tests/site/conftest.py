from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fieldpost.publish.site import build as site
from fieldpost.umpire.campaign.site_root import SiteRoot
from fieldpost.umpire.publishing.publication import publication_of
from support import site_sample
from support.browser import served, visit
from support.games import GAMES
from support.stored_games import played

expect.set_options(timeout=20_000)

GUIDE = """\
# A guide

Read [the home page](index.md), and write `pass`.

```sh
fieldpost build  # every night
```

| Day | Duty |
|---|---|
| Monday | Orders |
"""


@dataclass(frozen=True)
class Published:
    """A built site, which is served under a sub-path."""

    folder: Path
    url: str

    def address(self, path, where="localhost"):
        return (self.url if where == "localhost" else f"{self.folder.as_uri()}/") + path


def _published(folder, publications):
    root = site_sample.site_root(folder / "root", index="# Dispatches\n", guide=GUIDE)
    out = folder / "www" / "our-wars"
    assert site.build(root, publications, out) == []
    with served(out.parent) as url:
        yield Published(out, f"{url}{out.name}/")


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """`war` is under way, `halt` has stopped half way through a turn, and `old` is declassified."""
    publications = [
        site_sample.sample(),
        site_sample.waiting(name="halt"),
        site_sample.declassified(name="old"),
    ]
    yield from _published(tmp_path_factory.mktemp("sample"), publications)


@pytest.fixture(scope="session", params=GAMES)
def publication(request, tmp_path_factory):
    """The shipped scenario after five turns of computer play, named after its game."""
    gm = played(tmp_path_factory.mktemp("played"), request.param, 5, request.param)
    return publication_of(SiteRoot(gm.root).campaign())


@pytest.fixture(scope="session")
def game(publication, tmp_path_factory):
    yield from _published(tmp_path_factory.mktemp(publication.name), [publication])


@pytest.fixture(scope="session")
def profile(chromium):
    """One for all the tests, since a new one costs more than most of them do."""
    with visit(chromium, reduced_motion="reduce") as visiting:
        yield visiting


@pytest.fixture
def seen(profile):
    """A new tab in which nothing may go wrong. It leaves nothing in the browser's store."""
    context = profile.page.context
    for record in (profile.errors, profile.foreign, profile.requests):
        record.clear()
    yield replace(profile, page=context.new_page())
    for tab in context.pages[1:]:
        if tab.url != "about:blank":
            tab.evaluate("localStorage.clear()")
        tab.close()
    assert (profile.errors, profile.foreign) == ([], [])


@pytest.fixture
def page(seen):
    return seen.page
