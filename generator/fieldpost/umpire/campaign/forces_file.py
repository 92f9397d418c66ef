"""Which file holds a scenario's forces: `forces.yaml`, or a spreadsheet in its place."""

from contextlib import suppress
from pathlib import Path

from fieldpost.archive.text import read_bytes
from fieldpost.core.documents import Document
from fieldpost.core.problems import Refused, Source, refusal
from fieldpost.core.ruleset import AnyRuleset
from fieldpost.intake.forces_sheet import forces_rows, holds_forces

SHEETS = ("forces.csv", "forces.xlsx")


def forces_sheet(folder: Path, shown_as: str = "") -> Path | None:
    """Beside `forces.yaml`, a sheet without the headings of forces is the GM's own affair."""
    sheets = [path for name in SHEETS if (path := folder / name).exists()]
    rivals = sheets
    if (yaml := folder / "forces.yaml").exists():
        sheets = []
        rivals = [yaml, *filter(_lists_units, rivals)]
    if len(rivals) > 1:
        message = f"the forces are in {rivals[0].name} as well"
        fix = "keep the one that is meant, and delete or rename the other"
        raise refusal(message, fix, Source(f"{shown_as}{rivals[1].name}"))
    return next(iter(sheets), None)


def read_forces_sheet(path: Path, name: str, ruleset: AnyRuleset, campaign: Document) -> Document:
    sides = campaign.read(ruleset.models.campaign).sides
    names = {side: entry.name or side for side, entry in sides.items()}
    return ruleset.forces_from_sheet(forces_rows(read_bytes(path, name), name, names))


def _lists_units(path: Path) -> bool:
    with suppress(Refused):
        return holds_forces(read_bytes(path, path.name), path.name)
    return False
