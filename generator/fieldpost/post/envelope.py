"""The envelope: what a player sends, sealed into one word. docs/post.md gives the format.

The word is in base32, since chat programs take `_` and `-` for emphasis and dashes.
"""

import os
import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, Generic, Literal, TypeVar

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, ValidationError

from fieldpost.core.settings import MOST_TURNS
from fieldpost.post.link_keys import LinkKey

PREFIX = "fieldpost1."
SIZES = tuple(1000 * 2**step for step in range(6))
"""In bytes. Nearly all take the first, which fits a `mailto:` link."""
LONGEST_WORD = len(PREFIX) + SIZES[-1] * 8 // 5
LONGEST_TEXT = 100_000
_NONCE, _TAG = 12, 16

Kind = Literal["orders", "answer", "dispute", "intent", "note"]
Holder = TypeVar("Holder")


class Envelope(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    campaign: str = Field(max_length=200)
    turn: int = Field(ge=0, le=MOST_TURNS + 1)
    run: int = Field(ge=0, le=1_000_000)
    sender: str = Field(max_length=100)
    written: AwareDatetime
    """By the sender's clock, which may be wrong. It only ever puts his own envelopes in order."""
    kind: Kind
    text: str = Field(max_length=LONGEST_TEXT)
    part: str | None = Field(None, max_length=40)
    """Whose orders they are, or None for the side's own file."""
    question: str | None = Field(None, max_length=100)
    device: str = Field("", max_length=40)
    number: int = Field(0, ge=0, le=1_000_000_000)
    """How many envelopes that browser had written before."""
    replaces: str | None = Field(None, max_length=40)
    """The id of the envelope that the page showed as filed."""
    saw: dict[Annotated[str, Field(max_length=40)], Annotated[str, Field(max_length=12)]] = Field(
        {}, max_length=12
    )
    """By side, the marks of the reports of a battle that the page showed."""
    pressed: tuple[str, ...] | None = Field(None, max_length=1000)
    """The choices of an answer, such as `H6`, for which he pressed a button, even the default.

    They alone are made, even if there are none.
    """


@dataclass(frozen=True)
class Opened(Generic[Holder]):
    id: str
    holder: Holder
    envelope: Envelope
    word: str
    """Without whatever was wrapped around it."""


def seal(envelope: Envelope, key: LinkKey) -> str:
    packed = zlib.compress(envelope.model_dump_json(exclude_defaults=True).encode())
    room = next(size - _NONCE - _TAG for size in SIZES if size - _NONCE - _TAG >= len(packed))
    nonce = os.urandom(_NONCE)
    sealed = AESGCM(key.envelope).encrypt(nonce, packed.ljust(room, b"\0"), PREFIX.encode())
    return _word(nonce + sealed)


def words_in(text: str) -> list[str]:
    """All that begins like an envelope. Each may run on into the words that followed it."""
    squeezed = re.sub(r"[^a-z0-9.]+", "", text.lower())
    return re.findall(rf"fieldpost1\.((?:(?!fieldpost1)[a-z2-7]){{0,{LONGEST_WORD}}})", squeezed)


class Keyring(Generic[Holder]):
    """Nothing outside an envelope says whose it is, so each key is tried."""

    def __init__(self, keys: Iterable[tuple[Holder, LinkKey]]) -> None:
        self._ciphers = [(holder, AESGCM(key.envelope)) for holder, key in keys]

    def open(self, letters: str) -> Iterator[Opened[Holder]]:
        """One of `words_in`, as each holder of its key. A forged or damaged one gives nothing."""
        sizes = [size for size in SIZES if size * 8 // 5 <= len(letters)]
        content = b32decode(letters[: max(sizes, default=0) * 8 // 5], casefold=True)
        for sealed in (content[:size] for size in sizes):
            for holder, cipher in self._ciphers:
                with suppress(InvalidTag, zlib.error, ValidationError):
                    packed = cipher.decrypt(sealed[:_NONCE], sealed[_NONCE:], PREFIX.encode())
                    text = zlib.decompressobj().decompress(packed, 4 * LONGEST_TEXT)
                    envelope = Envelope.model_validate_json(text)
                    yield Opened(sha256(sealed).hexdigest()[:20], holder, envelope, _word(sealed))


def _word(sealed: bytes) -> str:
    return PREFIX + b32encode(sealed).decode().lower()
