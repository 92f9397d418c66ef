"""What git knows of a campaign's files, under every name that its folder has had."""

import os
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from fieldpost.archive.folder import Folder
from fieldpost.archive.git import Git
from fieldpost.archive.records import SEAL

_OPENING = f"turns/000/{SEAL}"
_LOG = ("log", "--no-show-signature", "--no-renames", "--no-relative", "--no-color", "--root", "-z")


@dataclass(frozen=True)
class Version:
    blob: str
    written: datetime
    """The author's time, which survives a rebase."""
    committed: datetime


@dataclass(frozen=True)
class FileHistory:
    """Files are named from the campaign's folder."""

    git: Git
    folder: Folder
    seed_hash: str

    @cached_property
    def _homes(self) -> list[str]:
        """The folders that have announced this seed, but for copies that are still played."""
        opening = f":(top,glob)**/{_OPENING}"
        paths = self._log("--format=", "--name-only", f"-S{self.seed_hash}", "--", opening)
        homes = {path.strip().removesuffix(_OPENING) for path in paths.split("\0") if path.strip()}
        here = self.git.ask("rev-parse", "--show-prefix") or ""
        played = self.folder.root.glob("campaign/*/campaign.yaml")
        homes -= {f"{here}campaign/{file.parent.name}/" for file in played}
        return sorted({*homes, here + self.folder.path()})

    @property
    def former_names(self) -> frozenset[str]:
        return frozenset(home.split("/")[-2] for home in self._homes) - {self.folder.name}

    def versions(self, file: str, *options: str) -> list[Version]:
        """Each content that was committed, oldest first. A move of the folder is no change."""
        self.git.refuse_shallow()
        paths = [f":(top,literal){home}{file}" for home in self._homes]
        log = self._log("--raw", "--no-abbrev", "--format=%x01%aI %cI", *options, "--", *paths)
        versions: list[Version] = []
        last_path = ""
        for commit in log.split("\x01")[:0:-1]:
            times, *changes = commit.split("\0")
            for change, path in zip(changes[::2], changes[1::2], strict=False):
                *_, blob, kind = change.split()
                if kind == "D":
                    continue
                if not versions or blob != versions[-1].blob or (kind, path) == ("A", last_path):
                    versions.append(Version(blob, *map(datetime.fromisoformat, times.split())))
                last_path = path
        return versions

    def side_by_side(self, *files: str) -> list[tuple[bytes, ...]]:
        """What these files held after each commit of this branch that changed one, oldest first."""
        paths = {f"{home}{file}": file for home in self._homes for file in files}
        options = ("--raw", "--no-abbrev", "--format=%x01", "--first-parent", "-m")
        log = self._log(*options, "--", *(f":(top,literal){path}" for path in paths))
        blobs: dict[str, str] = {}
        states = []
        for commit in log.split("\x01")[:0:-1]:
            _, *changes = commit.split("\0")
            for change, path in zip(changes[::2], changes[1::2], strict=False):
                *_, blob, kind = change.split()
                if kind != "D":
                    blobs[paths[path]] = blob
            if len(blobs) == len(files):
                states.append([blobs[file] for file in files])
        contents = self.git.blobs({blob for state in states for blob in state})
        return [tuple(contents[blob] for blob in state) for state in states]

    def may_have_said(self, file: str, pattern: str) -> bool:
        """Whether a line ever matched in this file of any campaign. It is one quick question."""
        anywhere = f":(glob)campaign/*/{file}"
        return bool(self._log("-1", "--format=%H", f"-G{pattern}", "--", anywhere))

    def written(self, file: str) -> datetime | None:
        """When a file got the content that it last had."""
        return next((version.written for version in reversed(self.versions(file))), None)

    def content(self, version: Version) -> bytes:
        return self.git.attempt("cat-file", "blob", version.blob).stdout

    def _log(self, *arguments: str) -> str:
        done = self.git.attempt(*_LOG, *arguments, env={"GIT_LITERAL_PATHSPECS": "0"})
        return os.fsdecode(done.stdout)
