"""Telling prose from a faulty order, for a line that begins as no order does."""

from typing import NamedTuple

from fieldpost.core.problems import quoted
from fieldpost.core.words import Misread, Words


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
