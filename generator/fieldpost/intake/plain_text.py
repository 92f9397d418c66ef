"""Plain text as it comes out of e-mail, chat and word processors."""

import re
from dataclasses import replace

from fieldpost.core.problems import Problem, Source
from fieldpost.core.words import Written
from fieldpost.intake.chat import Stamp, without_stamp
from fieldpost.intake.lines import Headed, Line, heading_in, tidy
from fieldpost.intake.order_tables import Columns, pasted_columns
from fieldpost.intake.stationery import signs_off
from fieldpost.intake.struck import without_stroked, without_struck
from fieldpost.intake.undecorating import FENCE, FreeText, is_free_text, line_of

_QUOTE = re.compile(r"(?:\s*>)*")
_SUBJECT = re.compile(
    r"\*?subject:\*? ?(?:(?:re|aw|fwd?|wg|sv|tr|r|vs|odp) ?: ?)*(.+)", re.IGNORECASE
)
_WRAPPED_AT = range(60, 81)
"""The widths at which mail programs break a line."""


def text_lines(text: str, name: str, free_text: FreeText = None) -> list[Line]:
    """Every line that is not blank."""
    rows = text.split("\n")
    lines: list[Line] = []
    forms: dict[int, Headed] = {}
    tables: dict[int, Columns] = {}
    signed: set[int] = set()
    stamp: Stamp | None = None
    for number, (row, kept) in enumerate(zip(rows, _unstruck(rows, free_text), strict=True), 1):
        source, typed = Source(name, number), tidy(row)
        if not typed.strip("> "):
            continue
        depth, cells = _unquoted(kept)
        words, stamped = without_stamp(tidy(cells), stamp)
        stamp = stamped or stamp
        if FENCE.fullmatch(words):
            continue
        if headed := heading_in(words, source):
            forms[depth], line = headed, Line(Written(words, source), typed, "form")
        elif columns := pasted_columns(cells):
            tables[depth], line = columns, Line(Written(words, source), typed, "remark")
        elif not words:
            line = Line(Written(typed, source), typed, "chat" if stamped else "struck")
        elif depth in tables and (in_table := tables[depth].pasted_line(cells, source, free_text)):
            line = in_table
        else:
            line = subject_line(words, source) or line_of(words, source, free_text)
        signed |= {depth} if words == "--" else set()
        place = forms.get(depth), depth, depth in signed, stamp
        lines.append(Line(line.written, typed, line.kind, *place, line.doubt, line.half_struck))
    return _rejoined(lines) if free_text else lines


def subject_line(words: str, source: Source) -> Line | None:
    found = _SUBJECT.match(words)
    return found and Line(Written(found[1], source), words, "subject")


def _unquoted(row: str) -> tuple[int, str]:
    marks = _QUOTE.match(row.replace("\u200b", " "))
    assert marks
    return marks[0].count(">"), row[marks.end() :]


def _unstruck(rows: list[str], free_text: FreeText) -> list[str]:
    """The tildes of a code fence strike nothing, and nor do those in a player's own words."""
    rows = [without_stroked(row) for row in rows]
    for at, row in enumerate(rows):
        words = tidy(_unquoted(row)[1]) if "~" in row else ""
        if FENCE.fullmatch(words) or is_free_text(words, free_text):
            rows[at] = row.replace("~", "\0")
    return without_struck("\n".join(rows)).replace("\0", "~").split("\n")


def _rejoined(lines: list[Line]) -> list[Line]:
    """Give free text the rest that a mail program has broken off, where that is sure."""
    start = None
    for at, line in enumerate(lines):
        above = lines[at - 1]
        goes_on = line.follows(above) and (line.depth, line.stamp) == (above.depth, above.stamp)
        if line.kind != "text" or start is None or not goes_on:
            start = at if line.kind == "free text" else None
            continue
        rest = _unquoted(line.typed)[1].strip()
        needed = len(above.typed) + 1 + len(rest.partition(" ")[0])
        broken = len(above.typed) < _WRAPPED_AT.stop and needed > _WRAPPED_AT.start
        finished = above.typed.endswith((".", "!", "?"))
        if not broken or (finished and signs_off(rest)):
            start = None
        elif finished or signs_off(rest):
            message = "this may be the end of the text above, broken off by a mail program"
            fix = "join the two lines, or put a blank line between them"
            lines[at], start = replace(line, doubt=Problem(line.source, message, fix)), None
        else:
            whole = lines[start].written
            lines[start] = replace(
                lines[start], written=replace(whole, text=f"{whole.text} {rest}")
            )
            lines[at] = replace(line, kind="wrapped")
    return lines
