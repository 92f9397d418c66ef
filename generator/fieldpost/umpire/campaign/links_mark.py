"""`post/links.yaml`: where personal links begin in a campaign that was started without them.

One who left the list before the commit that adds it never had a link of his own, and his leaving
changes no other.
"""

from contextlib import suppress

from fieldpost.core.problems import Refused
from fieldpost.umpire.campaign.stored import Campaign

FILE = "post/links.yaml"
_TEXT = "# Since this file was committed, a commander's leaving changes his side's link.\n{}\n"
"""Always the same, so that two clones which each add it merge."""


def began_without_links(campaign: Campaign) -> bool:
    """Unchecked, so that a damaged record cannot stop a stolen link from being changed."""
    return bool(campaign.records.claimed(0, "inputs").get("program") == "1.0.0")


def marked(campaign: Campaign) -> Campaign:
    """Before personal links are shown or published. A clone that cannot commit still shows them."""
    path = campaign.folder.path(FILE)
    has_commanders = any(side.commanders for side in campaign.written.settings.sides.values())
    is_missing = has_commanders and campaign.git.folder and not campaign.folder.has(path)
    if is_missing and began_without_links(campaign):
        with suppress(Refused):
            return campaign.commit({path: _TEXT}, "give the commanders their own links")
    return campaign
