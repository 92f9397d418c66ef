"""Filing checked orders with their receipt, without losing any that were good."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import PurePosixPath

from fieldpost.archive.fingerprints import file_digest
from fieldpost.archive.repository import Changes
from fieldpost.archive.turn_files import Receipt
from fieldpost.core.problems import Source, errors, listed, refusal
from fieldpost.core.remedies import Step
from fieldpost.umpire.campaign import deadlines
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.checking import Checked
from fieldpost.umpire.orders.inbox import file_stem, filed, receipts, receipts_file
from fieldpost.umpire.orders.understood import as_listed


@dataclass(frozen=True)
class Arrival:
    """How orders came in, and what the GM says of them."""

    received: datetime | None = None
    late: bool = False
    anyway: bool = False
    """File them despite their faults."""
    replace: bool = False
    """They are the sender's whole and latest orders, whatever is on file."""
    also: Changes = field(default_factory=dict)
    """More for the same commit."""


@dataclass(frozen=True)
class Filed:
    campaign: Campaign
    """As it stands afterwards."""
    received: datetime
    is_late: bool = False
    was_on_file: bool = False
    predates_turn: bool = False


def submit(campaign: Campaign, checked: Checked, arrival: Arrival, now: datetime) -> Filed:
    """File and commit checked orders."""
    sent, side, inbox = checked.sent, checked.side, checked.inbox
    if errors(sent.problems) and not arrival.anyway:
        raise refusal("nothing was filed", Step.RETURN_ORDERS())
    if arrival.received and arrival.received > now:
        raise refusal("that time of receipt is still to come", "give the time when they came")
    assert sent.message and sent.receipt
    text, suffix = sent.message.content, sent.message.suffix
    if checked.is_addition:
        text, suffix = _whole_orders(checked), ".txt"
    stated, late = _stated(checked, arrival, now)
    received = stated or now
    sent.receipt = sent.receipt.model_copy(
        update={"received": received, "late": late, "anyway": arrival.anyway}
    )
    changes, receipt = filing(campaign, side, sent.part, suffix, text, sent.receipt)
    whose = f"{side} ({sent.part})" if sent.part else side
    what = f"file the orders of {whose} for turn {campaign.turn}"
    if on_file := _already_filed(campaign, checked, receipt, stated):
        after = campaign.commit(arrival.also, what) if arrival.also else campaign
        return Filed(after, on_file.received, was_on_file=True)
    _keep_good_orders(checked, arrival)
    is_late = inbox.is_late(sent)
    opened = stated and campaign.last and not campaign.held and deadlines.opened(campaign)
    if inbox.deadline and not campaign.git.uncommitted(campaign.folder.path("campaign.yaml")):
        changes |= deadlines.edited_files(campaign, now)
    after = campaign.commit({**changes, **arrival.also}, what)
    return Filed(after, received, is_late, predates_turn=bool(opened and received < opened))


def filing(
    campaign: Campaign, side: str, part: str | None, suffix: str, text: str, receipt: Receipt
) -> tuple[dict[str, str | None], Receipt]:
    """The changes that file a text in place of its sender's earlier ones, and its receipt."""
    name = file_stem(side, part) + suffix
    his = (part or "").casefold()
    earlier = [path for path, sender in filed(campaign)[side] if (sender or "").casefold() == his]
    digest = file_digest(campaign.secret.dice, text.encode())
    receipt = receipt.model_copy(update={"digest": digest})
    gone = {PurePosixPath(path).name for path in earlier}
    kept = {file: each for file, each in receipts(campaign).items() if file not in gone}
    return {
        **dict.fromkeys(earlier),
        campaign.open_path(f"orders/{name}"): text,
        **receipts_file(campaign, {**kept, name: receipt}),
    }, receipt


def _stated(checked: Checked, arrival: Arrival, now: datetime) -> tuple[datetime | None, bool]:
    """The time of receipt, if anything but the clock gives one, and whether it is marked late."""
    inbox, sent, earlier = checked.inbox, checked.sent, checked.earlier
    assert sent.message
    corrected = inbox.before_rollback(sent.part)
    if not corrected and earlier and inbox.reads_otherwise(earlier):
        corrected = earlier.receipt or Receipt(digest="", received=inbox.received(earlier))
    if corrected and not arrival.received:
        return corrected.received, corrected.late or arrival.late
    stated = arrival.received or (sent.message.received and min(sent.message.received, now))
    if stated and earlier and checked.is_addition:
        stated = max(stated, inbox.received(earlier))
    return stated, arrival.late


def _keep_good_orders(checked: Checked, arrival: Arrival) -> None:
    inbox, sent, earlier = checked.inbox, checked.sent, checked.earlier
    if earlier is None or (earlier.receipt and earlier.receipt.computer):
        return
    source = Source(sent.file)
    is_new = list(map(str, earlier.reading.orders)) != list(map(str, sent.reading.orders))
    costly = inbox.lateness_costs_the_move and inbox.is_late(sent)
    if costly and (is_new or not arrival.late) and inbox.is_punctual_and_good(earlier):
        message = "nothing was filed: late orders would cost the move, so the punctual ones stand"
        raise refusal(message, Step.CAME_IN_TIME(), source)
    good = earlier.receipt or not errors(earlier.problems)
    if arrival.replace or checked.is_addition or not is_new or not good:
        return
    if inbox.received(sent) < inbox.received(earlier) and not inbox.campaign.held:
        message = "nothing was filed: these orders are older than those on file"
        raise refusal(message, Step.REPLACE_NEWER(), source)
    if (dropped := checked.dropped) and not sent.form:
        names = listed([*dropped[:8], *[f"{len(dropped) - 8} more"] * (len(dropped) > 8)])
        message = f"nothing was filed: this is no whole form, and would drop the orders for {names}"
        raise refusal(message, Step.ADD_OR_REPLACE(), source)


def _whole_orders(checked: Checked) -> str:
    """Earlier orders and an addition as one text, with the addition's own words below."""
    sent = checked.sent
    assert sent.message and sent.receipt and sent.receipt.understood
    orders = [str(order) for order in sent.reading.orders]
    understood = as_listed(sent.reading, sent.receipt.understood.command)
    sent.receipt = sent.receipt.model_copy(update={"understood": understood})
    heading = checked.inbox.heading._replace(part=sent.part)
    words = [f"#   {line.written.text}" for line in sent.message.lines]
    return "\n".join([f"# {heading}", *(orders or ["pass"]), "# Added to by:", *words, ""])


def _already_filed(
    campaign: Campaign, checked: Checked, receipt: Receipt, stated: datetime | None
) -> Receipt | None:
    """The same text with the same receipt is committed. Its time counts only if one is `stated`."""
    earlier = checked.earlier
    if not earlier or not earlier.receipt or campaign.git.uncommitted(earlier.file):
        return None
    theirs = earlier.receipt
    ours = receipt.model_copy(update={"received": stated or theirs.received})
    if not theirs.understood and not checked.inbox.reads_otherwise(earlier):
        ours = ours.model_copy(update={"understood": None})
    return theirs if ours == theirs else None
