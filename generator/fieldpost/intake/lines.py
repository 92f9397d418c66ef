"""A line of a message, whatever kind of file it came in."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple

from fieldpost.core.problems import Problem, Source
from fieldpost.core.words import Written
from fieldpost.intake.chat import Stamp

Kind = Literal[
    "text", "free text", "wrapped", "subject", "chat", "form", "remark", "picture", "struck"
]
"""`free text` is an order that holds the player's own words, and `wrapped` the rest of one.

`chat` is a line with only a name and a time, and `form` is a form's first line.
"""
LONG_ROW = 50
"""A mail program may have broken a row of this length."""
READ_AS_ORDERS = ("text", "free text", "wrapped", "subject")

_HEADING = re.compile(
    r"fieldpost orders\W+campaign\s+(?P<campaign>[\w-]+)\W+turn\s+(?P<turn>\d{1,9})"
    r"\W+side\s+(?P<side>\w+)(?:\W+part\s+(?P<part>\w[\w-]*))?"
    r"(?:\W+run\s+(?P<run>\d{1,9}))?",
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


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    written: Written
    typed: str
    """The whole line, as its writer would know it again."""
    kind: Kind = "text"
    under: Headed | None = None
    """The form that it belongs to."""
    depth: int = 0
    """How many `>` quote it."""
    signature: bool = False
    stamp: Stamp | None = None
    """Of the chat message that it belongs to."""
    doubt: Problem | None = None
    """Why it may not say what its writer saw."""
    half_struck: bool = False

    @property
    def source(self) -> Source:
        return self.written.source

    def follows(self, other: "Line") -> bool:
        """Whether it stands directly below, without so much as a blank line between."""
        return self.source == (other.source.file, other.source.line + 1)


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
