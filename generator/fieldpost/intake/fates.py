"""What became of each line of a message, for a front end to show."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from fieldpost.core.orders import Order
from fieldpost.core.problems import Problem, Source, errors
from fieldpost.intake.lines import Line
from fieldpost.intake.order_block import OrderBlock


class Fate(Enum):
    OBEYED = "obeyed"
    FAULTY = "faulty"
    """An error names this line."""
    WITHHELD = "withheld"
    """A sound order in a message that is ambiguous."""
    PASSED_OVER = "passed over"
    HEADING = "heading"
    REMARK = "remark"
    STRUCK = "struck"
    QUOTED = "quoted"
    """Part of an earlier message or form."""
    LEFT_OUT = "left out"
    """Not picked, or in a part that holds no orders."""


@dataclass(frozen=True)
class ReadLine:
    source: Source
    typed: str
    fate: Fate
    orders: tuple[str, ...] = ()
    """The canonical orders that it gives."""
    problems: tuple[Problem, ...] = ()


_BY_KIND = {"form": Fate.HEADING, "remark": Fate.REMARK, "struck": Fate.STRUCK}


def fate_of(
    block: OrderBlock, is_read: bool, taken: Container[Line]
) -> Iterator[tuple[Line, Fate]]:
    fate = Fate.PASSED_OVER
    for row in block.rows:
        if row in taken:
            fate = Fate.OBEYED
        elif not is_read:
            fate = Fate.LEFT_OUT
        elif block.age_of(row) > block.age or block.expected.is_stale(row) or row in block.sound:
            fate = Fate.QUOTED
        elif row in block.headings:
            fate = Fate.HEADING
        elif row.kind != "wrapped":  # which shares the fate of the line above
            fate = _BY_KIND.get(row.kind, Fate.PASSED_OVER)
        yield row, fate


def with_results(
    lines: Iterable[ReadLine], orders: Sequence[Order], problems: Sequence[Problem]
) -> list[ReadLine]:
    """Give each line its orders, and the problems that the rules found too."""
    given: dict[Source, list[str]] = {}
    found: dict[Source, list[Problem]] = {}
    for order in orders:
        given.setdefault(order.source, []).append(str(order))
    for problem in problems:
        found.setdefault(problem.source, []).append(problem)
    return [
        replace(
            line,
            fate=Fate.FAULTY if errors(found.get(line.source, ())) else line.fate,
            orders=tuple(given.get(line.source, ())),
            problems=tuple(found.get(line.source, ())),
        )
        for line in lines
    ]
