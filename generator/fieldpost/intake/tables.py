"""The rows of a spreadsheet, saved as CSV or as `.xlsx`."""

import csv
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO, StringIO
from typing import Any

from fieldpost.archive.text import LARGEST_FILE
from fieldpost.core.problems import Problem, Refused, Source, refusal
from fieldpost.core.spreadsheet_cells import unguarded
from fieldpost.intake.lines import tidy
from fieldpost.intake.struck import stroked

DELIMITERS = ",;\t|"
WORKBOOK = b"PK\x03\x04"
_SPAN = re.compile(rb'<(?:mergeCell|hyperlink) [^<>]{0,400}?ref="([A-Z]+\d+:[A-Z]+\d+)"')

IsHeader = Callable[[Sequence[str]], bool]


@dataclass(frozen=True)
class Row:
    source: Source
    cells: list[str]
    doubts: Mapping[int, Problem] = field(default_factory=dict)
    """By column, why a cell may not hold what its writer saw. A warning is a note on the cell."""


@dataclass(frozen=True)
class Sheet:
    title: str
    file: str
    """What problems call it."""
    rows: list[Row]
    hidden: bool = False


def csv_text(rows: Iterable[Sequence[str]]) -> str:
    text = StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def csv_rows(text: str, name: str, is_header: IsHeader) -> list[Row]:
    """The delimiter is the one that makes a header of one of the first rows."""
    found = (header_delimiter(row, is_header) for row in text.split("\n", 40)[:40])
    delimiter = next(filter(None, found), None) or max(DELIMITERS, key=text.count)
    return list(delimited_rows(text, delimiter, Source(name, 1)))


def header_delimiter(row: str, is_header: IsHeader) -> str | None:
    fitting = (each for each in DELIMITERS if each in row and is_header(row[:800].split(each)))
    return next(fitting, None)


def delimited_rows(text: str, delimiter: str, first: Source) -> Iterator[Row]:
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
    source = first
    try:
        for cells in reader:
            following = first.line + reader.line_num
            # An unclosed quote would swallow the rows below it into one cell.
            if cells and cells[-1].endswith("\n") and following > source.line + 1:
                raise csv.Error
            if not re.fullmatch(r"sep=.?", "".join(cells)):
                yield Row(source, [unguarded(tidy(cell)) for cell in cells])
            source = Source(first.file, following)
    except csv.Error:
        fix = "close the quote that opens here"
        raise refusal("this row cannot be read as CSV", fix, source) from None


def workbook_sheets(content: bytes, name: str, most_cells: int) -> list[Sheet]:
    """The sheets that hold anything. After the first, problems name each by its title too."""
    from openpyxl import load_workbook

    try:
        has_formulas = _within_limits(content, name, most_cells)
        with warnings.catch_warnings(action="ignore"):
            values = load_workbook(BytesIO(content), data_only=True, rich_text=True)
            formulas = load_workbook(BytesIO(content)) if has_formulas else values
        sheets: list[Sheet] = []
        for sheet in values.worksheets:
            hidden = sheet.sheet_state != "visible"
            file = f"{name}/{sheet.title}" if sheets or hidden else name
            if rows := _rows(sheet, formulas[sheet.title], file, most_cells):
                sheets.append(Sheet(sheet.title, file, rows, hidden))
    except Refused:
        raise
    except Exception:  # a damaged workbook can fail in any of openpyxl's parsers
        fix = "save it again as .xlsx or .csv"
        raise refusal("this is not a workbook that can be read", fix, Source(name)) from None
    return sheets


def _within_limits(content: bytes, name: str, most_cells: int) -> bool:
    """Count before anything is parsed. Returns whether any cell holds a formula."""
    from zipfile import ZipFile

    from openpyxl.worksheet.cell_range import CellRange

    packed = ZipFile(BytesIO(content))
    pictures = sum(part.file_size for part in packed.infolist() if "/media/" in part.filename)
    size = sum(part.file_size for part in packed.infolist())
    if size - pictures > LARGEST_FILE or pictures > 10 * LARGEST_FILE:
        raise refusal("unpacked, the file passes the limit of 5 MiB", "shorten it", Source(name))
    xml = b"".join(packed.read(part) for part in packed.namelist() if "worksheets/" in part)
    spans = (CellRange(span.decode()).size for span in _SPAN.findall(xml))
    if xml.count(b"<c ") + sum(span["rows"] * span["columns"] for span in spans) > most_cells:
        raise _too_many_cells(name, most_cells)
    return bool(re.search(rb"<(?:\w+:)?f[ >]", xml))


def _too_many_cells(name: str, most_cells: int) -> Refused:
    message = f"the workbook passes the limit of {most_cells:,} cells"
    return refusal(message, "delete the unused rows and columns", Source(name))


def _rows(sheet: Any, formulas: Any, file: str, most_cells: int) -> list[Row]:
    if sheet.max_row * sheet.max_column > 10 * most_cells:
        raise _too_many_cells(file, most_cells)
    hidden_columns = [
        range(each.min, each.max + 1) for each in sheet.column_dimensions.values() if each.hidden
    ]
    struck_by_rule = [
        each.sqref
        for each in sheet.conditional_formatting
        if any(rule.dxf and rule.dxf.font and rule.dxf.font.strike for rule in each.rules)
    ]

    def doubt(cell: Any) -> Problem | None:
        source, where = Source(file, cell.row), cell.coordinate
        if cell.value is None:
            # A formula that gave no text is still typed as text. One that never ran is not.
            if cell.data_type == "n" and formulas[where].value not in (None, '=""'):
                fix = "type the value itself, or open and save the file in a spreadsheet program"
                return Problem(source, f"the formula in {where} has no value", fix)
        elif sheet.row_dimensions[cell.row].hidden:
            return Problem(source, "this row is hidden", "show it, or delete it")
        elif any(cell.column in columns for columns in hidden_columns):
            return Problem(source, f"{where} is in a hidden column", "show it, or delete it")
        elif any(where in cells for cells in struck_by_rule):
            message = f"a conditional format may strike out {where}"
            return Problem(source, message, "delete what is struck out, and clear the format")
        elif cell.comment:
            return Problem(source, f"not read: the note on {where}", severity="warning")
        return None

    rows = [
        Row(
            Source(file, number),
            [_text(cell) for cell in cells],
            {column: found for column, cell in enumerate(cells) if (found := doubt(cell))},
        )
        for number, cells in enumerate(sheet.iter_rows(), 1)
    ]
    return rows if any(any(row.cells) or row.doubts for row in rows) else []


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, float):
        value = f"{value:.15g}"
    crossed = cell.border.diagonalUp or cell.border.diagonalDown
    # A run of rich text that has a font of its own takes nothing from the cell's.
    return tidy(
        "".join(
            stroked(str(run)) if crossed or getattr(run, "font", cell.font).strike else str(run)
            for run in (value if isinstance(value, list) else [value])
        )
    )
