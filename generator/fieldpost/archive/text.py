"""Bytes as text, however the file was saved."""

import codecs
import re
from pathlib import Path

from fieldpost.core.problems import Source, refusal

KIB = 1024
LARGEST_ORDERS = 256 * KIB
LARGEST_FILE = 5 * KIB * KIB

_CONFLICT = re.compile(r"^<{7}(?: .*)?$(?=[\s\S]*?^={7}$)", re.MULTILINE)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, name: str, largest: int = LARGEST_FILE) -> bytes:
    """A file's content. `name` is what problems call it."""
    try:
        with path.open("rb") as file:
            return within(file.read(largest + 1), name, largest)
    except OSError as error:
        message = f"cannot be read: {(error.strerror or str(error)).lower()}"
        raise refusal(message, "check its name and folder", Source(name)) from None


def within(content: bytes, name: str, largest: int) -> bytes:
    if len(content) > largest:
        limit = f"{largest // KIB} KiB" if largest < KIB * KIB else f"{largest // KIB // KIB} MiB"
        raise refusal(f"the file passes the limit of {limit}", "shorten it", Source(name))
    return content


def decode(content: bytes, name: str) -> str:
    """Text with plain line ends and no byte-order marks."""
    try:
        text = _decode(content)
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise refusal("this is not a text file", "save it as plain text (UTF-8)", Source(name))
    return re.sub(r"\r+\n?", _line_ends, text.replace("\ufeff", ""))


def refuse_conflicts(text: str, name: str) -> None:
    if "\n=======\n" in text and (marker := _CONFLICT.search(text)):
        raise refusal(
            "a git merge conflict begins here",
            "keep one of the two versions, and delete the <<<<<<<, ======= and >>>>>>> lines",
            Source(name, text.count("\n", 0, marker.start()) + 1),
        )


def _line_ends(found: re.Match[str]) -> str:
    return "\n" if found[0].endswith("\n") else "\n" * len(found[0])


def _decode(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding)
    if content.count(0) > len(content) // 4:
        little = content[1::2].count(0) > content[::2].count(0)
        return content.decode("utf-16-le" if little else "utf-16-be")
    try:
        return content.decode()
    except UnicodeDecodeError:
        return "".join(map(_decode_line, content.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    """Line by line, because a paste can put Windows-1252 into a UTF-8 file."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.replace(codecs.BOM_UTF8, b"").decode("cp1252")
