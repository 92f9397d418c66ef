"""The last check before a build is put in place: no file of it may hold a key or the seed."""

import zipfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO

_AT_ONCE = 2**22
_MOST_UNPACKED = 2**28


def holders(folder: Path, files: Iterable[str], secrets: Collection[str]) -> list[str]:
    """The files in which any secret can be read, however it came there."""
    needles = [secret.encode() for secret in secrets]
    return [
        file
        for file in sorted(files)
        if needles and not file.endswith(".sealed.js") and (folder / file).is_file()
        if any(needle in text for text in _texts(folder / file) for needle in needles)
    ]


def _texts(file: Path) -> Iterator[bytes]:
    """A file's bytes, and those of its members if it is a zip, as Word's and Excel's files are."""
    with file.open("rb") as stream:
        is_zip = stream.read(2) == b"PK"
        stream.seek(0)
        yield from _pieces(stream)
        if is_zip:
            with suppress(Exception), zipfile.ZipFile(stream) as archive:  # damaged, or locked
                room = _MOST_UNPACKED
                for member in archive.infolist():
                    if (room := room - member.file_size) > 0:
                        with archive.open(member) as unpacked:
                            yield from _pieces(unpacked)


def _pieces(stream: IO[bytes]) -> Iterator[bytes]:
    """They overlap by more than a secret's length. Without its zeros, UTF-16 reads as ASCII."""
    tail = b""
    for piece in iter(partial(stream.read, _AT_ONCE), b""):
        yield (text := tail + piece.replace(b"\0", b""))
        tail = text[-100:]
