"""The installed games and the data that they ship."""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib import metadata, resources
from pathlib import Path

from fieldpost.archive.yaml_reading import load_document
from fieldpost.core.documents import Document
from fieldpost.core.problems import listed, quoted, refusal
from fieldpost.core.rulebook import Rulebook
from fieldpost.core.ruleset import AnyRuleset


@dataclass(frozen=True)
class Game:
    name: str
    ruleset: AnyRuleset
    data: Path

    @cached_property
    def house_tables(self) -> Document:
        return load_document(self.data / "rules.yaml", "rules.yaml")

    @cached_property
    def rulebook(self) -> Rulebook:
        return load_document(self.data / "rulebook.yaml", "rulebook.yaml").read(Rulebook)


@cache
def installed() -> dict[str, metadata.EntryPoint]:
    found = metadata.entry_points(group="fieldpost.rulesets")
    return {entry.name: entry for entry in sorted(found)}


@cache
def game_named(name: str) -> Game:
    entry = installed()[name]
    return Game(name, entry.load()(), Path(str(resources.files(entry.module))) / "data")


def scenario_folder(scenario: str) -> tuple[Path, str]:
    """Where a shipped scenario or the GM's own is, and how problems begin its files' names."""
    if scenario in installed():
        return game_named(scenario).data / "scenario", ""
    folder = Path(scenario)
    if not folder.is_dir():
        fix = f"give {listed([*installed(), 'a folder that holds campaign.yaml'], 'or')}"
        raise refusal(f"there is no scenario {quoted(scenario)}", fix)
    return folder, f"{folder.as_posix()}/"
