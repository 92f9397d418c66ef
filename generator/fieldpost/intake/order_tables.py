"""Orders in a table: a spreadsheet's, or one that is pasted into a message."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from fieldpost.core.problems import Problem, Refused, Source, errors, quoted
from fieldpost.core.words import Written, fold
from fieldpost.intake.lines import Headed, Line, heading_in, tidy
from fieldpost.intake.struck import without_struck
from fieldpost.intake.tables import Row, delimited_rows, header_delimiter
from fieldpost.intake.undecorating import FreeText, is_free_text, line_of

_UNIT = {"unit", "units", "regiment", "rcu", "id", "unit id"}
_ORDER = {"order", "orders", "mode"}
_ATTACHED = {"attached", "attachment", "attachments"}
_ORDER_PARTS = {*_ORDER, *_ATTACHED, "direction", "area", "deployment", "route", "tactic", "fire"}
_REMARK = {"remark", "remarks", "note", "notes", "comment", "comments", "name", "unit name"}
_ROW_NUMBER = {"", "no", "nr", "row"}
_WITHDRAWN = re.compile(r"(cancel+(ed)?|deleted?|ignored?|void|old|draft|not yet)( this)?")


@dataclass(frozen=True)
class Columns:
    """The headings of a table. One that has none is read from left to right."""

    headings: Sequence[str] = ()
    delimiter: str = ","
    """Empty in a workbook, where no comma can have split a cell."""

    def line(self, row: Row, free_text: FreeText) -> Line | None:
        """The row as `unit: order`, or None if it is empty."""
        typed = " | ".join(filter(None, row.cells))
        cells = [c if is_free_text(c, free_text) else tidy(without_struck(c)) for c in row.cells]
        titles = [" ".join(fold(heading)) for heading in self.headings]
        if not (typed or row.doubts):
            return None
        if next(filter(None, cells), "").startswith("#"):
            return Line(Written("", row.source), typed, "remark")
        if titles and titles[0] in _ROW_NUMBER and cells[0].isdecimal():
            cells[0] = ""
        # In CSV, an order in the last column runs on past a comma that was not quoted.
        runs_on = not titles or (self.delimiter == "," and titles[-1] in _ORDER_PARTS)
        titles += ["order" if runs_on else ""] * (len(cells) - len(titles))
        titled = list(zip(titles, cells, strict=False))
        unit = next((cell for title, cell in titled if title in _UNIT and cell), "")
        order = " ".join(
            f"attached {cell}" if title in _ATTACHED else cell
            for title, cell in titled
            if cell and title in _ORDER_PARTS
        )
        line = line_of(f"{unit}: {order}" if unit else order, row.source, free_text)
        if line.kind == "remark" and cells != row.cells:
            line = replace(line, kind="struck")
        return replace(line, typed=typed, doubt=self._doubt(row, titled))

    def pasted_line(self, text: str, source: Source, free_text: FreeText) -> Line | None:
        """None for a line of the message that is no row of the table."""
        if self.delimiter not in text:
            return None
        if not text.strip("|-:+= "):
            return Line(Written("", source), text, "remark")
        try:
            (row,) = delimited_rows(_unframed(text), self.delimiter, source)
        except (Refused, ValueError):
            return None
        return self.line(row, free_text)

    def _doubt(self, row: Row, titled: list[tuple[str, str]]) -> Problem | None:
        for column, (title, cell) in enumerate(titled):
            if title in _REMARK:
                if _WITHDRAWN.fullmatch(" ".join(fold(cell))):
                    fix = "delete the row if it is withdrawn, or else the remark"
                    return Problem(row.source, f"this row is marked {quoted(cell)}", fix)
            elif column in row.doubts and errors([row.doubts[column]]):
                return row.doubts[column]
            elif cell and (found := self._unaccounted(column, titled)):
                return Problem(row.source, *found)
        return next((each for each in row.doubts.values() if each.severity == "warning"), None)

    def _unaccounted(self, column: int, titled: list[tuple[str, str]]) -> tuple[str, str] | None:
        title, before = titled[column][0], [title for title, _ in titled[:column]]
        if column >= len(self.headings) and not title:
            fix = "put quotes around an order or a remark that holds a comma, or head the column"
            return "this row has more cells than the header", fix
        if column >= len(self.headings):
            return None
        heading = quoted(self.headings[column])
        if title not in _UNIT | _ORDER_PARTS:
            what = f"the column {heading}" if title else f"column {column + 1} has no heading, and"
            return f"{what} is none that orders have", "delete it, or head it notes"
        if title in before or (
            title in _UNIT and any(t in _UNIT and c for t, c in titled[:column])
        ):
            return f"a second column is headed {heading}", "put each order in a row of its own"
        return None


def is_header(cells: Sequence[str]) -> bool:
    titles = {" ".join(fold(cell)) for cell in cells}
    return bool(titles & _UNIT and titles & _ORDER)


def pasted_columns(text: str) -> Columns | None:
    """The table that this line of a message heads, if it heads one."""
    if not (delimiter := header_delimiter(text, is_header)):
        return None
    return Columns([tidy(cell).strip('"') for cell in _unframed(text).split(delimiter)], delimiter)


def sheet_lines(rows: Iterable[Row], free_text: FreeText, from_csv: bool) -> list[Line]:
    lines: list[Line] = []
    under: Headed | None = None
    columns = Columns()
    for row in rows:
        nothing, typed = Written("", row.source), " | ".join(filter(None, row.cells))
        if headed := heading_in(" ".join(row.cells), row.source):
            under = headed
            lines.append(Line(nothing, typed, "form", under))
        elif is_header(row.cells):
            columns = Columns(row.cells, "," * from_csv)
            lines.append(Line(nothing, typed, "remark", under))
        elif line := columns.line(row, free_text):
            lines.append(replace(line, under=under))
    return lines


def _unframed(text: str) -> str:
    """Without the outer bars of a Markdown table."""
    text = text.strip(" ")
    return text[1:].removesuffix("|") if text.startswith("|") else text
