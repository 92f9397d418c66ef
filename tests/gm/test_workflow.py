"""The nightly job: its lint, and its own shell steps against a local bare remote."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from fieldpost.umpire.setup.new_campaign import WORKFLOW, workflow
from support.browser import missing
from support.gm import GM, SOURCE, git

PROJECT = Path(__file__).parents[2]
SCRIPTS = Path(sys.executable).parent

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the job runs in bash")


class Job:
    """A runner's checkout. `gh` and `pip` are stand-ins, and all else is real."""

    def __init__(self, gm):
        self.gm, self.remote = gm, gm.with_remote()
        self.home = gm.root.parent
        git(self.home, "clone", self.remote, "runner")
        self.checkout = GM(self.home / "runner")
        self.document = YAML(typ="safe").load(self.checkout.root / WORKFLOW)
        self.stand_in("gh", 'echo "$PRIVATE"')
        self.stand_in("python", 'echo "python $*"')

    def stand_in(self, name, script, folder="bin"):
        file = self.home / folder / name
        file.parent.mkdir(exist_ok=True)
        file.write_text(f"#!/bin/sh\n{script}\n")
        file.chmod(0o755)

    def step(self, name, code=0, **more):
        job = self.document["jobs"]["build"]
        (script,) = [step["run"] for step in job["steps"] if step.get("name") == name]
        environment = {
            **os.environ,
            **self.document["env"],
            **job["env"],
            "PATH": os.pathsep.join([str(self.home / "bin"), str(SCRIPTS), os.environ["PATH"]]),
            "GITHUB_EVENT_NAME": "schedule",
            "GITHUB_REF_NAME": "main",
            "GITHUB_REPOSITORY": "gm/war",
            "GITHUB_SERVER_URL": str(self.home),
            **more,
        }
        done = subprocess.run(
            ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script],
            cwd=self.checkout.root,
            env=environment,
            capture_output=True,
            text=True,
        )
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout + done.stderr

    def nightly(self, code=0, **more):
        return self.step("Resolve, push and build", code, **more)

    @property
    def log(self):
        return git(self.remote, "log", "--format=%s").splitlines()

    def published(self, turn):
        return (self.checkout.root / f"site/war/turns/{turn:03}.html").exists()


@pytest.fixture
def job(gm):
    gm.submit_samples()
    return Job(gm)


def test_this_repository_runs_the_workflow_that_new_writes(gm):
    assert (PROJECT / WORKFLOW).read_text() == workflow("./")
    assert (gm.root / WORKFLOW).read_text() == workflow(SOURCE)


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


def test_a_due_turn_is_resolved_pushed_and_built_as_the_gm_would_have(job):
    said = job.nightly()

    assert job.log[0] == "war: resolve turn 1" and job.published(1)
    assert "MOB" not in said
    job.gm.git("branch", "--unset-upstream")
    job.gm("resolve")
    assert job.gm.git("rev-parse", "HEAD^{tree}") == git(job.remote, "rev-parse", "HEAD^{tree}")


def test_with_no_turn_due_it_only_builds(gm):
    job = Job(gm)
    before = job.log
    job.nightly()

    assert job.log == before and job.published(0)


def test_a_push_only_builds_so_that_there_is_time_for_corrections(job):
    before = job.log
    job.nightly(GITHUB_EVENT_NAME="push")

    assert job.log == before and job.published(0) and not job.published(1)


def test_a_push_that_lands_meanwhile_wins_and_the_turn_is_resolved_again(job):
    job.gm.stand_fast("axis")
    meanwhile = f'rm "$0"; env -u GIT_DIR git -C {job.gm.root} push --quiet'
    job.stand_in("pre-push", meanwhile, "runner/.git/hooks")

    assert "Attempt 1: the push was rejected" in job.nightly()
    assert job.log.count("war: resolve turn 1") == 1
    assert job.checkout.view()["battles"][0]["attacker"] == "soviet"
    assert job.checkout.view()["fingerprint"] in job.checkout.page("turns/001.html")
    assert job.checkout.git("rev-parse", "HEAD") == git(job.remote, "rev-parse", "HEAD")


def test_nothing_is_deployed_if_the_record_cannot_be_pushed(job):
    job.stand_in("pre-receive", "exit 1", "remote.git/hooks")

    assert "nothing was published" in job.nightly(1)


def test_only_a_demonstration_may_sit_in_a_public_repository(job):
    step = "Keep the campaign private"
    job.step(step, PRIVATE="true")

    assert "This repository is public" in job.step(step, 1, PRIVATE="false")
    job.checkout.set("demo: true")
    job.step(step, PRIVATE="false")


def test_a_second_repository_gets_the_built_site_alone_with_no_history(job):
    git(job.home, "init", "--bare", "public.git")
    step, public = "Push the site to its own repository", job.home / "public.git"
    for event in ("push", "schedule"):
        job.nightly(GITHUB_EVENT_NAME=event)
        job.step(step, GH_TOKEN="token", SITE_REPOSITORY="public")

    files = git(public, "ls-tree", "-r", "--name-only", "gh-pages").splitlines()
    assert "war/turns/001.html" in files and not any(file.endswith(".yaml") for file in files)
    assert git(public, "rev-list", "--count", "gh-pages") == "1"
    assert "SITE_TOKEN" in job.step(step, 1, GH_TOKEN="", SITE_REPOSITORY="public")


def test_fieldpost_is_installed_from_its_pinned_source_and_never_by_name(job):
    assert f"constraints.txt {SOURCE}" in job.step("Install Fieldpost")
    assert "bare name" in job.step("Install Fieldpost", 1, FIELDPOST_SOURCE="fieldpost")
    assert "bare name" in job.gm.refused("new konrad ../other --install-from fieldpost==1.0")
