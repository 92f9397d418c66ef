"""What `new` gives the nightly job to install, and how `upgrade` renews an older site."""

import json
import re
from importlib import metadata
from pathlib import Path

import pytest

from fieldpost.umpire.setup import site_files
from fieldpost.umpire.setup.site_files import WORKFLOW, workflow
from support.games import EXAMPLES
from support.gm import GM, ORBAT, SOURCE

WHEEL = "fieldpost-1.0.0-py3-none-any.whl"
NEWER = SOURCE.replace("0", "1")
UPGRADE = f"upgrade --install-from {NEWER}"


def new(folder, source):
    return GM(folder)(f"new {EXAMPLES / ORBAT} root --name war --install-from {source}")


def edit(gm, path, old, new):
    text = (gm.root / path).read_text()
    assert old in text
    (gm.root / path).write_text(text.replace(old, new, 1))


@pytest.fixture
def old(gm):
    """A site root with the workflow that release 1.0.0 wrote, and stale pins and schemas."""
    written = (Path(__file__).parent / "publish-1.0.0.yml").read_text()
    (gm.root / WORKFLOW).write_text(written.replace('"SOURCE"', json.dumps(SOURCE)))
    (gm.root / "constraints.txt").write_text("Jinja2==3.0.0\n")
    (gm.root / "schemas/konrad/campaign.json").write_text("{}")
    gm.git("commit", "--all", "--amend", "--no-edit")
    return gm


def test_new_pins_the_libraries_of_the_libraries_too(gm):
    pins = (gm.root / "constraints.txt").read_text().splitlines()

    for name in ("mkdocs", "markupsafe", "pydantic-core", "numpy", "urllib3"):
        assert f"{name}=={metadata.version(name)}" in pins
    assert not [pin for pin in pins if pin.startswith(("fieldpost", "pytest"))]


def test_a_wheel_given_by_its_file_name_is_committed_for_the_job(tmp_path):
    (tmp_path / WHEEL).write_bytes(b"PK\0\r\n")

    assert "nightly job" not in new(tmp_path, WHEEL)
    assert (tmp_path / "root" / WORKFLOW).read_text() == workflow(WHEEL)
    assert GM(tmp_path / "root").git("cat-file", "-s", f"HEAD:{WHEEL}") == "5"


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (WHEEL, "not in the site's folder"),
        ("/home/gm/fieldpost", "GitHub cannot reach"),
        ("../fieldpost", "GitHub cannot reach"),
        (f"http://localhost:8000/{WHEEL}", "GitHub cannot reach"),
        (SOURCE.replace("https://", "ssh://git@"), "no SSH key"),
        ("git+https://example.org/fieldpost", "names no commit"),
    ],
)
def test_new_says_why_the_job_could_not_rely_on_a_source(tmp_path, source, said):
    assert said in new(tmp_path, source)


def test_an_unedited_old_site_becomes_what_new_would_write(old, untouched):
    campaign = old.git("rev-parse", "HEAD:campaign")
    old(UPGRADE)

    assert (old.root / WORKFLOW).read_text() == workflow(NEWER)
    for path in ("constraints.txt", "schemas/konrad/campaign.json"):
        fresh = untouched("konrad-two-sectors").root / path
        assert (old.root / path).read_text() == fresh.read_text()
    assert old.git("rev-parse", "HEAD:campaign") == campaign
    assert old.git("status", "--porcelain") == "" and not (old.root / "set-aside").exists()
    assert old(UPGRADE) == "Everything is up to date.\n"


def test_the_gms_edits_outlast_one_upgrade_and_the_next(old, monkeypatch):
    step = "      - name: My plugin\n        run: pip install mkdocs-glightbox\n\n"
    edit(old, WORKFLOW, "23 3 * * *", "41 22 * * *")
    edit(old, WORKFLOW, "      - name: Keep the", f"{step}      - name: Keep the")
    edit(old, "constraints.txt", "\n", "\nmkdocs-glightbox==0.4.0  # mine\n")
    old.git("commit", "--all", "--message", "Mine")
    edit(old, WORKFLOW, '"3.12"', '"3.13"')

    def with_his_edits(text):
        text = text.replace("23 3 * * *", "41 22 * * *").replace('"3.12"', '"3.13"')
        return text.replace("      - name: Keep the", f"{step}      - name: Keep the")

    assert "set-aside" not in old(UPGRADE)
    assert (old.root / WORKFLOW).read_text() == with_his_edits(workflow(NEWER))
    assert "mkdocs-glightbox==0.4.0  # mine" in (old.root / "constraints.txt").read_text()

    later = workflow(NEWER).replace("name: Publish", "name: Later")
    monkeypatch.setattr(site_files, "workflow", lambda _: later)
    old(UPGRADE)
    assert (old.root / WORKFLOW).read_text() == with_his_edits(later)


def test_an_edit_that_finds_no_place_is_named_and_kept(old):
    edit(old, WORKFLOW, "              fieldpost build\n", "              fieldpost build -c war\n")
    his = (old.root / WORKFLOW).read_text()
    said = old(UPGRADE)

    assert "  fieldpost build -c war\n" in said
    assert (old.root / re.search(r"kept in (\S+)\.", said)[1]).read_text() == his
    assert (old.root / WORKFLOW).read_text() == workflow(NEWER)


def test_a_workflow_whose_history_is_lost_is_kept_whole(old):
    edit(old, WORKFLOW, "23 3 * * *", "41 22 * * *")
    old.git("commit", "--all", "--amend", "--message", "Add files via upload")

    assert "kept in set-aside/1/publish.yml" in old(UPGRADE)
    assert "41 22" in (old.root / "set-aside/1/publish.yml").read_text()


def test_a_gm_who_removed_the_workflow_is_not_given_one(old):
    old.git("rm", WORKFLOW)
    old.git("commit", "--message", "No GitHub")

    assert old("upgrade") == "Committed schemas/konrad/campaign.json\n"
