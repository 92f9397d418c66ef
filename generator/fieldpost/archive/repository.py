"""Changes to a site root that happen whole or not at all.

The git commit is the atomic step. A journal is written first, with what each file held. Whoever
next takes the lock and finds a journal puts back every file that did not get committed.
"""

import json
import os
import shutil
import time
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from filelock import lock_descriptor, unlock_descriptor

from fieldpost.archive.git import Git
from fieldpost.core.problems import Refused, refusal

Changes = Mapping[str, str | bytes | None]
"""Each path's new content, or None to delete it."""

_PATIENCE_SECONDS = 120
_INDEX_SECONDS = 3
_HALF_DONE = ("MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "rebase-merge", "rebase-apply")


class Repository:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.git = Git(root)

    @property
    def private(self) -> Path:
        """Our own folder inside git's, which is never committed."""
        if self.git.folder is None:
            raise refusal(f"{self.root} is not a git repository", "clone it, or run git init there")
        return self.git.folder / "fieldpost"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Wait for any other run, and clear up after one that died."""
        if self.git.folder is None:
            yield
            return
        self.private.mkdir(exist_ok=True)
        with (self.private / "lock").open("ab") as lock:
            give_up = time.monotonic() + _PATIENCE_SECONDS
            while not lock_descriptor(lock.fileno(), blocking=False):
                if time.monotonic() > give_up:
                    raise refusal("another fieldpost command is running here", "let it finish")
                time.sleep(0.05)
            self.git.lock = lock.fileno()
            try:
                self._recover(died=True)
                yield
            finally:
                self.git.lock = None
                unlock_descriptor(lock.fileno())

    def commit(self, changes: Changes, message: str) -> None:
        """Write and commit these files and no others, whatever else the GM has staged."""
        if any((self.private.parent / marker).exists() for marker in _HALF_DONE):
            raise refusal("git is in the middle of a merge or rebase", "finish or abort it first")
        self._wait_for_index()
        contents = {
            path: content.encode() if isinstance(content, str) else content
            for path, content in changes.items()
        }
        journal = {
            path: {"was": _encoded(self._read(path)), "becomes": _digest(content)}
            for path, content in contents.items()
        }
        self._write(self.private / "journal", json.dumps(journal).encode())
        try:
            for path, content in contents.items():
                self._put(path, content)
            self._commit(contents, message)
        except BaseException:
            with suppress(OSError, Refused):  # the journal stays, and the next run clears up
                self._recover()
            raise
        with suppress(OSError, Refused):  # the commit stands; the next run updates git's index
            self._update_index(contents)
            (self.private / "journal").unlink()

    def _wait_for_index(self) -> None:
        """An editor holds git's index for a moment whenever a file changes."""
        lock = self.private.parent / "index.lock"
        give_up = time.monotonic() + _INDEX_SECONDS
        while lock.exists():
            if time.monotonic() > give_up:
                fix = f"let it finish; if none is running, remove {lock}"
                raise refusal("another git program is at work here, so nothing was committed", fix)
            time.sleep(0.05)

    def _commit(self, paths: Iterable[str], message: str) -> None:
        index = self.private / "index"
        index.unlink(missing_ok=True)
        env = {"GIT_INDEX_FILE": str(index)}
        if self.git.ask("rev-parse", "--verify", "--quiet", "HEAD"):
            self.git.run("read-tree", "HEAD", env=env)
        # Git's own index goes first: without these files, the GM's next commit would drop them.
        self._wait_for_index()
        for each in ({}, env):
            self.git.run(
                "update-index", "--add", "--remove", "-z", "--stdin", env=each, stdin=_z(paths)
            )
        if self.git.attempt("diff", "--cached", "--quiet", env=env).returncode:
            env |= self.git.identity()
            self.git.run("commit", "--quiet", "--file=-", env=env, stdin=message.encode())

    def _update_index(self, paths: Iterable[str]) -> None:
        self._wait_for_index()
        os.utime(self.private / "journal")
        arguments = ("reset", "--quiet", "--pathspec-from-file=-", "--pathspec-file-nul")
        self.git.run(*arguments, stdin=_z(paths))

    def _recover(self, died: bool = False) -> None:
        file = self.private / "journal"
        if not file.exists():
            return
        if died:
            self._remove_dead_locks(file.stat().st_mtime)
        journal = json.loads(file.read_bytes())
        self._update_index(journal)
        uncommitted = {
            path
            for top in {path.partition("/")[0] for path in journal}
            for path in self.git.uncommitted(top, ignored=True)
        }
        for path, entry in journal.items():
            # A file that the GM has edited since is his, and stays.
            if path in uncommitted and _digest(self._read(path)) == entry["becomes"]:
                self._put(path, None if entry["was"] is None else b64decode(entry["was"]))
            elif not (self.root / path).exists():
                self._put(path, None)  # takes away any folder that was made for it
        file.unlink()

    def _remove_dead_locks(self, since: float) -> None:
        """Git's locks from the moment of the dead run. A later one belongs to someone alive."""
        git = self.private.parent
        for lock in (
            *self.private.glob("*.lock"),
            *git.glob("*.lock"),
            *git.glob("refs/**/*.lock"),
        ):
            if lock.parent == self.private or since - 1 <= lock.stat().st_mtime <= since + 30:
                lock.unlink()

    def _read(self, path: str) -> bytes | None:
        file = self.root / path
        return file.read_bytes() if file.is_file() else None

    def _put(self, path: str, content: bytes | None) -> None:
        file = self.root / path
        if content is not None:
            file.parent.mkdir(parents=True, exist_ok=True)
            self._write(file, content)
            return
        file.unlink(missing_ok=True)
        with suppress(OSError):  # stops at the first folder that is not empty
            os.removedirs(file.parent)

    def _write(self, file: Path, content: bytes) -> None:
        draft = self.private / "draft"
        with draft.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        try:
            draft.replace(file)
        except OSError:  # git's folder may be on another disk
            shutil.move(draft, file)


def _z(paths: Iterable[str]) -> bytes:
    return b"".join(os.fsencode(path) + b"\0" for path in paths)


def _encoded(content: bytes | None) -> str | None:
    return None if content is None else b64encode(content).decode()


def _digest(content: bytes | None) -> str | None:
    return None if content is None else sha256(content).hexdigest()
