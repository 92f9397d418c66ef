"""The open turn as each audience would read it, before anything is committed."""

from collections.abc import Mapping
from functools import partial

from fieldpost.archive.fingerprints import Record
from fieldpost.publish.pages.contents import preview_of_latest
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.publishing.on_demand import ByAudience
from fieldpost.umpire.publishing.publication import publication_of


def previews(campaign: Campaign, proposed: Record, site: str) -> Mapping[str, str]:
    """Each audience's report of a dry run's record, as HTML for the site's styles and scripts.

    It is not sealed. Its links to the rules start from `site`, an address that ends in a slash.
    """
    publication = publication_of(campaign, proposed)
    return ByAudience(campaign.in_force.audiences, partial(preview_of_latest, publication, site))
