"""A line without its remark, its bullet or its number."""

import re

from fieldpost.core.problems import Source
from fieldpost.core.words import Written
from fieldpost.intake.lines import Line
from fieldpost.intake.struck import may_be_struck

FreeText = re.Pattern[str] | None
"""How an order begins whose rest is the player's own words."""

FENCE = re.compile(r"(?:```+|~~~+)\s*\w*")
# `#3` is how people write "number 3", so it is no remark.
_REMARK = re.compile(r"(?:^(?!#\d{1,3}[.:)]? )|\s(?!#\d{1,3}\b|# \d{1,3}$))#.*")
_BULLET = re.compile(r"(?:[-*+o\u2022\u2023\u2043\u25a0-\u25ff\u00b7\u00a7\uf0a7\uf0b7]\s+)*")
_NUMBER = re.compile(r"(?:\(?(\d{1,3})[.)](?!\d)\s*|\(?[a-z]\)\s+|[a-z]\.\s+|#\d{1,3}[.:)]? )?")
_PICTURE = re.compile(
    r"\ufffc|\[(?:image|cid|photo|picture|inline image)\b[^\]]{0,200}\]|!\[[^\]]{0,200}\]\(\S*\)"
    r"|[<\[][\w .-]{1,80}\.(?:png|jpe?g|gif|heic)[>\]]|<media omitted>|^image omitted$",
    re.IGNORECASE,
)


def is_free_text(text: str, free_text: FreeText) -> bool:
    return bool(free_text and free_text.match(_unlisted(text, Source()).text))


def line_of(text: str, source: Source, free_text: FreeText = None) -> Line:
    """`text` is tidy, and what was struck out of it is gone."""
    if is_free_text(text, free_text):
        return Line(_unlisted(text, source), text, "free text")
    words, pictures = _PICTURE.subn("", _REMARK.sub("", text))
    written = _unlisted(words.strip(), source)
    if not written.text:
        return Line(Written(text, source), text, "picture" if pictures else "remark")
    return Line(written, text, half_struck=may_be_struck(written.text))


def _unlisted(text: str, source: Source) -> Written:
    bullet = _BULLET.match(text)
    number = bullet and _NUMBER.match(text, bullet.end())
    assert number
    return Written(text[number.end() :], source, number[1] or "")
