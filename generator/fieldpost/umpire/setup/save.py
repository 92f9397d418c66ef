"""Committing the GM's own edits, for one who would rather not use git."""

from datetime import datetime

from fieldpost.core.problems import refuse_errors
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.turns.status import check_campaign


def save(campaign: Campaign, now: datetime, message: str) -> list[str]:
    """Check the campaign, commit all that has changed in its folder, and return those paths."""
    paths = campaign.git.uncommitted(campaign.folder.path())
    if paths:
        problems = check_campaign(campaign, now)
        orders = campaign.open_path("orders/")
        # Faulty orders that are on file already only hold up their turn.
        refuse_errors(
            each
            for each in problems
            if each.source.file in paths or not each.source.file.startswith(orders)
        )
        files = {path: campaign.folder.root / path for path in paths}
        changes = {
            path: file.read_bytes() if file.exists() else None for path, file in files.items()
        }
        campaign.commit(changes, message)
    return paths
