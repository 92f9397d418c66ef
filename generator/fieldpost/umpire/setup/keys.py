"""The private links: each audience's, and each commander's own."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path

from fieldpost.core.view import PUBLIC, UMPIRE
from fieldpost.publish.site.links import link, site_url
from fieldpost.umpire.campaign.links import holder_named, holders
from fieldpost.umpire.campaign.links_mark import marked
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.publishing.new_links import note_seen
from fieldpost.umpire.publishing.rekeying import Rekeying, as_next_built, before_rekeying, rekeyed

HANDOUTS = "handouts.html"


def links(campaign: Campaign, base: str | None = None) -> dict[str, str]:
    """By audience, or by commander as `axis/tom`."""
    base = base or site_url(campaign.folder.root)
    return {
        name: link(base, campaign.name, holder.audience, holder.key.text)
        for name, holder in holders(campaign).items()
    }


def for_handing_out(campaign: Campaign) -> Campaign:
    """Its links are those that the next build leaves working. They count as seen."""
    coming = as_next_built(marked(campaign))
    note_seen(coming)
    return coming


def public_link(campaign: Campaign, base: str | None = None) -> str:
    return link(base or site_url(campaign.folder.root), campaign.name, PUBLIC, None)


def rotate(campaign: Campaign, written: str, now: datetime) -> Rekeying:
    """Give an audience, or a commander as `axis/tom`, a new link."""
    known = {each.casefold(): each for each in (*campaign.written.sides, UMPIRE)}
    name = known.get(written.casefold()) or holder_named(campaign, written).id  # a key may be lost
    is_whole = campaign.secret.keys.keys() >= set(known.values())
    before = before_rekeying(campaign, now) if is_whole else Rekeying(campaign)
    changes = rekeyed(before.campaign, [name])
    return replace(before, campaign=before.campaign.commit(changes, f"rotate the key of {name}"))


def write_handouts(campaign: Campaign, base: str | None, room: str) -> tuple[Path, str]:
    """A page of QR codes to print, and the address that they lead to.

    A QR code needs a whole address, so without one they lead to `room`.
    """
    base = base or site_url(campaign.folder.root) or room
    page = campaign.folder.root / HANDOUTS
    page.write_text(handouts_page(campaign, base), encoding="utf-8")
    return page, base


def handouts_page(campaign: Campaign, base: str) -> str:
    from fieldpost.publish.pages.handouts import handouts

    settings, cards, addresses = campaign.written.settings, [], links(campaign, base)
    for name, holder in holders(campaign).items():
        side = f", {settings.side_name(holder.audience)}" if holder.part else ""
        cards.append((holder.name + side, addresses[name]))
    return handouts(settings.title, cards)
