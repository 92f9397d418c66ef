"""Links, hand-outs, and serving the site to this computer or to a room."""

import re
import ssl
from contextlib import contextmanager
from urllib.error import HTTPError

import pytest

from support.browser import visit
from support.post import fetch, server


@contextmanager
def serving(gm, *options):
    with server(gm, *options) as process:
        yield process.address


def test_links_are_whole_once_the_site_has_an_address(gm):
    config = gm.root / "mkdocs.yml"
    config.write_text(config.read_text().replace("# site_url:", "site_url:"))

    assert gm.json("keys")["axis"].startswith("https://example.github.io/my-war/war/axis/index")


def test_serve_builds_but_never_resolves_and_keeps_to_the_site(gm):
    gm.submit_samples()
    with serving(gm) as address:
        assert "Two sectors" in fetch(f"{address}war/turns/000.html")
        with pytest.raises(HTTPError, match="404"):
            fetch(f"{address}../campaign/war/secret.yaml")

    assert gm.status["open_turn"] == 1


def test_the_room_reads_sealed_pages_over_https_until_a_key_is_rotated(gm, chromium):
    gm.submit_samples()
    gm("resolve")
    with serving(gm, "--lan") as address, visit(chromium, ignore_https_errors=True) as seen:
        (certificate,) = (gm.root / ".git" / "fieldpost").glob("*.pem")
        trusting = ssl.create_default_context(cafile=certificate)
        assert address.startswith("https://") and "Two sectors" in fetch(address, context=trusting)

        def opens(link):
            seen.page.goto("about:blank")
            seen.page.goto(link, wait_until="networkidle")
            return "MOB-E-NE-FORW" in seen.page.content()

        old = gm.json(f"keys --base {address}")
        assert opens(old["axis"])
        new = gm.json(f"keys --rotate axis --base {address}")
        gm("build")
        assert (opens(old["axis"]), opens(new["axis"])) == (False, True)
        assert new["soviet"] == old["soviet"]


def test_hand_outs_carry_each_link_and_stay_out_of_git_and_the_site(gm):
    gm("keys --qr --base https://example.org/war/")
    gm("build")

    page = (gm.root / "handouts.html").read_text(encoding="utf-8")
    links = gm.json("keys --base https://example.org/war/").values()
    assert all(link in page for link in links) and len(re.findall("<svg", page)) >= len(links)
    assert gm.git("status", "--porcelain") == ""
    assert not list((gm.root / "site").rglob("handouts*"))
