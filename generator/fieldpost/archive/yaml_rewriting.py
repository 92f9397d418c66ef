"""New data written into a file that a person reads: what has not changed keeps its very lines.

Scalars are text here, as in a `Document`, so that a hex such as `0304` is never taken for a number.
"""

import json
import re
from collections.abc import Iterator
from itertools import pairwise

from fieldpost.archive.yaml_reading import parse_document
from fieldpost.core.documents import Address, Document, Plain

_BARE = re.compile(r"(?!(?:null|Null|NULL)\Z)(?:[^\W\d][\w' .-]*(?<! )|-?(?:0|[1-9]\d*)(?:\.\d+)?)")
_WIDTH = 100


def rewritten(text: str, name: str, data: dict[str, Plain]) -> str:
    """Only a comment on a changed line, or within a changed list, is lost."""
    old, lines = parse_document(text, name), text.splitlines()
    if old.data == data:
        return text
    if not _is_a_block(old, (), lines):
        old, lines = Document(name, {}), [line for line in lines if line.startswith("#")]
    return "".join(f"{line}\n" for line in _entries(old, (), lines, 0, len(lines), data))


def _at(old: Document, address: Address) -> Plain:
    data = old.data
    for key in address:
        data = data[key]
    return data


def _is_a_block(old: Document, address: Address, lines: list[str]) -> bool:
    """Whether this is a mapping in which each key begins a line of its own."""
    data = _at(old, address)
    if not (isinstance(data, dict) and data and all((*address, key) in old.lines for key in data)):
        return False
    starts = [old.lines.get(address, 0), *(old.lines[*address, key] for key in data)]
    above = "".join(line.partition("#")[0] for line in lines[max(starts[0] - 1, 0) : starts[1] - 1])
    opened = "{" in above or lines[starts[1] - 1].lstrip().startswith("{")
    return not opened and all(a < b for a, b in pairwise(starts))


def _entries(
    old: Document, address: Address, lines: list[str], start: int, end: int, new: dict[str, Plain]
) -> Iterator[str]:
    """The lines from `start` to `end` hold a mapping. A comment goes with the key beneath it."""
    was, spans = _at(old, address), {}
    firsts = [old.lines[*address, key] - 1 for key in was]
    indent = " " * (len(lines[firsts[0]]) - len(lines[firsts[0]].lstrip())) if was else ""
    if not address:  # what stands above the first key is about the whole file
        yield from lines[: (start := firsts[0] if was else end)]
    for key, first, last in zip(was, firsts, [*firsts[1:], end], strict=False):
        while lines[last - 1].lstrip()[:1] in ("", "#"):
            last -= 1
        spans[key], start = (start, first, last), last
    for key, value in new.items():
        above, first, last = spans.get(key, (0, 0, 0))
        yield from lines[above:first]
        if key in was and was[key] == value:
            yield from lines[first:last]
        elif (
            key in was
            and value
            and isinstance(value, dict)
            and _is_a_block(old, (*address, key), lines)
        ):
            yield lines[first]
            yield from _entries(old, (*address, key), lines, first + 1, last, value)
        else:
            yield from _entry(key, value, indent)
    yield from lines[start:end]


def _entry(key: str, value: Plain, indent: str) -> Iterator[str]:
    """A table at the top of a file gets a line for each row, and all else is written along one."""
    heading = f"{indent}{_along(key)}:"
    if indent or not value or not isinstance(value, dict | list):
        yield from _folded(f"{heading} {_along(value)}", indent)
    elif isinstance(value, dict):
        yield heading
        for row in value.items():
            yield from _entry(*row, "  ")
    else:
        yield heading
        for item in value:
            yield from _folded(f"  - {_along(item)}", "  ")


def _along(value: Plain) -> str:
    """With a line end wherever the line may be folded."""
    if isinstance(value, dict):
        return "{" + ",\n".join(f"{_along(k)}: {_along(each)}" for k, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",\n".join(map(_along, value)) + "]"
    if isinstance(value, str) and _BARE.fullmatch(value):
        return value
    written = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in written)


def _folded(text: str, indent: str) -> Iterator[str]:
    line, *pieces = text.split("\n")
    for piece in pieces:
        if len(line) + len(piece) >= _WIDTH:
            yield line
            line = f"{indent}   "
        line += f" {piece}"
    yield line
