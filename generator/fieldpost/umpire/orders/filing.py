"""Printing a form, and checking and filing the orders that come back."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path, PurePosixPath

from fieldpost.archive.fingerprints import file_digest
from fieldpost.archive.text import LARGEST_ORDERS, read_bytes, within
from fieldpost.archive.turn_files import Receipt, Receipts, turn_file_text
from fieldpost.core.problems import Problem, errors, listed, refusal
from fieldpost.intake.lines import Heading
from fieldpost.umpire.campaign import deadlines
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.forms import command_of, written_form
from fieldpost.umpire.orders.inbox import OrderInbox, filed, first_received, receipts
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


def read_sent(file: str) -> tuple[str, bytes]:
    """The name and content of a file that the GM gives, with `-` for standard input."""
    if file == "-":
        return "-", within(sys.stdin.buffer.read(LARGEST_ORDERS + 1), "-", LARGEST_ORDERS)
    return file, read_bytes(Path(file), file, LARGEST_ORDERS)


def orders_form(campaign: Campaign, side: str, part: str | None = None, style: str = "text") -> str:
    _refuse_unless_open(campaign)
    loaded, reader = campaign.in_force, campaign.order_reader(side)
    part, scope = command_of(campaign, side, part)
    state, rulings = campaign.outcome.state, open_rulings(campaign)
    outlook = loaded.ruleset.outlook(loaded.scenario, state, rulings, side)
    heading = Heading(campaign.name, campaign.turn, side, part)
    return written_form(heading, outlook, loaded.ruleset.form(reader.known, scope), style)


def check_orders(
    campaign: Campaign, side: str, content: bytes, file: str, part: str | None = None
) -> Checked:
    """Read a file as if it were submitted, beside what the side's other commanders have sent."""
    _refuse_unless_open(campaign)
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


def submit(
    campaign: Campaign,
    checked: Checked,
    now: datetime,
    received: str | None = None,
    late: bool = False,
    anyway: bool = False,
) -> list[str]:
    """File and commit checked orders, and say what was done."""
    sent, side = checked.sent, checked.side
    assert sent.message and (anyway or not errors(sent.problems))
    stated = (
        deadlines.read_time(campaign, received, now)
        if received
        else first_received(campaign, side, sent.part) or sent.message.sent
    )
    receipt = Receipt(digest="", received=stated or now, late=late, anyway=anyway)
    text, whose = sent.message.content, f"{side} ({sent.part})" if sent.part else side
    changes, receipt = filing(campaign, side, sent.part, sent.message.suffix, text, receipt)
    path = next(path for path, content in changes.items() if content == text)
    if _already_filed(campaign, path, receipt, stated):
        return [f"These orders of {whose} for turn {campaign.turn} are already filed."]
    due, remarks = deadlines.deadline(campaign), campaign.git.refuse_when_behind()
    campaign.commit(changes, f"file the orders of {whose} for turn {campaign.turn}")
    when = deadlines.spoken(campaign, receipt.received)
    verdict = " They are late." if is_late(receipt, receipt.received, due) else ""
    done = f"Filed the orders of {whose} for turn {campaign.turn}, received {when}.{verdict}"
    return [*remarks, done, *_cautions(campaign, checked, receipt.received)]


def _already_filed(
    campaign: Campaign, path: str, receipt: Receipt, stated: datetime | None
) -> bool:
    """The same text with the same receipt is committed. Its time counts only if one is `stated`."""
    earlier = receipts(campaign).get(PurePosixPath(path).name)
    if not earlier or not campaign.folder.has(path) or campaign.git.uncommitted(path):
        return False
    same = earlier == receipt.model_copy(update={"received": stated or earlier.received})
    return same and file_digest(campaign.secret.dice, campaign.folder.read(path)) == receipt.digest


def _cautions(campaign: Campaign, checked: Checked, received: datetime) -> Iterator[str]:
    """What filing the orders did that the GM may not have meant."""
    sent, opened = checked.sent, deadlines.opened(campaign)
    if checked.replaces and checked.replaces > received:
        later = deadlines.spoken(campaign, checked.replaces)
        yield f"Warning: they replace NEWER orders, of {later}. If those stand, submit them again."
    elif campaign.last and opened and received < opened and not campaign.held:
        yield f"Warning: they are dated before turn {campaign.turn} opened. Are they this turn's?"
    if dropped := checked.dropped:
        names = listed([*dropped[:8], *[f"{len(dropped) - 8} more"] * (len(dropped) > 8)])
        shared = not sent.part and campaign.written.settings.sides[checked.side].commanders
        yield (
            f"Warning: they replace ALL of the earlier file, whose orders for {names} are gone."
            + " If two commanders wrote them, submit each file again with --part." * bool(shared)
        )
    if checked.answers_for and not sent.part:
        yield f"They also answer for {listed(checked.answers_for)}: the turn will not wait."


def filing(
    campaign: Campaign, side: str, part: str | None, suffix: str, text: str, receipt: Receipt
) -> tuple[dict[str, str | None], Receipt]:
    """The changes that file a text in place of the same sender's earlier one, and its receipt."""
    name = f"{side}-{part}{suffix}" if part else f"{side}{suffix}"
    earlier = [
        path
        for path, sender in filed(campaign)[side]
        if str(sender).casefold() == str(part).casefold()
    ]
    receipt = receipt.model_copy(
        update={"digest": file_digest(campaign.secret.dice, text.encode())}
    )
    gone = {PurePosixPath(path).name for path in earlier}
    kept = {file: slip for file, slip in receipts(campaign).items() if file not in gone}
    slips = Receipts(dict(sorted({**kept, name: receipt}.items())))
    return {
        **dict.fromkeys(earlier),
        campaign.open_path(f"orders/{name}"): text,
        campaign.open_path("receipts.yaml"): turn_file_text(
            slips, "Written by `fieldpost submit`."
        ),
    }, receipt


def is_late(receipt: Receipt | None, received: datetime, deadline: datetime | None) -> bool:
    if receipt and (receipt.late or receipt.computer):
        return receipt.late
    return deadline is not None and received > deadline


def _refuse_unless_open(campaign: Campaign) -> None:
    campaign.refuse_if_over()
    if campaign.pending:
        raise refusal(
            f"turn {campaign.turn} has its orders, and waits for replies",
            "see fieldpost status, and answer with fieldpost reply",
        )
