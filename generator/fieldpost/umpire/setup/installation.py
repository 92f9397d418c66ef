"""Where this Fieldpost was installed from, so that the nightly job can install the same one."""

import json
import re
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from fieldpost.archive.git import Git
from fieldpost.core.problems import quoted, refusal

_ADDRESS = re.compile(r"(?:git\+(?:https?|ssh|file)|https?|file)://[^\s\"'`$\\]+")
_PATH = re.compile(r"[\w./+-]+")
_PINNED = re.compile(r"^git\+.*@[0-9a-f]{40}(?:#.*)?$|^(?!git\+).*\.(?:whl|tar\.gz|zip)(?:#.*)?$")
_NEARBY = re.compile(
    r"[^.]*|(?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|.*\.(?:local|lan|internal)"
)
_PINS_HEADING = "# The versions that the nightly job installs beside Fieldpost."

Flaw = Literal["unknown", "local", "absent", "login", "unpushed", "unpinned", "kept"]


class InstallSource(NamedTuple):
    address: str
    flaw: Flaw | None = None
    wheel: Path | None = None
    """A wheel on this computer, to be committed at `address` in the site root."""

    @property
    def files(self) -> dict[str, bytes]:
        return {self.address: self.wheel.read_bytes()} if self.wheel else {}


def install_source(given: str | None, root: Path) -> InstallSource:
    """An address for pip, never a bare name, and why a job in `root` could not rely on it."""
    if not given:
        return _recorded()
    if _ADDRESS.fullmatch(given):
        return _judged(given)
    if given.endswith(".whl"):
        for wheel in (root / given, Path(given)):
            if wheel.is_file():
                return _carried(wheel, root)
    if not _PATH.fullmatch(given) or not (given.endswith(".whl") or "/" in given):
        raise refusal(
            f"Fieldpost cannot be installed from {quoted(given)}, and never by its bare name",
            "give git+https://HOST/OWNER/REPOSITORY@COMMIT, or the address or path of a wheel",
        )
    if Path(given).is_absolute() or ".." in Path(given).parts:
        return InstallSource(given, "local")
    return InstallSource(given, None if (root / given).exists() else "absent")


@cache
def pins(theirs: str = "") -> str:
    """The version of every library that this Fieldpost runs on, then the GM's other lines."""
    versions: dict[str, str] = {}
    waiting, seen = [Requirement("fieldpost")], set()
    while waiting:
        need = waiting.pop()
        versions[canonicalize_name(need.name)] = metadata.version(need.name)
        for each in map(Requirement, metadata.requires(need.name) or ()):
            extras = ({"extra": extra} for extra in ("", *need.extras))
            if each not in seen and (not each.marker or any(map(each.marker.evaluate, extras))):
                seen.add(each)
                waiting.append(each)
    kept = [
        line
        for line in theirs.splitlines()
        if line != _PINS_HEADING
        and canonicalize_name(re.split(r"[^\w.-]", line)[0]) not in versions
    ]
    ours = [f"{name}=={versions[name]}" for name in sorted(versions) if name != "fieldpost"]
    return "\n".join([_PINS_HEADING, *ours, *kept, ""])


def _judged(address: str) -> InstallSource:
    parts = urlsplit(address)
    if parts.scheme == "file" and address.endswith(".whl"):
        wheel = Path(url2pathname(parts.path))
        if wheel.is_file():
            return _carried(wheel, None)
    if parts.scheme.endswith("file") or _NEARBY.fullmatch(parts.hostname or ""):
        return InstallSource(address, "local")
    if parts.scheme.endswith("ssh"):
        return InstallSource(address, "login")
    return InstallSource(address, None if _PINNED.match(address) else "unpinned")


def _carried(wheel: Path, root: Path | None) -> InstallSource:
    """A wheel stays where it is in the site root, and any other is copied to its top."""
    inside = root and wheel.resolve().is_relative_to(root.resolve())
    path = wheel.resolve().relative_to(root.resolve()) if root and inside else Path(wheel.name)
    return InstallSource(path.as_posix(), wheel=wheel)


def _recorded() -> InstallSource:
    origin = json.loads(metadata.distribution("fieldpost").read_text("direct_url.json") or "{}")
    address = _without_password(str(origin.get("url", "")))
    folder = Path(url2pathname(urlsplit(address).path))
    pushed = True
    if "vcs_info" in origin:
        address = f"git+{address}@{origin['vcs_info']['commit_id']}"
    elif "dir_info" in origin and folder.is_dir() and (git := Git(folder)).at_top:
        remote = git.ask("remote", "get-url", "origin") or ""
        remote = re.sub(r"^git@([^:]+):", r"https://\1/", remote)
        remote = _without_password(remote) if remote.startswith("http") else address
        address = f"git+{remote}@{git.ask('rev-parse', 'HEAD')}"
        pushed = bool(git.ask("branch", "--remotes", "--contains", "HEAD"))
    source = _judged(address) if _ADDRESS.fullmatch(address) else InstallSource("", "unknown")
    return source if source.flaw or pushed else InstallSource(address, "unpushed")


def _without_password(address: str) -> str:
    return re.sub(r"^(https?://)[^/@]*@", r"\1", address)
