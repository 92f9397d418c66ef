"""YAML as plain data, within limits and with the line of every value.

The data is built straight from the parser's events. That keeps scalars as they were written,
stops at a limit before an alias can blow up, and is ten times as fast as a full load.
"""

import json
import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from yaml import CBaseLoader, YAMLError, events  # type: ignore[import-untyped]

from fieldpost.archive.text import decode, plain_line_ends, read_bytes, refuse_conflicts
from fieldpost.core.documents import Address, Document, Plain
from fieldpost.core.problems import Problem, Refused, Source, quoted, refusal, refuse_errors

DEEPEST = 20
MOST_NODES = 200_000
MOST_ORDER_NODES = 20_000
IN_JSON = "# This record is long, so it keeps to JSON, which is far quicker to write and read."

_COMMENTS = re.compile(r"#.*(?:\n#.*)*")
_TOO_DEEP = f"nesting passes the limit of {DEEPEST} levels"
_NOTHING = frozenset(("", "~", "null", "Null", "NULL"))
_FALSE_SPACE = re.compile(r"^-?\xa0|:\xa0| \xa0|\xa0#")
_CONSTANTS = {"true": True, "false": False, "null": None, "": None}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(\.[0-9]+(?:e[-+][0-9]+)?|e[-+][0-9]+)?")


def load_document(path: Path, name: str) -> Document:
    """A file that a person wrote. Its scalars stay text."""
    return parse_document(decode(read_bytes(path, name), name), name)


def parse_document(text: str, name: str, most_nodes: int = MOST_NODES) -> Document:
    builder = _Builder(name, most_nodes, lambda plain: None if plain in _NOTHING else plain, {})
    return Document(name, builder.build(text), builder.lines or {})


def load_record(path: Path, name: str) -> Plain:
    """A file that Fieldpost wrote. Its scalars have JSON's types.

    A turn's inputs hold whole scenario files, so it has room for all four.
    """
    text = plain_line_ends(read_bytes(path, name, 2**25).decode(errors="replace"))
    comment, is_json, body = text.partition(f"\n{IN_JSON}\n")
    if not is_json or not _COMMENTS.fullmatch(comment):
        return _Builder(name, 5 * MOST_NODES, _typed, None).build(text)
    try:
        return json.loads(body)
    except (ValueError, RecursionError) as error:
        line = comment.count("\n") + 2 + getattr(error, "lineno", 1)
        raise refusal("this record cannot be read", "restore it", Source(name, line)) from None


@lru_cache(maxsize=1 << 12)
def _typed(plain: str) -> Plain:
    if number := _NUMBER.fullmatch(plain):
        return float(plain) if number[1] else int(plain)
    return _CONSTANTS.get(plain, plain)


