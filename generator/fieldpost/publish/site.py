"""From editions to the finished site: pages, sealing, a plain MkDocs project, and its build."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from fieldpost.core.edition import Edition
from fieldpost.core.problems import Problem
from fieldpost.publish.mkdocs_run import load_project, run_mkdocs
from fieldpost.publish.own_config import FILE, OwnConfig, read_own_config
from fieldpost.publish.pages import public_files, rendered, sealed_pages
from fieldpost.publish.project import Project
from fieldpost.publish.sealing import Sealer
from fieldpost.publish.staged_config import overruled, write_config

__all__ = ["build", "rendered", "stage"]


def build(root: Path, editions: Sequence[Edition], out: Path) -> list[Problem]:
    """Write the whole site into the new folder `out`, and return warnings."""
    own = read_own_config(root.absolute())
    with tempfile.TemporaryDirectory(prefix="fieldpost-") as folder:
        config, warnings = _stage(own, editions, Path(folder))
        return warnings + run_mkdocs(own, config, out)


def stage(root: Path, editions: Sequence[Edition], folder: Path) -> list[Problem]:
    """Write the plain project that MkDocs or Zensical turns into the same site."""
    return _stage(read_own_config(root.absolute()), editions, folder)[1]


def _stage(
    own: OwnConfig, editions: Sequence[Edition], folder: Path
) -> tuple[MkDocsConfig, list[Problem]]:
    project = Project(own, folder)
    write_config(own, project.own_pages, editions, project.begin() / FILE)
    config, warnings = load_project(own, folder)
    warnings += overruled(own)
    project.add_home(editions)
    for edition in editions:
        for file in public_files(edition, own.text("site_url")):
            project.add(edition, file)
        sealer = Sealer(edition)
        for audience in edition.keys:
            for page in sealed_pages(edition, audience):
                project.add(edition, sealer.seal(page))
        warnings += sealer.warnings()
    return config, warnings
