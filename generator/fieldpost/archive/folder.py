"""Where a campaign keeps its files."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from fieldpost.archive.text import LARGEST_FILE, read_bytes
from fieldpost.archive.yaml_reading import load_document
from fieldpost.core.documents import Document

M = TypeVar("M", bound=BaseModel)

_LITTER = ("thumbs.db", "desktop.ini")
_PICTURES = (".jpg", ".jpeg", ".png", ".gif", ".heic", ".webp", ".bmp", ".tif", ".tiff", ".pdf")


def is_picture(path: str) -> bool:
    """A photograph or a scan may lie beside the orders, and is no part of any turn."""
    return path.lower().endswith(_PICTURES)


@dataclass(frozen=True)
class Folder:
    """Paths are relative to the site root, as git and problems name them."""

    root: Path
    name: str

    def path(self, file: str = "") -> str:
        return f"campaign/{self.name}/{file}"

    def turn(self, turn: int, file: str = "") -> str:
        return self.path(f"turns/{turn:03}/{file}")

    def has(self, path: str) -> bool:
        return (self.root / path).exists()

    def read(self, path: str, largest: int = LARGEST_FILE) -> bytes:
        return read_bytes(self.root / path, path, largest)

    def document(self, path: str) -> Document:
        """A file's content, or an empty document if there is no such file."""
        return load_document(self.root / path, path) if self.has(path) else Document(path, None)

    def model(self, path: str, model: type[M]) -> M | None:
        return self.document(path).read(model) if self.has(path) else None

    def files(self, path: str, pictures: bool = False) -> list[str]:
        """The files at any depth under a folder, without what editors and desktops leave."""
        found = []
        for folder, _, names in os.walk(self.root / path):
            inside = Path(folder).relative_to(self.root).as_posix()
            found += [
                f"{inside}/{name}"
                for name in names
                if not name.startswith((".", "~"))
                and not name.endswith("~")
                and name.lower() not in _LITTER
                and (pictures or not is_picture(name))
            ]
        return sorted(found)

    def numbered(self, path: str) -> list[int]:
        """The numbers of the folders inside `path`."""
        folder = self.root / path
        names = [entry.name for entry in folder.iterdir()] if folder.is_dir() else []
        return sorted(int(name) for name in names if name.isdecimal())

    def turns(self) -> list[int]:
        return self.numbered(self.path("turns"))
