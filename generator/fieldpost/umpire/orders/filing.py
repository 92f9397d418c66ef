"""Filing checked orders, with their receipt."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import PurePosixPath

from fieldpost.archive.fingerprints import file_digest
from fieldpost.archive.turn_files import Receipt, Receipts, turn_file_text
from fieldpost.core.problems import errors, refusal
from fieldpost.core.remedies import Step
from fieldpost.umpire.campaign import deadlines
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.checking import Checked
from fieldpost.umpire.orders.inbox import filed, first_received, receipts


@dataclass(frozen=True)
class Arrival:
    """How orders came in, and what the GM says of them."""

    received: datetime | None = None
    late: bool = False
    anyway: bool = False
    """File them despite their faults."""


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
    sent, side = checked.sent, checked.side
    if errors(sent.problems) and not arrival.anyway:
        raise refusal("nothing was filed", Step.RETURN_ORDERS())
    assert sent.message
    stated = arrival.received or first_received(campaign, side, sent.part) or sent.message.received
    received, text = stated or now, sent.message.content
    receipt = Receipt(digest="", received=received, late=arrival.late, anyway=arrival.anyway)
    changes, receipt = filing(campaign, side, sent.part, sent.message.suffix, text, receipt)
    path = next(path for path, content in changes.items() if content == text)
    if _already_filed(campaign, path, receipt, stated):
        return Filed(campaign, received, was_on_file=True)
    late = is_late(receipt, received, deadlines.deadline(campaign))
    opened = campaign.last and not campaign.held and deadlines.opened(campaign)
    campaign.git.refuse_when_behind()
    whose = f"{side} ({sent.part})" if sent.part else side
    after = campaign.commit(changes, f"file the orders of {whose} for turn {campaign.turn}")
    return Filed(after, received, late, predates_turn=bool(opened and received < opened))


def _already_filed(
    campaign: Campaign, path: str, receipt: Receipt, stated: datetime | None
) -> bool:
    """The same text with the same receipt is committed. Its time counts only if one is `stated`."""
    earlier = receipts(campaign).get(PurePosixPath(path).name)
    if not earlier or not campaign.folder.has(path) or campaign.git.uncommitted(path):
        return False
    same = earlier == receipt.model_copy(update={"received": stated or earlier.received})
    return same and file_digest(campaign.secret.dice, campaign.folder.read(path)) == receipt.digest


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
