"""A scenario's four files, checked and ready to play."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from fieldpost.archive.yaml_reading import load_document
from fieldpost.core.board import Board
from fieldpost.core.documents import Document, Plain
from fieldpost.core.order_reader import OrderReader
from fieldpost.core.picture import Picture
from fieldpost.core.plain import canonical
from fieldpost.core.problems import Problem, Refused, quoted, refuse_errors, suggest
from fieldpost.core.ruleset import AnyRuleset, Files, Models
from fieldpost.core.settings import ADMINISTRATIVE, FORMAT, Settings
from fieldpost.core.view import PUBLIC, UMPIRE
from fieldpost.umpire.campaign.forces_file import forces_sheet, read_forces_sheet
from fieldpost.umpire.campaign.games import Game, game_named, installed
from fieldpost.umpire.campaign.map_picture import picture_name, read_picture

STEMS = Models._fields
_PICTURE = "picture"
"""Beside a frozen map's own keys: the digest and size of its picture."""


@dataclass(frozen=True)
class LoadedScenario:
    game: Game
    files: Files
    scenario: Any

    @property
    def ruleset(self) -> AnyRuleset:
        return self.game.ruleset

    @property
    def settings(self) -> Settings:
        settings: Settings = self.files.campaign
        return settings

    @property
    def sides(self) -> list[str]:
        return list(self.settings.sides)

    @property
    def audiences(self) -> list[str]:
        return [PUBLIC, *self.sides, UMPIRE]

    @cached_property
    def board(self) -> Board:
        return self.ruleset.board(self.scenario)

    @cached_property
    def frozen(self) -> dict[str, Plain]:
        """Each file as the record keeps it. The tables are kept in full, defaults and all."""
        frozen = {
            stem: getattr(self.files, stem).model_dump(
                mode="json",
                by_alias=True,
                exclude=ADMINISTRATIVE if stem == "campaign" else None,
                exclude_defaults=stem in ("map", "forces"),
            )
            for stem in STEMS
        }
        if self.files.picture:
            frozen["map"][_PICTURE] = asdict(self.files.picture)
        return frozen

    @cached_property
    def hashes(self) -> dict[str, str]:
        """A short hash of each file, which tells when one has changed."""
        frozen = self.frozen.items()
        return {stem: sha256(canonical(data)).hexdigest()[:16] for stem, data in frozen}

    def order_reader(self, state: object, side: str) -> OrderReader:
        return OrderReader(self.ruleset, self.ruleset.observe(self.scenario, state, side))


def load_scenario(folder: Path, shown_as: str = "") -> LoadedScenario:
    """The scenario in `folder`. Problems name its files from `shown_as`."""
    documents, problems = dict[str, Document](), list[Problem]()
    for stem in STEMS:
        path = folder / f"{stem}.yaml"
        try:
            if stem == "forces" and (sheet := forces_sheet(folder, shown_as)):
                if campaign := documents.get("campaign"):
                    ruleset, name = _game_of(campaign).ruleset, f"{shown_as}{sheet.name}"
                    documents[stem] = read_forces_sheet(sheet, name, ruleset, campaign)
            elif stem != "rules" or path.exists():
                documents[stem] = load_document(path, f"{shown_as}{path.name}")
        except Refused as refused:
            problems += refused.problems
    refuse_errors(problems)
    return read_scenario_files(
        documents, lambda name: read_picture(folder, shown_as, name, documents["map"])
    )


def thaw_scenario(frozen: Mapping[str, Plain], file: str) -> LoadedScenario:
    data = {**frozen, "map": dict(frozen["map"])}
    picture = data["map"].pop(_PICTURE, None)
    documents = {stem: Document(file, data[stem]) for stem in STEMS}
    return read_scenario_files(documents, lambda name: picture and Picture(**picture))


def read_scenario_files(
    documents: Mapping[str, Document], picture: Callable[[str], Picture | None] = lambda name: None
) -> LoadedScenario:
    """`picture` finds the one that the map names."""
    game = _game_of(documents["campaign"])
    models = game.ruleset.models
    tables = documents.get("rules", game.house_tables)
    filled = replace(tables, data=_filled(models.rules, tables.data, game.house_tables.data))
    documents = {**documents, "rules": filled}
    read, problems = {}, list[Problem]()
    for stem, model in zip(STEMS, models, strict=True):
        try:
            read[stem] = documents[stem].read(model)
        except Refused as refused:
            problems += refused.problems
    refuse_errors(problems)
    name = picture_name(read["map"])
    files = Files(**read, documents=documents, picture=picture(name) if name else None)
    return LoadedScenario(game, files, game.ruleset.scenario(files))


def check_commanders(
    loaded: LoadedScenario, added: Mapping[str, frozenset[str]]
) -> Iterator[Problem]:
    """Each formation has one commander at most. `added` are those that rulings brought in."""
    document = loaded.files.documents["campaign"]
    for side, entry in loaded.settings.sides.items():
        roster = [*loaded.ruleset.roster(loaded.scenario, side), *sorted(added.get(side, ()))]
        given: dict[str, str] = {}
        for part, commander in entry.commanders.items():
            at = ("sides", side, "commanders", part)
            for unit in commander.units:
                if unit not in roster:
                    message = f"{side} has no formation {quoted(unit)}"
                    yield document.problem(at, message, suggest(unit, roster))
                elif given.setdefault(unit, part) != part:
                    message = f"{unit} is given to both {given[unit]} and {part}"
                    yield document.problem(at, message, "give it to one")


def _game_of(campaign: Document) -> Game:
    data = campaign.data if isinstance(campaign.data, dict) else {}
    version, name = str(data.get("format")), str(data.get("ruleset"))
    if version != str(FORMAT):
        newer = version.isdecimal() and version.strip("0")
        message = (
            f"the campaign has format {version}, and this Fieldpost reads format {FORMAT}"
            if newer
            else "the format is missing or is not a version"
        )
        fix = "upgrade Fieldpost to open this newer format" if newer else f"write format: {FORMAT}"
        raise Refused(campaign.problem(("format",), message, fix))
    if name not in installed():
        message = (
            f"there is no ruleset {quoted(name)}" if "ruleset" in data else "ruleset is missing"
        )
        raise Refused(campaign.problem(("ruleset",), message, suggest(name, installed())))
    return game_named(name)


def _filled(model: Any, written: Plain, shipped: Plain) -> Plain:
    """The GM's tables, with the shipped figures for any named key that he leaves out.

    A table whose rows he names himself is his alone, so a row that he deletes stays deleted.
    """
    if written is None:
        return shipped
    named = isinstance(model, type) and issubclass(model, BaseModel)
    if not (named and isinstance(written, dict) and isinstance(shipped, dict)):
        return written
    shapes = {info.alias or key: info.annotation for key, info in model.model_fields.items()}
    return shipped | {
        key: _filled(shapes.get(key), value, shipped.get(key)) if value is not None else value
        for key, value in written.items()
    }
