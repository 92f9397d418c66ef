"""Pulling, committing and pushing for the GM, and the site as a zip."""

import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO
from zipfile import ZipFile

import pytest

from fieldpost.core.problems import Refused
from fieldpost.umpire.campaign.site_root import site_root
from fieldpost.umpire.setup import pushing
from fieldpost.umpire.setup.pushing import NotPushed, Obstacle
from fieldpost.umpire.setup.site_zip import site_zip
from support.gm import GM, git

RULING = "messages: [{to: [public], text: News}]\n"


def push(gm, **options):
    with site_root(gm.root) as root:
        return pushing.push(root, datetime.now(UTC), **options)


def failure(gm):
    with pytest.raises(NotPushed) as caught:
        push(gm)
    return caught.value


@pytest.fixture
def job(gm):
    gm.git("clone", gm.with_remote(), "../job")
    return GM(gm.root.parent / "job")


def test_edits_are_committed_on_top_of_what_the_job_did_and_pushed(gm, job):
    job.stand_fast("axis")
    job.git("push")
    gm.write("turns/001/rulings.yaml", RULING, commit=False)
    (gm.root / "docs/index.md").write_text("# Welcome")
    (gm.root / "README.md").write_text("Half written")
    done = push(gm)

    assert done.saved == ["campaign/war/turns/001/rulings.yaml", "docs/index.md"]
    assert (done.pulled, done.pushed) == (1, 1)
    job.git("pull", "--ff-only")
    assert job.read("turns/001/rulings.yaml") == RULING and len(gm.awaited) == 1
    assert gm.git("status", "--porcelain") == " M README.md"


def test_the_first_push_goes_to_an_empty_remote(gm):
    assert failure(gm).obstacle is Obstacle.NO_REMOTE
    gm.git("remote", "add", "origin", "../remote.git")
    assert failure(gm).obstacle is Obstacle.UNREACHABLE
    git(gm.root.parent, "init", "--bare", "remote.git")

    assert push(gm).pushed == 1
    assert gm.git("rev-parse", "@{upstream}") == gm.git("rev-parse", "HEAD")


def test_a_ruling_for_a_turn_that_the_job_has_resolved_clashes_until_the_gm_gives_way(gm, job):
    job("resolve --now")
    job.git("push")
    gm.write("turns/001/rulings.yaml", RULING)
    before, clash = gm.snapshot(), failure(gm)

    assert (clash.obstacle, clash.files) == (
        Obstacle.CLASH,
        ["campaign/war/turns/001/rulings.yaml"],
    )
    assert gm.snapshot() == before
    (kept,) = push(gm, give_way=True).set_aside
    assert (gm.root / kept).read_text() == RULING and "turns 0 to 1 match" in gm("verify")


def test_two_versions_of_one_file_leave_no_merge_half_done(gm, job):
    job.write("turns/001/rulings.yaml", "weather: snow\n")
    job.git("push")
    gm.write("turns/001/rulings.yaml", RULING, commit=False)

    assert failure(gm).files == ["campaign/war/turns/001/rulings.yaml"]
    assert gm.read("turns/001/rulings.yaml") == RULING and gm.git("status", "--porcelain") == ""


def test_a_faulty_edit_is_not_pushed(gm, job):
    gm.write("turns/001/rulings.yaml", "wether: snow", commit=False)

    with pytest.raises(Refused, match="wether"):
        push(gm)


def test_a_remote_that_declines_is_quoted(gm, job):
    hook = gm.root.parent / "remote.git/hooks/pre-receive"
    hook.write_text("#!/bin/sh\necho Protected branch; exit 1\n")
    hook.chmod(0o755)
    gm.stand_fast("axis")
    declined = failure(gm)

    assert declined.obstacle is Obstacle.DECLINED and "Protected branch" in declined.git_said


def test_a_remote_that_wants_a_login_is_told_from_one_that_is_down(gm):
    class Locked(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(403)

    with HTTPServer(("127.0.0.1", 0), Locked) as server:
        gm.git("remote", "add", "origin", f"http://gm:hush@127.0.0.1:{server.server_port}/war")
        gm.git("config", "http.proxy", "")
        threading.Thread(target=server.handle_request, daemon=True).start()
        locked = failure(gm)

    assert locked.obstacle is Obstacle.LOGIN and "hush" not in locked.git_said


def test_the_zip_holds_the_built_site_and_nothing_else(gm):
    gm("build")
    with site_root(gm.root) as root:
        packed = ZipFile(BytesIO(site_zip(root)))

    site = gm.root / "site"
    files = {file.relative_to(site).as_posix(): file for file in site.rglob("*") if file.is_file()}
    assert {name: packed.read(name) for name in packed.namelist()} == {
        name: file.read_bytes() for name, file in files.items()
    }
