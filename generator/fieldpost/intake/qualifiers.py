"""Whether prose beside a block of orders may qualify, negate or retract them, in any game.

Prose between orders is refused whatever it says. This judges only what stands before and after.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fieldpost.core.problems import Problem, Source, quoted
from fieldpost.core.words import fold
from fieldpost.intake import qualifier_words as known


class Doubt(NamedTuple):
    """What a line may do to the orders, and how to mend that without changing what was meant."""

    what: str
    fix: str

    def problem(self, source: Source, said: str) -> Problem:
        return Problem(source, f"{quoted(said)} {self.what}", self.fix)


_ONLY_TALK = "or put # before this line if it is only talk"
CONDITION = Doubt(
    "may set a condition", f"orders take none, so write what is to be done, {_ONLY_TALK}"
)
NEGATION = Doubt("may forbid an order", f"leave only the orders that are meant, {_ONLY_TALK}")
RETRACTION = Doubt("may take back or change an order", NEGATION.fix)
UNDECIDED = Doubt("may mean that these are not the orders", f"send those that are, {_ONLY_TALK}")
CONTINUATION = Doubt("may belong to the order above", f"join the two lines, {_ONLY_TALK}")
BEARS_ON_THEM = Doubt("may qualify or take back an order", NEGATION.fix)
UNKNOWN = Doubt("stands against the orders, and may bear on them", f"delete it, {_ONLY_TALK}")

_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|\s-+\s|[()]")


class Place(NamedTuple):
    """Where prose stands."""

    before: bool = False
    """Above all the orders."""
    leads_in: bool = False
    """No other text stands between it and the first order."""
    runs_on: bool = False
    """It is on the line directly below the last."""


def doubt_in(prose: str, place: Place) -> Doubt | None:
    """`prose` is a line, or several that a mail program has broken."""
    whole = _plain(prose)
    if known.SMALL_PRINT.search(whole) and len(whole.split()) > 8:
        return None
    english = bool(known.ENGLISH.search(whole))
    sentences = [each for each in _SENTENCE_END.split(prose) if fold(each)]
    for sentence in sentences:
        if doubt := next(_doubts(sentence, place, english), None):
            return doubt
    if place.runs_on and sentences and not known.COURTESY.search(_plain(sentences[0])):
        if known.GOES_ON.match(whole) and (not prose[0].isupper() or len(whole.split()) <= 4):
            return CONTINUATION
        if not english and _is_a_sentence(prose):
            return UNKNOWN
    if place.leads_in and prose.endswith(":"):
        clause = _plain(re.split(r"[,.!?;] ", prose)[-1])
        if known.LEADS_TO_OTHERS_ORDERS.search(clause) and not re.search(r"\bhere", clause):
            return UNDECIDED
        if not english and _is_a_sentence(prose) and not known.FOREIGN_ORDERS.search(whole):
            return UNKNOWN
    return None


def doubt_in_faulty(order: str) -> Doubt | None:
    """For a line that looks like an order, where many more words have a meaning in the game."""
    said, after_unit = _plain(order), _plain(order.partition(":")[2])
    if known.CONDITION.search(said) or known.ALWAYS_A_CONDITION.search(said):
        return CONDITION._replace(fix="orders take no conditions, so write only what is to be done")
    retracts = known.RETRACTION.search(said) or known.OPENS_A_CANCELLATION.match(said)
    if retracts or any(map(known.NEGATION.match, (said, after_unit))):
        return NEGATION._replace(fix="write only what is to be done, and delete what is not")
    return None


def signs_off(prose: str) -> bool:
    """Such as `Thanks!`, or a name."""
    polite = known.COURTESY.search(_plain(prose)) or (prose.istitle() and prose[-1] not in ".!?")
    return len(prose.split()) <= 3 and prose[0].isupper() and bool(polite)


def puts_off(prose: str) -> bool:
    """Whether it says that the orders are still to come."""
    return bool(known.PUTS_OFF.search(_plain(prose)))


def _doubts(prose: str, place: Place, english: bool) -> Iterator[Doubt]:
    said = known.HARMLESS_NEGATION.sub("x", _plain(prose))
    clauses = [known.HARMLESS_NEGATION.sub("x", _plain(each)) for each in re.split("[,:] ", prose)]
    sentence = _Sentence(said, clauses, prose.endswith(":"), place.before)
    name = prose.istitle() and " " in said and not sentence.heads
    foreign = not (english or name or known.FOREIGN_COURTESY.search(said))
    tests = (
        (foreign and known.FOREIGN_QUALIFIER.search(said), BEARS_ON_THEM),
        (sentence.sets_a_condition(), CONDITION),
        (sentence.negates(), NEGATION),
        (sentence.retracts(), RETRACTION),
        (known.UNDECIDED.search(said), UNDECIDED),
        (sentence.points_at_the_orders(), BEARS_ON_THEM),
    )
    return (doubt for found, doubt in tests if found)


class _Sentence(NamedTuple):
    said: str
    clauses: list[str]
    heads: bool
    """It ends with a colon."""
    before: bool

    def has(self, *patterns: re.Pattern[str]) -> bool:
        return any(pattern.search(self.said) for pattern in patterns)

    def opens_with(self, pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.match, self.clauses))

    def sets_a_condition(self) -> bool:
        in_the_field = self.has(known.IN_THE_FIELD)
        if self.has(known.ASKS_FOR_WORD):
            return in_the_field and self.has(known.ALWAYS_A_CONDITION)
        polite = self.has(known.ABOUT_PEOPLE) or self.clauses[0] == "otherwise"
        bears = self.heads or in_the_field or self.has(known.ACTED_ON)
        bare_heading = self.heads and len(self.clauses) == 1
        return (
            self.has(known.ALWAYS_A_CONDITION)
            or (self.has(known.CONDITION) and (bears or not polite))
            or (self.opens_with(known.OPENS_A_CONDITION) and (in_the_field or bare_heading))
        )

    def negates(self) -> bool:
        return any(
            known.NEGATED_ORDER.search(clause)
            or (
                known.NEGATION.match(clause)
                and (len(clause.split()) <= 3 or known.IN_THE_FIELD.search(clause))
            )
            for clause in self.clauses
        )

    def retracts(self) -> bool:
        if self.has(known.KEEPS_EARLIER):
            return True
        if self.has(known.EARLIER_MESSAGE, known.NOT_THE_ORDERS):
            return False
        if self.before and self.has(known.ANNOUNCES_A_CORRECTION):
            return False
        in_its_place = self.has(known.IN_ITS_PLACE) and (
            self.has(known.IN_THE_FIELD) or not self.before
        )
        return (
            in_its_place or self.opens_with(known.OPENS_A_RETRACTION) or self.has(known.RETRACTION)
        )

    def points_at_the_orders(self) -> bool:
        """No list holds every way to hedge, so what speaks of the orders must be known harmless."""
        if self.has(known.ASKS_FOR_WORD):
            return False
        if not self.before and self.has(known.POINTS_AT_A_LINE, known.ORDERS_EVERYONE):
            return True
        if self.has(known.HARMLESS):
            return False
        if not self.before and self.has(known.POINTS_AT_THEM, known.THINKS_AGAIN):
            return True
        return self.has(known.POINTS_AT_THEM, known.MAY_POINT) and self.has(known.HEDGE)


def _plain(text: str) -> str:
    return " ".join(word for word in fold(text) if word not in "?/")


def _is_a_sentence(prose: str) -> bool:
    """More than a name or a greeting would be."""
    words = [word for word in prose.split() if word[0].isalpha()]
    return len(words) > 2 and not prose.endswith(",") and sum(w.islower() for w in words) > 1
