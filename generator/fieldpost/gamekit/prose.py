"""Telling prose from a faulty order, for a line that begins as no order does."""

import re
from typing import NamedTuple

from fieldpost.core.problems import quoted
from fieldpost.core.words import Misread, Words

_PLEASANTRY = re.compile(
    r"\b(?:(?:good|last|club|late|a|every) night(?: all| everyone| everybody)?|take care|fire away"
    r"|stay (?:warm|safe|well|dry|tuned|in touch)|all the best|here goes|go easy"
    r"|(?:hi|hello|evening|morning|thanks|dear) (?:all|everyone|everybody)"
    r"|(?:orders|are|find|form|file|sheet) attached)\b"
)


def without_pleasantries(words: Words) -> tuple[str, ...]:
    """A line's words, but for the polite phrases that happen to hold a word of command."""
    return tuple(_PLEASANTRY.sub("x", " ".join(words.all)).split())


def is_a_pleasantry(words: Words) -> bool:
    """Such as `Stay warm, Olga`, which begins as an order might."""
    return (
        bool(_PLEASANTRY.match(" ".join(words.all)))
        and "".join(words.all).isalpha()
        and len(words.all) < 5
    )


class Clues(NamedTuple):
    """What a game finds in the line, in its own vocabulary."""

    notation: bool
    """Something that only an order would hold, such as a route."""
    command: bool
    """A verb of command. Greetings have them too, so it takes a `subject` as well."""
    subject: bool
    """Troops or a place."""

    @property
    def meant_as_an_order(self) -> bool:
        return self.notation or (self.command and self.subject)


def stray_order(
    words: Words, fault: str, close: str | None, fix: str, rule: str, at_fault: tuple[str, ...] = ()
) -> Misread:
    """The refusal of such a line. `close` is the word that it nearly begins with."""
    fix = f"did you mean {close}?" if close else f"{fix}, or put # before a note"
    message = f"{quoted(words.written.text)} looks like an order, but {fault}"
    return Misread(message, fix, rule, at_fault)
