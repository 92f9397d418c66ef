"""Putting a finished build in its folder, where nothing is deleted that no build wrote."""

import filecmp
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fieldpost.core.problems import Problem, Source, refuse_errors
from fieldpost.publish.site.bundles import ASSETS
from fieldpost.publish.site.moving import discard, files_in, move_files, patiently

WRITTEN = ".fieldpost-files"
"""Lists what builds have written in its folder, a file to a line."""

_INNER = ".fieldpost-new"
_ALWAYS_OURS = re.compile(
    r"(docs/)?[^/]+/(turns/\d{3}\.(html|md|map\.js)|\w+/\w+\.sealed\.js|record\.json)"
    r"|\.fieldpost-stage"
)


@contextmanager
def replacing_site(site: Path) -> Iterator[Path]:
    """Give a folder to build in. The last good site stays until the new one is whole."""
    new, old = site.with_name(".site-new"), site.with_name(".site-old")
    if old.exists() and not site.exists():
        patiently(os.rename, old, site)
    if site.is_symlink() or site.is_mount():
        with updating(site) as inner:
            yield inner
        return
    discard(old)
    with _scratch(new):
        yield new
        if not _swapped(site, new, old):
            _update(site, new)


@contextmanager
def updating(folder: Path) -> Iterator[Path]:
    """Give a folder to build in, whose files then take the place of the last build's."""
    with _scratch(folder / _INNER) as new:
        yield new
        _update(folder, new)


def is_unused_or_ours(folder: Path) -> bool:
    names = [entry.name for entry in folder.iterdir()] if folder.exists() else []
    return WRITTEN in names or _has_no_list(folder) or all(name.startswith(".") for name in names)


def kept_files(folder: Path) -> set[str]:
    """Other people's files in the folder, which a build leaves there."""
    return _present(folder) - _written(folder, ())


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    discard(folder)
    try:
        folder.mkdir(parents=True)
        yield folder
    finally:
        with suppress(PermissionError):  # the next build clears it away
            discard(folder)


def _swapped(site: Path, new: Path, old: Path) -> bool:
    """Change the whole folder at once, unless others have files in it or Windows holds it."""
    files = files_in(new)
    if _present(site) - _written(site, files):
        return False
    _list(new, files)
    try:
        if site.exists():
            patiently(os.rename, site, old)
        patiently(os.rename, new, site)
    except PermissionError:
        return False
    finally:
        if old.exists() and not site.exists():
            patiently(os.rename, old, site)
    with suppress(PermissionError):
        discard(old)
    return True


def _update(folder: Path, new: Path) -> None:
    files = files_in(new) - {WRITTEN}
    ours = _written(folder, files)
    message = "Fieldpost did not write this file, and the build would replace it"
    refuse_errors(
        Problem(Source(f"{folder.name}/{file}"), message, "move it elsewhere, or delete it")
        for file in sorted(files - ours)
        if os.path.lexists(folder / file)
        and not filecmp.cmp(folder / file, new / file, shallow=False)
    )
    folder.mkdir(exist_ok=True)
    _list(folder, ours | files, new)  # first, so that a build that is killed leaves no strangers
    for file in ours - files - {WRITTEN}:
        patiently(os.unlink, folder / file)
        with suppress(OSError):  # stops at the first folder that is not empty
            os.removedirs((folder / file).parent)
    _list(new, files)
    move_files(new, folder)


def _present(folder: Path) -> set[str]:
    return {file for file in files_in(folder) if not file.startswith(f"{_INNER}/")}


def _written(folder: Path, coming: Iterable[str]) -> set[str]:
    """The files that earlier builds left. Where none listed them, their names must tell."""
    present = _present(folder)
    if _has_no_list(folder):
        return present.intersection(coming) | set(filter(_ALWAYS_OURS.fullmatch, present))
    if WRITTEN not in present:
        return set()
    return present & {WRITTEN, *(folder / WRITTEN).read_text("utf-8", "replace").splitlines()}


def _has_no_list(folder: Path) -> bool:
    """Whether a build wrote here, and its list is lost or was never made."""
    marks = (folder / ASSETS, folder / ".fieldpost-stage")
    return not (folder / WRITTEN).exists() and any(mark.exists() for mark in marks)


def _list(folder: Path, files: Iterable[str], scratch: Path | None = None) -> None:
    draft = (scratch or folder) / f"{WRITTEN}.new"
    draft.write_text("".join(f"{file}\n" for file in sorted(files)), "utf-8", "replace")
    patiently(os.replace, draft, folder / WRITTEN)
