"""The orders that a side played last turn, as they stand against what it knows now."""

from collections.abc import Iterator, Sequence

from fieldpost.core.choices import EarlierOrder
from fieldpost.core.order_reader import OrderReader
from fieldpost.core.problems import Source, errors
from fieldpost.core.view import Note
from fieldpost.core.words import Written
from fieldpost.umpire.campaign.stored import Campaign


def earlier_orders(campaign: Campaign, reader: OrderReader, side: str) -> tuple[EarlierOrder, ...]:
    played = campaign.record(campaign.last).inputs.get("sides", {}).get(side)
    return tuple(_judged(reader, played["orders"])) if played else ()


def _judged(reader: OrderReader, lines: Sequence[str]) -> Iterator[EarlierOrder]:
    written = [Written(line, Source("", number)) for number, line in enumerate(lines, 1)]
    reading = reader.read(written, reader.formations)
    faults = {each.source: each for each in errors(reader.check(reading, reader.formations))}
    formations = {order.source: order.formation for order in reading.orders}
    for line in written:
        if fault := faults.get(line.source):
            formation = formations.get(line.source) or next(iter(fault.formations), "")
            yield EarlierOrder(line.text, formation, Note(fault.message, fault.rule))
        else:
            yield EarlierOrder(line.text, formations.get(line.source, ""))
