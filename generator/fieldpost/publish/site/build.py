"""From publications to the site: pages, sealing, a plain MkDocs project, and its build."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path

from fieldpost.core.problems import Problem
from fieldpost.core.publication import Publication
from fieldpost.publish.pages.contents import public_files, sealed_pages
from fieldpost.publish.site.moving import move_files
from fieldpost.publish.site.own_config import FILE, OwnConfig, read_own_config
from fieldpost.publish.site.personal import personal_files
from fieldpost.publish.site.project import Project
from fieldpost.publish.site.sealing import Sealed, Sealer
from fieldpost.publish.site.staged_config import overruled, write_config
from fieldpost.publish.site.workers import shared_out


def build(root: Path, publications: Sequence[Publication], out: Path) -> list[Problem]:
    """Write the whole site into the new folder `out`, and return warnings."""
    own = read_own_config(root.absolute())
    aside = out.absolute() / ".sealed"  # MkDocs empties its folder of all but hidden files
    aside.mkdir(parents=True, exist_ok=True)
    staging = tempfile.TemporaryDirectory(prefix="fieldpost-", ignore_cleanup_errors=True)
    with staging as folder:
        project = _begun(own, publications, Path(folder))
        with _sealing(publications, aside) as finish_sealing:
            warnings = _add_open_pages(project, publications, out)
            staging.cleanup()  # while the last sealed pages are being made
            warnings += finish_sealing()
    move_files(aside, out)
    return warnings


def stage(root: Path, publications: Sequence[Publication], folder: Path) -> list[Problem]:
    """Write the plain project that MkDocs or Zensical turns into the same site."""
    project = _begun(read_own_config(root.absolute()), publications, folder)
    with _sealing(publications, project.docs) as finish_sealing:
        return _add_open_pages(project, publications, None) + finish_sealing()


def _begun(own: OwnConfig, publications: Sequence[Publication], folder: Path) -> Project:
    """The cards come before any worker starts, since they draw the ground that all maps share."""
    project = Project(own, folder)
    write_config(own, project.own_pages, publications, project.begin() / FILE)
    project.add_home(publications)
    return project


def _add_open_pages(
    project: Project, publications: Sequence[Publication], out: Path | None
) -> list[Problem]:
    """And with `out`, have MkDocs build the project there."""
    from fieldpost.publish.site.mkdocs_run import load_project, run_mkdocs  # workers need none

    own = project.own
    project.add_bundles()
    config, warnings = load_project(own, project.folder)
    for publication in publications:
        for file in public_files(publication, own.text("site_url")):
            project.add(publication, file, whole=not out)
    built = run_mkdocs(own, config, project.bodies, out) if out else []
    return [*warnings, *overruled(own), *built]


@contextmanager
def _sealing(
    publications: Sequence[Publication], folder: Path
) -> Iterator[Callable[[], list[Problem]]]:
    """Start on every audience's pages, and give a function that finishes them."""
    sealers = [Sealer(publication, folder / publication.name) for publication in publications]
    # The umpire's pages take longest, so they go first.
    jobs = [
        partial(_seal_all, sealer, audience)
        for sealer in sealers
        for audience in reversed(sealer.publication.keys)
    ]

    def finish() -> list[Problem]:
        for sealer in sealers:
            for file in personal_files(sealer.publication):
                file.write(sealer.folder)
        return [
            warning
            for sealer in sealers
            for warning in sealer.even_out(chain(*islice(done, len(sealer.publication.keys))))
        ]

    with shared_out(jobs) as done:
        yield finish


def _seal_all(sealer: Sealer, audience: str) -> list[Sealed]:
    return [sealer.seal(page) for page in sealed_pages(sealer.publication, audience)]
