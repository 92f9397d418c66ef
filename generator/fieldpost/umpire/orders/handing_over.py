"""The orders that a replaced commander leaves for the man who follows him."""

from datetime import datetime
from pathlib import PurePosixPath

from fieldpost.archive.fingerprints import file_digest
from fieldpost.archive.repository import Changes
from fieldpost.archive.text import LARGEST_MESSAGE, decode
from fieldpost.archive.turn_files import Receipt
from fieldpost.core.problems import Source
from fieldpost.core.words import Written
from fieldpost.umpire.campaign import deadlines
from fieldpost.umpire.campaign.links import Holder
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.inbox import OrderInbox, receipts, receipts_file
from fieldpost.umpire.orders.merging import command_now
from fieldpost.umpire.orders.reading import OrderFile
from fieldpost.umpire.orders.understood import as_understood


def too_late_for_a_successor(campaign: Campaign, now: datetime) -> bool:
    """The turn is under way, or new orders would be late in a game where that costs the move."""
    if campaign.result or campaign.pending:
        return True
    due = deadlines.deadline(campaign)
    return campaign.in_force.ruleset.lateness_costs_the_move and due is not None and now > due


def set_aside(campaign: Campaign, leaving: Holder, now: datetime) -> Changes:
    """Take his files out of the open turn, and keep their orders. Git keeps the files.

    If it is `too_late_for_a_successor`, they stay and are obeyed.
    """
    if campaign.result or campaign.pending:
        return {}
    side = leaving.audience
    inbox = OrderInbox(campaign, side)
    his = [sent for sent in inbox.filed() if sent.part in leaving.files]
    if not his:
        return {}
    if too_late_for_a_successor(campaign, now):
        marked = {PurePosixPath(sent.file).name: _outlasting(inbox, sent) for sent in his}
        return receipts_file(campaign, receipts(campaign) | marked)
    names = {PurePosixPath(sent.file).name for sent in his}
    kept = {name: each for name, each in receipts(campaign).items() if name not in names}
    lines = [*_kept(campaign, side), *(str(order) for sent in his for order in sent.reading.orders)]
    return {
        **dict.fromkeys(sent.file for sent in his),
        **receipts_file(campaign, kept),
        _path(campaign, side): "".join(f"{line}\n" for line in lines),
    }


def _outlasting(inbox: OrderInbox, sent: OrderFile) -> Receipt:
    """A file that was committed by hand gets its receipt now, while its sender is still known."""
    campaign = inbox.campaign
    if sent.receipt and sent.receipt.understood:
        return sent.receipt.model_copy(update={"outlasts_sender": True})
    return Receipt(
        digest=file_digest(campaign.secret.dice, campaign.folder.read(sent.file, LARGEST_MESSAGE)),
        received=inbox.received(sent),
        late=inbox.is_late(sent),
        outlasts_sender=True,
        understood=as_understood(sent.reading, command_now(inbox, sent.part)),
    )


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
