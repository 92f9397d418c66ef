"""A kill, a full disk, a failing hook or a second run leaves the old state or the new."""

import os
import re
import shutil
import subprocess
from itertools import count

import pytest

from support import faults
from support.games import EXAMPLES
from support.gm import GETTYSBURG, GM, PROGRAM, SOURCE, at, run_program

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs fork and shell hooks")


def nothing(gm):
    pass


def due(gm):
    gm.submit_samples()


def resolved(gm):
    gm("resolve --now")


def waiting(gm):
    gm.set("battles: played")
    gm.submit_samples()
    gm("resolve")
    gm.inbox("result.yaml", gm("form umpire").replace("holds:\n", "holds: axis\n"))


def ended(gm):
    gm("end")


def built(gm):
    """The writes of a build's resolving are those of `resolve`, so this one has none to do."""
    gm("build")
    resolved(gm)


COMMANDS = {
    "submit": (nothing, "submit axis ../axis.txt"),
    "resolve": (due, "resolve"),
    "rollback": (resolved, "rollback --to 0 --why slip"),
    "build": (built, "build"),
    "reply": (waiting, "reply ../result.yaml"),
    "open": (nothing, "open --minutes 3"),
    "end": (nothing, "end"),
    "declassify": (ended, "declassify --yes"),
}


def tree(gm):
    return gm.git("rev-parse", "HEAD^{tree}")


def pages(gm):
    site = gm.root / "site"
    return {file.relative_to(site) for file in site.rglob("*")}


def each_fault(gm, command, fault):
    """A copy of the site root for each write of the command, stopped there."""
    for write in count(1):
        twin = gm.copy(gm.root.parent / "twin")
        code = faults.stopped(twin.root, command, write, fault)
        if code == faults.FINISHED:
            assert write > 8, "the writes were not seen"
            return
        assert code in ((faults.KILLED,) if fault is faults.kill else (0, 1)), write
        yield twin
        shutil.rmtree(twin.root)


@pytest.mark.parametrize(
    ("name", "fault"),
    [(name, faults.kill) for name in COMMANDS]
    + [(name, faults.fill_the_disk) for name in ("submit", "resolve", "rollback")],
)
def test_a_command_stopped_at_any_write_is_carried_on_by_the_next(gm, name, fault):
    prepare, command = COMMANDS[name]
    with at("2027-01-02T12:00Z"):
        gm.sample("axis")
        prepare(gm)
        whole = gm.copy(gm.root.parent / "whole")
        whole(command)
        old, new = tree(gm), tree(whole)
        assert (old, pages(gm)) != (new, pages(whole))

        for twin in each_fault(gm, command, fault):
            twin("verify")
            assert tree(twin) in (old, new) and twin.git("status", "--porcelain") == ""
            assert pages(twin) in (pages(gm), pages(whole)) or (twin.root / ".site-old").exists()
            twin(command)
            assert tree(twin) == new and twin.git("status", "--porcelain") == ""
            assert pages(twin) == pages(whole)


def test_a_key_is_the_old_or_a_new_one_wherever_its_rotation_stops(gm):
    before = gm.json("keys")
    for twin in each_fault(gm, "keys --rotate axis", faults.kill):
        assert twin.json("keys")["soviet"] == before["soviet"]
        assert twin.git("status", "--porcelain") == ""
        assert twin.json("keys --rotate axis")["axis"] != before["axis"]


def test_the_gms_edit_survives_wherever_its_saving_stops(gm):
    gm.write("turns/001/rulings.yaml", "weather: snow", commit=False)
    for twin in each_fault(gm, "save", faults.kill):
        twin("save")
        assert twin.git("show", "HEAD:campaign/war/turns/001/rulings.yaml") == "weather: snow"
        assert twin.git("status", "--porcelain") == ""


def test_a_new_campaign_is_whole_or_absent_wherever_new_stops(tmp_path):
    command = f"new {EXAMPLES / GETTYSBURG} root --name war --install-from {SOURCE}"
    for write in count(1, 4):  # each file takes the same three writes, so all three are met
        home = tmp_path / str(write) / "home"
        home.mkdir(parents=True)
        if faults.stopped(home, command, write, faults.kill) == faults.FINISHED:
            break
        again = GM(home).run(command, None)
        assert again.exit_code == 0 or "already has a campaign" in again.output
        assert "turns 0 to 0 match" in GM(home / "root")("verify")
        assert GM(home / "root").git("status", "--porcelain") == ""
    assert write > 30


def hook(gm, name, script):
    file = gm.root / ".git" / "hooks" / name
    file.parent.mkdir(exist_ok=True)
    file.write_text(f"#!/bin/sh\n{script}\n")
    file.chmod(0o755)
    return file


