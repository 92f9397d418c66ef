"""Why a block of orders may not be what its sender meant.

Every line between the first order and the last must be accounted for, and the prose around them
must leave them alone.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from fieldpost.core.problems import Problem, errors, quoted
from fieldpost.core.remedies import Step
from fieldpost.core.words import fold
from fieldpost.intake import qualifiers
from fieldpost.intake.lines import Line
from fieldpost.intake.order_block import Expected, OrderBlock
from fieldpost.intake.other_turns import heads_another_turn
from fieldpost.intake.picking import ranges_of
from fieldpost.intake.qualifiers import Doubt, Place

_LONG_ROW = 50
"""A mail program may have broken a row of this length."""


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


def doubts_of_prose(cover: OrderBlock, block: OrderBlock) -> Iterator[Problem]:
    """What the words of `cover` say against `block`, which is itself or one of its attachments."""
    orders = cover.orders if cover is block else []
    above = [row for row in cover.prose if not orders or row.source < orders[0].source]
    below = [row for row in cover.prose if orders and row.source > orders[-1].source]
    untouched = block.age and all(map(block.expected.is_untouched, block.orders))
    for rows in [*_paragraphs(above), *_paragraphs(below)]:
        said = " ".join(row.written.text for row in rows)
        runs_on = bool(orders) and rows[0].follows(orders[-1]) and rows[0].kind == "text"
        place = Place(rows[0] in above, rows[-1:] == above[-1:], runs_on)
        doubt = _another_turn(said, block.expected) or qualifiers.doubt_in(said, place)
        if untouched and not cover.age_of(rows[0]) and qualifiers.puts_off(said):
            doubt = doubt or qualifiers.UNDECIDED
        if runs_on and orders[-1].kind == "free text" and not qualifiers.signs_off(said):
            doubt = doubt or qualifiers.CONTINUATION
        if doubt:
            yield doubt.problem(rows[0].source, said)
    for row in cover.rows:
        if row.kind == "subject" and not cover.age_of(row):
            yield from _subject(row, cover, block)
        elif _is_a_title(row) and (doubt := _another_turn(row.typed, block.expected)):
            yield doubt.problem(row.source, row.typed)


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
            if enclosed or len(above.typed) >= _LONG_ROW:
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


def _paragraphs(rows: Sequence[Line]) -> list[list[Line]]:
    """A long line that stops in the middle of a sentence goes on in the next."""
    paragraphs: list[list[Line]] = []
    for above, row in zip([None, *rows], rows, strict=False):
        broken = above and len(above.typed) >= _LONG_ROW and above.typed[-1] not in ".!?:"
        if above and broken and row.follows(above):
            paragraphs[-1].append(row)
        else:
            paragraphs.append([row])
    return paragraphs


def _is_a_title(row: Line) -> bool:
    """Such as `# Day 3`, outside any form. It has the mark of a remark, and heads all the same."""
    loose = row.kind == "remark" and not (row.under or row.depth) and row.typed.startswith("#")
    return loose and len(fold(row.typed)) <= 5 and any(map(str.isdecimal, fold(row.typed)))


def _another_turn(said: str, expected: Expected) -> Doubt | None:
    if not heads_another_turn(said, expected.heading.turn, expected.title):
        return None
    now = expected.title or f"turn {expected.heading.turn}"
    fix = "send only this turn's orders, and correct or delete this line"
    return Doubt(f"heads orders for another turn than the open one ({now})", fix)


def _subject(row: Line, cover: OrderBlock, block: OrderBlock) -> Iterator[Problem]:
    reading, said = cover.readings[row], row.written.text
    given = [block.readings[line] for line in block.orders]
    orders = {str(order) for each in given for order in each.orders}
    if (
        not orders.issuperset(map(str, reading.orders))
        or (reading.passed and orders)
        or (":" in said and any(fault.formations for fault in errors(reading.problems)))
    ):
        fix = "move it into the message if it is meant, or else change the subject"
        yield Problem(row.source, f"the subject holds an order: {quoted(said)}", fix)
    elif len(fold(row.typed)) == len(fold(said)) + 1:  # after `Re:`, the words are someone else's
        doubt = _another_turn(said, block.expected) or qualifiers.doubt_in(said, Place(before=True))
        if doubt:
            yield Problem(row.source, f"the subject {quoted(said)} {doubt.what}", "change it")
