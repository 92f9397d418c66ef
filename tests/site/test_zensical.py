import os
import subprocess

from playwright.sync_api import expect

from fieldpost.publish.site import build as site
from support import site_sample
from support.browser import missing, served
from support.site_sample import HOSTILE, KEYS, SECRETS, site_root


def test_zensical_builds_the_staged_project_and_a_sealed_page_opens(page, tmp_path):
    program = os.environ.get("FIELDPOST_ZENSICAL") or missing("FIELDPOST_ZENSICAL is not set")
    stage = tmp_path / "stage"
    assert site.stage(site_root(tmp_path / "root"), [site_sample.sample()], stage) == []
    built = subprocess.run([program, "build"], cwd=stage, capture_output=True, text=True)
    assert built.returncode == 0, built.stdout + built.stderr
    with served(stage / "site") as url:
        page.goto(url)
        page.locator(".fp-card").get_by_role("link", name="Day 3").click()
        expect(page.locator(".fp-headlines")).to_contain_text(f"{HOSTILE} held Millbrook")
        page.goto(f"{url}war/red/index.html#key={KEYS['red']}&turn=2")
        expect(page.locator(".fp-fates")).to_contain_text(f"{SECRETS['red']} reached A3.")
        expect(page.locator(".fp-map svg").first).to_be_visible()
