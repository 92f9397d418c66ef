"""Telling a faulty order, which is an error, from a greeting, which is passed over."""

import re

from fieldpost.core.problems import nearest, quoted, suggest
from fieldpost.core.words import Misread, Words, fold
from fieldpost.gamekit.prose import Clues, stray_order
from fieldpost.rulesets.orbat.model.known import Known
from fieldpost.rulesets.orbat.model.state import Unit
from fieldpost.rulesets.orbat.model.vocabulary import KINDS
from fieldpost.rulesets.orbat.orders.clauses import KEYWORDS

_MILITARY = frozenset(
    (
        *KEYWORDS,
        *("attack", "attacks", "assault", "charge", "hide", "follow", "follows", "cover", "defend"),
        *("retreat", "withdraw", "moves", "goes", "fires", "stays", "holds", "helps", "rushes"),
        *("dig", "ambush", "cancel", "ignore", "instead"),
    )
)
_EVERYDAY = frozenset(("go", "help", "stay", "hold", "wait", "stop", "take", "carry", "run"))
"""A covering note uses these too, so it takes more to make a line look like an order."""
_POINT = re.compile(r"(?<![\d,])(\d{1,3}) ?, ?(\d{1,3})(?![\d,])")


def _names_a_place(known: Known, words: Words) -> bool:
    points = _POINT.findall(words.written.text)
    return words.mentions(known.table.places) or any(
        known.table.holds((int(x), int(y))) for x, y in points
    )


def has_orders_words(known: Known, words: Words) -> bool:
    """Whether what follows a unit's name reads like an order."""
    return (
        not _MILITARY.isdisjoint(words.rest)
        or _names_a_place(known, words)
        or any(nearest(word, KEYWORDS, 0.75) for word in words.rest[:1])
    )


def meant_as_an_order(known: Known, words: Words, unit: Unit) -> bool:
    """`Sergeant Miller` is a signature, and `A good evening` a greeting."""
    named = words.all[: words.position]
    by_id = (
        named == fold(unit.id) and len("".join(named)) > 1 and KINDS.leading(named)[0] < len(named)
    )
    return by_id or ":" in words.written.text or has_orders_words(known, words)


def refuse_unless_prose(known: Known, words: Words) -> None:
    """A line that begins with no unit of this side may still be meant as an order."""
    text, own = words.written.text, known.vocabulary.own
    head, colon, _ = text.partition(":")
    addressed = bool(colon) and 0 < len(fold(head)) <= 4
    subject = len(fold(head)) if addressed else 1
    if not _clues(known, words, subject, addressed).meant_as_an_order:
        return
    units = [unit.id for unit in known.platoon.in_play()]
    close = words.all[0] not in _MILITARY and own.nearest(words.all[:subject])
    if addressed or close:
        said = head if addressed else words.all[0]
        fix = f"did you mean {close}?" if close else suggest(said, units)
        raise Misread(f"you have no unit {quoted(said)}", fix, "O2")
    fix = f"write it as {next(iter(units), 'UNIT')}: move 45,60"
    raise stray_order(words, "begins with no unit", None, fix, "OR2")


def _clues(known: Known, words: Words, subject: int, addressed: bool) -> Clues:
    """`subject` is how many words stand where a unit's name would."""
    said, own = words.all, known.vocabulary.own
    verb, *more = said[subject:] or ("",)
    plain = verb not in _EVERYDAY or more in ([], ["fire"], ["anyone"], ["on"])
    military, place = _MILITARY.intersection(said), _names_a_place(known, words)
    named = (own.leading(said[i : i + 20])[0] for i, word in enumerate(said) if word != "a")
    return Clues(
        bool(said[0] in _MILITARY - _EVERYDAY or _POINT.match(words.written.text))
        or (verb in _MILITARY and plain and (addressed or len(said) <= 5)),
        bool(military or addressed) if place else bool(military - {"take", "help"}),
        place or any(named),
    )
