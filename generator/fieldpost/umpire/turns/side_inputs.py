"""A side's orders as the record keeps them, and what its report says of who wrote them."""

from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime
from pathlib import PurePosixPath

from fieldpost.archive.turn_inputs import SideInputs, TurnInputs
from fieldpost.core.settings import Settings
from fieldpost.core.view import UMPIRE, Note
from fieldpost.umpire.orders.merging import SideOrders, side_orders
from fieldpost.umpire.orders.reading import OrderFile

_COMPUTER = "computer"


def side_inputs(sent: SideOrders) -> tuple[SideInputs, datetime | None]:
    """With the time at which the last of the orders that count came in."""
    inbox, counted = sent.inbox, sent
    punctual = [file for file in sent.files if not inbox.is_late(file)]
    if inbox.lateness_costs_the_move and 0 < len(punctual) < len(sent.files):
        # One late commander costs his own units their move, and not the whole side's.
        counted = side_orders(inbox, punctual)
    orders, defaulted = counted.settle(too_late=frozenset(sent.answering))
    inputs = SideInputs(
        received={_name(file): inbox.received(file).isoformat() for file in sent.files},
        late=not punctual or len(punctual) < len(counted.files),
        defaulted=[asdict(each) for each in defaulted],
        orders=[str(order) for order in orders],
    )
    if silent := dict(_silent(sent)):
        inputs["silent"] = silent
    return inputs, max(map(inbox.received, counted.files), default=None)


def silent_commanders(settings: Settings, inputs: TurnInputs, audience: str) -> Iterator[Note]:
    """For a side's report, or the umpire's: who sent nothing, and whose orders ran for him."""
    for side, sent in inputs.get("sides", {}).items():
        if audience not in (side, UMPIRE):
            continue
        names = {part: each.name for part, each in settings.sides[side].commanders.items()}
        for part, file in sent.get("silent", {}).items():
            writer = (file or "").partition(".")[0].partition("-")[2]
            whose = f"{names.get(writer) or writer}'s" if writer else "the side's own"
            whose = {None: "default", _COMPUTER: "the computer's"}.get(file, whose)
            yield Note(f"{names.get(part) or part} sent nothing, so {whose} orders ran for him.")


def _silent(sent: SideOrders) -> Iterator[tuple[str, str | None]]:
    written = {file.part for file in sent.files if not _by_computer(file)}
    for part, command in sent.inbox.commands.items():
        if command and part not in written:
            files = (sent.answering[name] for name in sorted(command) if name in sent.answering)
            file = next(files, None)
            yield part, None if file is None else _COMPUTER if _by_computer(file) else _name(file)


def _by_computer(file: OrderFile) -> bool:
    return bool(file.receipt and file.receipt.computer)


def _name(file: OrderFile) -> str:
    return PurePosixPath(file.file).name
