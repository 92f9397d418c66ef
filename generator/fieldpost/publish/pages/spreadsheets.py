"""Scores and casualties as CSV, as far as one reader knows them."""

import csv
import io
from collections.abc import Iterable, Sequence

from fieldpost.core.spreadsheet_cells import guarded
from fieldpost.publish.pages.forces import Histories
from fieldpost.publish.pages.reader import Reader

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
    for row in (heads, *rows):
        writer.writerow(guarded(cell) if isinstance(cell, str) else cell for cell in row)
    return sheet.getvalue()
