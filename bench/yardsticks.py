"""Other people's programs, doing work of a like size."""

import sys
import venv
from dataclasses import replace
from pathlib import Path

from bench.processes import Cost, run

_THEME = "{name: material, font: false, features: [navigation.prune]}"


def plain_mkdocs(folder: Path, turns: int) -> Cost:
    """Material formats four ready-made pages a turn, each with 300 shapes and 30 table rows."""
    project = folder / f"plain-{turns}"
    if not project.exists():
        pages = {
            f"reader-{reader}/{turn:03}.md": _ready_made(turn)
            for reader in range(4)
            for turn in range(1, turns + 1)
        }
        for path, text in {"index.md": "# Yardstick\n", **pages}.items():
            (project / "docs" / path).parent.mkdir(parents=True, exist_ok=True)
            (project / "docs" / path).write_text(text)
        (project / "mkdocs.yml").write_text(f"site_name: Yardstick\ntheme: {_THEME}\n")
    return run(project, sys.executable, "-m", "mkdocs", "build", "--quiet")


def _ready_made(turn: int) -> str:
    lines = [f"# Turn {turn}", ""]
    squares = (f'<rect x="{x}" y="{turn}" width="9" height="9"/>' for x in range(300))
    lines += [f"<div><svg>{''.join(squares)}</svg></div>", "", "| Unit | At | Losses |", "|-|-|-|"]
    lines += (f"| Unit {unit} | H{unit % 12 + 1} | {unit * turn} |" for unit in range(30))
    return "\n".join([*lines, ""])


def diplomacy(folder: Path, games: int) -> Cost:
    """The cost of one order, without its start-up.

    It is AGPL, so it gets an environment to throw away.
    """
    python = folder / "diplomacy" / "bin" / "python"
    if not python.exists():
        venv.create(folder / "diplomacy", with_pip=True)
        run(folder, python, "-m", "pip", "install", "diplomacy==1.1.2")
    whole = run(folder, python, Path(__file__).with_name("diplomacy_games.py"), games)
    return replace(whole, seconds=1 / float(whole.output))
