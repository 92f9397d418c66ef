"""A GM at the command line, in a real git repository."""

import json
import shlex
import shutil
import subprocess
import sys
from contextlib import chdir, contextmanager
from datetime import datetime
from pathlib import Path

import pytest
import time_machine
from click.testing import CliRunner

from fieldpost.cli import fieldpost
from fieldpost.umpire.setup.new_campaign import start_campaign
from support.games import EXAMPLES, GAMES, SEED

KONRAD, GETTYSBURG, ORBAT = "konrad-two-sectors", "gettysburg-crossroads", "orbat-farm"
SMALL = (KONRAD, GETTYSBURG, ORBAT)
PROGRAM = [sys.executable, "-m", "fieldpost"]
SOURCE = "git+https://example.org/fieldpost@" + "0" * 40


def git(folder, *arguments):
    identity = ["-c", "user.name=GM", "-c", "user.email=gm@example.org"]
    done = subprocess.run(
        ["git", *identity, *map(str, arguments)], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.rstrip("\n")


class GM:
    """`gm("status")` runs a command that must succeed, and gives all that it printed.

    The campaign is called `war`. Paths are relative to its folder.
    """

    def __init__(self, root, scenario=KONRAD):
        self.root, self.folder = root, root / "campaign" / "war"
        self.samples = EXAMPLES / scenario / "sample-orders"

    def __call__(self, command, stdin=None):
        return self.run(command, 0, stdin).output

    def refused(self, command, stdin=None):
        """What a command prints as it exits with 1 and changes nothing."""
        before = self.snapshot()
        said = self.run(command, 1, stdin).output
        assert self.snapshot() == before
        return said

    def json(self, command, code=0, stdin=None):
        return json.loads(self.run(f"{command} --json", code, stdin).stdout)

    def run(self, command, code, stdin=None):
        """With a `code` of None, the command may succeed or be refused."""
        with chdir(self.root):
            done = CliRunner().invoke(
                fieldpost, shlex.split(command), stdin, catch_exceptions=False
            )
        assert done.exit_code in ((0, 1) if code is None else (code,)), done.output
        return done

    def git(self, *arguments):
        return git(self.root, *arguments)

    def snapshot(self):
        """The commit, git's index, and every file but the built site."""
        files = {
            path: file.read_bytes()
            for file in self.root.rglob("*")
            if (path := file.relative_to(self.root)).parts[0] not in (".git", "site")
            and file.is_file()
        }
        return self.git("rev-parse", "HEAD"), self.git("ls-files", "--stage"), files

    def read(self, path):
        return (self.folder / path).read_text(encoding="utf-8")

    def write(self, path, text, commit=True):
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        if commit:
            self.commit()

    def edit(self, path, old, new, commit=True):
        assert old in self.read(path)
        self.write(path, self.read(path).replace(old, new, 1), commit)

    def set(self, *lines):
        """Add lines to `campaign.yaml`."""
        self.write("campaign.yaml", "\n".join([self.read("campaign.yaml"), *lines, ""]))

    def commit(self):
        self.git("add", "--all", "campaign")
        self.git("commit", "--allow-empty", "--message", "By hand")

    def inbox(self, name, content):
        """Save a file beside the site root, and give its path as the GM types it."""
        content = content.encode() if isinstance(content, str) else content
        (self.root.parent / name).write_bytes(content)
        return f"../{name}"

    @property
    def sides(self):
        return list(self.json("show --as umpire")["score"])

    def sample(self, side):
        file = next(self.samples.glob(f"{side}.*"))
        return self.inbox(file.name, file.read_bytes())

    def submit_samples(self):
        if (rulings := self.samples / "rulings.yaml").exists():
            self.write("turns/001/rulings.yaml", rulings.read_text(encoding="utf-8"))
        for side in self.sides:
            self(f"submit {side} {self.sample(side)}")

    def stand_fast(self, *sides, options=""):
        for side in sides or self.sides:
            self(f"submit {side} - {options}", self(f"form {side}"))

    @property
    def status(self):
        return self.json("status")["war"]

    @property
    def awaited(self):
        return [(wait["side"], wait["part"], wait["what"]) for wait in self.status["waiting_for"]]

    def view(self, audience="public", turn=None):
        return self.json(f"show --as {audience}" + f" --turn {turn}" * (turn is not None))

    def unit(self, unit, audience="umpire"):
        return next((each for each in self.view(audience)["units"] if each["id"] == unit), None)

    def page(self, path):
        return (self.root / "site" / "war" / path).read_text(encoding="utf-8")

    def copy(self, root):
        shutil.copytree(self.root, root, symlinks=True)
        twin = GM(root)
        twin.samples = self.samples
        return twin

    def with_remote(self):
        """Push to a new bare repository, and return its path."""
        remote = self.root.parent / "remote.git"
        git(self.root.parent, "init", "--bare", "--initial-branch=main", remote)
        self.git("remote", "add", "origin", remote)
        self.git("push", "--set-upstream", "origin", "main")
        return remote


@pytest.fixture(scope="session")
def untouched(tmp_path_factory):
    """`untouched(scenario)` gives a GM with a new campaign that is shared: never change it."""
    made = {}

    def template(scenario):
        if scenario not in made:
            root = tmp_path_factory.mktemp(scenario) / "root"
            source = scenario if scenario in GAMES else str(EXAMPLES / scenario)
            with at("2027-01-01T12:00Z"):
                start_campaign(source, root, "war", SOURCE, SEED)
            made[scenario] = GM(root, scenario)
        return made[scenario]

    return template


@pytest.fixture
def start(untouched, tmp_path):
    """`start(scenario)` gives a GM with a new campaign, under fixed dice."""
    return lambda scenario, folder="root": untouched(scenario).copy(tmp_path / folder)


@pytest.fixture
def gm(start):
    return start(KONRAD)


@contextmanager
def at(moment):
    """Stop the clock, for Fieldpost and for git."""
    when = datetime.fromisoformat(moment)
    with time_machine.travel(when.timestamp(), tick=False), pytest.MonkeyPatch.context() as patch:
        for role in ("AUTHOR", "COMMITTER"):
            patch.setenv(f"GIT_{role}_DATE", when.isoformat())
        yield


def run_program(folder, *arguments, program=PROGRAM, **options):
    """Fieldpost in a process of its own."""
    command = [*program, *map(str, arguments)]
    return subprocess.run(command, cwd=Path(folder), capture_output=True, text=True, **options)
