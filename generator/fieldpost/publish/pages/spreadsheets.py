"""Scores and casualties as CSV, as far as one reader knows them."""

import csv
import io
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from fieldpost.core.spreadsheet_cells import guarded
from fieldpost.publish.pages.reader import Side
from fieldpost.publish.pages.summary import TurnSummary
from fieldpost.publish.pages.unit_histories import UnitHistories

Cell = str | int | None


def spreadsheets(sides: Collection[Side], turns: Sequence[TurnSummary]) -> dict[str, str]:
    """Each file by its name: a row a turn, with the running totals and what the turn added."""
    kinds = list({kind: None for turn in turns for kind in turn.score_parts})
    names = [side.name for side in sides]
    heads, added = ["Turn", "Title", *names], [f"{name}, this turn" for name in names]
    parts = [f"{name}: {kind}" for kind in kinds for name in names]
    scores = (
        [turn.turn, turn.title, *(turn.score.get(side.id) for side in sides)]
        + [turn.score_parts.get(kind, {}).get(side.id) for kind in kinds for side in sides]
        + [*scored, ("estimated" if turn.is_estimate else "true score") if turn.score else ""]
        for turn, scored in zip(turns, _steps(sides, [turn.score for turn in turns]), strict=True)
    )
    casualties: Iterable[list[Cell]] = (
        [turn.turn, turn.title, *(turn.casualties.get(side.id) for side in sides), *lost]
        for turn, lost in zip(turns, _steps(sides, [t.casualties for t in turns]), strict=True)
    )
    return {
        "scores.csv": _csv([*heads, *parts, *added, "Certainty"], scores),
        "casualties.csv": _csv(heads + added, casualties),
    }


def losses_by_unit(armies: Iterable[UnitHistories]) -> str:
    rows = ((army.side.name, *loss) for army in armies for loss in army.losses)
    return _csv(["Side", "Formation", "Unit", "Casualties"], rows)


def _steps(sides: Collection[Side], totals: Iterable[Mapping[str, int]]) -> Iterator[list[Cell]]:
    """What each turn added to each side's last known total."""
    known: dict[str, int] = {}
    for total in totals:
        yield [total[s.id] - known.get(s.id, 0) if s.id in total else None for s in sides]
        known |= total


def _csv(heads: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
    sheet = io.StringIO()
    sheet.write("\ufeff")  # or Excel takes UTF-8 for the local code page
    # Text is always quoted, so a semicolon in it starts no new cell in any locale.
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    for row in (heads, *rows):
        writer.writerow(guarded(cell) if isinstance(cell, str) else cell for cell in row)
    return sheet.getvalue()
