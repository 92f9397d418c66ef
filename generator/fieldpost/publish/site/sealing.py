"""Compress, pad and encrypt a page. `assets/sealed.js` undoes it, and docs/site.md describes it."""

import base64
import os
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from fieldpost.core.problems import Problem, Source
from fieldpost.core.publication import Publication
from fieldpost.publish.files import File, SecretPage, parcel

NONCE_BYTES = 12
TURNS_A_PAD = 12
"""A page that tells of many turns gets the padding once more for each so many."""
_SPARE = 16
"""One part in so many of the padding is kept for what a page has beyond `weighed_as`."""


class Sealed(NamedTuple):
    """A page that has been written."""

    audience: str
    path: str
    pads: int
    pad_kib: int


@dataclass(frozen=True)
class Sealer:
    publication: Publication
    folder: Path
    """The campaign's own, in the site."""

    def seal(self, page: SecretPage) -> Sealed:
        """A page that needs more padding gets it, so `even_out` must follow."""
        pads, pad_kib = -(-page.turns // TURNS_A_PAD), self.publication.pad_kib
        # The padding makes up the size anyway, so only a page that does not fit is packed hard.
        content = packed((piece.encode(errors="replace") for piece in page.text), zlib.Z_BEST_SPEED)
        if len(content) > pads * pad_kib * 1024:
            content = packed([zlib.decompress(content[4:])], zlib.Z_BEST_COMPRESSION)
        weight = len(content)
        if page.weighed_as:
            rest = packed([page.weighed_as.encode(errors="replace")], zlib.Z_BEST_COMPRESSION)
            weight = max(weight, len(rest) + pad_kib * 1024 // _SPARE)
        while weight > pads * pad_kib * 1024:
            pad_kib *= 2
        sealed = Sealed(page.audience, page.path, pads, pad_kib)
        self._write(sealed, content)
        return sealed

    def even_out(self, pages: Iterable[Sealed]) -> list[Problem]:
        """Give every page the padding of the largest, so that nothing tells whose that is."""
        pages = list(pages)
        pad_kib = max(page.pad_kib for page in pages)
        if pad_kib == self.publication.pad_kib:
            return []
        for page in pages:
            if page.pad_kib < pad_kib:
                self._write(page._replace(pad_kib=pad_kib), self._read(page))
        message = (
            f"a sealed page outgrew the padding of {self.publication.pad_kib} KiB, "
            f"so all of them have grown to {pad_kib} KiB"
        )
        source = Source(f"campaign/{self.publication.name}/campaign.yaml")
        fix = f"to keep their size from changing again soon, write pad_kib: {2 * pad_kib}"
        return [Problem(source, message, fix, severity="warning")]

    def _write(self, page: Sealed, content: bytes) -> None:
        padded = content.ljust(page.pads * page.pad_kib * 1024, b"\0")
        sealed_file(page.path, self._key(page), padded).write(self.folder)

    def _read(self, page: Sealed) -> bytes:
        sealed = base64.b64decode((self.folder / page.path).read_bytes().split(b'"')[1])
        nonce, rest = sealed[:NONCE_BYTES], sealed[NONCE_BYTES:]
        return AESGCM(self._key(page)).decrypt(nonce, rest, page.path.encode())

    def _key(self, page: Sealed) -> bytes:
        return base64.urlsafe_b64decode(f"{self.publication.keys[page.audience]}=")


def sealed_file(path: str, key: bytes, padded: bytes) -> File:
    """The path is authenticated, so that no file can stand in for another turn's."""
    nonce = os.urandom(NONCE_BYTES)
    sealed = AESGCM(key).encrypt(nonce, padded, path.encode())
    return parcel(path, base64.b64encode(nonce + sealed).decode())


def packed(pieces: Iterable[bytes], level: int) -> bytes:
    packer = zlib.compressobj(level)
    content = b"".join([*map(packer.compress, pieces), packer.flush()])
    return len(content).to_bytes(4, "big") + content
