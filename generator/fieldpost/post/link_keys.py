"""What is derived from the key in a link. `assets/post_envelope.js` derives the same."""

from base64 import urlsafe_b64decode
from dataclasses import dataclass, field

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF


@dataclass(frozen=True)
class LinkKey:
    text: str = field(repr=False)
    """32 bytes in unpadded URL-safe base64, as the link has them."""

    @property
    def raw(self) -> bytes:
        return urlsafe_b64decode(f"{self.text}=")

    @property
    def envelope(self) -> bytes:
        """Seals what its holder sends."""
        return self._derived("envelope")

    @property
    def personal(self) -> bytes:
        """Seals a commander's personal file."""
        return self._derived("personal file")

    @property
    def file_name(self) -> str:
        """Names that file, and tells nobody whose it is."""
        return self._derived("file name").hex()[:20]

    @property
    def ticket(self) -> str:
        """Shown to a room's server, for his latest receipts."""
        return self._derived("ticket").hex()

    def _derived(self, purpose: str) -> bytes:
        hkdf = HKDF(SHA256(), length=32, salt=None, info=f"fieldpost {purpose}".encode())
        return hkdf.derive(self.raw)
