"""The `git` program, run in a site root."""

import os
import subprocess
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from functools import cached_property
from io import BytesIO
from pathlib import Path

from fieldpost.core.problems import Refused, refusal
from fieldpost.core.remedies import Step

_FETCH_SECONDS = 20
_ENVIRONMENT = {"GIT_LITERAL_PATHSPECS": "1", "GIT_OPTIONAL_LOCKS": "0", "GIT_TERMINAL_PROMPT": "0"}
# Records are read alike with either line end, so git need not refuse to convert them.
_SETTINGS = ("-c", "gc.autoDetach=false", "-c", "core.safecrlf=false")
_INHERITED_FROM_A_HOOK = ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE", "GIT_PREFIX")


class Git:
    """Paths, given and returned, are relative to `root` and use forward slashes."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.lock: int | None = None
        """A locked descriptor. Git inherits it, so the lock lasts if git outlives a killed run."""
        self.unreached: str | None = None
        """The upstream, if it could not be fetched."""
        self._is_up_to_date = False

    def attempt(
        self,
        *arguments: str,
        env: Mapping[str, str] | None = None,
        stdin: bytes = b"",
        timeout: float | None = None,
    ) -> subprocess.CompletedProcess[bytes]:
        ours = {
            key: value for key, value in os.environ.items() if key not in _INHERITED_FROM_A_HOOK
        }
        try:
            return subprocess.run(
                ["git", *_SETTINGS, *arguments],
                cwd=self.root,
                env={**ours, **_ENVIRONMENT, **(env or {})},
                input=stdin,
                capture_output=True,
                timeout=timeout,
                pass_fds=[self.lock] if self.lock is not None and os.name == "posix" else [],
                check=False,
            )
        except FileNotFoundError:
            raise refusal("git is not installed", "install it from git-scm.com") from None

    def run(self, *arguments: str, env: Mapping[str, str] | None = None, stdin: bytes = b"") -> str:
        done = self.attempt(*arguments, env=env, stdin=stdin)
        if done.returncode:
            raise _failure(arguments[0], done)
        return os.fsdecode(done.stdout).rstrip("\n")

    def ask(self, *arguments: str) -> str | None:
        """Git's answer, or None if it has none."""
        done = self.attempt(*arguments)
        return None if done.returncode else os.fsdecode(done.stdout).rstrip("\n")

    @cached_property
    def _place(self) -> tuple[Path, str] | None:
        done = self.attempt("rev-parse", "--absolute-git-dir", "--show-prefix")
        if b"safe.directory" in done.stderr:
            raise _failure("rev-parse", done)
        if done.returncode:
            return None
        folder, prefix, *_ = os.fsdecode(done.stdout).split("\n")
        return Path(folder), prefix

    @property
    def folder(self) -> Path | None:
        """The repository's own folder, or None outside a repository."""
        return self._place[0] if self._place else None

    @property
    def at_top(self) -> bool:
        return self._place is not None and not self._place[1]

    def uncommitted(self, path: str, ignored: bool = False) -> list[str]:
        """The files under `path` that differ from the last commit."""
        if not self._place:
            return []
        options = ["--porcelain", "-z", "--no-renames", "--untracked-files=all"]
        report = self.run("status", *options, *["--ignored"] * ignored, "--", path)
        return [entry[3:].removeprefix(self._place[1]) for entry in report.split("\0") if entry]

    def ignored(self, path: str) -> list[str]:
        """The files under `path` that git was told to overlook, and has never been given."""
        found = self.ask(
            "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", path
        )
        return [file for file in (found or "").split("\0") if file]

    def content(self, commit: str, path: str) -> bytes | None:
        """A file as a commit has it, or None if it has no such file."""
        done = self.attempt("cat-file", "blob", f"{commit}:./{path}")
        return None if done.returncode else done.stdout

    def blobs(self, names: Collection[str]) -> dict[str, bytes]:
        """The contents of many, from one process."""
        asked = "".join(f"{name}\n" for name in names).encode()
        answers = BytesIO(self.attempt("cat-file", "--batch=%(objectsize)", stdin=asked).stdout)
        return {name: answers.read(int(answers.readline()) + 1)[:-1] for name in names}

    def last_change(self, path: str, touching: str = "") -> datetime | None:
        """When `path` was last committed, counting only lines that match `touching`, if given.

        It is the author's time, which survives a rebase.
        """
        pickaxe = [f"-G{touching}"] if touching else []
        found = self.ask("log", "-1", "--no-show-signature", "--format=%aI", *pickaxe, "--", path)
        return datetime.fromisoformat(found) if found else None

    def last_changes(self, paths: Sequence[str]) -> dict[str, datetime]:
        """The `last_change` of each of these files that has one."""
        options = ["--no-show-signature", "--format=%x01%aI", "--name-only", "--relative", "-z"]
        times: dict[str, datetime] = {}
        for commit in (self.ask("log", *options, "--", *paths) or "").split("\x01")[:0:-1]:
            time, *files = commit.split("\0")
            times |= {file.lstrip("\n"): datetime.fromisoformat(time) for file in files if file}
        return times

    def refuse_shallow(self) -> None:
        if self.folder and self.ask("rev-parse", "--is-shallow-repository") == "true":
            raise refusal(
                "this is a shallow clone, and deadlines and receipts need the times of commits",
                "run git fetch --unshallow, or check out with fetch-depth: 0",
            )

    def refuse_when_behind(self) -> None:
        """Fetch, and refuse if the upstream has commits that this branch lacks."""
        if self._is_up_to_date:
            return
        upstream = self.ask("rev-parse", "--abbrev-ref", "@{upstream}")
        if not upstream:
            return
        try:
            fetched = not self.attempt("fetch", "--quiet", timeout=_FETCH_SECONDS).returncode
        except subprocess.TimeoutExpired:
            fetched = False
        if self.run("rev-list", "--count", "HEAD..@{upstream}") != "0":
            raise refusal(
                f"this branch is behind {upstream}, where the turn may already be resolved",
                Step.PULL(),
            )
        self.unreached, self._is_up_to_date = None if fetched else upstream, True

    def identity(self) -> dict[str, str]:
        """The environment that lets a GM commit although he has never told git his name."""
        stand_in = {}
        for role in ("AUTHOR", "COMMITTER"):
            if self.ask("var", f"GIT_{role}_IDENT") is None:
                stand_in[f"GIT_{role}_NAME"] = self.ask("config", "user.name") or "Fieldpost"
                address = self.ask("config", "user.email") or "gm@fieldpost.invalid"
                stand_in[f"GIT_{role}_EMAIL"] = address
        return stand_in


def _failure(command: str, done: subprocess.CompletedProcess[bytes]) -> Refused:
    said = " ".join((done.stderr or done.stdout).decode(errors="replace").split())[:600]
    reason = said or "it gave no reason, so look at its hooks"
    return refusal(f"git {command} failed: {reason}", "mend that, and run the command again")
