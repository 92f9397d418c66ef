"""The orders that a replaced commander leaves for the man who follows him."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import PurePosixPath

from fieldpost.archive.repository import Changes
from fieldpost.archive.text import decode
from fieldpost.archive.turn_files import Held, turn_file_text
from fieldpost.archive.yaml_reading import load_record
from fieldpost.core.orders import Order
from fieldpost.core.problems import Refused, Source, listed
from fieldpost.core.view import UMPIRE
from fieldpost.core.words import Written
from fieldpost.umpire.campaign import deadlines
from fieldpost.umpire.campaign.former_commanders import heirs, listed_now
from fieldpost.umpire.campaign.links import Holder
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.inbox import OrderInbox, receipts, receipts_file
from fieldpost.umpire.orders.inheriting import Answering, HeirOf, inherited, that_count
from fieldpost.umpire.orders.merging import side_orders
from fieldpost.umpire.orders.readdressing import readdressed
from fieldpost.umpire.orders.reading import OrderFile


def orders_must_stand(campaign: Campaign, now: datetime) -> bool:
    """They are being played or have been, or the deadline has passed and leaves no second try."""
    if campaign.result or campaign.pending or campaign.held:
        return True
    due, loaded = deadlines.deadline(campaign), campaign.in_force
    is_final = loaded.ruleset.lateness_costs_the_move or loaded.settings.when_late == "resolve"
    return is_final and due is not None and now > due


def left_to(campaign: Campaign, leaving: Holder, heir: str) -> Changes:
    """Where `orders_must_stand`, his file becomes his successor's. A waiting turn's are sealed."""
    if campaign.result or campaign.pending:
        return {}
    inbox = OrderInbox(campaign, leaving.audience)
    his = [sent for sent in inbox.filed() if sent.part == leaving.part]
    return _handed_on(inbox, his, _answering(inbox), lambda _: heir) if his else {}


def pass_on_played_orders(campaign: Campaign) -> Campaign:
    """After a rollback that kept them, to whoever has each formation now. Messages follow."""
    if changes := readdressed(campaign, partial(_readers_now, campaign)):
        campaign = campaign.commit(changes, "pass on the messages to former commanders")
    for side in campaign.in_force.sides:
        inbox = OrderInbox(campaign, side)
        if left := inbox.played_by_departed():
            changes = _handed_on(inbox, left, _answering_then(inbox, left), _owners(inbox).get)
            whose = listed([f"{side}/{sent.part}" for sent in left])
            campaign = campaign.commit(changes, f"pass on the orders of {whose}")
    return campaign


def _readers_now(campaign: Campaign, name: str) -> list[str]:
    """What was for one man alone is not for his whole side, so with no heir nobody reads it."""
    if "/" not in name or name in listed_now(campaign):
        return [name]
    return heirs(campaign, name) or [UMPIRE]


def _handed_on(
    inbox: OrderInbox, left: list[OrderFile], answering: Answering, heir_of: HeirOf
) -> Changes:
    campaign, (changes, times) = inbox.campaign, inherited(inbox, left, answering, heir_of)
    if held := campaign.held:
        held = held.model_copy(update={"received": held.received | times})
        changes |= held_file(campaign, campaign.turn, held)
    return changes


def held_file(campaign: Campaign, turn: int, held: Held) -> dict[str, str]:
    note = "Held by `fieldpost rollback --keep-orders` until `fieldpost resolve --now`."
    return {campaign.folder.turn(turn, "held.yaml"): turn_file_text(held, note)}


def _answering(inbox: OrderInbox) -> Answering:
    files = inbox.filed()
    counted = side_orders(inbox, that_count(inbox, files))
    return side_orders(inbox, files).answering | counted.answering


def _answering_then(inbox: OrderInbox, left: list[OrderFile]) -> Answering:
    """The list of commanders has changed since, so what was played tells whose orders stood.

    Where the default ran, it is the last who wrote as the formation's commander.
    """
    played = _played(inbox)
    punctual = {sent.part for sent in that_count(inbox, [*left, *inbox.filed()])}

    def claim(sent: OrderFile, name: str) -> tuple[bool, bool, bool, datetime]:
        his, ran = (
            {str(order) for order in orders if order.formation == name and not order.is_allotment}
            for orders in (sent.reading.orders, played)
        )
        return sent.part in punctual, his == ran, name in _command(sent), inbox.received(sent)

    answering = dict(_answering(inbox))
    for sent in left:
        ordered = (order.formation for order in sent.reading.orders)
        for name in inbox.everyone & _command(sent).union(ordered):
            if name not in answering or claim(sent, name) > claim(answering[name], name):
                answering[name] = sent
    return answering


def _played(inbox: OrderInbox) -> list[Order]:
    """The side's orders in the record that the rollback has just set aside, if that can be read."""
    campaign, folder = inbox.campaign, inbox.campaign.folder
    shelves = campaign.open_path("superseded")
    shelf = f"{shelves}/{max(folder.numbered(shelves))}"
    for path in (f"{shelf}/inputs.yaml", f"{shelf}/pending.yaml"):
        with suppress(Refused, LookupError, TypeError, AttributeError):
            record = load_record(folder.root / path, path)
            return _orders_on(inbox, record.get("inputs", record)["sides"][inbox.side]["orders"])
    return []


def _command(sent: OrderFile) -> frozenset[str]:
    """The formations that its sender had. Of a file that was saved by hand, its orders tell."""
    if sent.receipt and sent.receipt.understood:
        return frozenset(sent.receipt.understood.command or ())
    return frozenset(order.formation for order in sent.reading.orders if sent.part)


def _owners(inbox: OrderInbox) -> dict[str, str]:
    return {name: part for part, command in inbox.commands.items() for name in command}


def _orders_on(inbox: OrderInbox, lines: list[str]) -> list[Order]:
    readings = (inbox.reader.read_line(Written(line, Source()), inbox.everyone) for line in lines)
    return [order for reading in readings for order in reading.orders]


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
        orders += _orders_on(inbox, lines)
    if not inbox:
        return []
    owner = _owners(inbox)
    latest = {order.subject: order for order in orders}
    return [str(order) for order in latest.values() if owner.get(order.formation) in holder.files]


def _kept(campaign: Campaign, side: str) -> list[str]:
    path = _path(campaign, side)
    return (
        decode(campaign.folder.read(path), path).splitlines() if campaign.folder.has(path) else []
    )


def _path(campaign: Campaign, side: str) -> str:
    return campaign.folder.path(f"post/set-aside/{campaign.turn:03}-{campaign.run}-{side}.txt")
