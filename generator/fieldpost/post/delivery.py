"""What a carrier hands over."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from fieldpost.archive.text import LARGEST_FILE, LARGEST_MESSAGE
from fieldpost.core.problems import Problem, Source

LARGEST = LARGEST_FILE
"""A larger mail is not read. Its carrier hands it over empty, to say that it came."""


@dataclass(frozen=True)
class Delivery:
    content: bytes = field(repr=False)
    received: datetime | None
    """By the carrier's clock. A file has no such time, unless the GM gives one."""
    name: str
    """The carrier's own id for it, which is the same each time that it is delivered."""
    sender: str | None = None
    """The address that it claims to come from."""
    trusted: bool = False
    """Whether the GM vouches for it, so that plain text needs no envelope."""


def from_files(
    paths: Iterable[Path], received: datetime | None, unread: list[Problem]
) -> Iterator[Delivery]:
    """These files, and those at any depth in these folders. What cannot be read joins `unread`."""
    for path in paths:
        try:
            files = _oldest_first(path) if path.is_dir() else [path]
        except OSError as error:
            files = []
            unread.append(_unreadable(path, error))
        for file in files:
            try:
                with file.open("rb") as stream:
                    content = stream.read(LARGEST_MESSAGE + 1)
            except OSError as error:
                unread.append(_unreadable(file, error))
                continue
            content = content if len(content) <= LARGEST_MESSAGE else b""
            yield Delivery(content, received, str(file), trusted=True)


def _oldest_first(folder: Path) -> list[Path]:
    next(folder.iterdir(), None)  # rglob would take a folder that it may not read for an empty one
    files = (
        file
        for file in folder.rglob("*")
        if file.is_file() and not any(step[0] in ".~" for step in file.relative_to(folder).parts)
    )
    return sorted(files, key=lambda file: (file.stat().st_mtime, file))


def _unreadable(path: Path, error: OSError) -> Problem:
    message = f"cannot be read: {(error.strerror or str(error)).lower()}"
    return Problem(Source(str(path)), message, "check its name and folder")
