"""A scenario's forces from a spreadsheet: a row for each unit, under a row of headings."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from fieldpost.archive.text import decode, refuse_conflicts
from fieldpost.archive.yaml_reading import MOST_NODES
from fieldpost.core.documents import MOST_UNITS, Address, Document
from fieldpost.core.problems import Problem, Source, errors, quoted, refusal, refuse_errors, suggest
from fieldpost.core.words import fold
from fieldpost.intake.struck import without_stroked
from fieldpost.intake.tables import WORKBOOK, Row, Sheet, csv_rows, workbook_sheets

_HEADINGS = {
    "side": ("side", "faction", "army", "player"),
    "id": ("id", "unit id", "code", "unit"),
    "name": ("name", "unit name", "full name", "unit"),
    "parent": ("parent", "parent id", "part of", "belongs to"),
    "type": ("type", "unit type"),
    "strength": ("strength",),
    "at": ("at", "place", "location", "position", "sector", "hex"),
    "arrives": ("arrives", "arrival"),
}
"""Each key goes to the first of its headings that the sheet has."""
_COUNTS = ("strength", "men", "vehicles")
_GROUPED_DIGITS = re.compile(r"[1-9]\d{0,2}([,.' ])\d{3}(?:\1\d{3})*")
_TOTALS = (("total",), ("totals",), ("sum",), ("subtotal",), ("grand", "total"))

Unit = tuple[Source, dict[str, str]]


def forces_rows(content: bytes, name: str, sides: Mapping[str, str]) -> Document:
    """Each side's rows, as their filled cells by heading. `sides` gives each id's name.

    A sheet without a column of sides must be titled for one.
    """
    sheets = [sheet for sheet in _sheets(content, name) if _headed(sheet)]
    if not sheets:
        fix = "put a row such as side, id, name, parent, type, at above the units"
        raise refusal("no row of headings was found", fix, Source(name))
    by_words = {fold(title): side for side, title in sides.items()} | {fold(s): s for s in sides}
    data: dict[str, list[dict[str, str]]] = {}
    lines: dict[Address, int] = {}
    files: dict[Address, str] = {}
    problems: list[Problem] = []
    for sheet in sheets:
        for source, unit in _units(sheet, by_words, problems):
            written = unit.pop("side", "")
            if not (side := by_words.get(fold(written))):
                message = f"there is no side {quoted(written)}" if written else "no side is given"
                problems.append(Problem(source, message, suggest(written, sides)))
                continue
            at = (side, len(data.setdefault(side, [])))
            data[side].append(unit)
            for address in (at[:1], at, *((*at, key) for key in unit)):
                lines.setdefault(address, source.line)
                files.setdefault(address, source.file)
    refuse_errors(problems[:200])
    if sum(map(len, data.values())) > MOST_UNITS:
        message = f"the sheet passes the limit of {MOST_UNITS:,} units"
        raise refusal(message, "shorten it", Source(name))
    return Document(name, {side: data[side] for side in sides if side in data}, lines, files)


def sides_in(content: bytes, name: str) -> list[str]:
    """The sides that a sheet names, as it writes them, before any is known."""
    found: list[str] = []
    for sheet in filter(_headed, _sheets(content, name)):
        sides = [unit["side"] for _, unit in _units(sheet, {}, []) if unit["side"]]
        found += sides or filter(None, [sheet.title])
    return list(dict.fromkeys(found))


def holds_forces(content: bytes, name: str) -> bool:
    return any(map(_headed, _sheets(content, name)))


def _sheets(content: bytes, name: str) -> list[Sheet]:
    if content.startswith(WORKBOOK):
        return [each for each in workbook_sheets(content, name, MOST_NODES) if not each.hidden]
    text = decode(content, name)
    refuse_conflicts(text, name)
    if text.count("\n") > 3 * MOST_UNITS:
        message = f"the sheet passes the limit of {MOST_UNITS:,} units"
        raise refusal(message, "delete the unused rows", Source(name))
    return [Sheet("", name, csv_rows(text, name, _is_header))]


def _headed(sheet: Sheet) -> bool:
    return any(_is_header(row.cells) for row in sheet.rows[:40])


def _is_header(cells: Sequence[str]) -> bool:
    keys = set(_keys(cells))
    return bool(keys & {"id", "name"} and keys & {"side", "type", "at"})


def _keys(headings: Sequence[str]) -> list[str]:
    keys, folded = list(headings), [" ".join(fold(cell)) for cell in headings]
    for key, spellings in _HEADINGS.items():
        if spelling := next((each for each in spellings if each in folded), None):
            keys = [
                key if each == spelling else old for each, old in zip(folded, keys, strict=True)
            ]
            folded = ["" if each == spelling else each for each in folded]
    return keys


def _units(
    sheet: Sheet, sides: Mapping[tuple[str, ...], str], problems: list[Problem]
) -> Iterator[Unit]:
    units: list[Unit] = []
    keys: list[str] = []
    for row in sheet.rows:
        cells = [unicodedata.normalize("NFC", without_stroked(each)).strip() for each in row.cells]
        first = next(filter(None, cells), "#")
        if _is_header(cells):
            keys = _keys(cells)
            problems += _repeated_headings(keys, row.source)
        elif keys and not first.startswith("#") and fold(first) not in _TOTALS:
            problems += dict.fromkeys(errors(row.doubts.values()))
            units.append((row.source, _unit(keys, cells, row, problems)))
    while units and _is_a_footnote(units[-1][1], keys):
        units.pop()
    # Where a side is written only as it changes, or in merged cells, it holds for the rows below.
    written = [unit.get("side") for _, unit in units]
    carried = not any(one and one == other for one, other in pairwise(written))
    side = sheet.title if fold(sheet.title) in sides else ""
    for source, unit in units:
        if len(unit) == 1 and fold(*unit.values()) in sides and "side" in unit:
            side, carried = unit["side"], True
            continue
        side = unit.get("side", side if carried else "")
        if "id" not in keys and "name" in unit:
            unit["id"] = unit["name"]
        yield source, unit | {"side": side}


def _repeated_headings(keys: list[str], source: Source) -> Iterator[Problem]:
    folded = [key.casefold() for key in keys]
    for key in sorted({key for key in folded if key and folded.count(key) > 1}):
        yield Problem(source, f"two columns are headed {quoted(key)}", "keep one, or rename it")


def _unit(keys: list[str], cells: list[str], row: Row, problems: list[Problem]) -> dict[str, str]:
    unit = {}
    for column, cell in enumerate(cells):
        key = keys[column] if column < len(keys) else ""
        if cell and key:
            grouped = key.casefold() in _COUNTS and _GROUPED_DIGITS.fullmatch(cell)
            unit[key] = re.sub(r"\D", "", cell) if grouped else cell
        elif cell and (any(keys[:column]) or not cell.isdecimal()):  # else it numbers the row
            fix = "give the column a heading, or put quotes around text that holds a comma"
            problems.append(Problem(row.source, f"{quoted(cell)} stands under no heading", fix))
    return unit


def _is_a_footnote(unit: dict[str, str], keys: list[str]) -> bool:
    """A sentence by itself in the first column."""
    return list(unit) == [next(filter(None, keys))] and " ".join(unit.values()).count(" ") > 1
