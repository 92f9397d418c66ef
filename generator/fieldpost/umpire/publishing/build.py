"""Writing the site, after resolving what is due."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from importlib import import_module
from pathlib import Path

from fieldpost.core.problems import Problem, Refused, Source, refusal, refuse_errors
from fieldpost.publish.site import output
from fieldpost.publish.site.leaks import holders
from fieldpost.publish.site.moving import files_in
from fieldpost.publish.site.own_config import read_own_config
from fieldpost.publish.site.workers import shared_out
from fieldpost.umpire.campaign.site_root import SiteRoot
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.publishing.publication import publication_of
from fieldpost.umpire.publishing.rekeying import Rekeying, lock_out_departed
from fieldpost.umpire.turns.resolve import Resolution, resolve_all_due

_FEW_TURNS = 8
"""So few are read sooner than another process starts."""


@dataclass(frozen=True)
class Built:
    folder: Path
    warnings: list[Problem]


def resolve_and_build(
    root: SiteRoot,
    resolving: Iterable[Campaign],
    now: datetime,
    report: Callable[[Resolution], None],
    rekeyed: Callable[[Rekeying], None],
    stage: Path | None = None,
) -> Built:
    """Resolve what is due, then `build`. A resolution stands, and is reported, if that fails."""
    resolving = list(resolving)
    campaigns = {campaign.name: campaign for campaign in (*root.campaigns(), *resolving)}
    _read_records(list(campaigns.values()))
    for campaign in resolving:
        for resolution in resolve_all_due(campaign, now):
            report(resolution)
            campaigns[campaign.name] = resolution.campaign  # which has read its records already
    return _build(root.path, list(campaigns.values()), rekeyed, stage)


def build(root: SiteRoot, rekeyed: Callable[[Rekeying], None], stage: Path | None = None) -> Built:
    """Write every campaign to `site/`, or as a plain MkDocs project to `stage`.

    `rekeyed` is told at once of a change of keys, which stands if the rest fails.
    """
    campaigns = root.campaigns()
    _read_records(campaigns)
    return _build(root.path, campaigns, rekeyed, stage)


def _read_records(campaigns: Sequence[Campaign]) -> None:
    """On other cores, while this one loads the scenarios and what draws the pages."""
    shares: list[tuple[Campaign, range]] = []
    for campaign in campaigns:
        with suppress(Refused):  # it is refused in its turn, after what is due before it
            turns = range(campaign.turn)
            halves = [turns[::2], turns[1::2]] if len(turns) > _FEW_TURNS else []
            shares += ((campaign, half) for half in halves)
    with shared_out([partial(campaign.read_records, half) for campaign, half in shares]) as read:
        import_module("fieldpost.publish.site.build")
        for campaign in campaigns:
            with suppress(Refused):
                campaign.written  # noqa: B018 - which is kept
        for (campaign, _), records in zip(shares, read, strict=True):
            campaign.take_records(records)


def _build(
    root: Path,
    campaigns: Sequence[Campaign],
    rekeyed: Callable[[Rekeying], None],
    stage: Path | None,
) -> Built:
    from fieldpost.publish.site import build as site

    if stage:
        _check_stage(root, stage)
    folder, write = (stage, site.stage) if stage else (root / "site", site.build)
    locked = []
    for campaign in campaigns:
        rekeyed(done := lock_out_departed(campaign, datetime.now(UTC)))
        locked.append(done.campaign)
    publications = [publication_of(campaign) for campaign in locked]
    with output.updating(folder) if stage else output.replacing_site(folder) as new:
        warnings = write(root, publications, new)
        _refuse_secrets(root, locked, new, folder)
    return Built(folder, warnings)


def _check_stage(root: Path, folder: Path) -> None:
    if not output.is_unused_or_ours(folder):
        message = "this folder holds other files, and is no earlier stage"
        raise refusal(message, "name a new or empty folder", Source(str(folder)))
    if any(folder.resolve().is_relative_to(root / sources) for sources in ("docs", "campaign")):
        raise refusal("the site cannot be staged among its own sources", "name another folder")


def _refuse_secrets(root: Path, campaigns: Sequence[Campaign], new: Path, folder: Path) -> None:
    """In the new files, or in those that the GM keeps beside them."""
    secrets = {secret for campaign in campaigns for secret in _secrets(campaign)}
    found = [
        f"{folder.name}/{file}"
        for file in holders(folder, output.kept_files(folder) - files_in(new), secrets)
    ]
    fix = "take the link or key out of it, or move it away"
    if made := holders(new, files_in(new), secrets):
        docs = read_own_config(root).text("docs_dir", "docs")
        own = holders(root / docs, files_in(root / docs), secrets)
        found += [f"{docs}/{file}" for file in own] or [f"{folder.name}/{file}" for file in made]
        fix = (
            fix if own else "take the link or key out of the page, setting or message that shows it"
        )
    message = "this holds a private key or the dice seed, and would be published"
    refuse_errors(Problem(Source(file), message, fix) for file in found[:20])


def _secrets(campaign: Campaign) -> set[str]:
    """A demonstration gives its keys away, and declassifying the seed."""
    seed = {campaign.secret.seed}
    keys = set(re.findall(r"[\w-]{43,}", campaign.secret.text())) - seed
    return (set() if campaign.written.settings.demo else keys) | (
        set() if campaign.declassified else seed
    )
