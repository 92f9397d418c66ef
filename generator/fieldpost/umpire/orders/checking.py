"""Reading orders back as if they were filed."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from fieldpost.archive.text import LARGEST_MESSAGE, read_bytes, within
from fieldpost.archive.turn_files import Receipt
from fieldpost.core.order_reader import Reading
from fieldpost.core.problems import Problem, Source, errors
from fieldpost.intake.picking import Picked
from fieldpost.umpire.campaign.runs import refuse_undone_form
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.forms import command_of
from fieldpost.umpire.orders.inbox import OrderInbox
from fieldpost.umpire.orders.merging import command_now, side_orders
from fieldpost.umpire.orders.reading import OrderFile
from fieldpost.umpire.orders.understood import as_understood


@dataclass(frozen=True)
class Checked:
    inbox: OrderInbox
    sent: OrderFile
    orders: list[tuple[str, str]]
    """Each canonical line, and what it means."""
    earlier: OrderFile | None
    """The same sender's orders on file."""
    is_addition: bool
    answers_for: list[str]
    """The commanders who have not written, and whom the turn will no longer wait for."""

    @property
    def side(self) -> str:
        return self.inbox.side

    @property
    def problems(self) -> list[Problem]:
        return self.sent.problems

    @property
    def dropped(self) -> list[str]:
        """What the earlier orders decided, and these do not."""
        subjects = {order.subject for order in self.sent.reading.orders}
        before = self.earlier.reading.orders if self.earlier else []
        return [order.subject for order in before if order.subject not in subjects]


def sent_content(sent: Path | BinaryIO, name: str) -> bytes:
    """No more of a file or a stream than a message may hold."""
    if isinstance(sent, Path):
        return read_bytes(sent, name, LARGEST_MESSAGE)
    return within(sent.read(LARGEST_MESSAGE + 1), name, LARGEST_MESSAGE)


def check_orders(
    campaign: Campaign,
    side: str,
    content: bytes,
    file: str,
    part: str | None = None,
    *,
    add: bool = False,
    strict: bool = False,
    picked: Picked | None = None,
) -> Checked:
    """Read a file as if it were submitted, beside what the side's other commanders have sent.

    With `add`, the sender's earlier orders stand for whatever these leave out. With `strict`, the
    sender is `part` whatever the form says, and he may order nothing that another commands. With
    `picked`, only those lines are read.
    """
    campaign.refuse_unless_open()
    inbox = OrderInbox(campaign, side)
    part, own = command_of(campaign, side, part)
    is_overall = part and not strict and part == campaign.in_force.settings.sides[side].overall
    if is_overall and _is_the_sides_own(inbox.read(content, file, None, True, picked), own):
        part = None
    sent = inbox.read(content, file, part, not strict, picked)
    if sent.form:
        refuse_undone_form(campaign, side, sent.form.heading.run, sent.form.source)
    if strict:
        sent.reading.problems += _beyond_command(inbox, sent)
    on_file = inbox.filed()
    before = side_orders(inbox, on_file)
    earlier = next((each for each in on_file if each.part == sent.part), None)
    others = [copy(each) for each in on_file if each is not earlier]
    known = {problem for each in others for problem in each.problems}
    if add and earlier:
        sent.reading = _added(inbox, earlier, sent)
    command = command_now(inbox, sent.part) if inbox.commands else None
    understood = as_understood(sent.reading, command)
    sent.receipt = Receipt(digest="", received=datetime.now(UTC), understood=understood)
    after = side_orders(inbox, [*others, sent])
    # Orders that are on file stay good: whoever comes later must allow for them.
    sent.problems += [
        replace(fault, source=Source(file), message=f"with these orders, {fault.message}")
        for each in others
        if each.receipt and not each.receipt.computer
        for fault in errors(each.problems)
        if fault not in known
    ]
    reader = inbox.reader
    orders = [order for order in after.orders if sent.holds(order.source)]
    lines = [(str(order), reader.ruleset.explain(reader.known, order)) for order in orders]
    if sent.reading.passed and not lines:
        lines = [("pass", "No new orders.")]
    answered = [name for name in before.missing if name and name not in (sent.part, *after.missing)]
    return Checked(inbox, sent, lines, earlier, add and earlier is not None, answered)


def _is_the_sides_own(sent: OrderFile, own: frozenset[str]) -> bool:
    """An overall commander writes the side's file, as well as a part for his `own` formations."""
    ordered = {order.formation for order in sent.reading.orders} - {""}
    return sent.part is None and bool(sent.form or not own or ordered - own)


def _beyond_command(inbox: OrderInbox, sent: OrderFile) -> Iterator[Problem]:
    own = command_now(inbox, sent.part)
    for order in sent.reading.orders:
        if order.formation and order.formation not in own and not order.is_allotment:
            message = f"{order.formation} is not under this command"
            yield Problem(order.source, message, "leave it to its own commander")


def _added(inbox: OrderInbox, earlier: OrderFile, sent: OrderFile) -> Reading:
    subjects = {order.subject for order in sent.reading.orders}
    kept = [
        replace(order, source=Source(sent.file))
        for order in earlier.reading.orders
        if order.subject not in subjects
    ]
    return inbox.reader.gather([Reading(kept), sent.reading])
