"""Text that its writer has struck out.

Pages and workbooks mark it by style. They hand it on with a stroke through each letter, as some
chat programs write it, so that it stays struck in the text that is filed.
"""

import re

_STROKED = re.compile(r"[^\n](?:[\u0300-\u0334]*[\u0335-\u0338]+)")
_MARKED = re.compile(
    r"~~(?!~)[^~]+~~"
    r"|(?<![\w~])~(?=[^\s~])(?:[^~\n]|\n(?!\s*\n))+(?<=\S)~(?![\w~])"
    r"|[<\[](s|del|strike)[>\]](?:(?![<\[]/?\1[>\]]).)*[<\[]/\1[>\]]",
    re.IGNORECASE | re.DOTALL,
)
_HALF_MARKED = re.compile(r"~(?! ?\d)|^~|[<\[]/?(?:s|del|strike)[>\]]|^-+\w.*\w-+$", re.IGNORECASE)


def stroked(text: str) -> str:
    return re.sub(r"\S", "\\g<0>\u0336", text)


def unstroked(text: str) -> str:
    return text.replace("\u0336", "")


def without_stroked(text: str) -> str:
    return text if text.isascii() else _STROKED.sub("", text)


def without_struck(text: str) -> str:
    """Every line keeps its number."""
    return _MARKED.sub(lambda found: " " + "\n" * found[0].count("\n"), without_stroked(text))


def may_be_struck(line: str) -> bool:
    """Whether a mark is left that opens or closes nothing, or that only some programs strike by."""
    return bool(_HALF_MARKED.search(line))
