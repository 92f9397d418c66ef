"""`secret.yaml`: the dice seed and the keys of the links."""

import hmac
import re
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from hashlib import sha256

from pydantic import Field, field_validator

from fieldpost.archive.yaml_writing import dump_record
from fieldpost.core.documents import FileModel
from fieldpost.core.view import UMPIRE

_WARNING = """Never show this to a player: the seed foretells the dice, and the keys open the pages.
Change a key with `fieldpost keys --rotate`. The seed can never change."""


class Secret(FileModel):
    """Its problems never quote a value, since they end up in logs."""

    seed: str = Field(repr=False)
    keys: dict[str, str] = Field(repr=False)
    """By audience, or by commander, as `axis/tom`."""
    retired: dict[str, tuple[str, ...]] = Field({}, repr=False)
    """Keys that were replaced. They open nothing, but tell a stale envelope from junk."""

    @field_validator("seed")
    @classmethod
    def _a_whole_seed(cls, seed: str) -> str:
        if not re.fullmatch("[0-9a-f]{64}", seed):
            raise ValueError("the seed is not 64 hex digits; restore this file from git")
        return seed

    @field_validator("keys")
    @classmethod
    def _whole_keys(cls, keys: dict[str, str]) -> dict[str, str]:
        _refuse_damaged(keys.values())
        if len(set(keys.values())) < len(keys):
            raise ValueError("two audiences share a key; restore this file from git")
        return keys

    @field_validator("retired")
    @classmethod
    def _whole_old_keys(cls, retired: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        _refuse_damaged(key for keys in retired.values() for key in keys)
        return retired

    @property
    def dice(self) -> bytes:
        return bytes.fromhex(self.seed)

    def personal_key(self, commander: str) -> str:
        """Until one is stored for him it is derived, so that listing a commander is enough.

        That takes both the seed, which is published in the end, and the umpire's key, which
        travels in a link. Neither gives it alone.
        """
        return self.keys.get(commander) or self._derived(f"personal key\n{commander}")

    def rekeyed(self, holders: Iterable[str], commanders: Iterable[str] = ()) -> "Secret":
        """New keys for `holders`. The other `commanders` keep theirs, whatever else changes."""
        keys = self.keys | {each: self.personal_key(each) for each in commanders}
        return self._retiring(keys, {holder: secrets.token_urlsafe(32) for holder in holders})

    def succeeded(self, holder: str) -> "Secret":
        """His next key is derived, so that the GM's copy and the nightly job's come out alike."""
        old = self.personal_key(holder)
        return self._retiring(self.keys | {holder: old}, {holder: self._after(old)})

    def has_succeeded(self, holder: str) -> bool:
        """Whether his key came of `succeeded`, and not of the GM's command."""
        return any(
            self._after(old) == self.keys.get(holder) for old in self.retired.get(holder, ())
        )

    def _after(self, key: str) -> str:
        return self._derived(f"the key after\n{key}")

    def _retiring(self, keys: dict[str, str], fresh: dict[str, str]) -> "Secret":
        old = {each: (*self.retired.get(each, ()), keys[each]) for each in fresh if each in keys}
        return Secret(seed=self.seed, keys=keys | fresh, retired=self.retired | old)

    def _derived(self, purpose: str) -> str:
        derived = hmac.digest(self.dice + self.keys[UMPIRE].encode(), purpose.encode(), "sha256")
        return urlsafe_b64encode(derived).decode().rstrip("=")

    def text(self) -> str:
        return dump_record(self.model_dump(mode="json", exclude_defaults=True), _WARNING)


def _refuse_damaged(keys: Iterable[str]) -> None:
    if not all(re.fullmatch(r"[A-Za-z0-9_-]{43}", key) for key in keys):
        raise ValueError("a key is damaged; restore this file from git")


def new_secret(audiences: Iterable[str], seed: bytes | None = None) -> Secret:
    return Secret(seed=(seed or secrets.token_bytes(32)).hex(), keys={}).rekeyed(audiences)


def seed_hash(seed: bytes) -> str:
    return sha256(seed).hexdigest()
