"""`post/links.yaml`: the commit that adds it is where commanders begin to have personal links.

One who left the list before then never had a link of his own, and his leaving changes no other.
"""

from contextlib import suppress

from fieldpost.archive.folder import Folder
from fieldpost.core.problems import Refused
from fieldpost.umpire.campaign.stored import Campaign

FILE = "post/links.yaml"
_TEXT = "# Since this file was committed, a commander's leaving changes his side's link.\n{}\n"
"""Always the same, so that two clones which each add it merge."""


def mark(folder: Folder) -> dict[str, str]:
    return {folder.path(FILE): _TEXT}


def is_marked(campaign: Campaign) -> bool:
    return campaign.folder.has(campaign.folder.path(FILE))


def marked(campaign: Campaign) -> Campaign:
    """Before personal links are shown or published. A clone that cannot commit still shows them."""
    sides = campaign.written.settings.sides.values()
    if any(side.commanders for side in sides) and campaign.git.folder and not is_marked(campaign):
        with suppress(Refused):
            return campaign.commit(mark(campaign.folder), "give the commanders their own links")
    return campaign
