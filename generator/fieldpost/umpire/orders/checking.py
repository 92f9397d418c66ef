"""Reading orders back as if they were filed."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from fieldpost.archive.text import LARGEST_ORDERS, read_bytes, within
from fieldpost.core.problems import Problem
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.forms import command_of
from fieldpost.umpire.orders.inbox import OrderInbox
from fieldpost.umpire.orders.reading import OrderFile


@dataclass(frozen=True)
class Checked:
    side: str
    sent: OrderFile
    orders: list[tuple[str, str]]
    """Each canonical line, and what it means."""
    replaces: datetime | None
    """When the same sender's earlier orders came in."""
    dropped: list[str]
    """What those decided, and these do not."""
    answers_for: list[str]
    """The commanders who have not written, and whom the turn will no longer wait for."""

    @property
    def problems(self) -> list[Problem]:
        return self.sent.problems


def sent_content(sent: Path | BinaryIO, name: str) -> bytes:
    """No more of a file or a stream than a message may hold."""
    if isinstance(sent, Path):
        return read_bytes(sent, name, LARGEST_ORDERS)
    return within(sent.read(LARGEST_ORDERS + 1), name, LARGEST_ORDERS)


def check_orders(
    campaign: Campaign, side: str, content: bytes, file: str, part: str | None = None
) -> Checked:
    """Read a file as if it were submitted, beside what the side's other commanders have sent."""
    campaign.refuse_unless_open()
    inbox = OrderInbox(campaign, side)
    sent = inbox.read(content, file, command_of(campaign, side, part)[0], by_heading=True)
    on_file = {each.part: each for each in inbox.filed()}
    earlier = on_file.pop(sent.part, None)
    side_orders = inbox.side_orders([*on_file.values(), sent])
    orders = [order for order in side_orders.orders if sent.holds(order.source)]
    lines = [
        (str(order), inbox.reader.ruleset.explain(inbox.reader.known, order)) for order in orders
    ]
    if sent.reading.passed and not lines:
        lines = [("pass", "No new orders.")]
    subjects = {order.subject for order in sent.reading.orders}
    before = earlier.reading.orders if earlier else []
    heard = {sent.part, *on_file, *side_orders.missing}
    return Checked(
        side,
        sent,
        lines,
        inbox.received(earlier) if earlier and earlier.receipt else None,
        [order.subject for order in before if order.subject not in subjects],
        [part for part, command in inbox.commands.items() if command and part not in heard],
    )
