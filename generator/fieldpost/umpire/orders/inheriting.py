"""Filing a former commander's orders under those who follow him, so that the turn is the same."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from pathlib import PurePosixPath

from fieldpost.archive.turn_files import Receipt
from fieldpost.core.order_reader import Reading
from fieldpost.umpire.orders.filing import filing
from fieldpost.umpire.orders.inbox import OrderInbox, file_stem, filed, receipts, receipts_file
from fieldpost.umpire.orders.merging import allotments_in, newcomers, was_not_accepted, without
from fieldpost.umpire.orders.reading import OrderFile
from fieldpost.umpire.orders.understood import as_listed

Answering = Mapping[str, OrderFile]
"""The file whose orders stand for each formation that has one."""
HeirOf = Callable[[str], str | None]
"""Who takes a formation's orders, with None for the side's own file."""


def inherited(
    inbox: OrderInbox, left: list[OrderFile], answering: Answering, heir_of: HeirOf
) -> tuple[dict[str, str | None], dict[str, datetime]]:
    """The files that were `left` go, and each heir has one file of all that stands of his.

    With the changes comes the time at which each new file counts as received.
    """
    campaign, side, gone = inbox.campaign, inbox.side, {str(sent.part).casefold() for sent in left}
    changes: dict[str, str | None] = {
        path: None for path, part in filed(campaign)[side] if part and part.casefold() in gone
    }
    kept, times = receipts(campaign), {}
    for heir, shares in _shares(inbox, left, answering, heir_of).items():
        stem, (text, receipt) = file_stem(side, heir), _as_one(inbox, shares, heir)
        files, kept[f"{stem}.txt"] = filing(campaign, side, heir, ".txt", text, receipt)
        changes |= files
        times[stem.casefold()] = receipt.received
    deleted = {PurePosixPath(path).name for path, text in changes.items() if text is None}
    changes |= receipts_file(campaign, {name: kept[name] for name in kept.keys() - deleted})
    return changes, times


def _shares(
    inbox: OrderInbox, left: list[OrderFile], answering: Answering, heir_of: HeirOf
) -> dict[str | None, list[OrderFile]]:
    """What concerns no formation goes to a file's first heir."""
    present = inbox.filed()
    allotted = allotments_in(inbox, present)

    def his(sent: OrderFile) -> list[str]:
        return sorted(name for name, file in answering.items() if file.part == sent.part)

    def share(sent: OrderFile, formations: list[str], with_the_rest: bool) -> OrderFile:
        others = set(answering) if with_the_rest else {"", *inbox.everyone}
        others.difference_update(formations)
        orders = [
            order
            for order in sent.reading.orders
            if order is allotted.get(order.subject)
            or (order.subject not in allotted and order.formation not in others)
        ]
        problems = [each for each in sent.reading.problems if each.formations or with_the_rest]
        reading = Reading(orders, list(without(others, problems)))
        return replace(sent, scope=frozenset(formations), reading=reading)

    shares: dict[str | None, list[OrderFile]] = {}
    for sent in left:
        for number, heir in enumerate(dict.fromkeys(map(heir_of, his(sent) or [""]))):
            formations = [name for name in his(sent) if heir_of(name) == heir]
            shares.setdefault(heir, []).append(share(sent, formations, number == 0))
    for sent in present:
        if sent.part in shares:
            shares[sent.part].append(share(sent, his(sent), True))
    return shares


def _as_one(inbox: OrderInbox, files: list[OrderFile], heir: str | None) -> tuple[str, Receipt]:
    """A late file must not spoil a punctual one, nor the computer's make it late."""
    files = that_count(inbox, files)
    written = [sent for sent in files if not (sent.receipt and sent.receipt.computer)]
    command = frozenset[str]().union(*(sent.scope for sent in files))
    understood = as_listed(_joined(inbox, files, command), command)
    lines = [line for _, line in understood.orders] or ["pass"]
    return "\n".join([f"# {inbox.heading._replace(part=heir)}", *lines, ""]), Receipt(
        digest="",
        received=max(map(inbox.received, written or files)),
        late=any(map(inbox.is_late, files)),
        anyway=any(sent.receipt and sent.receipt.anyway for sent in files),
        computer=not written,
        understood=understood,
    )


def that_count(inbox: OrderInbox, files: list[OrderFile]) -> list[OrderFile]:
    """Where lateness costs the move, those that were punctual, if any were."""
    costly = inbox.lateness_costs_the_move
    return [sent for sent in files if not (costly and inbox.is_late(sent))] or files


def _joined(inbox: OrderInbox, files: list[OrderFile], command: frozenset[str]) -> Reading:
    """Orders that had to yield to accepted ones would, in the same file, spoil those too."""
    reader, answering = inbox.reader, {name: sent for sent in files for name in sent.scope}
    whole = reader.gather([sent.reading for sent in sorted(files, key=was_not_accepted)])
    clashes = {
        clash: yielding
        for clash in reader.check(whole, command)
        if (yielding := newcomers(clash, answering))
    }
    return Reading(
        [
            order
            for order in whole.orders
            if all(order.formation not in n for n in clashes.values())
        ],
        [each for each in whole.problems if each not in clashes]
        + [replace(clash, formations=yielding) for clash, yielding in clashes.items()],
    )
