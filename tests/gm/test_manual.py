"""The manual says what the program does."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from fieldpost.cli import fieldpost
from support.gm import GM

PROJECT = Path(__file__).parents[2]


def blocks(page, language):
    text = (PROJECT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(("page", "turns"), [("README.md", 1), ("docs/first-campaign.md", 4)])
def test_the_quick_start_runs_as_printed(tmp_path, page, turns):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["sh", "-e", "-c", "".join(blocks(page, "sh"))],
        cwd=tmp_path,
        env={**os.environ, "PATH": path},
        capture_output=True,
        text=True,
    )

    assert done.returncode == 0, done.stderr
    assert "konrad/axis/index.html#key=" in done.stdout
    assert GM(tmp_path / "my-war").view()["turn"] == turns


def test_the_manuals_rulings_are_accepted(gm):
    (rulings,) = [block for block in blocks("docs/umpiring.md", "yaml") if "changes:" in block]
    gm.write("turns/001/rulings.yaml", rulings)
    gm("resolve --now")

    assert len(gm.view("umpire")["rulings"]) >= rulings.count("why:")


def test_the_reference_has_every_command_and_option_and_no_others():
    text = (PROJECT / "docs/commands.md").read_text(encoding="utf-8").partition("## JSON")[0]
    documented = {}
    for name, usage in re.findall(r"^\| `(\w+)(.*?)` \|", text, re.MULTILINE):
        documented.setdefault(name, {"--campaign"}).update(re.findall(r"--[\w-]+", usage))

    assert documented == {
        name: {"--campaign"}
        | {each.opts[-1] for each in command.params if isinstance(each, click.Option)}
        for name, command in fieldpost.commands.items()
    }


def test_this_repository_builds_its_manual_and_demonstrations_without_a_warning(tmp_path):
    for folder in ("docs", "campaign"):
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    shutil.copy(PROJECT / "mkdocs.yml", tmp_path)
    gm = GM(tmp_path)

    assert gm.run("build --no-resolve", 0).stderr == ""
    gm("verify")
    gm("check --public")
    status = gm.json("status")
    assert status["konrad"]["last_turn"] >= 12
    assert all(status[game]["result"] for game in ("gettysburg", "orbat", "generic"))


def test_the_architecture_names_only_files_that_exist():
    text = (PROJECT / "docs/architecture.md").read_text(encoding="utf-8").partition("## Adding")[0]
    named = re.findall(r"`([\w/]+/(?:\w+\.\w+)?)`", text)
    roots = (PROJECT, PROJECT / "generator/fieldpost")

    assert len(named) > 30
    assert [path for path in named if not any((root / path).exists() for root in roots)] == []
