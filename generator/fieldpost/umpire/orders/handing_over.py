"""The orders that a replaced commander leaves for the man who follows him."""

from datetime import datetime
from pathlib import PurePosixPath

from fieldpost.archive.repository import Changes
from fieldpost.archive.text import decode
from fieldpost.archive.turn_files import Held, Receipt, turn_file_text
from fieldpost.core.problems import Source
from fieldpost.core.words import Written
from fieldpost.umpire.campaign import deadlines
from fieldpost.umpire.campaign.links import Holder
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.filing import filing
from fieldpost.umpire.orders.inbox import OrderInbox, file_stem, receipts, receipts_file
from fieldpost.umpire.orders.reading import OrderFile
from fieldpost.umpire.orders.understood import as_understood


def orders_must_stand(campaign: Campaign, now: datetime) -> bool:
    """They are being played or have been, or new ones would be late where that costs the move."""
    if campaign.result or campaign.pending or campaign.held:
        return True
    due = deadlines.deadline(campaign)
    return campaign.in_force.ruleset.lateness_costs_the_move and due is not None and now > due


def left_to(campaign: Campaign, leaving: Holder, heir: str) -> Changes:
    """Where `orders_must_stand`, his file becomes his successor's. A waiting turn's are sealed."""
    if campaign.result or campaign.pending:
        return {}
    inbox = OrderInbox(campaign, leaving.audience)
    his = next((sent for sent in inbox.filed() if sent.part == leaving.part), None)
    return _inherited(inbox, his, heir) if his else {}


def pass_on_played_orders(campaign: Campaign) -> Campaign:
    """After a rollback that kept them, to whoever has since taken over their sender's command."""
    for side in campaign.in_force.sides:
        for sent in OrderInbox(campaign, side).set_aside():
            inbox, ordered = OrderInbox(campaign, side), _formations(sent)
            heirs = [part for part, command in inbox.commands.items() if command & ordered]
            if len(heirs) == 1 and inbox.before_rollback(sent.part):
                what = f"pass the orders of {side}/{sent.part} on to {heirs[0]}"
                campaign = campaign.commit(_inherited(inbox, sent, heirs[0]), what)
    return campaign


def _formations(sent: OrderFile) -> frozenset[str]:
    """Those that it answered for."""
    had = sent.receipt and sent.receipt.understood and sent.receipt.understood.command
    return frozenset(had or ()).union(order.formation for order in sent.reading.orders) - {""}


def _inherited(inbox: OrderInbox, left: OrderFile, heir: str) -> Changes:
    """One file of the heir's, with any orders of his own. A late one must not spoil the other."""
    campaign, stem = inbox.campaign, file_stem(inbox.side, heir)
    files = [left, *(sent for sent in inbox.filed() if sent.part == heir)]
    if inbox.lateness_costs_the_move:
        files = [sent for sent in files if not inbox.is_late(sent)] or files
    reading = inbox.reader.gather([sent.reading for sent in files])
    lines = list(map(str, reading.orders))
    commands = (inbox.commands.get(sent.part or "", ()) for sent in files)
    command = frozenset[str]().union(*commands, *map(_formations, files))
    understood = as_understood(reading, command)
    text = "\n".join([f"# {inbox.heading._replace(part=heir)}", *(lines or ["pass"]), ""])
    receipt = Receipt(
        digest="",
        received=max(map(inbox.received, files)),
        late=any(map(inbox.is_late, files)),
        anyway=any(sent.receipt and sent.receipt.anyway for sent in files),
        understood=understood.model_copy(update={"orders": tuple(enumerate(lines, 2))}),
    )
    changes, _ = filing(campaign, inbox.side, heir, ".txt", text, receipt, left.part)
    if held := campaign.held:
        times = held.received | {stem.casefold(): receipt.received}
        changes |= held_file(campaign, campaign.turn, held.model_copy(update={"received": times}))
    return changes


def held_file(campaign: Campaign, turn: int, held: Held) -> dict[str, str]:
    note = "Held by `fieldpost rollback --keep-orders` until `fieldpost resolve --now`."
    return {campaign.folder.turn(turn, "held.yaml"): turn_file_text(held, note)}


def set_aside(campaign: Campaign, leaving: Holder) -> Changes:
    """Take his files out of the open turn, and keep their orders. Git keeps the files."""
    side = leaving.audience
    his = [sent for sent in OrderInbox(campaign, side).filed() if sent.part in leaving.files]
    if not his:
        return {}
    names = {PurePosixPath(sent.file).name for sent in his}
    kept = {name: each for name, each in receipts(campaign).items() if name not in names}
    lines = [*_kept(campaign, side), *(str(order) for sent in his for order in sent.reading.orders)]
    return {
        **dict.fromkeys(sent.file for sent in his),
        **receipts_file(campaign, kept),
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
