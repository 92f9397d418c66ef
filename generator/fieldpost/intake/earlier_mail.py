"""Lines that have the shape of a mail's headers, in whatever language.

No order is ever obeyed or dropped because of them. They tell where the sender's own words may end.
"""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import takewhile

from fieldpost.intake.lines import Line

_LABELLED = re.compile(r"\W{0,2}[^\W\d][\w-]{0,20}(?: [^\W\d]{1,10})? ?[:\uff1a]")
_FROM = re.compile(
    r"[^<]{3,80}[<\[](?!mailto:[^>]*>)[^\s@]+@[^\s@]+[>\]]|\W{0,2}from:.{0,80}@", re.I
)
_SENT = re.compile(r"\W{0,2}sent:", re.IGNORECASE)
_BANNER = re.compile(r"[-_=]{2,} ?[^\W\d][^-_=]{3,60}[-_=]{2,}|begin forwarded message:", re.I)
_TIME = re.compile(r"\b\d\d?[:h.]\d\d\b")
_DATE = re.compile(r"\b(?:19|20)\d\d\b|\b\d\d?[./-]\d\d?[./-]\d\d\b")
_WROTE = re.compile(r"on .{0,200}\d.{0,200} wrote:", re.IGNORECASE)


def headers(lines: Sequence[Line], orders: Container[Line]) -> Iterator[Sequence[Line]]:
    """Each block of labelled lines, banner, or line that says who wrote what follows."""
    at = 0
    while at < len(lines):
        run = list(takewhile(lambda line: line not in orders, lines[at : at + 12]))
        length = _header_length(run) if run else 0
        if length:
            yield run[:length]
        at += length or 1


def is_labelled(header: Sequence[Line]) -> bool:
    """Whether it is `From:` and the like, which a message that is pasted whole begins with."""
    return bool(_LABELLED.match(header[-1].typed) or _BANNER.match(header[0].typed))


def _header_length(run: list[Line]) -> int:
    rows = [line.typed for line in run]
    if _BANNER.match(rows[0]) and (
        re.search("message|mail", rows[0], re.I) or (rows[1:] and _LABELLED.match(rows[1]))
    ):
        return 1 + len(list(takewhile(_LABELLED.match, rows[1:])))
    block = 0
    while block < len(run) and _LABELLED.match(rows[block]):
        if block and not run[block].follows(run[block - 1]):
            break
        block += 1
    dated = any(_TIME.search(row) and _DATE.search(row) for row in rows[:block])
    if block > 1 and (_FROM.match(rows[0]) or _SENT.match(rows[1]) or (dated and block > 2)):
        return block
    for length in (1, 2):
        said = " ".join(rows[:length])
        unbroken = length == 1 or (run[1:] and run[1].follows(run[0]) and _DATE.search(rows[0]))
        if unbroken and said.endswith((":", "\uff1a")) and _attributes(said):
            return length
    return 0


def _attributes(said: str) -> bool:
    return bool("@" in said or _WROTE.match(said) or (_TIME.search(said) and _DATE.search(said)))
