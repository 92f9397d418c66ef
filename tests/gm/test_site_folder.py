"""What a build may delete, and what it may never publish."""

import os
import shutil
import zipfile
from itertools import count

import pytest

from fieldpost.publish.site import moving
from support import faults
from support.gm import GETTYSBURG


@pytest.fixture
def gm(start):
    return start(GETTYSBURG)


def put(file, text="my only copy"):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
    return file


@pytest.mark.parametrize(
    ("command", "folder", "page"),
    [("build", "site", "old.html"), ("build --stage ../stage", "../stage", "docs/old.md")],
)
def test_a_build_deletes_its_own_stale_files_and_nobody_else_s(gm, command, folder, page):
    folder, source = gm.root / folder, put(gm.root / "docs/old.md", "# Old")
    mine = [put(folder / ".git/HEAD")]
    gm(command)
    assert (folder / page).exists()
    mine += (put(folder / name) for name in ("CNAME", "war/turns/photos.txt", "docs/notes.txt"))
    source.unlink()

    gm(command)
    assert [file.read_text() for file in mine] == ["my only copy"] * 4
    assert not (folder / page).exists()
    assert not (folder / ".fieldpost-new").exists() and not list(gm.root.glob(".site-*"))


def test_a_file_of_the_gm_s_at_one_of_the_site_s_addresses_is_not_replaced(gm):
    mine = put(gm.root / "site/index.html")
    assert "site/index.html:1: Fieldpost did not write this file" in gm.refused("build")
    assert mine.read_text() == "my only copy"


def test_a_site_with_no_list_of_its_files_loses_only_what_is_plainly_a_campaign_s(gm):
    gm("build")
    site = gm.root / "site"
    (site / ".fieldpost-files").unlink()
    stale = [put(site / "war" / name) for name in ("turns/007.html", "union/007.sealed.js")]
    mine = put(site / "photos.txt")

    gm("build")
    assert mine.exists() and not any(file.exists() for file in stale)


def test_a_site_that_is_a_link_is_built_where_it_leads(gm, tmp_path):
    mine = put(tmp_path / "www/photos.txt")
    (gm.root / "site").symlink_to(tmp_path / "www")
    gm("build")
    assert mine.exists() and (tmp_path / "www/war/index.html").exists()
    assert (gm.root / "site").is_symlink()


def test_a_stage_that_is_killed_is_finished_by_the_next(gm):
    command, stage = "build --stage ../stage", gm.root.parent / "stage"
    for write in count(1, 60):
        shutil.rmtree(stage, ignore_errors=True)
        code = faults.stopped(gm.root, command, write, faults.kill)
        if code == faults.FINISHED:
            break
        assert code == faults.KILLED
        gm(command)
        assert {entry.name for entry in stage.iterdir()} == {
            ".fieldpost-files",
            "docs",
            "mkdocs.yml",
            "overrides",
        }
    assert write > 100


def test_a_folder_of_other_files_is_no_stage(gm):
    put(gm.root.parent / "letters/one.txt")
    assert "holds other files" in gm.refused("build --stage ../letters")


@pytest.mark.parametrize("held_for_good", [False, True])
def test_files_that_are_held_open_do_not_fail_a_build(gm, monkeypatch, held_for_good):
    """Windows lets no open file be moved or deleted, nor any folder that it lies in."""
    gm("build")
    gm("resolve --now")
    tried = set()

    def held(change):
        def at_first(path, *more, **options):
            if change.__name__ == "rename" and held_for_good:
                raise PermissionError(13, "Access is denied", str(path))
            if "site" in str(path).removeprefix(str(gm.root)) and (change, path) not in tried:
                tried.add((change, path))
                raise PermissionError(13, "The file is in use", str(path))
            return change(path, *more, **options)

        return at_first

    monkeypatch.setattr(moving, "_PAUSES", (0, 0))
    for module, name in ((os, "rename"), (os, "replace"), (shutil, "rmtree")):
        monkeypatch.setattr(module, name, held(getattr(module, name)))
    gm("build")

    assert len(tried) > 5
    assert "Turn 1 of" in gm.page("index.html") and not list(gm.root.glob(".site-*"))


def test_a_linked_folder_of_pictures_is_published(gm, tmp_path):
    put(tmp_path / "pictures/a.png")
    (tmp_path / "pictures/again").symlink_to(tmp_path / "pictures")
    (gm.root / "docs/pictures").symlink_to(tmp_path / "pictures")
    gm("build")
    assert [file.name for file in (gm.root / "site/pictures").iterdir()] == ["a.png"]


def linked_handouts(gm, link):
    gm("keys --qr --base https://example.org/war/")
    (gm.root / "docs/cards.html").symlink_to("../handouts.html")


def word_file(gm, link):
    with zipfile.ZipFile(gm.root / "docs/players.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f"<w:t>{link}</w:t>" * 9)


def snippet(gm, link):
    put(gm.root / "docs/notes.md", '--8<-- "campaign/war/secret.yaml"\n')
    config = gm.root / "mkdocs.yml"
    put(config, config.read_text() + "markdown_extensions: [pymdownx.snippets]\n")


LEAKS = {
    "docs/cards.html": linked_handouts,
    "docs/players.docx": word_file,
    "docs/links.txt": lambda gm, link: (gm.root / "docs/links.txt").write_text(link, "utf-16"),
    "docs/history": lambda gm, link: (gm.root / "docs/history").symlink_to("../.git"),
    "site/notes.html": snippet,
    "site/war/index.html": lambda gm, link: gm.set(f"about: Union players read {link}"),
    "site/links.txt": lambda gm, link: put(gm.root / "site/links.txt", link),
}


@pytest.mark.parametrize("file", LEAKS)
def test_nothing_that_holds_a_key_is_published(gm, file):
    link = gm.json("keys")["union"]
    LEAKS[file](gm, link)

    said = gm.refused("build")
    assert f"{file}:1: " in said and "would be published" in said
    assert link.partition("=")[2] not in said
    assert not (gm.root / "site/index.html").exists()
