"""From a message to its meant lines, for orders and for a side's answers alike."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from fieldpost.core.order_reader import Reading
from fieldpost.core.problems import Problem, refusal
from fieldpost.intake.fates import Fate, ReadLine
from fieldpost.intake.lines import Line
from fieldpost.intake.meant_lines import MeantLines, meant_lines
from fieldpost.intake.messages import MessageText
from fieldpost.intake.order_block import Expected
from fieldpost.intake.picking import Picked, only_picked

MOST_UNREAD = 300


def read_lines(
    texts: list[MessageText],
    read_line: Callable[[Line], Reading],
    expected: Expected,
    picked: Picked | None,
) -> MeantLines:
    """Each line is read once. With `picked`, it is as if the message held no others."""
    chosen = texts
    if picked is not None:
        cut = (only_picked(text, picked, expected.is_todays) for text in texts)
        if not (chosen := [text for text in cut if text.rows]):
            raise refusal("the lines that were picked hold no text", "check their numbers")
    versions = [each for text in chosen for each in (text, *text.versions, text.unstruck) if each]
    readings = dict(each for text in versions for each in _readings(text, read_line))
    meant = meant_lines(chosen, readings, expected)
    if picked is None:
        return meant
    fates = {line.source: line.fate for line in meant.account}
    rows = [row for text in texts for row in text.rows]
    account = [
        ReadLine(row.source, row.typed, fates.get(row.source, Fate.LEFT_OUT)) for row in rows
    ]
    warnings = [
        Problem(
            form.source,
            f"the lines that were picked stand under {form.heading}",
            severity="warning",
        )
        for form in dict.fromkeys(row.under for row in rows if row.source in fates)
        if form and not expected.is_todays(form)
    ]
    return replace(meant, account=account, problems=meant.problems + warnings)


def _readings(
    text: MessageText, read_line: Callable[[Line], Reading]
) -> Iterator[tuple[Line, Reading]]:
    """A long quoted thread, or a long attachment without orders, is just not read to its end."""
    own, quoted, holds_orders = 0, 0, False
    for line in text.lines:
        if line.depth and quoted > MOST_UNREAD and not line.under:
            continue
        if own > MOST_UNREAD and not holds_orders and text.role not in ("file", "body"):
            return
        if own > MOST_UNREAD or quoted > 2 * MOST_UNREAD:
            message = f"the file passes the limit of {MOST_UNREAD} lines that give no order"
            raise refusal(message, "cut it down to the orders", line.source)
        yield line, (reading := read_line(line))
        holds_orders |= bool(reading.orders)
        own += not (reading.orders or line.depth)
        quoted += not reading.orders and bool(line.depth)