@pytest.mark.parametrize("name", ["pre-commit", "reference-transaction", "post-commit"])
def test_a_kill_inside_git_is_cleared_up(gm, name):
    gm.submit_samples()
    killer = hook(gm, name, "kill -9 0")
    assert run_program(gm.root, "resolve", start_new_session=True).returncode == -9
    killer.unlink()

    gm("resolve")
    assert gm.status["open_turn"] == 2 and gm.git("status", "--porcelain") == ""
    gm("verify")


def test_a_failing_hook_is_quoted_and_changes_nothing(gm):
    gm.submit_samples()
    hook(gm, "pre-commit", "echo 'No commits on Sunday' >&2; exit 1")

    assert "No commits on Sunday" in gm.refused("resolve")


def test_two_runs_at_once_resolve_the_turn_once(gm):
    gm.submit_samples()
    hook(gm, "pre-commit", "sleep 1")
    runs = [
        subprocess.Popen([*PROGRAM, "resolve"], cwd=gm.root, stdout=subprocess.PIPE, text=True)
        for _ in range(2)
    ]
    said = "".join(run.communicate()[0] for run in runs)

    assert [run.returncode for run in runs] == [0, 0]
    assert said.count("turn 1 is resolved") == said.count("turn 2 waits") == 1
    gm("verify")


def test_a_failed_build_keeps_the_last_good_site(gm):
    gm("build")
    good = gm.page("index.html"), pages(gm)
    gm("resolve --now")
    config = gm.root / "mkdocs.yml"
    config.write_text(config.read_text() + "plugins: [no-such-plugin]\n")

    assert "mkdocs.yml:" in gm.refused("build")
    assert (gm.page("index.html"), pages(gm)) == good


def test_a_build_stopped_by_a_full_disk_keeps_the_last_good_site(gm):
    gm("build")
    gm("resolve --now")
    good = pages(gm)

    assert faults.stopped(gm.root, "build", 5, faults.fill_the_disk) == 1
    assert pages(gm) == good


def test_the_gms_staged_files_are_never_swept_into_a_commit(gm):
    (gm.root / "diary.txt").write_text("Private")
    (gm.root / "README.md").write_text("Half written")
    gm.git("add", "diary.txt", "README.md")
    for command in (f"submit axis {gm.sample('axis')}", "resolve --now", "rollback --to 0 --why x"):
        gm(command)

    assert gm.git("status", "--porcelain").splitlines() == ["M  README.md", "A  diary.txt"]


def test_spaces_and_accents_work_in_the_c_locale_with_no_git_identity(tmp_path):
    plain = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    root = tmp_path / "Hadjárat ő 1945"

    def run(folder, *arguments):
        done = run_program(folder, *arguments, env=plain, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    run(tmp_path, "new", "konrad", root)
    form = run(root, "form", "axis")
    (tmp_path / "parancs é.txt").write_text(f"Üdv!\n{form}", encoding="utf-8")
    run(root, "submit", "axis", "../parancs é.txt")
    run(root, "resolve", "--now")
    run(root, "build")

    assert "Székesfehérvár" in (root / "site/konrad/turns/001.html").read_text(encoding="utf-8")
    assert GM(root).git("log", "-1", "--format=%an") == "Fieldpost"


def test_a_clone_with_windows_line_ends_plays_on_to_the_same_record(gm):
    with at("2027-01-02T12:00Z"):
        gm.submit_samples()
        gm.git("clone", "--config", "core.autocrlf=true", ".", "../windows")
        windows = GM(gm.root.parent / "windows")
        assert b"\r\n" in (windows.folder / "turns/001/orders/axis.txt").read_bytes()
        for each in (windows, gm):
            each("resolve")

    assert tree(windows) == tree(gm)
    windows("verify")


def test_a_shallow_clone_is_explained_where_the_times_of_commits_matter(gm):
    gm.write("turns/001/orders/axis.txt", gm("form axis"))
    gm.git("clone", "--depth=1", gm.root.as_uri(), "../shallow")
    shallow = GM(gm.root.parent / "shallow")

    shallow("verify")
    assert "git fetch --unshallow" in shallow.refused("resolve --now")


def test_nothing_is_filed_or_resolved_when_the_branch_is_behind_its_upstream(gm):
    gm.submit_samples()
    gm.git("clone", gm.with_remote(), "../nightly")
    nightly = GM(gm.root.parent / "nightly")
    nightly("resolve")
    nightly.git("push")

    for command in ("resolve", "submit axis -"):
        assert re.search("behind origin/main.*git pull", gm.refused(command, gm("form axis")))
