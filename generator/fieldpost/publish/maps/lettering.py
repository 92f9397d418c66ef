"""Text that stays within its space, whatever fonts the reader has."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

# Widths in ems, near enough to those of Helvetica Bold.
_WIDTHS = {
    letter: width
    for letters, width in (
        (" .,:;'|!/iljI", 0.28),
        ("()-ftr*", 0.36),
        ("0123456789acekvsxyzJ?", 0.56),
        ("bdghnopquFLTZ+", 0.61),
        ("ABCDEHKNPRSUVXY", 0.71),
        ("GOQw", 0.78),
        ("mMW", 0.89),
    )
    for letter in letters
}
_NARROWEST = 0.76
"""How far letters are condensed before they are made smaller."""


class TextLine(NamedTuple):
    """One line, centred on `x` and standing on `y`. The browser makes it exactly `length` long."""

    text: str
    x: float
    y: float
    size: float
    length: float


@lru_cache(maxsize=4096)
def ems(text: str) -> float:
    letters = (c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    return sum(_WIDTHS.get(c) or (1 if c > "\u2e7f" else 0.64) for c in letters) or 0.5


def fitted(text: str, x: float, middle: float, space: float, size: float) -> TextLine:
    """At `size` if that fits the space; else condensed, and then smaller."""
    text = " ".join(text.split())
    size = min(size, space / (ems(text) * _NARROWEST))
    return TextLine(text, x, middle + size * 0.35, size, min(space, ems(text) * size))


def halves(text: str) -> tuple[str, ...]:
    """Two lines as even as its spaces allow, or one if it has none."""
    words = text.split()
    splits = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words))]
    return min(splits, key=lambda lines: max(map(ems, lines))) if splits else (text,)
