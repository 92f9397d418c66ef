"""Sending the GM's work to the repository from which the job publishes: commit, pull and push."""

import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryDirectory

from fieldpost.archive.git import Git
from fieldpost.core.problems import Refused
from fieldpost.umpire.campaign.site_root import SiteRoot
from fieldpost.umpire.setup.restore import shelf_for
from fieldpost.umpire.setup.save import contents, edits

_SECONDS = 120
_ATTEMPTS = 3


class Obstacle(Enum):
    NO_REMOTE = auto()
    UNREACHABLE = auto()
    LOGIN = auto()
    """The remote wants a login that git lacks, or shows this user no such repository."""
    DECLINED = auto()
    """By a protected branch, a hook, or a token that may not change a workflow."""
    CLASH = auto()
    """Both copies changed the same `files`, or a turn was resolved there without them."""
    UNSAVED = auto()
    """The remote changed `files` outside the campaigns, which have uncommitted edits here."""
    BUSY = auto()
    """Others kept pushing first."""


@dataclass
class NotPushed(Exception):
    """The GM's work is all still here."""

    obstacle: Obstacle
    files: Sequence[str] = ()
    git_said: str = ""


@dataclass(frozen=True)
class Exchanged:
    saved: list[str]
    pulled: int
    pushed: int
    set_aside: list[str]


def pull(root: SiteRoot, now: datetime, give_way: bool = False) -> Exchanged:
    """Commit the GM's edits, and put his commits on top of the remote's.

    After a clash, `give_way` takes the remote as it is and sets his changed files aside.
    """
    git = root.repository.git
    remote, branch = _upstream(git)
    pages = [*git.uncommitted("docs"), *git.uncommitted("mkdocs.yml")]
    changes: dict[str, str | bytes | None] = {**contents(root.path, pages)}
    for campaign in root.campaigns():
        changes |= edits(campaign, now)
    _network(git, "fetch", "--quiet", remote)
    if changes:
        root.repository.commit(changes, "Save the GM's edits")
    theirs = git.ask("rev-parse", "--verify", "--quiet", f"refs/remotes/{remote}/{branch}")
    pulled = int(git.run("rev-list", "--count", f"HEAD..{theirs}")) if theirs else 0
    set_aside: list[str] = []
    if theirs and pulled:
        if unsaved := set(git.uncommitted(".")) & set(_changed(git, f"HEAD...{theirs}")):
            raise NotPushed(Obstacle.UNSAVED, sorted(unsaved))
        joined, set_aside = _joined(root, theirs, give_way)
        git.run("reset", "--quiet", "--keep", joined)
    return Exchanged(sorted(changes), pulled, 0, set_aside)


def push(root: SiteRoot, now: datetime, give_way: bool = False) -> Exchanged:
    """`pull`, then push. A faulty edit is `Refused`, as `save` would refuse it."""
    git, saved, pulled, set_aside = root.repository.git, list[str](), 0, list[str]()
    remote, branch = _upstream(git)
    for _ in range(_ATTEMPTS):
        done = pull(root, now, give_way)
        saved, pulled = [*saved, *done.saved], pulled + done.pulled
        set_aside += done.set_aside
        ahead = int(git.run("rev-list", "--count", "HEAD", "--not", f"--remotes={remote}"))
        try:
            _network(git, "push", "--quiet", "--set-upstream", remote, f"HEAD:refs/heads/{branch}")
        except NotPushed as failure:
            if failure.obstacle is not Obstacle.BUSY:
                raise
        else:
            return Exchanged(saved, pulled, ahead, set_aside)
    raise NotPushed(Obstacle.BUSY)


def has_remote(root: SiteRoot) -> bool:
    return bool(root.repository.git.ask("remote"))


def _upstream(git: Git) -> tuple[str, str]:
    here, remotes = git.ask("branch", "--show-current"), (git.ask("remote") or "").split()
    if not here or not remotes:
        raise NotPushed(Obstacle.NO_REMOTE)
    usual = "origin" if "origin" in remotes else remotes[0]
    branch = git.ask("config", f"branch.{here}.merge") or here
    return git.ask("config", f"branch.{here}.remote") or usual, branch.removeprefix("refs/heads/")


def _joined(root: SiteRoot, theirs: str, give_way: bool) -> tuple[str, list[str]]:
    """A commit with both copies' work. It is made in a scratch clone, so no failure shows here."""
    git = root.repository.git
    if git.ask("merge-base", "HEAD", theirs) is None:
        raise NotPushed(Obstacle.DECLINED, git_said="the remote holds another project's history")
    mine = _changed(git, f"{theirs}...HEAD")
    if not mine:
        return theirs, []
    with TemporaryDirectory() as folder:
        git.run("clone", "--quiet", "--shared", git.run("rev-parse", "--show-toplevel"), folder)
        scratch = SiteRoot(Path(folder, git.run("rev-parse", "--show-prefix")))
        there, kept = scratch.repository.git, dict[str, bytes]()
        failed = there.attempt("rebase", "--quiet", theirs, env=there.identity()).returncode
        clash = _changed(there, "--diff-filter=U") or mine if failed else _broken(scratch)
        if clash and not give_way:
            raise NotPushed(Obstacle.CLASH, clash)
        if clash:
            there.attempt("rebase", "--abort")
            there.run("reset", "--quiet", "--hard", theirs)
            for path in mine:
                if (content := git.content("HEAD", path)) is not None:
                    kept[shelf_for(scratch.path, path)] = content
            with scratch.repository.locked():
                scratch.repository.commit(kept, "Set aside what clashed with the remote")
        git.run("fetch", "--quiet", folder, "HEAD")
        return there.run("rev-parse", "HEAD"), sorted(kept)


def _broken(root: SiteRoot) -> list[str]:
    try:
        for campaign in root.campaigns():
            campaign.refuse_altered_record()
            campaign.pending  # noqa: B018 - reading it checks it
    except Refused as refused:
        return sorted({problem.source.file for problem in refused.problems})
    return []


def _changed(git: Git, between: str) -> list[str]:
    found = git.run("diff", "--name-only", "--relative", "--no-renames", "-z", between)
    return [path for path in found.split("\0") if path]


_SIGNS = {
    Obstacle.BUSY: r"\(fetch first\)|non-fast-forward|cannot lock ref|failed to update ref",
    Obstacle.DECLINED: r"remote rejected",
    Obstacle.LOGIN: r"authentication failed|could not read (username|password)|denied|"
    r"repository.* not found|error: 40[13]|host key verification",
}


def _network(git: Git, *arguments: str) -> None:
    try:
        done = git.attempt(*arguments, env={"LC_ALL": "C"}, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise NotPushed(Obstacle.UNREACHABLE) from None
    if done.returncode:
        said = re.sub(r"(?<=://)[^/@\s]*@", "", done.stderr.decode(errors="replace")).strip()
        known = (obstacle for obstacle, sign in _SIGNS.items() if re.search(sign, said.lower()))
        raise NotPushed(next(known, Obstacle.UNREACHABLE), git_said=said[:600])
