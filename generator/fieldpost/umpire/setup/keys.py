"""Each audience's private link."""

from pathlib import Path

from fieldpost.core.problems import refusal
from fieldpost.core.view import PUBLIC, UMPIRE
from fieldpost.publish.site.links import link, site_url
from fieldpost.umpire.campaign.stored import Campaign

HANDOUTS = "handouts.html"


def links(campaign: Campaign, base: str | None = None) -> dict[str, str]:
    base = base or site_url(campaign.folder.root)
    return {each: link(base, campaign.name, each, key) for each, key in campaign.keys.items()}


def public_link(campaign: Campaign, base: str | None = None) -> str:
    return link(base or site_url(campaign.folder.root), campaign.name, PUBLIC, None)


def rotate(campaign: Campaign, audience: str) -> Campaign:
    if audience == PUBLIC:
        raise refusal("the public pages have no key", "name a side, or umpire")
    text = campaign.secret.rekeyed([audience]).text()
    return campaign.commit(
        {campaign.folder.path("secret.yaml"): text}, f"rotate the key of {audience}"
    )


def write_handouts(campaign: Campaign, base: str | None, room: str) -> tuple[Path, str]:
    """A page of QR codes to print, and the address that they lead to.

    A QR code needs a whole address, so without one they lead to `room`.
    """
    from fieldpost.publish.pages.handouts import handouts

    root, settings = campaign.folder.root, campaign.written.settings
    base = base or site_url(root) or room
    names = {side: entry.name for side, entry in settings.sides.items()} | {UMPIRE: "Umpire"}
    cards = [(names[audience], address) for audience, address in links(campaign, base).items()]
    page = root / HANDOUTS
    page.write_text(handouts(settings.title, cards), encoding="utf-8")
    return page, base
