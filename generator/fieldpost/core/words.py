"""The words of a line of orders, whatever their capitals, accents and punctuation."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from fieldpost.core.problems import Problem, Source, listed, nearest, quoted

T = TypeVar("T")

_WORD = re.compile(r"[^\W_]+(?:(?<=\d)\.\d+)?|[?/]")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "'": None, "\u2019": None})


@lru_cache(maxsize=4096)
def fold(text: str) -> tuple[str, ...]:
    """Lower-case words without accents. `?` and `/` count as words: they mark a doubt."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN_LETTERS)
    return tuple(_WORD.findall("".join(c for c in letters if not unicodedata.combining(c))))


@dataclass(frozen=True, slots=True)
class Written:
    """A line of orders, without its comment, quoting marks or bullet."""

    text: str
    source: Source
    number: str = ""
    """The `1` of a leading `1.`, which numbers a list or begins a name such as `1. Panzer`."""


class Misread(Exception):
    """A line that looks like an order and cannot be read."""

    def __init__(
        self, message: str, fix: str, rule: str | None = None, formations: tuple[str, ...] = ()
    ) -> None:
        super().__init__(message)
        self.message, self.fix, self.rule, self.formations = message, fix, rule, formations

    def problem(self, source: Source) -> Problem:
        return Problem(source, self.message, self.fix, self.rule, "error", self.formations)


class Names(Generic[T]):
    """Things that orders may name. An id always beats another thing's full name."""

    def __init__(self, things: Iterable[tuple[str, Iterable[str], T]]) -> None:
        """Each thing comes as its id, its other names, and itself."""
        self._named: dict[tuple[str, ...], dict[str, T]] = {}
        by_id: dict[tuple[str, ...], dict[str, T]] = {}
        for own_id, names, thing in things:
            by_id.setdefault(fold(own_id), {})[own_id] = thing
            for name in names:
                self._named.setdefault(fold(name), {})[own_id] = thing
        self._named |= by_id
        self._named.pop((), None)
        self._longest = max(map(len, self._named), default=0)

    def leading(self, words: tuple[str, ...]) -> tuple[int, dict[str, T]]:
        """The length of the longest name that `words` start with, and its bearers by id."""
        for length in range(min(self._longest, len(words)), 0, -1):
            if bearers := self._named.get(words[:length]):
                return length, bearers
        return 0, {}

    def nearest(self, words: tuple[str, ...], cutoff: float = 0.7) -> str | None:
        """The id of the thing whose name the first of `words` nearly spell."""
        spelled = {" ".join(name): next(iter(ids)) for name, ids in self._named.items()}
        for length in range(min(self._longest, len(words), 6), 0, -1):
            if close := nearest(
                " ".join(words[:length]), spelled, max(cutoff, 0.85 * (length > 1))
            ):
                return spelled[close]
        return None


class Words:
    """A cursor over one line. Taking something that is not next leaves the cursor where it is."""

    def __init__(self, written: Written) -> None:
        self.written = written
        self.source = written.source
        self.all = fold(written.text)
        self.position = 0
        self.warnings: list[Problem] = []
        self.heads = ""
        """Set by a game to the formation that the line names, if it says no more."""

    def __bool__(self) -> bool:
        return self.position < len(self.all)

    @property
    def rest(self) -> tuple[str, ...]:
        return self.all[self.position :]

    def take(self, *phrases: str) -> str | None:
        """The first of `phrases` that comes next."""
        for phrase in phrases:
            words = fold(phrase)
            if self.all[self.position : self.position + len(words)] == words:
                self.position += len(words)
                return phrase
        return None

    def match(self, pattern: re.Pattern[str]) -> str | None:
        """The next word, in capitals, if all of it matches."""
        if self and pattern.fullmatch(word := self.all[self.position]):
            self.position += 1
            return word.upper()
        return None

    def name(self, names: Names[T]) -> T | None:
        """The thing that is named next. A name that two things share is never guessed at."""
        length, bearers = names.leading(self.rest)
        if self.position == 0 and self.written.number:
            numbered, found = names.leading((self.written.number, *self.all))
            if numbered > max(length, 1):
                length, bearers = numbered - 1, found
        if len(bearers) > 1:
            said = quoted(" ".join(self.rest[:length]))
            raise Misread(f"{said} could be {listed(list(bearers), 'or')}", "write the id")
        self.position += length
        return next(iter(bearers.values()), None)

    def mentions(self, names: Names[T]) -> bool:
        """Whether any of `names` stands anywhere in the line."""
        return any(names.leading(self.all[i : i + 20])[0] for i in range(len(self.all)))

    def finish(self, fix: str, rule: str | None = None, formations: tuple[str, ...] = ()) -> None:
        """Refuse words that are left over: they may change what the order means."""
        if self:
            left = quoted(" ".join(self.rest))
            raise Misread(
                f"cannot read {left} in {quoted(self.written.text)}", fix, rule, formations
            )

    def warn(self, message: str, fix: str, rule: str | None = None) -> None:
        self.warnings.append(Problem(self.source, message, fix, rule, "warning"))
