"""Hashes keyed from the seed, so that nobody can test a guess at the enemy's orders against one."""

import hmac
from dataclasses import dataclass, field

from fieldpost.archive.text import decode
from fieldpost.core.documents import Plain
from fieldpost.core.plain import ENCODING, canonical
from fieldpost.core.problems import Refused

PARTS = ("inputs", "state", "events")


@dataclass(frozen=True)
class Record:
    """A turn as plain data. A waiting turn has `questions`."""

    turn: int
    inputs: Plain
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
        content = decode(content, "").encode()
    except Refused:
        return digest(seed, "file", content)[:16]
    return digest(seed, "text", content)[:16]
