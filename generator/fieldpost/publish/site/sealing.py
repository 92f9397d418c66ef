"""Compress, pad and encrypt a page. `assets/sealed.js` undoes it, and docs/site.md describes it."""

import base64
import os
import zlib

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from fieldpost.core.problems import Problem, Source, counted
from fieldpost.core.publication import Publication
from fieldpost.publish.files import File, SecretPage, parcel

NONCE_BYTES = 12
TURNS_A_PAD = 12
"""A page that tells of many turns gets the padding once more for each so many."""


class Sealer:
    def __init__(self, publication: Publication) -> None:
        self.publication = publication
        self.ciphers = {
            audience: AESGCM(base64.urlsafe_b64decode(f"{key}="))
            for audience, key in publication.keys.items()
        }
        self.outgrown: dict[str, int] = {}
        """Each page that did not fit, and the `pad_kib` that it needed."""

    def seal(self, page: SecretPage) -> File:
        pads, pad_kib = -(-page.turns // TURNS_A_PAD), self.publication.pad_kib
        # The padding makes up the size anyway, so only a page that does not fit is packed hard.
        content = _packed(page, zlib.Z_BEST_SPEED)
        if len(content) > pads * pad_kib * 1024:
            content = _packed(page, zlib.Z_BEST_COMPRESSION)
        while len(content) > pads * pad_kib * 1024:
            pad_kib *= 2
            self.outgrown[page.path] = pad_kib
        nonce = os.urandom(NONCE_BYTES)
        padded = content.ljust(pads * pad_kib * 1024, b"\0")
        # The path is authenticated, so that no file can stand in for another turn's.
        sealed = self.ciphers[page.audience].encrypt(nonce, padded, page.path.encode())
        return parcel(page.path, base64.b64encode(nonce + sealed).decode())

    def warnings(self) -> list[Problem]:
        if not self.outgrown:
            return []
        message = (
            f"{counted(len(self.outgrown), 'sealed page')} outgrew the padding of "
            f"{self.publication.pad_kib} KiB ({next(iter(self.outgrown))} first), "
            "and anyone can see that such a file is larger"
        )
        source = Source(f"campaign/{self.publication.name}/campaign.yaml")
        fix = f"write pad_kib: {max(self.outgrown.values())}"
        return [Problem(source, message, fix, severity="warning")]


def _packed(page: SecretPage, level: int) -> bytes:
    packed = zlib.compress(page.text.encode(errors="replace"), level)
    return len(packed).to_bytes(4, "big") + packed
