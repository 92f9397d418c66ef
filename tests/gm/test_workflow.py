"""The nightly job: its lint, and its own shell steps against a local bare remote."""

import os
import re
import shutil
import subprocess
from functools import partial
from pathlib import Path

import pytest

from fieldpost.umpire.setup.site_files import LINT_SETTINGS, WORKFLOW, starter, workflow
from support.browser import missing
from support.github import SCRIPTS, GitHub
from support.gm import SOURCE, git

PROJECT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the job runs in bash")


@pytest.fixture
def job(gm):
    gm.submit_samples()
    return GitHub(gm)


def test_this_repository_runs_the_workflow_that_new_writes(gm):
    assert (PROJECT / WORKFLOW).read_text() == workflow("./")
    assert (gm.root / WORKFLOW).read_text() == workflow(SOURCE)
    assert (PROJECT / LINT_SETTINGS).read_text() == starter("actionlint.yaml")


@pytest.mark.parametrize("linter", [["actionlint"], ["zizmor", "--offline"]], ids=lambda x: x[0])
def test_both_workflows_pass_the_linters(gm, linter):
    program = shutil.which(linter[0], path=f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}")
    if not program:
        missing(f"{linter[0]} is not on the PATH")
    for root in (PROJECT, gm.root):
        done = subprocess.run([program, *linter[1:], WORKFLOW], cwd=root, capture_output=True)
        assert done.returncode == 0, done.stdout + done.stderr
        actions = re.findall(r"uses: (\S+)", (root / WORKFLOW).read_text())
        assert actions and all(re.search("@[0-9a-f]{40}$", action) for action in actions)


def test_through_push_night_night_readers_get_each_build_under_a_commit_of_its_own(job):
    before = job.log
    job.run("push")
    assert job.log == before and job.published(0) and not job.published(1)

    assert "MOB" not in job.run("night")
    assert job.log[0] == "war: resolve turn 1" and job.published(1)
    resolved = job.log

    job.run("night")
    assert job.log == resolved
    assert len(set(job.deployed)) == len(job.deployed) == 3
    job.gm.git("branch", "--unset-upstream")
    job.gm("resolve")
    assert job.gm.git("rev-parse", "HEAD^{tree}") == git(job.remote, "rev-parse", "HEAD^{tree}")


def test_by_day_a_campaign_with_no_mailbox_is_left_alone(job):
    before = job.log
    job.run("day")

    assert job.log == before and job.deployed == []


def test_only_the_default_branch_is_published_whatever_its_name(job):
    job.gm.git("push", "origin", "main:master")
    git(job.remote, "symbolic-ref", "HEAD", "refs/heads/master")
    job.run("push")
    assert job.deployed == []

    job.branch = "master"
    job.run("push")
    assert job.published(0)


def test_a_push_that_lands_meanwhile_wins_and_the_turn_is_resolved_again(job):
    job.gm.stand_fast("axis")
    meanwhile = f'rm "$0"; env -u GIT_DIR git -C {job.gm.root} push --quiet'
    hooked = partial(job.stand_in, "pre-push", meanwhile, "runner/.git/hooks")

    assert "Attempt 1: the push was rejected" in job.run("night", checked_out=hooked)
    assert job.log.count("war: resolve turn 1") == 1
    assert job.checkout.view()["battles"][0]["attacker"] == "soviet"
    assert job.checkout.view()["fingerprint"] in (job.pages / "war/turns/001.html").read_text()


def test_nothing_is_deployed_if_the_record_cannot_be_pushed(job):
    job.stand_in("pre-receive", "exit 1", "remote.git/hooks")
    job.stand_in("fieldpost", "git commit --quiet --allow-empty --message Resolved")

    assert "nothing was published" in job.run("night", 1)
    assert job.deployed == []


def test_a_deployment_that_fails_stops_the_job_before_any_notice(job):
    log = job.run("push", 1, PAGES_STATUS="deployment_failed")

    assert "Pages did not take the site" in log and "notice" not in log


def test_only_a_demonstration_may_sit_in_a_public_repository(job):
    assert "This repository is public" in job.run("day", 1, PRIVATE="false")
    job.gm.set("demo: true")
    job.gm.git("push")
    job.run("day", PRIVATE="false")


def test_a_second_repository_gets_the_built_site_alone_and_keeps_its_domain(job):
    git(job.home, "init", "--bare", "public.git")
    public, job.variables = job.home / "public.git", {"SITE_REPOSITORY": "public"}
    job.secrets = {"SITE_TOKEN": "token"}
    job.run("push")
    served = job.checkout.root / "site"
    (served / "CNAME").write_text("war.example.org")
    git(served, "add", "CNAME")
    git(served, "commit", "--message", "Create CNAME")
    git(served, "push", "origin", "gh-pages")
    job.run("night")

    files = git(public, "ls-tree", "-r", "--name-only", "gh-pages").splitlines()
    assert "war/turns/001.html" in files and not any(file.endswith(".yaml") for file in files)
    assert git(public, "show", "gh-pages:CNAME") == "war.example.org"
    assert git(public, "rev-list", "--count", "gh-pages") == "1" and job.deployed == []
    job.secrets = {}
    job.stand_in("fieldpost", "")
    assert "SITE_TOKEN" in job.run("push", 1)


def test_fieldpost_is_installed_from_its_pinned_source_and_never_by_name(job):
    job.stand_in("fieldpost", "")
    wheel = "fieldpost-1.0.0-py3-none-any.whl"

    assert f"constraints.txt {SOURCE}" in job.run("day")
    assert f"constraints.txt {wheel}" in job.run("day", FIELDPOST_SOURCE=wheel)
    assert "bare name" in job.run("day", 1, FIELDPOST_SOURCE="fieldpost")
    assert "bare name" in job.gm.refused("new konrad ../other --install-from fieldpost==1.0")