class _Builder:
    def __init__(
        self,
        name: str,
        most_nodes: int,
        scalar: Callable[[str], Plain],
        lines: dict[Address, int] | None,
    ) -> None:
        self.name, self.most_nodes, self.scalar, self.lines = name, most_nodes, scalar, lines
        self.nodes = 0
        self.deepest = 0
        self.anchors: dict[str, tuple[Plain, int, int]] = {}
        self.problems: list[Problem] = []

    def build(self, text: str) -> Plain:
        refuse_conflicts(text, self.name)
        self.text, data, found = text, None, False
        try:
            self.next: Callable[[], Any] = CBaseLoader(text).get_event
            while not isinstance(event := self.next(), events.StreamEndEvent):
                if not isinstance(event, events.NodeEvent):
                    continue
                if not found:
                    data, found = self.node(event, ()), True
                elif getattr(event, "value", None) != "":
                    raise self.refusal(event, "a second document begins here", "remove the ---")
        except YAMLError as error:
            raise _unreadable(error, text, self.name) from None
        refuse_errors(self.problems[:100])
        return data

    def node(self, event: Any, address: Address) -> Plain:
        kind, before = type(event), self.nodes
        self.nodes += 1
        if kind is events.ScalarEvent:
            value = event.value if event.style else self.scalar(self.unquoted(event))
            height = 0
        elif kind is events.AliasEvent:
            return self.alias(event, address)
        else:
            outer, self.deepest = self.deepest, len(address) + 1
            self.keep_within_limits(event)
            value = (self.mapping if kind is events.MappingStartEvent else self.sequence)(address)
            height, self.deepest = self.deepest - len(address), max(outer, self.deepest)
        if event.anchor:
            self.anchors[event.anchor] = value, self.nodes - before, height
        if self.nodes > self.most_nodes:
            self.keep_within_limits(event)
        return value

    def unquoted(self, event: Any) -> Any:
        """Within a name, a no-break space is a letter. As indentation, it changes the meaning."""
        if "\xa0" in event.value and _FALSE_SPACE.search(event.value):
            raise _no_break_space(self.text, self.name, event.start_mark.line + 1)
        return event.value

    def alias(self, event: Any, address: Address) -> Plain:
        if event.anchor not in self.anchors:
            message = f"*{event.anchor} refers to nothing above it"
            raise self.refusal(event, message, "put text that starts with * in quotes")
        value, size, height = self.anchors[event.anchor]
        self.nodes += size - 1
        self.deepest = max(self.deepest, len(address) + height)
        self.keep_within_limits(event)
        return value

    def sequence(self, address: Address) -> list[Plain]:
        items: list[Plain] = []
        while type(event := self.next()) is not events.SequenceEndEvent:
            at = (*address, len(items))
            if self.lines is not None:
                self.lines[at] = event.start_mark.line + 1
            items.append(self.node(event, at))
        return items

    def mapping(self, address: Address) -> dict[str, Plain]:
        items: dict[str, Plain] = {}
        inherited: dict[str, Plain] = {}
        while type(event := self.next()) is not events.MappingEndEvent:
            if type(event) is not events.ScalarEvent:
                raise self.refusal(event, "a key must be plain text", "put it in quotes")
            self.nodes += 1
            key = event.value if event.style else self.unquoted(event)
            at = (*address, key)
            if key in items:
                first = f" (first on line {self.lines[at]})" if self.lines else ""
                message = f"{quoted(key)} is given twice{first}"
                self.problems += self.refusal(event, message, "keep one").problems
            elif self.lines is not None:
                self.lines[at] = event.start_mark.line + 1
            value = self.node(self.next(), at)
            if key != "<<" or event.style:
                items[key] = value
                continue
            for parent in value if isinstance(value, list) else [value]:
                if not isinstance(parent, dict):
                    raise self.refusal(event, "<< can only merge keys", "point it at a mapping")
                inherited = parent | inherited
        return inherited | items if inherited else items

    def keep_within_limits(self, event: Any) -> None:
        if self.deepest > DEEPEST:
            raise self.refusal(event, _TOO_DEEP, "flatten it")
        if self.nodes > self.most_nodes:
            message = f"the file passes the limit of {self.most_nodes:,} nodes, aliases expanded"
            raise self.refusal(event, message, "shorten it")

    def refusal(self, event: Any, message: str, fix: str) -> Refused:
        return refusal(message, fix, Source(self.name, event.start_mark.line + 1))


def _no_break_space(text: str, name: str, first: int) -> Refused:
    rows = enumerate(text.split("\n")[first - 1 :], first)
    source = Source(name, next((number for number, row in rows if "\xa0" in row), first))
    fix = "retype its spaces, which a web page or a word processor has changed"
    return refusal("this line holds a no-break space, which YAML takes for a letter", fix, source)


def _unreadable(error: YAMLError, text: str, name: str) -> Refused:
    lines = text.split("\n")
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        odd = (n for n, line in enumerate(lines, 1) if not line.replace("\t", "").isprintable())
        return refusal(
            "this line holds a control character", "retype it", Source(name, next(odd, 1))
        )
    number = min(mark.line + 1, len(lines))
    if "nesting depth" in str(error):  # the parser reads ahead, and meets its own limit first
        return refusal(_TOO_DEEP, "flatten it", Source(name, number))
    for near, line in enumerate(lines[:number], 1):
        if near > number - 3 and _FALSE_SPACE.search(line.partition("#")[0].lstrip(" ")):
            return _no_break_space(text, name, near)
    context, begun = getattr(error, "context", None) or "", getattr(error, "context_mark", None)
    fix = "check the indentation, and put text that holds a colon in quotes"
    if "\t" in lines[number - 1][: mark.column + 1]:
        fix = "indent with spaces, not tabs"
    elif begun and re.search("flow|quoted|simple key", context):
        number = begun.line + 1
        fix = "close the bracket or quote that opens here, and write a space after each colon"
    problem = getattr(error, "problem", "it breaks off")
    return refusal(f"this is not valid YAML: {problem}", fix, Source(name, number))
