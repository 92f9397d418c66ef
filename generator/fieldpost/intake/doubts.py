"""Why a block of orders may not be what its sender meant.

Every line between the first order and the last must be accounted for.
"""

from collections.abc import Iterator
from itertools import pairwise

from fieldpost.core.problems import Problem, quoted
from fieldpost.core.remedies import Step
from fieldpost.intake.lines import LONG_ROW, Line
from fieldpost.intake.order_block import OrderBlock
from fieldpost.intake.picking import ranges_of


def doubts_of_layout(block: OrderBlock) -> Iterator[Problem]:
    """What quoting, breaks and marks leave uncertain."""
    for row in block.rows:
        if row.doubt and block.age_of(row) <= block.age and not block.expected.is_stale(row):
            yield row.doubt
        elif row.half_struck and (
            row in block.orders or (row in block.prose and "~~" in row.typed)
        ):
            fix = "delete the line if it is struck out, or else the marks"
            yield Problem(row.source, "this line may be struck out", fix)
    if not block.orders:
        return
    if block.age and not block.expected.is_todays(block.orders[0].under):
        yield _only_quoted(block)
        return
    yield from _first_break(block)
    yield from _broken_off(block)
    yield from _orders_elsewhere(block)


def _only_quoted(block: OrderBlock) -> Problem:
    where = "stand below the header of what may be an earlier message"
    if block.text.role == "attached message":
        where = "stand in an attached message"
    elif block.orders[0].depth:
        where = "are quoted from an earlier message"
    message = f"the only orders {where}, and not under this turn's form"
    return Problem(block.orders[0].source, message, Step.PICK_LINES(ranges_of(block.orders)))


def _first_break(block: OrderBlock) -> Iterator[Problem]:
    place = {row: at for at, row in enumerate(block.rows)}
    faulty = set(block.lines)
    for count, (one, other) in enumerate(pairwise(block.orders), 1):
        between = block.rows[place[one] + 1 : place[other]]
        row = next((r for r in between if r not in faulty and _is_a_break(r, block)), other)
        if row is not other:
            said = f"{quoted(row.typed)} stands between two orders"
        elif other.stamp != one.stamp and not (other.stamp and other.stamp.continues(one.stamp)):
            said = "this order was written by someone else than the one above, or at another time"
        elif _are_copies(one, other):
            said = "this order stands in a second copy of the form"
        else:
            continue
        fix = Step.JOIN_ORDERS(ranges_of(block.orders[:count]))
        yield Problem(row.source, f"{said}, so they may not all be meant", fix)
        return


def _is_a_break(row: Line, block: OrderBlock) -> bool:
    words = row.kind in ("text", "subject", "free text")
    return words and row not in block.headings and not block.expected.is_untouched(row)


def _are_copies(one: Line, other: Line) -> bool:
    if not (one.under and other.under) or one.under == other.under:
        return False
    return one.under.heading.part == other.under.heading.part


def _broken_off(block: OrderBlock) -> Iterator[Problem]:
    """A mail program that breaks a long line may leave its end looking like an order."""
    for row in block.orders:
        if row.kind == "wrapped":
            fix = "join the two lines, or put a blank line between them"
            yield Problem(row.source, "this order may be the end of the text above", fix)
    first = block.orders[0]
    at = block.rows.index(first)
    for above in block.rows[at - 1 : at]:
        if first.follows(above) and above.depth > first.depth and _is_a_break(above, block):
            enclosed = any(r.follows(first) and r.depth for r in block.rows[at + 1 : at + 2])
            if enclosed or len(above.typed) >= LONG_ROW:
                message = "this order may be the end of the quoted line above"
                yield Problem(first.source, message, "put a blank line above it if it is meant")


def _orders_elsewhere(block: OrderBlock) -> Iterator[Problem]:
    """Quoting marks or an old form account for other orders. The shape of a header does not."""
    expected, first = block.expected, block.orders[0]
    for row in block.left_out:
        if expected.is_stale(row) or expected.is_untouched(row):
            continue
        if row.depth <= first.depth:
            header = min(block.below, key=lambda each: each.source, default=row)
            message = (
                f"{quoted(header.typed)} may begin an earlier message, and orders stand both above "
                f"it and below (line {row.source.line})"
            )
            yield Problem(header.source, message, Step.JOIN_ORDERS(ranges_of(block.orders)))
            return
        if expected.is_todays(row.under) and not first.under:
            message = "this order stands in today's quoted form, and others stand outside it"
            yield Problem(row.source, message, "remove its > if it is meant, or else delete it")
