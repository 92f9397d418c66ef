"""Whatever else is going on in the GM's clone, no command loses his work."""

import threading

import pytest

from fieldpost.archive import repository
from support.games import EXAMPLES
from support.gm import GM, KONRAD

RULING = "messages: [{to: [public], text: News}]\n"


def overtaken(gm):
    """The job resolves turn 1 and pushes it, and the GM does not pull."""
    gm.git("clone", gm.with_remote(), "../job")
    job = GM(gm.root.parent / "job")
    job("resolve --now")
    job.git("push")
    return job


def test_while_another_git_holds_the_index_nothing_is_filed(gm, monkeypatch):
    monkeypatch.setattr(repository, "_INDEX_SECONDS", 0.1)
    lock = gm.root / ".git/index.lock"
    lock.touch()

    assert "another git program" in gm.refused(f"submit axis {gm.sample('axis')}")
    assert lock.exists()


def test_a_moments_hold_on_the_index_is_waited_out(gm):
    lock = gm.root / ".git/index.lock"
    lock.touch()
    threading.Timer(0.7, lock.unlink).start()
    gm(f"submit axis {gm.sample('axis')}")

    assert gm.git("status", "--porcelain") == "" and len(gm.awaited) == 1


def test_the_gms_next_commit_keeps_orders_that_were_filed_as_the_index_was_taken(gm, monkeypatch):
    monkeypatch.setattr(repository, "_INDEX_SECONDS", 0.1)
    hook = gm.root / ".git/hooks/post-commit"
    hook.write_text("#!/bin/sh\ntouch .git/index.lock\n")
    hook.chmod(0o755)
    gm(f"submit axis {gm.sample('axis')}")
    hook.unlink()
    (gm.root / ".git/index.lock").unlink()
    gm.git("commit", "--allow-empty", "--message", "Home page")

    assert "orders/axis." in gm.git("ls-tree", "-r", "--name-only", "HEAD")


def test_orders_that_git_ignores_wait_for_a_commit_and_then_reach_a_clone(gm):
    (gm.root / ".git/info/exclude").write_text("*.csv\n*.md\n")
    gm.stand_fast("soviet")
    gm.write("turns/001/orders/axis.csv", gm("form axis --format csv"), commit=False)
    gm.write("diary.md", "For my eyes", commit=False)

    assert "axis.csv:1: this file has uncommitted changes" in gm.refused("resolve")
    assert gm("save") == "Committed campaign/war/turns/001/orders/axis.csv\n"
    gm("resolve")
    gm.git("clone", ".", "../job")
    assert "turns 0 to 1 match" in GM(gm.root.parent / "job")("verify")


def test_a_sealed_file_that_was_never_committed_is_fetched_from_where_it_is(gm):
    gm.submit_samples()
    gm("resolve")
    gm.git("rm", "--cached", "campaign/war/turns/001/rulings.yaml")
    gm.git("commit", "--amend", "--no-edit")
    (gm.root / ".git/info/exclude").write_text("rulings.yaml\n")
    gm.git("clone", ".", "../job")
    job = GM(gm.root.parent / "job")

    assert "save on the computer that resolved" in job.refused("restore")
    gm("save")
    job.git("pull")
    job("verify")


@pytest.mark.parametrize(
    "command", ["save", "open --minutes 5", "upgrade", "new orbat . --name second", "end"]
)
def test_no_command_writes_in_a_clone_that_is_behind(gm, command):
    overtaken(gm)
    if command == "save":
        gm.write("turns/001/rulings.yaml", RULING, commit=False)

    assert "behind origin/main" in gm.refused(command)


def test_a_ruling_that_missed_its_turn_is_set_aside_and_not_deleted(gm):
    overtaken(gm)
    gm.write("turns/001/rulings.yaml", RULING)
    gm.git("pull", "--rebase")

    assert "run fieldpost restore" in gm.refused("build")
    assert "is now set-aside/1/war/turns/001/rulings.yaml" in gm("restore")
    assert (gm.root / "set-aside/1/war/turns/001/rulings.yaml").read_text() == RULING
    assert "turns 0 to 1 match" in gm("verify") and gm.git("status", "--porcelain") == ""


def test_restoring_mends_every_turn_and_keeps_even_uncommitted_edits(gm):
    gm("resolve --now")
    gm("resolve --now")
    gm.edit("turns/000/state.yaml", "B8", "B7", commit=False)
    (gm.folder / "turns/002/events.yaml").unlink()
    gm("restore")

    assert "turns 0 to 2 match" in gm("verify")
    assert "B7" in (gm.root / "set-aside/1/war/turns/000/state.yaml").read_text()


@pytest.mark.parametrize("committed", [False, True])
def test_photographs_among_the_orders_stop_nothing(gm, committed):
    gm.submit_samples()
    for name in ("orders/axis-plan.jpg", "orders/IMG_0001.HEIC", "axis-plan.jpg"):
        (gm.folder / "turns/001" / name).write_bytes(b"\xff\xd8\xff\0" * 100_000)
    if committed:
        gm("save")

    assert "axis-plan.jpg:1: note: no turn reads a picture" in gm("check")
    assert "turn 1 is resolved" in gm("resolve")
    (gm.folder / "turns/001/orders/axis-plan.jpg").unlink()
    gm("verify")


def test_a_git_that_is_strict_about_line_ends_does_not_stop_new(tmp_path, monkeypatch):
    (tmp_path / "config").write_text("[core]\nautocrlf = true\nsafecrlf = true\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
    GM(tmp_path)(f"new {EXAMPLES / KONRAD} root --name war")

    assert "turn 1 is resolved" in GM(tmp_path / "root")("resolve --now")


def test_a_zone_may_be_written_in_any_letter_case(start):
    deadlines = []
    for folder, zone in enumerate(("America/New_York", "america/new_york")):
        gm = start(KONRAD, str(folder))
        gm.set(f'deadline: {{time: "21:00", zone: {zone}}}')
        deadlines.append(gm.status["deadline"])

    assert deadlines[0] and deadlines[0] == deadlines[1]


@pytest.mark.parametrize("style", ["text", "csv"])
def test_a_form_is_written_to_a_file_as_it_would_be_printed(start, style):
    gm = start("konrad")

    assert gm(f"form axis --format {style} --output ../axis.{style}") == ""
    written = (gm.root.parent / f"axis.{style}").read_text(encoding="utf-8")
    assert written == gm(f"form axis --format {style}")
