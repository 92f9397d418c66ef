"""The files that a build has written, as each reader can see them."""

import base64
import json
import tempfile
import zlib
from pathlib import Path

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from fieldpost.publish.site import build as site
from support.site_sample import site_root


def unsealed(file, key):
    """A sealed file, opened by following docs/site.md."""
    sealed = base64.b64decode(json.loads(file.read_text()[len("fieldpost.deliver(") : -3]))
    cipher = AESGCM(base64.urlsafe_b64decode(key + "="))
    padded = cipher.decrypt(sealed[:12], sealed[12:], f"{file.parent.name}/{file.name}".encode())
    return zlib.decompress(padded[4 : 4 + int.from_bytes(padded[:4], "big")]).decode()


def as_read(folder, audience="public", key=None):
    """Every file by its path. The audience's own are opened, and other sealed ones only weighed."""

    def read(file):
        if not file.name.endswith(".sealed.js"):
            return file.read_bytes().decode(errors="backslashreplace")
        return (
            unsealed(file, key) if file.parent.name == audience else f"{file.stat().st_size} bytes"
        )

    files = filter(Path.is_file, folder.rglob("*"))
    return {file.relative_to(folder).as_posix(): read(file) for file in files}


def built(publication, audience="public"):
    """The campaign's files in a site that is built of it alone."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        site.build(site_root(folder), [publication], folder / "site")
        return as_read(folder / "site" / publication.name, audience, publication.keys.get(audience))
