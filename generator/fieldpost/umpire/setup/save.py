"""Committing the GM's own edits, for one who would rather not use git."""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from fieldpost.core.problems import refuse_errors
from fieldpost.umpire.campaign import deadlines
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.turns.status import check_campaign


def save(campaign: Campaign, now: datetime, message: str) -> list[str]:
    """Check the campaign, commit all that has changed in its folder, and return those paths."""
    if changes := edits(campaign, now):
        campaign.commit(changes, message)
    return list(changes)


def edits(campaign: Campaign, now: datetime) -> dict[str, str | bytes | None]:
    """What has changed in the campaign's folder, unless that leaves the campaign at fault."""
    folder, orders = campaign.folder.path(), campaign.open_path("orders/")
    paths = sorted({*campaign.git.uncommitted(folder), *campaign.uncommitted(folder)})
    # Faulty orders that are on file already only hold up their turn.
    refuse_errors(
        each
        for each in (check_campaign(campaign, now) if paths else ())
        if each.source.file in paths or not each.source.file.startswith(orders)
    )
    is_set_anew = campaign.folder.path("campaign.yaml") in paths and not campaign.result
    due = deadlines.edited_files(campaign, now) if is_set_anew else {}
    return {**contents(campaign.folder.root, paths), **due}


def contents(root: Path, paths: Iterable[str]) -> dict[str, bytes | None]:
    return {path: (root / path).read_bytes() if (root / path).exists() else None for path in paths}
