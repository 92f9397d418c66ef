"""Orders written as YAML."""

import re
from collections.abc import Iterator
from dataclasses import replace

from fieldpost.archive.yaml_reading import MOST_ORDER_NODES, parse_document
from fieldpost.core.documents import Address, Document, Plain
from fieldpost.core.problems import Refused, Source, quoted
from fieldpost.core.words import Written
from fieldpost.intake.lines import Line, heading_in, tidy
from fieldpost.intake.struck import without_struck
from fieldpost.intake.undecorating import FENCE, FreeText, is_free_text, line_of

_ORDERS = "orders"
_SHAPE = "write each order as one line of text under orders:"


def yaml_lines(text: str, name: str, free_text: FreeText = None) -> list[Line]:
    """`orders` holds lines, or units and their orders. Any other key is an order's first word.

    So `attach: {Art73: 1Pz}` reads as `attach Art73 to 1Pz`, and `night: [1Pz]` as `night 1Pz`.
    """
    document = parse_document(_as_typed(text), name, MOST_ORDER_NODES)
    rows = enumerate(text.split("\n"), 1)
    headed = next(filter(None, (heading_in(row, Source(name, n)) for n, row in rows)), None)
    data = document.data
    if isinstance(data, dict):
        found = [
            line for key, value in data.items() for line in _under(document, (key,), key, value)
        ]
    else:
        found = list(_under(document, (), _ORDERS, data))
    lines = [_line(tidy(line), source, free_text) for line, source in found if line.strip()]
    return [replace(line, under=headed) for line in lines]


def _line(typed: str, source: Source, free_text: FreeText) -> Line:
    words = typed if is_free_text(typed, free_text) else tidy(without_struck(typed))
    if not words:
        return Line(Written("", source), typed, "struck")
    return replace(line_of(words, source, free_text), typed=typed)


def _as_typed(text: str) -> str:
    """Without what a paste adds: a code fence, tabs, odd spaces and curled quotes."""
    text = re.sub(r"(?<=\w) #(?= ?\d{1,3}$)", " ", text, flags=re.MULTILINE)  # a number, no remark
    rows = (row.expandtabs(2) for row in text.split("\n"))
    return "\n".join(
        "" if FENCE.fullmatch(row.strip()) else " " * (len(row) - len(row.lstrip())) + tidy(row)
        for row in rows
    )


def _under(document: Document, at: Address, key: str, value: Plain) -> Iterator[tuple[str, Source]]:
    listing = key.casefold() == _ORDERS
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _under(document, (*at, index), key, item)
    elif isinstance(value, dict):
        for unit, order in value.items():
            if not isinstance(order, str | None):
                message = f"the order for {quoted(unit)} is not one line"
                raise Refused(document.problem((*at, unit), message, _SHAPE))
            line = f"{unit}: {order or ''}" if listing else f"{key} {unit} to {order or ''}"
            yield line, document.source(*at, unit)
    elif value is not None:
        file, first = document.source(*at)
        rows = value.split("\n")
        for number, row in enumerate(rows, first + (len(rows) > 1)):
            yield row if listing or not row else f"{key} {row}", Source(file, number)
