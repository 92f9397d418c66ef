"""Letting the computer write orders."""

from collections.abc import Iterator
from datetime import datetime

from fieldpost.archive.letters.lines import Heading
from fieldpost.archive.slips import Receipt
from fieldpost.core.problems import refuse_errors
from fieldpost.umpire.campaign import Campaign
from fieldpost.umpire.intray import Intray
from fieldpost.umpire.match import computer_orders
from fieldpost.umpire.resolving import Resolution, adjudicate, resolve
from fieldpost.umpire.rulings import open_rulings
from fieldpost.umpire.sitting import Sitting
from fieldpost.umpire.strays import strays
from fieldpost.umpire.submitting import filing


def autoplay(
    campaign: Campaign, now: datetime, turns: int, side: str | None
) -> Iterator[Resolution]:
    """Play up to `turns` turns. Orders that people have filed always stand.

    With `side`, the computer plays that side alone, and a turn resolves only when it is due.
    Without, it plays whoever is missing, and waits for no deadline or reply.
    """
    list(campaign.history())
    campaign.refuse_if_over()
    campaign.refuse_uncommitted()
    for _ in range(turns):
        refuse_errors(strays(campaign))
        open_rulings(campaign)
        if not campaign.pending:
            for each in [side] if side else campaign.setting.sides:
                campaign = _write_orders(campaign, each, now)
        resolution = _carry_on(campaign, side, now)
        yield resolution
        campaign = resolution.campaign
        if not resolution.resolved or campaign.result:
            return


def _carry_on(campaign: Campaign, side: str | None, now: datetime) -> Resolution:
    if side is None:
        return adjudicate(Sitting(campaign, now), None, {None, *campaign.setting.sides})
    return resolve(campaign, now, computer=side)


def _write_orders(campaign: Campaign, side: str, now: datetime) -> Campaign:
    tray = Intray(campaign, side)
    bundle = tray.bundle(tray.filed())
    if not bundle.missing or any(paper.part is None for paper in bundle.papers):
        return campaign
    theirs = tray.everyone.difference(*bundle.missing.values())
    orders = computer_orders(tray.staff, campaign.secret.dice, campaign.turn, side)
    lines = [str(order) for order in orders if order.formation not in theirs]
    ordered = {order.formation for order in orders}
    if not lines or any(part and not command & ordered for part, command in bundle.missing.items()):
        lines.append("pass")
    text = "\n".join([f"# {Heading(campaign.name, campaign.turn, side)}", *lines, ""])
    receipt = Receipt(digest="", received=now, computer=True, anyway=bool(bundle.papers))
    changes, _ = filing(campaign, side, None, ".txt", text, receipt)
    return campaign.commit(
        changes, f"the computer writes the orders of {side} for turn {campaign.turn}"
    )
