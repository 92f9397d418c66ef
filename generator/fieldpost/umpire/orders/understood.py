"""Accepted orders as their receipt keeps them, so that no later reader or rename changes them."""

from collections.abc import Collection

from fieldpost.archive.turn_files import Understood
from fieldpost.core.order_reader import OrderReader, Reading
from fieldpost.core.problems import Problem, Source, errors
from fieldpost.core.words import Written


def as_understood(reading: Reading, command: frozenset[str] | None) -> Understood:
    return Understood(
        orders=tuple((order.source.line, str(order)) for order in reading.orders),
        faults=tuple(
            (fault.source.line, fault.text, fault.formations) for fault in errors(reading.problems)
        ),
        command=None if command is None else tuple(sorted(command)),
    )


def as_listed(reading: Reading, command: Collection[str] | None) -> Understood:
    """Written out afresh under a heading, one order to a line.

    A fault strikes whatever is on its line, so it moves with its order, or else is on no line.
    """
    listed = list(enumerate(reading.orders, 2))

    def lines_of(fault: Problem) -> list[int]:
        same = [line for line, order in listed if order.source == fault.source]
        return same if same and fault.source.line else [0]

    return Understood(
        orders=tuple((line, str(order)) for line, order in listed),
        faults=tuple(
            (line, fault.text, fault.formations)
            for fault in errors(reading.problems)
            for line in lines_of(fault)
        ),
        command=None if command is None else tuple(sorted(command)),
    )


def read_again(understood: Understood, reader: OrderReader, file: str) -> Reading:
    lines = (Written(text, Source(file, line)) for line, text in understood.orders)
    reading = reader.read(lines, reader.formations)
    reading.passed = not understood.orders
    reading.problems += (
        Problem(Source(file, line), message, formations=formations)
        for line, message, formations in understood.faults
    )
    return reading
