"""`secret.yaml`: the dice seed and the page keys."""

import re
import secrets
from collections.abc import Iterable
from hashlib import sha256

from pydantic import Field, field_validator

from fieldpost.archive.yaml_writing import dump_record
from fieldpost.core.documents import FileModel

_WARNING = """Never show this to a player: the seed foretells the dice, and the keys open the pages.
Change a key with `fieldpost keys --rotate`. The seed can never change."""


class Secret(FileModel):
    """Its problems never quote a value, since they end up in logs."""

    seed: str = Field(repr=False)
    keys: dict[str, str] = Field(repr=False)

    @field_validator("seed")
    @classmethod
    def _a_whole_seed(cls, seed: str) -> str:
        if not re.fullmatch("[0-9a-f]{64}", seed):
            raise ValueError("the seed is not 64 hex digits; restore this file from git")
        return seed

    @field_validator("keys")
    @classmethod
    def _whole_keys(cls, keys: dict[str, str]) -> dict[str, str]:
        if not all(re.fullmatch(r"[A-Za-z0-9_-]{43}", key) for key in keys.values()):
            raise ValueError("a key is damaged; restore this file from git")
        if len(set(keys.values())) < len(keys):
            raise ValueError("two audiences share a key; restore this file from git")
        return keys

    @property
    def dice(self) -> bytes:
        return bytes.fromhex(self.seed)

    def rekeyed(self, audiences: Iterable[str]) -> "Secret":
        fresh = {audience: secrets.token_urlsafe(32) for audience in audiences}
        return Secret(seed=self.seed, keys=self.keys | fresh)

    def text(self) -> str:
        return dump_record(self.model_dump(), _WARNING)


def new_secret(audiences: Iterable[str], seed: bytes | None = None) -> Secret:
    return Secret(seed=(seed or secrets.token_bytes(32)).hex(), keys={}).rekeyed(audiences)


def seed_hash(seed: bytes) -> str:
    return sha256(seed).hexdigest()
