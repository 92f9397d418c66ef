"""Forces from a spreadsheet are those of `forces.yaml`, however the sheet was saved."""

import csv
import io
import shutil

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from fieldpost.core.problems import Refused
from fieldpost.intake.forces_sheet import forces_rows
from fieldpost.umpire.campaign.scenario import load_scenario
from fieldpost.umpire.setup.new_campaign import start_campaign
from support.games import EXAMPLES, SEED
from support.gm import GM, KONRAD, SOURCE

HEADINGS = ["side", "id", "name", "parent", "type", "mobility", "men", "vehicles", "at"]


def listed_rows():
    """The small Konrad example, a row to a unit."""

    def rows(side, holder, parent):
        for kind in ("corps", "divisions", "regiments", "battalions", "assets"):
            for unit in holder[kind] if isinstance(holder.get(kind), list) else ():
                cells = unit | {"side": side, "parent": unit.get("corps", parent)}
                yield [cells.get(key, "") for key in HEADINGS]
                yield from rows(side, unit, unit["id"])

    forces = load_scenario(EXAMPLES / KONRAD).frozen["forces"]
    return [HEADINGS, *(row for side in forces for row in rows(side, forces[side], ""))]


ROWS = listed_rows()


def as_csv(rows, delimiter=",", encoding="utf-8"):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue().encode(encoding)


def as_workbook(change=lambda book: None, **sheets):
    book, out = Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([cell or None for cell in row])
    change(book)
    book.save(out)
    return out.getvalue()


def scenario(tmp_path, content):
    folder = shutil.copytree(EXAMPLES / KONRAD, tmp_path / "scenario")
    (folder / "forces.yaml").unlink()
    (folder / ("forces.xlsx" if content.startswith(b"PK") else "forces.csv")).write_bytes(content)
    return folder


def with_cell(unit, heading, value):
    at = HEADINGS.index(heading)
    return [[*row[:at], value, *row[at + 1 :]] if row[1] == unit else row for row in ROWS]


def row_of(unit):
    return [row[1] for row in ROWS].index(unit) + 1


def strike_the_last_row(book):
    for cell in book["Forces"][len(ROWS) + 1]:
        cell.font = Font(strike=True)


SIDE_ONCE = [
    [row[0] * (row[0] != above[0]), *row[1:]]
    for above, row in zip([" ", *ROWS], ROWS, strict=False)
]
SAVED = {
    "commas": lambda: as_csv(ROWS),
    "semicolons in Windows-1252": lambda: as_csv(ROWS, ";", "cp1252"),
    "tabs in UTF-16": lambda: as_csv(ROWS, "\t", "utf-16"),
    "a title, gaps and a total": lambda: as_csv(
        [["Order of battle"], [], ROWS[0], [], *ROWS[1:], [""] * 9, ["Total", *[""] * 5, 8000]]
    ),
    "capitals and spaces": lambda: as_csv(
        [[f" {key.title()} " for key in HEADINGS], *([r[0].upper(), *r[1:]] for r in ROWS[1:])]
    ),
    "columns reversed": lambda: as_csv(row[::-1] for row in ROWS),
    "notes": lambda: as_csv([[*HEADINGS, "Notes"], *([*row, "tired"] for row in ROWS[1:])]),
    "each side named once": lambda: as_csv(SIDE_ONCE),
    "a workbook": lambda: as_workbook(Notes=[["Painted so far"]], Forces=ROWS),
    "a struck row": lambda: as_workbook(
        strike_the_last_row, Forces=[*ROWS, ["axis", "X", "", "", "tank", "tracked", 9]]
    ),
    "a sheet to a side": lambda: as_workbook(
        **{s: [r[1:] for r in ROWS if r[0] in ("side", s)] for s in ("soviet", "axis")}
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_the_forces_are_those_of_the_yaml_file(tmp_path, way):
    loaded = load_scenario(scenario(tmp_path, SAVED[way]()))

    assert loaded.hashes == load_scenario(EXAMPLES / KONRAD).hashes


@pytest.mark.parametrize("written", ["1,200", "1.200", "1 200", "1\xa0200", "1'200"])
def test_thousands_may_be_grouped(written):
    sheet = as_csv([["side", "id", "Strength", "Guns"], ["north", "Foot", written, 4]])

    rows = forces_rows(sheet, "forces.csv", {"north": "Northmark"})
    assert rows.data == {"north": [{"id": "Foot", "strength": "1200", "Guns": "4"}]}


@pytest.mark.parametrize("save", [as_csv, lambda rows: as_workbook(Forces=rows)])
@pytest.mark.parametrize(
    ("unit", "heading", "value", "complaint"),
    [
        ("Pi37", "side", "axes", "did you mean axis?"),
        ("Pi37", "side", "", "no side is given"),
        ("Pi37", "parent", "1Pzz", "did you mean 1Pz?"),
        ("Pi37", "parent", "AA1", "cannot belong to AA1"),
        ("I/GR230", "men", "lots", 'men cannot be "lots"'),
        ("I/GR230", "type", "infantery", "did you mean infantry?"),
        ("I/GR230", "mobility", "", "mobility is missing"),
        ("52RD", "at", "Z99", "Z99"),
    ],
)
def test_a_mistake_is_named_by_its_row(tmp_path, save, unit, heading, value, complaint):
    with pytest.raises(Refused) as refused:
        load_scenario(scenario(tmp_path, save(with_cell(unit, heading, value))))

    (problem,) = refused.value.problems
    assert problem.source.line == row_of(unit) and complaint in problem.text
    assert problem.source.file in ("forces.csv", "forces.xlsx")


def test_a_sheet_of_forces_beside_the_yaml_file_is_not_passed_over(tmp_path):
    folder = shutil.copytree(EXAMPLES / KONRAD, tmp_path / "scenario")
    (folder / "forces.csv").write_text("figures,painted\n40,12\n")
    load_scenario(folder)
    (folder / "forces.csv").write_bytes(as_csv(ROWS))

    with pytest.raises(Refused, match=r"forces\.csv:1: the forces are in forces\.yaml as well"):
        load_scenario(folder)


def test_a_campaign_keeps_its_workbook_and_the_record_does_not_lean_on_it(tmp_path):
    content, gm = as_workbook(Forces=ROWS), GM(tmp_path / "root")
    start_campaign(str(scenario(tmp_path, content)), gm.root, "war", SOURCE, SEED)
    gm.submit_samples()
    gm("resolve")

    assert (gm.folder / "forces.xlsx").read_bytes() == content
    assert not (gm.folder / "forces.yaml").exists() and not gm.git("status", "--short")
    (gm.folder / "forces.xlsx").write_bytes(as_workbook(Forces=with_cell("Pi37", "men", 900)))
    gm.commit()
    assert f"forces.xlsx:{row_of('Pi37')}: Pi37 was changed" in gm.refused("check")
