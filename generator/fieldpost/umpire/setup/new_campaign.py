"""Making a site root, and starting a campaign in one."""

import json
import re
import unicodedata
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from fieldpost.archive.folder import Folder
from fieldpost.archive.git import Git
from fieldpost.archive.records import Records
from fieldpost.archive.repository import Repository
from fieldpost.archive.secret import new_secret
from fieldpost.archive.text import decode, read_bytes
from fieldpost.archive.yaml_reading import parse_document
from fieldpost.archive.yaml_writing import dump_record
from fieldpost.core.documents import Document
from fieldpost.core.problems import Source, quoted, refusal, refuse_errors
from fieldpost.core.remedies import Step
from fieldpost.core.view import UMPIRE
from fieldpost.umpire.campaign.deadlines import opening_files
from fieldpost.umpire.campaign.forces_file import forces_sheet
from fieldpost.umpire.campaign.games import scenario_folder
from fieldpost.umpire.campaign.history import opening_record
from fieldpost.umpire.campaign.map_picture import copied_picture
from fieldpost.umpire.campaign.scenario import (
    STEMS,
    LoadedScenario,
    check_commanders,
    load_scenario,
)
from fieldpost.umpire.setup.installation import InstallSource, install_source, pins
from fieldpost.umpire.setup.site_files import (
    LINT_SETTINGS,
    PINS,
    WORKFLOW,
    gitignore,
    schemas,
    starter,
    workflow,
)

_TAKEN = ("assets", "search", "index", "404", "sitemap", "fieldpost")


@dataclass(frozen=True)
class NewCampaign:
    name: str
    sides: list[str]
    new_site: bool
    source: InstallSource | None
    """Where the nightly job installs Fieldpost from, if its workflow was written just now."""


def start_campaign(
    scenario: str,
    root: Path,
    name: str | None = None,
    install_from: str | None = None,
    seed: bytes | None = None,
) -> NewCampaign:
    """Commit a new campaign in `root`, with whatever a site root needs and `root` lacks."""
    source, shown_as = scenario_folder(scenario)
    loaded = load_scenario(source, shown_as)
    refuse_errors(check_commanders(loaded, {}))
    name = _campaign_name(name or (source.resolve().name if shown_as else scenario))
    origin = install_source(install_from, root)
    folder, secret = Folder(root, name), new_secret([*loaded.sides, UMPIRE], seed)
    opening = opening_record(loaded, secret.dice)
    if root.exists() and not root.is_dir():
        raise refusal("this is a file", "name a folder", Source(str(root)))
    root.mkdir(parents=True, exist_ok=True)
    git = Git(root)
    if not git.at_top and not (git.folder and (root / "mkdocs.yml").exists()):
        git.run("init", "--quiet", "--initial-branch=main")
    repository = Repository(root.resolve())
    with repository.locked():
        if folder.files(folder.path()):
            raise refusal(f"{root} already has a campaign called {name}", Step.OTHER_NAME())
        repository.git.refuse_when_behind()
        first = not (root / "mkdocs.yml").exists()
        site = _site_files(root, loaded, origin) if first else {}
        files = _scenario_files(source, loaded, folder)
        files[folder.path("secret.yaml")] = secret.text()
        record = Records(folder, secret.dice).files(opening)
        record |= opening_files(folder, 1, loaded.settings.deadline, datetime.now(UTC))
        changes = {**site, **schemas(loaded), **files, **record}
        repository.commit(changes, f"{name}: start the campaign")
    return NewCampaign(name, loaded.sides, first, origin if WORKFLOW in site else None)


def _campaign_name(written: str) -> str:
    plain = unicodedata.normalize("NFKD", written).encode("ascii", "ignore").decode()
    name = "-".join(re.findall(r"[A-Za-z0-9_]+", plain))[:60]
    if not name or name.lower() in _TAKEN:
        message = f"{quoted(written)} cannot be a campaign's name, which is part of its address"
        raise refusal(message, Step.OTHER_NAME())
    return name


def _site_files(
    root: Path, loaded: LoadedScenario, origin: InstallSource
) -> dict[str, str | bytes]:
    title = json.dumps(loaded.settings.title, ensure_ascii=False)
    files = {
        "mkdocs.yml": starter("mkdocs.yml").replace('"TITLE"', title),
        "docs/index.md": starter("index.md"),
        "README.md": starter("README.md"),
        ".gitattributes": "* text=auto\n",
        PINS: pins(),
        WORKFLOW: workflow(origin.address),
        LINT_SETTINGS: starter("actionlint.yaml"),
    }
    files = {path: text for path, text in files.items() if not (root / path).exists()}
    return {**files, **origin.files, ".gitignore": gitignore(root)}


def _scenario_files(source: Path, loaded: LoadedScenario, folder: Folder) -> dict[str, str | bytes]:
    sheet = forces_sheet(source)
    files: dict[str, str | bytes] = {
        folder.path(f"{stem}.yaml"): _copy(source, loaded, stem)
        for stem in STEMS
        if not (sheet and stem == "forces")
    }
    if sheet:
        files[folder.path(sheet.name)] = read_bytes(sheet, sheet.name)
    return files | {
        folder.path(name): each for name, each in copied_picture(source, loaded.files).items()
    }


def _copy(source: Path, loaded: LoadedScenario, stem: str) -> str:
    """A scenario file with its comments, under the line that points editors to its schema."""
    path = source / f"{stem}.yaml"
    if not path.exists():
        path = loaded.game.data / path.name
    text = decode(read_bytes(path, path.name), path.name)
    text = re.sub(r"\A# yaml-language-server:.*\n", "", text).rstrip("\n") + "\n"
    read = loaded.files.documents[stem]
    if stem == "rules" and parse_document(text, path.name).data != read.data:
        text = dump_record(loaded.frozen[stem], "The house tables, in full.")
    if stem == "campaign":
        text = _without_demo(text, read)
        if "deadline" not in text:
            text += starter("campaign-options.yaml")
    return f"# yaml-language-server: $schema=../../schemas/{loaded.game.name}/{stem}.json\n{text}"


def _without_demo(text: str, read: Document) -> str:
    wanted = {key: value for key, value in read.data.items() if key != "demo"}
    text = re.sub(r"^demo:.*\n", "", text, flags=re.MULTILINE)
    return text if parse_document(text, read.file).data == wanted else dump_record(wanted)
