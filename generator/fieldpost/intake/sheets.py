"""Orders in a spreadsheet, saved as CSV or as `.xlsx`."""

import csv
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO, StringIO
from typing import Any

from fieldpost.archive.text import LARGEST_FILE, LARGEST_ORDERS, within
from fieldpost.archive.yaml_reading import MOST_ORDER_NODES
from fieldpost.core.problems import Refused, Source, listed, quoted, refusal
from fieldpost.core.spreadsheet_cells import unguarded
from fieldpost.core.words import Written, fold
from fieldpost.intake.lines import Headed, Line, heading_in, tidy, undecorated

_DELIMITERS = ",;\t|"
_UNIT = {"unit", "units", "regiment", "rcu", "id", "unit id"}
_ORDER = {"order", "orders", "mode"}
_REMARK = {"remark", "remarks", "note", "notes", "comment", "comments", "name", "unit name"}
_HIDDEN_ROW = re.compile(rb'<row r="(\d{1,7})"[^<>]{0,400} hidden="(?:1|true)"')


def has_header(text: str) -> bool:
    """Whether the text holds a sheet's header row, as one pasted into a message does."""
    return _headed_delimiter(text) is not None


def sheet_lines(text: str, name: str) -> list[Line]:
    """Each row as `unit: order`. Columns of remarks are left out, and any others are read."""
    delimiter = _headed_delimiter(text) or max(_DELIMITERS, key=text.count)
    lines: list[Line] = []
    under: Headed | None = None
    titles: list[str] = []
    for source, cells in _rows(text, delimiter, name):
        if headed := heading_in(" ".join(cells), source):
            under = headed
        elif _is_header(cells):
            titles = [" ".join(fold(cell)) for cell in cells]
        elif (written := _as_line(cells, titles, source)).text:
            lines.append(Line(written, under))
    return lines


def sheet_text(rows: Iterable[Sequence[str]]) -> str:
    text = StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def workbook_text(content: bytes, name: str) -> str:
    """The visible sheets, one below the other, as CSV, without what is struck through."""
    from zipfile import ZipFile

    from openpyxl import load_workbook

    try:
        packed = ZipFile(BytesIO(content))
        if sum(part.file_size for part in packed.infolist()) > LARGEST_FILE:
            message = "unpacked, the file passes the limit of 5 MiB"
            raise refusal(message, "shorten it", Source(name))
        for part in packed.namelist():
            if hidden := "worksheets/" in part and _HIDDEN_ROW.search(packed.read(part)):
                source = Source(name, int(hidden[1]))
                raise refusal("this row is hidden", "show it, or delete it", source)
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                list(_cells(load_workbook(BytesIO(content), read_only=True, data_only=only), name))
                for only in (True, False)
            )
    except Refused:
        raise
    except Exception:  # a damaged workbook can fail in any of openpyxl's parsers
        fix = "save it again as .xlsx or .csv"
        raise refusal("this is not a workbook that can be read", fix, Source(name)) from None
    for number, (row, written) in enumerate(zip(values, formulas, strict=True), 1):
        if any(
            value is None and cell is not None for value, cell in zip(row, written, strict=True)
        ):
            fix = "type the order itself, or open and save the file in a spreadsheet program"
            raise refusal("a formula in this row has no value", fix, Source(name, number))
    text = sheet_text([tidy("" if cell is None else str(cell)) for cell in row] for row in values)
    return within(text.encode(), name, LARGEST_ORDERS).decode()


def _cells(book: Any, name: str) -> Iterator[tuple[Any, ...]]:
    cells, headed = 0, set()
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()
        for row in sheet.iter_rows():
            cells += len(row) or 1
            if cells > MOST_ORDER_NODES:
                message = f"the workbook passes the limit of {MOST_ORDER_NODES:,} cells"
                raise refusal(message, "delete the unused rows and columns", Source(name))
            values = tuple(None if cell.font and cell.font.strike else cell.value for cell in row)
            if _is_header([value for value in values if isinstance(value, str)]):
                headed.add(sheet.title)
            if len(headed) > 1:
                message = f"the sheets {listed(sorted(map(quoted, headed)))} both hold orders"
                raise refusal(message, "keep the one that is meant", Source(name))
            yield values


def _rows(text: str, delimiter: str, name: str) -> Iterator[tuple[Source, list[str]]]:
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
    first = 1
    try:
        for row in reader:
            # An unclosed quote would swallow the orders below it into one cell.
            if row and row[-1].endswith("\n") and reader.line_num > first:
                raise csv.Error
            if not re.fullmatch(r"sep=.?", "".join(row)):
                yield Source(name, first), [unguarded(tidy(cell)) for cell in row]
            first = reader.line_num + 1
    except csv.Error:
        fix = "close the quote that opens here"
        raise refusal("this row cannot be read as CSV", fix, Source(name, first)) from None


def _headed_delimiter(text: str) -> str | None:
    for row in text.split("\n", 40)[:40]:
        for delimiter in _DELIMITERS:
            if delimiter in row and _is_header(row[:400].split(delimiter)):
                return delimiter
    return None


def _is_header(cells: Sequence[str]) -> bool:
    titles = {" ".join(fold(cell)) for cell in cells}
    return bool(titles & _UNIT and titles & _ORDER)


def _as_line(cells: list[str], titles: list[str], source: Source) -> Written:
    if next(filter(None, cells), "#").startswith("#"):
        return Written("", source)
    if any(cells[len(titles) :]) and _REMARK.intersection(titles):
        fix = "put quotes around an order or a remark that holds a comma"
        raise refusal("this row has more cells than the header", fix, source)
    titled = list(zip(titles + [""] * len(cells), cells, strict=False))
    if titled[0][0] in ("", "no", "row") and titles and cells[0].isdecimal():
        del titled[0]  # a column of row numbers
    unit = next((cell for title, cell in titled if title in _UNIT), "")
    order = " ".join(cell for title, cell in titled if cell and title not in _UNIT | _REMARK)
    return undecorated(f"{unit}: {order}" if unit else order, source)
