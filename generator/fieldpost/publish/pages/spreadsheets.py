"""Scores and casualties as CSV, as far as one reader knows them."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from fieldpost.publish.pages.forces import Histories
from fieldpost.publish.pages.reader import Reader

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(r"\s*(?:[=+\-@\t\r]|[\d\s.,:/%$()e+-]+(?:[ap]m)?$|(?:true|false)$)", re.I)

Cell = str | int | None


def spreadsheets(reader: Reader) -> dict[str, str]:
    """Each file by its name: a row a turn, with running totals."""
    sides, views = reader.sides.values(), reader.views
    kinds = list({kind: None for view in views for kind in view.score_parts})
    heads = ["Turn", "Title", *(side.name for side in sides)]
    scores = (
        [view.turn, view.title, *(view.score.get(side.id) for side in sides)]
        + [view.score_parts.get(kind, {}).get(side.id) for kind in kinds for side in sides]
        for view in views
    )
    casualties: Iterable[list[Cell]] = (
        [view.turn, view.title, *(view.casualties.get(side.id) for side in sides)] for view in views
    )
    parts = [f"{side.name}: {kind}" for kind in kinds for side in sides]
    return {"scores.csv": _csv(heads + parts, scores), "casualties.csv": _csv(heads, casualties)}


def losses_by_unit(armies: Iterable[Histories]) -> str:
    rows = (
        (army.side.name, formation.head.name, unit.name, unit.losses)
        for army in armies
        for formation in army.formations
        for unit in (formation.head, *(member for _, member in formation.members))
    )
    return _csv(["Side", "Formation", "Unit", "Casualties"], rows)


def _csv(heads: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
    sheet = io.StringIO()
    sheet.write("\ufeff")  # or Excel takes UTF-8 for the local code page
    # Text is always quoted, so a semicolon in it starts no new cell in any locale.
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(cell) for cell in row] for row in (heads, *rows))
    return sheet.getvalue()


def _as_text(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _NOT_TEXT.match(cell) else cell
