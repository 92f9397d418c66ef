"""Bytes as text, however the file was saved."""

import re
from pathlib import Path

from charset_normalizer import from_bytes

from fieldpost.core.problems import Source, refusal

KIB = 1024
LARGEST_ORDERS = 256 * KIB
LARGEST_MESSAGE = 25 * KIB * KIB
"""A mail or a workbook, with its pictures."""
LARGEST_FILE = 5 * KIB * KIB

_CONFLICT = re.compile(r"^<{7}(?: .*)?$(?=[\s\S]*?^={7}$)", re.MULTILINE)
_NARROW, _WIDE = ["utf_8", "utf_16", "cp1252"], ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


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
    """Text with plain line ends and no byte-order marks.

    The library's own ranking takes one short UTF-8 text in fifty for something else.
    """
    encodings = _WIDE if content.count(0) > len(content) // 4 else _NARROW
    fitting = from_bytes(content, threshold=99, cp_isolation=encodings, preemptive_behaviour=False)
    text = str(max(fitting, key=lambda match: match.multi_byte_usage, default="\0"))
    if "\0" in text:
        raise refusal("this is not a text file", "save it as plain text (UTF-8)", Source(name))
    return plain_line_ends(text)


def plain_line_ends(text: str) -> str:
    return re.sub(r"(?<!\r)\r+\n", "\n", text.replace("\ufeff", "")).replace("\r", "\n")


def refuse_conflicts(text: str, name: str) -> None:
    if "\n=======\n" in text and (marker := _CONFLICT.search(text)):
        raise refusal(
            "a git merge conflict begins here",
            "keep one of the two versions, and delete the <<<<<<<, ======= and >>>>>>> lines",
            Source(name, text.count("\n", 0, marker.start()) + 1),
        )
