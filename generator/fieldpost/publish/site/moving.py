"""Moving and deleting files that another program may have open.

On Windows that fails for as long as a virus scanner, an indexer or a browser holds one.
"""

import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5, 2)


def patiently(change: Callable[..., object], *paths: Path) -> None:
    for pause in _PAUSES:
        with suppress(PermissionError):
            change(*paths)
            return
        time.sleep(pause)
    change(*paths)


def files_in(folder: Path) -> set[str]:
    """At any depth. A link counts as a file, and a repository's own folder as one file."""
    found = set()
    for entry in os.scandir(folder) if folder.is_dir() else ():
        if entry.is_dir(follow_symlinks=False) and entry.name != ".git":
            found |= {f"{entry.name}/{file}" for file in files_in(Path(entry.path))}
        else:
            found.add(entry.name)
    return found


def move_files(source: Path, target: Path) -> None:
    """Move one folder's files in among another's. Front pages go last, since they link to all."""
    for file in sorted(files_in(source), key=lambda file: (file.endswith("index.html"), file)):
        (target / file).parent.mkdir(parents=True, exist_ok=True)
        patiently(os.replace, source / file, target / file)
    discard(source)


def discard(folder: Path) -> None:
    """Delete a folder of our own."""
    if folder.exists():
        patiently(shutil.rmtree, folder)
