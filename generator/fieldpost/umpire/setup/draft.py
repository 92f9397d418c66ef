"""A scenario of the GM's own while he makes it: the plain files in the site root's `scenario/`.

The files are all that there is, so he may go between the editor and a text editor as he likes.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from fieldpost.archive.pictures import LARGEST_PICTURE, for_the_site, measured, refuse_large_picture
from fieldpost.archive.text import LARGEST_FILE, decode, read_bytes, within
from fieldpost.archive.yaml_reading import parse_document
from fieldpost.archive.yaml_rewriting import rewritten
from fieldpost.core.documents import Document, Plain
from fieldpost.core.picture import Picture
from fieldpost.core.problems import Problem, Refused, Source, refusal
from fieldpost.umpire.campaign.games import game_named
from fieldpost.umpire.campaign.map_picture import read_picture
from fieldpost.umpire.campaign.scenario import STEMS, check_commanders, load_scenario

FOLDER = "scenario"
STARTER = Path(__file__).parent / "starter" / "draft"

Contents = dict[str, dict[str, Plain]]
"""Each file's data by its stem, with every scalar as text."""


@dataclass(frozen=True)
class Draft:
    folder: Path
    texts: Mapping[str, str]
    """Each file by its stem. One that is not written yet has the text that it will start from."""

    @classmethod
    def of(cls, root: Path) -> "Draft":
        folder, texts = root / FOLDER, {}
        for stem in STEMS:
            path, name = folder / f"{stem}.yaml", _shown(stem)
            texts[stem] = decode(read_bytes(path, name), name) if path.exists() else _starter(stem)
        return cls(folder, texts)

    @property
    def version(self) -> str:
        return sha256("\0".join(self.texts.values()).encode()).hexdigest()[:16]

    def contents(self) -> Contents:
        """The tables that the rules leave out are filled in, as they are in play."""
        contents = {stem: _data(self.texts[stem], stem) for stem in STEMS}
        contents["rules"] |= {
            key: table
            for key, table in _data(_starter("rules"), "rules").items()
            if key not in contents["rules"]
        }
        return contents

    def picture(self) -> Picture | None:
        """None as well for one that cannot be read, which is among the `problems`."""
        if not isinstance(name := self.contents()["map"].get("image"), str):
            return None
        map_file = parse_document(self.texts["map"], _shown("map"))
        with suppress(Refused):
            return read_picture(self.folder, f"{FOLDER}/", name, map_file)
        return None

    def shown_picture(self) -> bytes:
        """As the players will get it."""
        if not self.picture():
            raise refusal("the map has no picture", "choose one", Source(_shown("map")))
        name = self.contents()["map"]["image"]
        return for_the_site(read_bytes(self.folder / name, name, LARGEST_PICTURE), name)

    def problems(self) -> list[Problem]:
        """What would keep a campaign from starting."""
        if not (self.folder / "campaign.yaml").exists():
            return [Problem(Source(), "the map is empty", "put down places, or lay a grid")]
        try:
            return list(check_commanders(load_scenario(self.folder, f"{FOLDER}/"), {}))
        except Refused as refused:
            return list(refused.problems)

    def saved(self, version: str, contents: Contents) -> "Draft":
        """`version` is that of the files which these contents were made from."""
        if version != self.version:
            message = "the scenario's files were changed in another window or program"
            raise refusal(message, "load this page again", Source(FOLDER))
        texts = {stem: rewritten(self.texts[stem], _shown(stem), contents[stem]) for stem in STEMS}
        for stem, text in texts.items():
            within(text.encode(errors="replace"), _shown(stem), LARGEST_FILE)
            if _data(text, stem) != contents[stem]:
                message = "this is laid out in a way that the editor cannot change"
                raise refusal(message, "write it without anchors", Source(_shown(stem)))
        for stem, text in texts.items():
            if text != self.texts[stem] or not (self.folder / f"{stem}.yaml").exists():
                self._write(f"{stem}.yaml", text.encode())
        return Draft(self.folder, texts)

    def added_picture(self, content: bytes, name: str) -> tuple[str, Picture]:
        """Keep an uploaded picture, and say what it is called. One that it replaces stays too."""
        refuse_large_picture(len(content), name)
        picture = measured(content, name)
        for_the_site(content, name)
        suffix = Path(name).suffix.lower()
        kept = f"map-{picture.digest[:6]}{suffix if suffix[1:].isalnum() else ''}"
        self._write(kept, content)
        return kept, picture

    def _write(self, name: str, content: bytes) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            (aside := self.folder / f".{name}.part").write_bytes(content)
            aside.replace(self.folder / name)
        except OSError as error:
            message = f"cannot be written: {(error.strerror or str(error)).lower()}"
            fix = "close any program that has it open, and check that the disk has room"
            raise refusal(message, fix, Source(f"{FOLDER}/{name}")) from None


def starting_sides() -> dict[str, Plain]:
    return dict(_data(_starter("campaign"), "campaign")["sides"])


def _shown(stem: str) -> str:
    return f"{FOLDER}/{stem}.yaml"


def _starter(stem: str) -> str:
    folder = STARTER
    if stem == "rules":
        folder = game_named(_data(_starter("campaign"), "campaign")["ruleset"]).data
    return (folder / f"{stem}.yaml").read_text(encoding="utf-8")


def _data(text: str, stem: str) -> dict[str, Plain]:
    document: Document = parse_document(text, _shown(stem))
    if not isinstance(document.data or {}, dict):
        raise Refused(document.problem((), "this is no list of keys and values", "correct it"))
    return dict(document.data or {})
