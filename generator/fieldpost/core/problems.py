"""What is wrong with a piece of input, where it is, and how to mend it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, NamedTuple

from fieldpost.core.remedies import Remedy

Severity = Literal["error", "warning", "note"]


class Source(NamedTuple):
    """A line of a file. Line 0 stands for the file as a whole."""

    file: str = ""
    line: int = 0

    def seen_from(self, other: "Source") -> str:
        """How a message about `other` refers to this line."""
        return f"line {self.line}" if self.file == other.file else f"{self.file}:{self.line}"


NOWHERE = Source()


@dataclass(frozen=True, slots=True)
class Problem:
    """`message` says what is wrong and `fix` how to mend it, neither with a final stop.

    `formations` are those that get default orders if the GM goes ahead regardless.
    """

    source: Source
    message: str
    fix: str | Remedy = ""
    rule: str | None = None
    severity: Severity = "error"
    formations: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        rule = f" ({self.rule})" if self.rule else ""
        return f"{self.message}{rule}; {self.fix}" if self.fix else f"{self.message}{rule}"

    def __str__(self) -> str:
        file, line = self.source
        where = f"{file}:{line or 1}: " if file else ""
        kind = "" if self.severity == "error" else f"{self.severity}: "
        return f"{where}{kind}{self.text}"


class Refused(Exception):
    """Input that cannot be used. Nothing has been changed."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(message: str, fix: str | Remedy = "", source: Source = NOWHERE) -> Refused:
    return Refused(Problem(source, message, fix))


def errors(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """By file and line. Those of a whole file come last, since they often follow from the rest."""
    return sorted(problems, key=lambda each: (each.source.file, not each.source.line, each.source))


def refuse_errors(problems: Iterable[Problem]) -> None:
    """Raise all the errors among `problems` at once, if there are any."""
    if found := errors(problems):
        raise Refused(*found)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that `word` most resembles, if any does."""
    by_folded = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold()[:80], by_folded, n=1, cutoff=cutoff)
    return by_folded[close[0]] if close else None


def suggest(word: str, known: Iterable[str]) -> str:
    """The fix for a word that is not one of `known`."""
    names = list(known)
    if close := nearest(word, names):
        return f"did you mean {close}?"
    if not names:
        return "remove it"
    return f"use {listed(names, 'or')}" if len(names) <= 16 else f"use one such as {names[0]}"


def listed(words: Sequence[str], last: str = "and") -> str:
    """`a, b and c`."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, one: str, many: str = "") -> str:
    """`1 turn`, `1,200 men`."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def quoted(text: str, most: int = 60) -> str:
    """Someone's own words, cut short and made safe for a terminal."""
    shown = text[:most].replace("\xa0", "[no-break space]")
    plain = "".join(letter if letter.isprintable() else " " for letter in shown)
    return f'"{plain}..."' if len(text) > most else f'"{plain}"'
