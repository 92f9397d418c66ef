"""Hashes keyed from the seed, so that nobody can test a guess at the enemy's orders against one."""

import codecs
import hmac
from dataclasses import dataclass, field

from fieldpost.archive.text import plain_line_ends
from fieldpost.archive.turn_inputs import TurnInputs
from fieldpost.core.documents import Plain
from fieldpost.core.plain import ENCODING, canonical

PARTS = ("inputs", "state", "events")


@dataclass(frozen=True)
class Record:
    """A turn as plain data. A waiting turn has `questions`."""

    turn: int
    inputs: TurnInputs
    state: Plain
    events: Plain
    previous: str | None
    fingerprint: str
    questions: list[Plain] = field(default_factory=list)


def digest(seed: bytes, purpose: str, content: bytes) -> str:
    return hmac.digest(seed, f"{purpose}\n{ENCODING}\n".encode() + content, "sha256").hex()


def fingerprint(seed: bytes, inputs: Plain, state: Plain, events: Plain, previous: Plain) -> str:
    return digest(seed, "fingerprint", canonical([inputs, state, events, previous]))


def part_digest(seed: bytes, data: Plain) -> str:
    """Enough to tell which part of a record has changed."""
    return digest(seed, "part", canonical(data))[:16]


def file_digest(seed: bytes, content: bytes) -> str:
    """Of a file as it was sent, whatever git has done to its line ends."""
    try:
        text = _digested_text(content)
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        return digest(seed, "file", content)[:16]
    return digest(seed, "text", plain_line_ends(text).encode())[:16]


def _digested_text(content: bytes) -> str:
    """Stored digests are of exactly this text, so no library's guess may stand in for it."""
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return content.decode("utf-32")
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16")
    if content.count(0) > len(content) // 4:
        little = content[1::2].count(0) > content[::2].count(0)
        return content.decode("utf-16-le" if little else "utf-16-be")
    return "".join(map(_digested_line, content.splitlines(keepends=True)))


def _digested_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.replace(codecs.BOM_UTF8, b"").decode("cp1252")
