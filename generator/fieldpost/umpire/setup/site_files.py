"""The files that Fieldpost writes into a site root, around its campaigns."""

import json
from pathlib import Path

from fieldpost.archive.text import decode, read_bytes
from fieldpost.core.rulings import Rulings
from fieldpost.umpire.campaign.scenario import LoadedScenario

WORKFLOW = ".github/workflows/publish.yml"
LINT_SETTINGS = ".github/actionlint.yaml"
PINS = "constraints.txt"


def starter(name: str) -> str:
    return (Path(__file__).parent / "starter" / name).read_text(encoding="utf-8")


def existing(root: Path, path: str) -> str:
    """A file's text, or nothing if there is no such file."""
    return decode(read_bytes(root / path, path), path) if (root / path).exists() else ""


def workflow(source: str) -> str:
    return starter("publish.yml").replace('"SOURCE"', json.dumps(source))


def gitignore(root: Path) -> str:
    """The GM's own lines, then those of ours that he lacks."""
    theirs = existing(root, ".gitignore").splitlines()
    ours = [line for line in starter("gitignore").splitlines() if line not in theirs]
    return "\n".join([*theirs, *ours, ""])


def schemas(loaded: LoadedScenario) -> dict[str, str]:
    files = {}
    for stem, model in (loaded.ruleset.models._asdict() | {"rulings": Rulings}).items():
        schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
        text = json.dumps(schema | model.model_json_schema(), indent=1, ensure_ascii=False)
        files[f"schemas/{loaded.game.name}/{stem}.json"] = text + "\n"
    return files
