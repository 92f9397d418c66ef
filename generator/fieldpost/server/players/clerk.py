"""Takes envelopes in at once, and files them when the repository is free.

A build holds the repository's lock for seconds, and a phone must not wait for that. So a request
only checks an envelope's seal, against keys that are kept in memory, and puts it in the spool. One
thread then takes the lock and collects the spool. If the server dies first, whatever next resolves
a turn collects it.
"""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from time import monotonic

from fieldpost.archive.repository import Repository
from fieldpost.core.documents import Plain
from fieldpost.core.problems import Problem, Refused, Source
from fieldpost.post.envelope import words_in
from fieldpost.post.spool import Spool
from fieldpost.umpire.campaign.site_root import site_root
from fieldpost.umpire.publishing.personal import post_for_each
from fieldpost.umpire.turns.collecting.collect import Keys, collect_spool
from fieldpost.umpire.turns.collecting.items import Collected

_LOOK_EVERY, _RETRY_AFTER = 0.25, 5.0


class NotAnEnvelope(Exception):
    """No key of a current link opens it."""


class TooMany(Exception):
    """Its sender has too many waiting already."""


@dataclass(frozen=True)
class News:
    post: Plain
    digest: str


class Clerk:
    def __init__(
        self,
        root: Path,
        on_collected: Callable[[Collected], None] = lambda _: None,
        on_trouble: Callable[[tuple[Problem, ...]], None] = lambda _: None,
    ) -> None:
        """Both callbacks run in the clerk's own thread, once it has let go of the lock."""
        self.root, self.repository = root, Repository(root)
        self.on_collected, self.on_trouble = on_collected, on_trouble
        self.keys = Keys([])
        self.news: dict[str, News] = {}
        """By ticket."""
        self._called, self._closed = threading.Event(), threading.Event()
        self._trouble: tuple[Problem, ...] = ()

    @property
    def edition(self) -> str:
        """It changes with each build, and with nothing that a player does."""
        return _stamp(self.root / "site" / "index.html")

    def receive(self, body: bytes) -> datetime:
        """The time of receipt. The envelope is on the disk by then."""
        now, words = datetime.now(UTC), words_in(body.decode("ascii", "ignore"))
        found = self.keys.open(words[0]) if words else None
        if not found or not found[1].holder.sends:
            raise NotAnEnvelope
        campaign, opened = found
        received = Spool(self.repository, campaign).put(
            opened.holder.id, opened.id, opened.word, now
        )
        if received is None:
            raise TooMany
        self._called.set()
        return received

    def open(self) -> None:
        """Learn the keys, and start filing. The caller must not hold the repository's lock."""
        with suppress(Refused), site_root(self.root) as root:  # `_file` reports it
            self.keys = Keys(root.campaigns())
        threading.Thread(target=self._work, name="clerk", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _work(self) -> None:
        seen, tried = None, monotonic()
        while not self._closed.is_set():
            called = self._called.wait(_LOOK_EVERY)
            # Every commit, by whomever, rewrites git's index.
            state = self.edition, _stamp((self.repository.git.folder or self.root) / "index")
            if called or state != seen or (self._trouble and monotonic() > tried + _RETRY_AFTER):
                self._called.clear()
                self._file()
                seen, tried = state, monotonic()

    def _file(self) -> None:
        collected, trouble = Collected(), tuple[Problem, ...]()
        try:
            with site_root(self.root) as root:
                campaigns, news = root.campaigns(), dict[str, News]()
                self.keys = Keys(campaigns)
                for campaign in campaigns:
                    try:
                        campaign, more = collect_spool(campaign, datetime.now(UTC))
                        collected.items += more.items
                        news |= {
                            each.key.ticket: _news(post) for each, post in post_for_each(campaign)
                        }
                    except Refused as refused:
                        trouble += refused.problems
                self.news = news
        except Refused as refused:
            trouble = refused.problems
        except (
            Exception
        ) as error:  # the thread must outlive it, or receipts would be empty promises
            trouble = (Problem(Source(), f"the post cannot be filed: {error!r}", "it is kept"),)
        if collected.items:
            self.on_collected(collected)
        if trouble and trouble != self._trouble:
            self.on_trouble(trouble)
        self._trouble = trouble


def _news(post: Plain) -> News:
    return News(post, sha256(json.dumps(post).encode()).hexdigest()[:16])


def _stamp(file: Path) -> str:
    try:
        status = file.stat()
    except OSError:
        return ""
    return f"{status.st_mtime_ns:x}-{status.st_ino:x}"
