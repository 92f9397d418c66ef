"""Where this Fieldpost was installed from, so that the nightly job can install the same one."""

import json
import re
from importlib import metadata
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from fieldpost.archive.git import Git
from fieldpost.core.problems import quoted, refusal

_ADDRESS = re.compile(r"(?:git\+(?:https?|ssh|file)|https?|file)://[^\s\"'`$\\]+")
_PATH = re.compile(r"[\w./+-]+")
_PINNED = re.compile(r"^git\+.*@[0-9a-f]{40}(?:#.*)?$|^(?!git\+).*\.(?:whl|tar\.gz|zip)(?:#.*)?$")


class InstallSource(NamedTuple):
    address: str
    flaw: Literal["unknown", "local", "unpinned"] | None = None


def install_source(given: str | None) -> InstallSource:
    """An address for pip, never a bare name."""
    is_path = given and "://" not in given and (given.endswith(".whl") or "/" in given)
    if given and not (_PATH if is_path else _ADDRESS).fullmatch(given):
        raise refusal(
            f"Fieldpost cannot be installed from {quoted(given)}, and never by its bare name",
            "give git+https://HOST/OWNER/REPOSITORY@COMMIT, or the address or path of a wheel",
        )
    source = given or _recorded()
    if not is_path and not _ADDRESS.fullmatch(source):
        return InstallSource("", "unknown")
    if "file://" in source:
        return InstallSource(source, "local")
    return InstallSource(source, None if is_path or _PINNED.match(source) else "unpinned")


def constraints() -> str:
    """The versions of the libraries that this Fieldpost runs on."""
    needs = [need for need in metadata.requires("fieldpost") or () if "extra ==" not in need]
    names = sorted(re.split(r"[^\w.-]", need)[0] for need in needs)
    pins = "".join(f"{name}=={metadata.version(name)}\n" for name in names)
    return f"# The versions that the nightly job installs beside Fieldpost.\n{pins}"


def _recorded() -> str:
    origin = json.loads(metadata.distribution("fieldpost").read_text("direct_url.json") or "{}")
    address = str(origin.get("url", ""))
    if "vcs_info" in origin:
        return f"git+{_without_password(address)}@{origin['vcs_info']['commit_id']}"
    folder = Path(url2pathname(urlsplit(address).path))
    if "dir_info" in origin and folder.is_dir() and (git := Git(folder)).at_top:
        remote = git.ask("remote", "get-url", "origin") or ""
        remote = re.sub(r"^git@([^:]+):", r"https://\1/", remote)
        remote = _without_password(remote) if remote.startswith("http") else address
        return f"git+{remote}@{git.ask('rev-parse', 'HEAD')}"
    return _without_password(address)


def _without_password(address: str) -> str:
    return re.sub(r"^(https?://)[^/@]*@", r"\1", address)
