"""What a running desk keeps in memory: its long work, and what it last had to say.

Nothing of a campaign is here, so closing the desk at any moment loses nothing.
"""

import threading
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from time import monotonic

from fieldpost.archive.git import Git
from fieldpost.core.problems import Problem, Refused, Source
from fieldpost.umpire.campaign.site_root import site_root
from fieldpost.umpire.publishing.builder import Builder
from fieldpost.umpire.setup.pushing import NotPushed, has_remote, pull
from fieldpost.umpire.turns.classroom import ClassTurn

_SHOWN_SECONDS = 30
_NUMBERS = count(1)


@dataclass(frozen=True)
class Offer:
    """A button that a notice carries."""

    label: str
    action: str
    fields: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Notice:
    lines: Sequence[str] = ()
    problems: Sequence[Problem] = ()
    offers: Sequence[Offer] = ()
    number: int = field(default_factory=lambda: next(_NUMBERS))
    made: float = field(default_factory=monotonic)


Progress = Callable[[str], None]


class Desk:
    def __init__(self, root: Path, serve_players: Callable[["Desk"], str]) -> None:
        self.root, self._serve_players = root, serve_players
        self.players = ""
        """The address of the players' site, once there is a campaign."""
        self.doing = ""
        self.unpublished = False
        """Whether something was done here that the players cannot read yet."""
        self.post_came = threading.Event()
        self.classes: dict[str, ClassTurn] = {}
        """By campaign, the turn whose clock the teacher has started."""
        self.minutes: float | None = None
        self.is_closed = False
        self._notice = Notice()
        self._worker = ThreadPoolExecutor(1, "desk")
        self._builder: Builder | None = None
        self._opening = threading.Lock()
        self._git_folder: Path | None = None
        self._jobs_done = 0

    @property
    def notice(self) -> Notice | None:
        """Trouble stays until the GM next does something."""
        notice = self._notice
        is_fresh = notice.lines and monotonic() < notice.made + _SHOWN_SECONDS
        return notice if is_fresh or notice.problems or notice.offers else None

    def say(
        self, *lines: str, problems: Sequence[Problem] = (), offers: Sequence[Offer] = ()
    ) -> None:
        self._notice = Notice(lines, problems, offers)

    @property
    def stamp(self) -> str:
        """It changes with every commit, whoever makes it, when long work ends, and with a clock."""
        index = (self._git_folder or self.root) / "index"
        committed = index.stat().st_mtime_ns if index.exists() else 0
        return f"{self._jobs_done}.{len(self.classes)}.{committed}"

    def open_site(self) -> None:
        """Once there is a site root, serve the players and build their pages."""
        with self._opening:
            if self._builder:
                return
            self._git_folder, self._builder = Git(self.root).folder, Builder(self.root)
            self.players = self._serve_players(self)
        self.work("Opening the campaign", self._catch_up)

    def _catch_up(self, progress: Progress) -> None:
        """The nightly job may have played on. Edits are never saved unasked, so they stop this."""
        with site_root(self.root) as root, suppress(NotPushed):  # which publishing explains
            if has_remote(root) and not root.repository.git.uncommitted("."):
                pull(root, datetime.now(UTC))
        progress("Building the site")
        self.build()

    def build(self) -> None:
        """The caller must not hold the site root's lock."""
        assert self._builder
        if warnings := self._builder.build().warnings:
            self.say(*self._notice.lines, problems=warnings)

    def work(self, title: str, job: Callable[[Progress], None]) -> Future[bool]:
        """Jobs run in turn while the pages show their progress. Each tells whether it succeeded."""

        def progress(step: str) -> None:
            self.doing = step

        def run() -> bool:
            progress(title)
            try:
                job(progress)
                return True
            except Exception as error:
                self.say(*self._notice.lines, problems=problems_of(error))
                return False
            finally:
                self._jobs_done += 1
                progress("")

        progress(self.doing or title)
        return self._worker.submit(run)

    def close(self) -> None:
        self.is_closed = True
        self._worker.shutdown(cancel_futures=True)
        if self._builder:
            self._builder.close()


def problems_of(error: Exception) -> Sequence[Problem]:
    if isinstance(error, Refused):
        return error.problems
    if isinstance(error, OSError):
        reason = (error.strerror or str(error)).lower()
        return [Problem(Source(str(error.filename or "")), reason, "mend that, and try again")]
    traceback.print_exception(error)
    return [Problem(Source(), "Fieldpost met a fault of its own", "its terminal has the details")]
