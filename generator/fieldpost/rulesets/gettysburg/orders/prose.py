"""Telling prose from a faulty order. A line that may have been meant as an order is refused."""

import re

from fieldpost.core.grid import CELL
from fieldpost.core.words import Words, fold
from fieldpost.gamekit.prose import Clues, stray_order
from fieldpost.rulesets.gettysburg.model.known import Known
from fieldpost.rulesets.gettysburg.model.tactics import first_tactic
from fieldpost.rulesets.gettysburg.model.vocabulary import COMMANDS, NO_ADVANCE, TROOPS, VERBS

_ODD_SQUARE = r"(?:[^\W\d] ?\d{1,3}|\d\d?[^\W\d])"
_MANGLED_SQUARES = re.compile(
    rf"\b(?:[a-z]\d\d?(?:to)?){{2,}}\b|\b{_ODD_SQUARE} (?:to )?{_ODD_SQUARE}\b"
)
_LOOSE_CLAUSE = re.compile(rf"\b(?:(?:tactic|pace) \d\d?|{'|'.join(NO_ADVANCE)})\b")
_TERSE = 4
"""A line of so few words is no chat, if one of them gives a command."""


def refuse_unless_prose(known: Known, words: Words, example: str) -> None:
    if _clues(known, words).meant_as_an_order:
        fault = "does not begin with one of your units or a square"
        close = known.army.names.nearest(words.rest)
        raise stray_order(words, fault, close, f"write it like {example}", "GR27")


def names_a_corps(known: Known, words: Words) -> bool:
    """Such as `Hill's Corps`, above the orders of its divisions."""
    said = "".join(words.all).removesuffix("corps")
    for unit in known.army.units.values() if len(words.all) < 6 else ():
        corps = "".join(fold(unit.corps)).removesuffix("corps")
        if (
            corps
            and said in (corps, f"{corps}s")
            and known.army.names.leading(words.all)[0] < len(words.all)
        ):
            words.heads = unit.corps
    return bool(words.heads)


def is_a_heading(known: Known, words: Words) -> bool:
    """Such as `Attacks:`, which names nobody and nowhere."""
    return words.written.text.endswith(":") and not (
        any(map(CELL.fullmatch, words.all))
        or words.mentions(known.army.names)
        or (words.all[0] in VERBS and _is_a_place(known, words.all[1:]))
    )


def _is_a_place(known: Known, words: tuple[str, ...]) -> bool:
    """Whether these words name a square or a road, and say no more."""
    words = words[1:] if words[:1] == ("the",) else words
    field = known.field
    return (
        0 < len(words) in (field.place_names.leading(words)[0], field.road_names.leading(words)[0])
    )


def _is_the_end_of_an_order(known: Known, words: Words) -> bool:
    """Such as `by Taneytown Road`, which a mail program has wrapped on to a line of its own."""
    first, rest = words.all[0], words.all[1:]
    if first == "with":
        return 0 < len(rest) == known.army.names.leading(rest)[0]
    if first in ("to", "by", "via", "into"):
        return _is_a_place(known, rest)
    return bool(_LOOSE_CLAUSE.search(" ".join(words.all)))


def _clues(known: Known, words: Words) -> Clues:
    said, field, army = words.all, known.field, known.army
    tactic_at = first_tactic(words)
    places = words.mentions(field.place_names) or words.mentions(field.road_names)
    named = {unit for at in range(len(said)) for unit in army.names.leading(said[at:])[1]}
    misspelt = army.names.nearest(said, 0.7 if _is_a_place(known, said[1:]) else 0.8)
    named.update([misspelt] if misspelt else [], TROOPS.intersection(said))
    sent = any(word == "to" and _is_a_place(known, said[at:]) for at, word in enumerate(said, 1))
    return Clues(
        any(map(CELL.fullmatch, said))
        or bool(_MANGLED_SQUARES.search(" ".join(said)))
        or (len(said) <= _TERSE and (tactic_at in (0, 1) or not COMMANDS.isdisjoint(said)))
        # A general signs his letters and heads them with the battle's name.
        or (places and bool(named - {army.headquarters} or (named and "to" in said)))
        or (sent and said[0] in ("all", "everyone", "everybody"))
        or _is_the_end_of_an_order(known, words),
        tactic_at is not None or not VERBS.isdisjoint(said),
        bool(named or places),
    )
