"""`post/links.yaml`: the commit that adds it is where commanders begin to have personal links.

One who left the list before then never had a link of his own, and his leaving changes no other.
"""

from contextlib import suppress

from fieldpost.archive.folder import Folder
from fieldpost.core.problems import Refused
from fieldpost.core.settings import Settings
from fieldpost.umpire.campaign.stored import Campaign

FILE = "post/links.yaml"
_TEXT = "# Since this file was committed, a commander's leaving changes his side's link.\n{}\n"
"""Always the same, so that two clones which each add it merge."""


def mark(folder: Folder, settings: Settings) -> dict[str, str]:
    """A campaign with no commanders needs none."""
    is_needed = any(side.commanders for side in settings.sides.values())
    return {folder.path(FILE): _TEXT} if is_needed else {}


def is_marked(campaign: Campaign) -> bool:
    return campaign.folder.has(campaign.folder.path(FILE))


def marked(campaign: Campaign) -> Campaign:
    """Before personal links are shown or published. A clone that cannot commit still shows them."""
    changes = mark(campaign.folder, campaign.written.settings)
    if changes and campaign.git.folder and not is_marked(campaign):
        with suppress(Refused):
            return campaign.commit(changes, "give the commanders their own links")
    return campaign
