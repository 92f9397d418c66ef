"""Previews, and builds in a child process."""

import multiprocessing
from contextlib import closing
from datetime import UTC, datetime

import pytest

from fieldpost.core.problems import Refused
from fieldpost.umpire.campaign.site_root import SiteRoot
from fieldpost.umpire.publishing.builder import Builder
from fieldpost.umpire.publishing.preview import previews
from fieldpost.umpire.turns.resolve import resolve
from support.gm import GETTYSBURG


def test_a_preview_shows_each_audience_its_own_report_and_changes_nothing(start):
    gm = start(GETTYSBURG)
    gm.submit_samples()
    before, campaign = gm.snapshot(), SiteRoot(gm.root).campaign()
    record = resolve(campaign, datetime.now(UTC), at_once=True, dry_run=True).record
    pages = dict(previews(campaign, record, "/site/"))

    assert gm.snapshot() == before
    assert [audience for audience, page in pages.items() if "Tidball L9" in page] == [
        "union",
        "umpire",
    ]
    assert all('data-turn="1"' in page for page in pages.values()) and len(pages) == 4


def test_a_builder_sees_each_new_turn_passes_refusals_on_and_outlives_its_child(start):
    gm = start(GETTYSBURG)
    with closing(Builder(gm.root)) as builder:
        assert builder.build().warnings == []
        gm("resolve --now")
        builder.build()
        assert "Turn 1 of" in gm.page("index.html")

        (child,) = multiprocessing.active_children()
        child.kill()
        (gm.root / "mkdocs.yml").write_text("site_name: [")
        with pytest.raises(Refused, match="this is not YAML"):
            builder.build()
