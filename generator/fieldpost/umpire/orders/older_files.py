"""Files from before receipts kept how their orders were understood.

What such a file was taken to mean is not stored. It still reads the same if its orders stand on
plain lines, and otherwise nobody can be sure.
"""

import re
from collections.abc import Iterator

from fieldpost.core.problems import Problem, Source
from fieldpost.intake.fates import Fate
from fieldpost.intake.lines import Line, tidy
from fieldpost.intake.order_tables import pasted_columns
from fieldpost.intake.struck import without_struck
from fieldpost.umpire.orders.reading import OrderFile

_READ_ALIKE = re.compile(r"^~~~+\w* *$|~~[^~\n]+~~", re.MULTILINE)
"""A code fence, or two tildes at each end of some words on one line."""
_NUMBER_SIGN = re.compile(r"[^#]*\w[^#]*[\s,;]#(?:\d{1,3}\b| \d{1,3}\W*$)")


def changed_readings(sent: OrderFile, mended: bool) -> list[Problem]:
    """With `mended`, it was filed in spite of faults, and now has none."""
    found = dict(_unsure(sent))
    if mended and not found:
        found = {Source(sent.file): "the faults that it was filed with, which are now gone"}
    return [
        Problem(
            source,
            f"an earlier release may have read this file otherwise, because of {why}",
            "check what it gives now, and submit it again",
            formations=tuple(sorted(sent.scope)),
        )
        for source, why in found.items()
    ]


def _unsure(sent: OrderFile) -> Iterator[tuple[Source, str]]:
    if not (text := sent.message):
        return
    fates = {line.source: line.fate for line in sent.account}
    obeyed = [row for row in text.rows if fates.get(row.source) is Fate.OBEYED]
    written = _READ_ALIKE.sub("", text.content)
    lines = zip(written.split("\n"), without_struck(written).split("\n"), strict=True)
    for number, (line, kept) in enumerate(lines, 1):
        if tidy(line).partition("#")[0] != tidy(kept).partition("#")[0]:
            yield Source(text.file, number), "text that is struck out"
        elif _NUMBER_SIGN.match(line) and fates.get(Source(text.file, number)) is Fate.OBEYED:
            yield Source(text.file, number), "a # before a number, which was a remark"
    for row in obeyed:
        if row.stamp:
            yield row.source, "a chat's name and time"
    for row in text.rows:
        if text.suffix == ".txt" and pasted_columns(row.typed.lstrip("> ")):
            yield row.source, "a table among other text"
        elif fates.get(row.source) is Fate.QUOTED and _was_not_plainly_older(row, obeyed):
            yield row.source, "text that is now taken for an earlier message"
            break
    if any(problem.source.file != sent.file for problem in sent.reading.problems):
        yield Source(sent.file), "its attachments or sheets"


def _was_not_plainly_older(row: Line, obeyed: list[Line]) -> bool:
    """Orders below `--` did not outrank quoted ones, and a form's second copy was read too."""
    return any(
        each.signature
        or (row.depth == each.depth and _heading(row) and _heading(row) == _heading(each))
        for each in obeyed
    )


def _heading(row: Line) -> object:
    return row.under and row.under.heading
