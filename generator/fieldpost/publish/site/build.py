"""From publications to the site: pages, sealing, a plain MkDocs project, and its build."""

import shutil
import sys
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from fieldpost.core.problems import Problem
from fieldpost.core.publication import Publication
from fieldpost.publish.pages.contents import public_files, sealed_pages
from fieldpost.publish.site.mkdocs_run import load_project, run_mkdocs
from fieldpost.publish.site.own_config import FILE, OwnConfig, read_own_config
from fieldpost.publish.site.project import Project
from fieldpost.publish.site.sealing import Sealer
from fieldpost.publish.site.staged_config import overruled, write_config
from fieldpost.publish.site.workers import workers

_inherited: list[Publication] = []


def build(root: Path, publications: Sequence[Publication], out: Path) -> list[Problem]:
    """Write the whole site into the new folder `out`, and return warnings."""
    own = read_own_config(root.absolute())
    aside = out.absolute() / ".sealed"  # MkDocs empties its folder of all but hidden files
    aside.mkdir(parents=True, exist_ok=True)
    # Only a fork shares the publications without copying them, and only here is that safe.
    forks = sys.platform == "linux" and threading.active_count() == 1
    with (
        workers(1, "fork" if forks else "spawn", _inherited.extend, publications) as pool,
        tempfile.TemporaryDirectory(prefix="fieldpost-") as folder,
    ):
        sealing = pool.submit(_seal_inherited, aside) if forks else None
        config, warnings = _stage_open_pages(own, publications, Path(folder))
        warnings += run_mkdocs(own, config, out)
        warnings += sealing.result() if sealing else _seal_private_pages(publications, aside)
    for file in list(aside.glob("*/*/*")):
        target = out / file.relative_to(aside)
        target.parent.mkdir(parents=True, exist_ok=True)
        file.replace(target)
    shutil.rmtree(aside)
    return warnings


def stage(root: Path, publications: Sequence[Publication], folder: Path) -> list[Problem]:
    """Write the plain project that MkDocs or Zensical turns into the same site."""
    config, warnings = _stage_open_pages(read_own_config(root.absolute()), publications, folder)
    return warnings + _seal_private_pages(publications, Path(config.docs_dir))


def _stage_open_pages(
    own: OwnConfig, publications: Sequence[Publication], folder: Path
) -> tuple[MkDocsConfig, list[Problem]]:
    project = Project(own, folder)
    write_config(own, project.own_pages, publications, project.begin() / FILE)
    config, warnings = load_project(own, folder)
    warnings += overruled(own)
    project.add_home(publications)
    for publication in publications:
        for file in public_files(publication, own.text("site_url")):
            project.add(publication, file)
    return config, warnings


def _seal_inherited(folder: Path) -> list[Problem]:
    return _seal_private_pages(_inherited, folder)


def _seal_private_pages(publications: Sequence[Publication], folder: Path) -> list[Problem]:
    warnings = []
    for publication in publications:
        sealer = Sealer(publication)
        for audience in publication.keys:
            for page in sealed_pages(publication, audience):
                sealer.seal(page).write(folder / publication.name)
        warnings += sealer.warnings()
    return warnings
