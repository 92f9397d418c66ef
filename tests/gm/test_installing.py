"""Fieldpost installed outside the checkout. Its libraries are borrowed, so nothing is fetched."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from fieldpost.umpire.setup.site_files import WORKFLOW
from support.games import GAMES
from support.gm import git, run_program

PROJECT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    shutil.copytree(PROJECT / "generator", folder / "generator")
    for file in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(PROJECT / file, folder)
    git(folder, "init")
    git(folder, "add", "--all")
    git(folder, "commit", "--message", "Release")
    return folder


def pip(python, *arguments):
    options = ["--no-deps", "--no-index", "--no-build-isolation"]
    done = subprocess.run([python, "-m", "pip", *arguments, *options], capture_output=True)
    assert done.returncode == 0, done.stderr


def install(folder, source):
    """A path in a `.pth` file lends its packages, but not its own `.pth` files, such as ours."""
    venv.create(folder)
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    scripts = Path(paths["scripts"])
    python = scripts / ("python.exe" if os.name == "nt" else "python")
    pip(python, "install", "--ignore-installed", source)
    where = subprocess.check_output([python, "-c", "import fieldpost as f; print(f.__file__)"])
    assert Path(where.decode().strip()).is_relative_to(folder)
    return [scripts / "fieldpost"]


def play(program, folder, game):
    def run(*arguments, where=folder / game):
        done = run_program(where, *arguments, program=program)
        assert done.returncode == 0, done.stderr
        return done.stdout

    run("new", game, game, where=folder)
    for side in json.loads(run("show", "--json"))["score"]:
        (folder / "orders.txt").write_text(run("form", side), encoding="utf-8")
        run("submit", side, "../orders.txt")
    assert "turn 1 is resolved" in run("build")
    assert "#key=" in run("keys")
    assert (folder / game / "site" / game / "turns" / "001.html").exists()


def test_a_wheel_holds_every_file_of_the_package_and_plays_a_turn(checkout, tmp_path):
    pip(sys.executable, "wheel", "--wheel-dir", tmp_path, checkout)
    program = install(tmp_path / "venv", next(tmp_path.glob("*.whl")))

    play(program, tmp_path, GAMES[0])
    (installed,) = (tmp_path / "venv").glob("**/site-packages/fieldpost")
    files = git(checkout / "generator" / "fieldpost", "ls-files").splitlines()
    assert [file for file in files if not (installed / file).exists()] == []


def test_an_install_from_git_plays_a_turn_and_pins_its_commit_for_the_job(checkout, tmp_path):
    program = install(tmp_path / "venv", f"git+{checkout.as_uri()}")

    play(program, tmp_path, GAMES[0])
    pinned = f"git+{checkout.as_uri()}@{git(checkout, 'rev-parse', 'HEAD')}"
    assert pinned in (tmp_path / GAMES[0] / WORKFLOW).read_text()
