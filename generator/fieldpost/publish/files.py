"""What a campaign's part of the site is made of. Paths start from the campaign's folder."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Page:
    """HTML for Material to put its frame around."""

    path: str
    title: str
    text: str
    is_door: bool = False
    """Whether it is the empty page in which sealed pages open."""


@dataclass(frozen=True, slots=True)
class File:
    """Text or bytes that are published as they stand."""

    path: str
    content: str | bytes

    def write(self, folder: Path) -> None:
        target, content = folder / self.path, self.content
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(
            content.encode(errors="replace") if isinstance(content, str) else content
        )


@dataclass(frozen=True, slots=True)
class SecretPage:
    """HTML that must be sealed before it is written anywhere."""

    audience: str
    name: str
    text: Iterable[str]
    """In pieces, since the longest page is many times larger than it is when packed."""
    turns: int = 1
    """How many turns it tells of."""
    weighed_as: str | None = None
    """The page without a small part that must never decide the padding, since all can see that."""

    @property
    def path(self) -> str:
        return f"{self.audience}/{self.name}.sealed.js"


def parcel(path: str, text: str) -> File:
    """Text as a classic script, which is the one thing that a page can fetch from disk."""
    return File(path, f"fieldpost.deliver({json.dumps(text)});\n")
