"""What is known by its shape: a signature, a legal footer, the line that introduces a quotation."""

import re
from collections.abc import Sequence
from itertools import dropwhile, takewhile

from fieldpost.core.words import fold
from fieldpost.intake import bearing_words as bearing
from fieldpost.intake import harmless_words as harmless
from fieldpost.intake.lines import Line

_LONGEST = 400
_CONTACT = re.compile(
    r"(?:\w+ ?: ?)?(?:\S+@\S+|\S+\.[a-z]{2,4}\b\S*|\(\w+/\w+\)|\+?\d[\d ()./-]{6,})"
)
_MOTTO = re.compile(r'"[^"]+" ?[-(~].{2,40}')
HEADER = re.compile(r"(?!p\.?s\b)\W{0,2}[^\W\d][\w -]{0,20}:.|[-_=]{3}", re.IGNORECASE)


def signs_off(prose: str) -> bool:
    """Such as `Thanks!`, or a name."""
    polite = not harmless.SALUTES.isdisjoint(fold(prose))
    named = prose.istitle() and prose[-1] not in ".!?"
    return len(prose.split()) <= 4 and (polite or named)


def goes_on(prose: str) -> bool:
    """Whether the line below an order, such as `to Weir`, opens as the rest of that order would."""
    words = fold(prose)
    return bool(
        words
        and (words[0] in ("to", "via", "by", "with", "at", "on", "and") or words[0].isdecimal())
        and harmless.COURTESIES.isdisjoint(words)
        and not harmless.SET_PHRASES.match(" ".join(words))
    )


def signs(prose: str, under: str, signed: bool, dashed: bool) -> bool:
    """Whether it belongs to a signature, above the line `under`.

    With `signed`, a sign-off or a name stands above it, and with `dashed`, a line of `--`.
    """
    if len(prose) > _LONGEST:
        return False
    signed |= dashed
    rest = _CONTACT.sub("", prose)
    words = re.findall(r"\b[^\W\d_][\w']*", rest)
    small = [word for word in words if word.islower() and not harmless.is_polite(word)]
    if signed and _MOTTO.fullmatch(prose):
        return True
    if signed and not small and len(words) != 1 and (rest != prose or not rest.isupper()):
        # `Test Engineer` and `12 Old Road` are no hedges here.
        said = " ".join(fold(rest))
        return bool(fold(prose)) and not any(
            each.search(said) for each in (bearing.CANCELS, bearing.CONDITION, bearing.POINTER)
        )
    if not words or bearing.bears(rest) or bearing.THE_ORDERS.search(" ".join(fold(rest))):
        return False
    if dashed and prose[-1] not in ".!?":
        return True
    if prose.endswith(",") and len(words) <= 4 and prose[0].isupper():  # in any language
        return bearing.is_a_name(under)
    if re.search(r"\w{3}[.!?:]+\W*$", prose) and rest == prose:
        return False
    return (signed and len(words) == len(small) == 1) or (not small and bearing.is_a_name(words[0]))


def added_by_programs(paragraphs: Sequence[list[Line]]) -> set[Line]:
    added: set[Line] = set()
    for rows, following in zip(paragraphs, [*paragraphs[1:], []], strict=False):
        added.update(_small_print(rows))
        if following and following[0].depth > rows[0].depth:
            added.update(_attribution(rows))
    return added


def _small_print(paragraph: list[Line]) -> list[Line]:
    rows = list(dropwhile(lambda row: not harmless.SMALL_PRINT.search(_said([row])), paragraph))
    said = _said(rows).replace("in order", "")
    legal = len(set(harmless.SMALL_PRINT.findall(said))) > 1
    return rows if legal and not re.search(r"\b(?:orders?|ps|p s)\b", said) else []


def _attribution(paragraph: list[Line]) -> list[Line]:
    """The end of a paragraph that stands over a quotation, if it tells whose that is."""
    rows = list(takewhile(lambda row: HEADER.match(row.typed), reversed(paragraph)))
    if not rows and paragraph[-1].typed.endswith((":", "\uff1a")):
        broken = len(paragraph[-1].typed.split()) <= 2 or "@" in paragraph[-1].typed.split()[0]
        rows = paragraph[-1 - broken :]
    # A subject may hold any words.
    words = " ".join(row.typed.partition(": ")[0] for row in rows)
    said = " ".join(fold(_CONTACT.sub("", words[:_LONGEST])))
    doubts = (bearing.CANCELS, bearing.CONDITION, bearing.POINTER, bearing.THE_ORDERS)
    return [] if any(each.search(said) for each in doubts) else rows


def _said(rows: Sequence[Line]) -> str:
    return " ".join(word for row in rows for word in fold(row.typed))
