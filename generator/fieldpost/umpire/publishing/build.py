"""Writing the site. The last good one stays until the new one is whole."""

import shutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from fieldpost.core.problems import Problem, Source, refusal
from fieldpost.publish.site import build as site
from fieldpost.umpire.campaign.site_root import SiteRoot
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.publishing.publication import publication_of
from fieldpost.umpire.turns.resolve import Resolution, resolve_all_due

_STAGED = ".fieldpost-stage"


@dataclass(frozen=True)
class Built:
    folder: Path
    warnings: list[Problem]


def resolve_and_build(
    root: SiteRoot,
    resolving: Iterable[Campaign],
    now: datetime,
    report: Callable[[Resolution], None],
    stage: Path | None = None,
) -> Built:
    """Resolve what is due, then `build`. A resolution stands, and is reported, if that fails."""
    for campaign in resolving:
        for resolution in resolve_all_due(campaign, now):
            report(resolution)
    return build(root, stage)


def build(root: SiteRoot, stage: Path | None = None) -> Built:
    """Write every campaign to `site/`, or as a plain MkDocs project to `stage`."""
    if stage:
        return Built(stage, _stage(root.path, root.campaigns(), stage))
    return Built(root.path / "site", _replace_site(root.path, root.campaigns()))


def _replace_site(root: Path, campaigns: list[Campaign]) -> list[Problem]:
    current, new, old = root / "site", root / ".site-new", root / ".site-old"
    if old.exists() and not current.exists():
        old.rename(current)
    publications = [publication_of(campaign) for campaign in campaigns]
    _remove(new, old)
    try:
        warnings = site.build(root, publications, new)
        if current.exists():
            current.rename(old)
        new.rename(current)
    finally:
        if old.exists() and not current.exists():
            old.rename(current)
        _remove(new, old)
    return warnings


def _stage(root: Path, campaigns: list[Campaign], folder: Path) -> list[Problem]:
    """The folder must be new, empty or an earlier stage."""
    if folder.exists() and any(folder.iterdir()) and not (folder / _STAGED).exists():
        fix = "name a new or empty folder"
        raise refusal(
            "this folder holds other files, which would be lost", fix, Source(str(folder))
        )
    if folder.resolve().is_relative_to(root / "docs") or folder.resolve().is_relative_to(
        root / "campaign"
    ):
        raise refusal("the site cannot be staged among its own sources", "name another folder")
    publications = [publication_of(campaign) for campaign in campaigns]
    _remove(*(folder.iterdir() if folder.exists() else ()))
    try:
        return site.stage(root, publications, folder)
    finally:
        if folder.exists():
            (folder / _STAGED).touch()


def _remove(*paths: Path) -> None:
    for path in paths:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
