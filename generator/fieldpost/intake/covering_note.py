"""The sender's words before and after his orders. Each line of them must be accounted for."""

import re
from collections.abc import Iterator, Sequence

from fieldpost.core.problems import Problem, errors, quoted
from fieldpost.core.words import fold
from fieldpost.intake import qualifiers, stationery
from fieldpost.intake.lines import LONG_ROW, Line
from fieldpost.intake.order_block import Expected, OrderBlock
from fieldpost.intake.other_turns import heads_another_turn
from fieldpost.intake.qualifiers import Doubt, Place

_POSTSCRIPT = re.compile(r"\W*(?:p\.? ?)+s\b[.:,]? ?", re.IGNORECASE)


def doubts_of_prose(cover: OrderBlock, block: OrderBlock) -> Iterator[Problem]:
    """What the words of `cover` say against `block`, which is itself or one of its attachments."""
    orders = cover.orders if cover is block else []
    above = [row for row in cover.prose if not orders or row.source < orders[0].source]
    below = [row for row in cover.prose if orders and row.source > orders[-1].source]
    for rows in (above, below):
        yield from _unaccounted(rows, orders, cover, block)
    for row in cover.rows:
        if row.kind == "subject" and not cover.age_of(row):
            yield from _subject(row, cover, block)
        elif _is_a_title(row) and (doubt := _another_turn(row.typed, block.expected)):
            yield doubt.problem(row.source, row.typed)


def _unaccounted(
    prose: list[Line], orders: list[Line], cover: OrderBlock, block: OrderBlock
) -> Iterator[Problem]:
    """`prose` stands all above `orders`, or all below."""
    expected, paragraphs = block.expected, _paragraphs(cover.rows)
    # A form that is quoted as it was sent out may only be a leftover, whatever is said over it.
    untouched = bool(block.age) and all(map(expected.is_untouched, block.orders))
    close = {row for rows in paragraphs if not set(rows).isdisjoint(orders) for row in rows}
    printed = stationery.added_by_programs(paragraphs)
    signed = postscript = False
    opens = not (orders and prose and prose[0].source > orders[0].source)
    pieces = _unbroken([row for row in prose if row not in printed])
    for rows, following in zip(pieces, [*pieces[1:], []], strict=False):
        row, said = rows[0], " ".join(each.written.text for each in rows)
        heads = bool(orders) and row.source < orders[0].source and cover.age_of(row) == block.age
        runs_on = bool(orders) and row.follows(orders[-1])
        if mark := _POSTSCRIPT.match(row.typed):
            signed, postscript = False, True
        words = row.typed[mark.end() :] + said[len(row.written.text) :] if mark else said
        place = Place(
            opens=opens,
            close=postscript or row in close,
            leads_in=heads and said.endswith(":" if following else (":", ",", "...", "\u2026")),
            formula_only=untouched or (runs_on and not said[0].isupper()),
        )
        doubt = _another_turn(said, expected)
        if row.kind == "text" and not doubt:
            doubt = qualifiers.doubt_in(words, place, expected)
            under = following[0].written.text if following else ""
            if not heads and stationery.signs(
                said, under, signed, row.signature and not postscript
            ):
                doubt, signed = None, True
            signed |= not doubt and stationery.signs_off(said)
        if runs_on and row.kind == "text" and doubt in (None, qualifiers.UNKNOWN):
            free_text = orders[-1].kind == "free text"
            if not stationery.signs_off(said) if free_text else stationery.goes_on(said):
                doubt = qualifiers.CONTINUATION
        if doubt:
            yield doubt.problem(row.source, said)
        opens &= bool(stationery.HEADER.match(said))


def _paragraphs(rows: Sequence[Line]) -> list[list[Line]]:
    paragraphs: list[list[Line]] = []
    for above, row in zip([None, *rows], rows, strict=False):
        if not (above and row.follows(above) and row.depth == above.depth):
            paragraphs.append([])
        paragraphs[-1].append(row)
    return paragraphs


def _unbroken(rows: Sequence[Line]) -> list[list[Line]]:
    """A long line that stops in the middle of a sentence goes on in the next."""
    paragraphs: list[list[Line]] = []
    for above, row in zip([None, *rows], rows, strict=False):
        broken = above and len(above.typed) >= LONG_ROW and above.typed[-1] not in ".!?:"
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
        doubt = _another_turn(said, block.expected) or _doubt_in_subject(said, block.expected)
        if doubt:
            yield Problem(row.source, f"the subject {quoted(said)} {doubt.what}", "change it")


def _doubt_in_subject(said: str, expected: Expected) -> Doubt | None:
    """A few words are only a label, unless they hedge."""
    if len(said.split()) <= 6:
        return qualifiers.hedge_in(said)
    return qualifiers.doubt_in(said, Place(), expected)
