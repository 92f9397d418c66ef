"""The orders that a replaced commander leaves for the man who follows him."""

from pathlib import PurePosixPath

from fieldpost.archive.repository import Changes
from fieldpost.archive.text import decode
from fieldpost.archive.turn_files import Receipts, turn_file_text
from fieldpost.core.problems import Source
from fieldpost.core.words import Written
from fieldpost.umpire.campaign.links import Holder
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.inbox import OrderInbox, receipts


def set_aside(campaign: Campaign, leaving: Holder) -> Changes:
    """Take his files out of the open turn, and keep their orders. Git keeps the files."""
    if campaign.result or campaign.pending:
        return {}
    side = leaving.audience
    his = [sent for sent in OrderInbox(campaign, side).filed() if sent.part in leaving.files]
    if not his:
        return {}
    names = {PurePosixPath(sent.file).name for sent in his}
    kept = {name: each for name, each in receipts(campaign).items() if name not in names}
    lines = [*_kept(campaign, side), *(str(order) for sent in his for order in sent.reading.orders)]
    note = "Written by Fieldpost: when each file came in, and how it was understood."
    return {
        **dict.fromkeys(sent.file for sent in his),
        campaign.open_path("receipts.yaml"): turn_file_text(Receipts(kept), note),
        _path(campaign, side): "".join(f"{line}\n" for line in lines),
    }


def orders_left_for(campaign: Campaign, holder: Holder, inbox: OrderInbox | None) -> list[str]:
    """What was set aside in this turn for his units, by `set_aside` or an edit of the list."""
    if not holder.part or campaign.result or campaign.pending:
        return []
    orders = [
        order for sent in (inbox.set_aside() if inbox else ()) for order in sent.reading.orders
    ]
    if lines := _kept(campaign, holder.audience):
        inbox = inbox or OrderInbox(campaign, holder.audience)
        written = (Written(line, Source()) for line in lines)
        orders += [
            order for line in written for order in inbox.reader.read([line], inbox.everyone).orders
        ]
    if not inbox:
        return []
    commands = inbox.commands
    owner = {formation: part for part in commands for formation in commands[part]}
    latest = {order.subject: order for order in orders}
    return [str(order) for order in latest.values() if owner.get(order.formation) in holder.files]


def _kept(campaign: Campaign, side: str) -> list[str]:
    path = _path(campaign, side)
    return (
        decode(campaign.folder.read(path), path).splitlines() if campaign.folder.has(path) else []
    )


def _path(campaign: Campaign, side: str) -> str:
    return campaign.folder.path(f"post/set-aside/{campaign.turn:03}-{campaign.run}-{side}.txt")
