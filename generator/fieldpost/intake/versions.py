"""A mail's plain and HTML versions must agree, since nobody can tell which one its sender saw."""

from collections.abc import Iterator, Mapping

from fieldpost.core.order_reader import Reading
from fieldpost.core.problems import Problem, Source, quoted
from fieldpost.core.remedies import Step
from fieldpost.core.words import fold
from fieldpost.intake.covering_note import doubts_of_prose
from fieldpost.intake.lines import Line
from fieldpost.intake.order_block import OrderBlock
from fieldpost.intake.picking import ranges_of


def doubts_of_versions(body: OrderBlock, readings: Mapping[Line, Reading]) -> Iterator[Problem]:
    text = body.text
    if not text.versions:
        return
    ours = [body, *(OrderBlock(each, readings, body.expected) for each in [text.unstruck] if each)]
    said = " ".join(word for row in ours[-1].rows for word in fold(row.written.text))
    for version in text.versions:
        other = OrderBlock(version, readings, body.expected)
        if _given(other) not in map(_given, ours):
            odd = min(_given(other) ^ _given(body))
        else:
            doubted = (
                {each.source for each in doubts_of_prose(other, other)} if other.orders else ()
            )
            new = (row for row in other.prose if " ".join(fold(row.written.text)) not in said)
            odd = next((row.typed for row in new if row.source in doubted), "")
        if odd:
            message = f"the mail's plain and HTML versions differ: only one says {quoted(odd)}"
            if body.orders:
                yield Problem(
                    body.orders[0].source, message, Step.PICK_LINES(ranges_of(body.orders))
                )
            else:
                yield Problem(Source(text.file), message, "copy the orders into a plain file")
            return


def _given(block: OrderBlock) -> set[str]:
    """Its orders, and the words of any that cannot be read."""
    given: set[str] = set()
    for row in block.lines:
        reading = block.readings[row]
        given.update([*map(str, reading.orders)] or [" ".join(fold(row.written.text))])
    return given
