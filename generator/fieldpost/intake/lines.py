"""Plain text as it comes out of e-mail, chat and word processors."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from fieldpost.core.problems import Source
from fieldpost.core.words import Written

_HEADING = re.compile(
    r"fieldpost orders\W+campaign\s+(?P<campaign>[\w-]+)\W+turn\s+(?P<turn>\d{1,9})"
    r"\W+side\s+(?P<side>\w+)(?:\W+part\s+(?P<part>\w[\w-]*))?"
    r"(?:\W+run\s+(?P<run>\d{1,9}))?",
    re.IGNORECASE,
)
_QUOTE = re.compile(r"(?:\s*>)*\s*")
_COMMENT = re.compile(r"(?:^(?!#\d{1,3}[.:)]? )|\s)#.*")
FENCE = re.compile(r"(?:```+|~~~+)\s*\w*")
_STRUCK = re.compile(r"~~[^~]+~~")
_BULLET = re.compile(r"(?:[-*+o\u2022\u2023\u2043\u25a0-\u25ff\u00b7\u00a7\uf0a7\uf0b7]\s+)*")
_NUMBER = re.compile(r"\(?(\d{1,3})[.)](?!\d)\s*|\(?[a-z]\)\s+|[a-z]\.\s+|#\d{1,3}[.:)]? ")
_EARLIER_MAIL = re.compile(
    r"-+ ?(?:original|forwarded) message ?-+|begin forwarded message:|on .{6,200} wrote:", re.I
)
_MAIL_HEADER = re.compile(r"\*?(from|sent|date|to|cc|subject):", re.IGNORECASE)
_ANY_HEADER = re.compile(r"\*?[^\W\d]{1,20} ?:")
_FOREIGN_HEADERS = re.compile(
    r"\*?(?:von|de|da|van|od|feladó|från|fra) ?:.*\n"
    r"\*?(?:gesendet|datum|envoyé|date|enviad|inviato|verzonden|wysłano|küldve|skickat|sendt)",
    re.IGNORECASE,
)
_MARKS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2192\u21d2\u2794\u279c\u27a1", "-")
    | dict.fromkeys("\u2018\u2019\u201a\u2032", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u2033", '"')
)


class Heading(NamedTuple):
    """The first line of a form, which says what it is for."""

    campaign: str
    turn: int
    side: str
    part: str | None = None
    run: int = 1
    """Which playing of the turn it is, since a rollback can open a turn again."""

    def __str__(self) -> str:
        whose = self.side + f", part {self.part}" * bool(self.part)
        run = f", run {self.run}" * (self.run > 1)
        return f"Fieldpost orders: campaign {self.campaign}, turn {self.turn}, side {whose}{run}"

    def same_form(self, other: "Heading", former_names: Collection[str] = ()) -> bool:
        """Whether this is for `other`'s side and turn, whoever writes it and in whichever run."""
        return not self.differences(other, former_names)

    def differences(self, other: "Heading", former_names: Collection[str] = ()) -> list[str]:
        renamed = self.campaign.casefold() in map(str.casefold, former_names)
        return [
            f"{field} {mine}, not {theirs}"
            for field, mine, theirs in zip(self._fields[:3], self, other, strict=False)
            if str(mine).casefold() != str(theirs).casefold()
            and not (renamed and field == "campaign")
        ]


class Headed(NamedTuple):
    heading: Heading
    source: Source


@dataclass(frozen=True, slots=True)
class Line:
    written: Written
    under: Headed | None = None
    """The form that it belongs to."""
    depth: int = 0
    """How many messages back it was written."""
    signature: bool = False


def heading_in(text: str, source: Source) -> Headed | None:
    found = _HEADING.search(tidy(text[:400]))
    if not found:
        return None
    heading = Heading(found["campaign"], int(found["turn"]), found["side"], found["part"])
    return Headed(heading._replace(run=int(found["run"] or 1)), source)


def tidy(text: str) -> str:
    """One kind of space, dash and quote, and nothing invisible."""
    if not text.isascii():
        text = "".join(c for c in text.translate(_MARKS) if unicodedata.category(c) != "Cf")
    return " ".join(text.split())


def undecorated(text: str, source: Source) -> Written:
    """A tidy line without its comment, its bullet or number, and what is struck through."""
    text = _STRUCK.sub("", _COMMENT.sub("", text)).strip()
    text = text[_end(_BULLET, text) :]
    number = _NUMBER.match(text)
    return Written(text[_end(_NUMBER, text) :], source, number[1] or "" if number else "")


def text_lines(text: str, name: str) -> list[Line]:
    lines: list[Line] = []
    forms: dict[int, Headed] = {}
    signed: set[int] = set()
    earlier = 0
    """Messages that a mail program has put below without quoting marks."""
    opened, headers = False, None
    rows = text.split("\n")
    for number, row in enumerate(rows, 1):
        source, marks = Source(name, number), _end(_QUOTE, row := tidy(row))
        quotes, row = row.count(">", 0, marks), row[marks:]
        if not (headers and headers.match(row)):
            headers = _headers_begun(row, "".join(rows[number : number + 1]).lstrip("> "))
        if headers or _EARLIER_MAIL.fullmatch(row):
            opened = True
            continue
        if opened and row:
            opened, earlier = False, earlier + (not quotes)
        depth = earlier + quotes
        if headed := heading_in(row, source):
            forms[depth] = headed
        elif row == "--":
            signed.add(depth)
        elif not FENCE.fullmatch(row) and (written := undecorated(row, source)).text:
            lines.append(Line(written, forms.get(depth), depth, depth in signed))
    return lines


def _headers_begun(row: str, following: str) -> re.Pattern[str] | None:
    """What an earlier message's header lines look like, if they begin on this row."""
    if row.lower().lstrip("*").startswith("from:") and _MAIL_HEADER.match(following):
        return _MAIL_HEADER
    return _ANY_HEADER if _FOREIGN_HEADERS.match(f"{row}\n{following}") else None


def _end(pattern: re.Pattern[str], text: str) -> int:
    found = pattern.match(text)
    return found.end() if found else 0
