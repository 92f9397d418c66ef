"""Envelopes that a room's server has given a receipt for, and that are not yet in a commit.

Writing one needs no lock, so a phone never waits for a build. Each stays until it is collected.
"""

import os
import tempfile
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from fieldpost.archive.repository import Repository
from fieldpost.post.delivery import Delivery

MOST_FROM_ONE = 50


class Spool:
    def __init__(self, repository: Repository, campaign: str) -> None:
        self.folder = repository.private / "spool" / campaign

    def put(self, sender: str, envelope_id: str, word: str, now: datetime) -> datetime | None:
        """When it was first received, once it is on the disk. None if its sender has no room."""
        whose = sha256(sender.encode()).hexdigest()[:8]
        file = self.folder / f"{whose}-{envelope_id}.envelope"
        if earlier := _delivery(file):
            return earlier.received
        if len(list(self.folder.glob(f"{whose}-*"))) >= MOST_FROM_ONE:
            return None
        self.folder.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=self.folder, delete=False) as draft:
            draft.write(f"{now.isoformat()}\n{word}".encode())
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(file)
        return now

    def waiting(self) -> list[Delivery]:
        found = filter(None, map(_delivery, self.folder.glob("*.envelope")))
        return sorted(found, key=lambda delivery: str(delivery.received))

    def remove(self, delivery: Delivery) -> None:
        (self.folder / delivery.name).unlink(missing_ok=True)


def _delivery(file: Path) -> Delivery | None:
    try:
        received, _, word = file.read_bytes().partition(b"\n")
    except FileNotFoundError:
        return None
    return Delivery(word, datetime.fromisoformat(received.decode()), file.name)
