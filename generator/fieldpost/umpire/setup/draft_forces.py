"""A spreadsheet's forces, taken into a draft with the sides and the unit types that they need."""

import re
from copy import deepcopy

from fieldpost.archive.text import LARGEST_FILE, within
from fieldpost.core.documents import Plain
from fieldpost.core.problems import Source, refusal
from fieldpost.core.settings import MOST_SIDES
from fieldpost.core.words import fold
from fieldpost.intake.forces_sheet import forces_rows, sides_in
from fieldpost.umpire.setup.draft import Contents, starting_sides

_TAKEN = ("public", "umpire", "turns", "draw", "quick")
_NEW_TYPE = {"speed": "2", "sight": "1", "power": "1"}


def with_forces(contents: Contents, content: bytes, name: str) -> Contents:
    """The sheet replaces the forces. A unit that it gives no place stays where it was put."""
    contents, content = deepcopy(contents), within(content, name, LARGEST_FILE)
    sides = _sides(contents, sides_in(content, name))
    if len(sides) > MOST_SIDES:
        message = f"with those of this sheet there would be {len(sides)} sides"
        raise refusal(message, f"keep to {MOST_SIDES}, each spelt one way", Source(name))
    forces = forces_rows(content, name, {side: sides[side]["name"] for side in sides}).data
    placed = {row.get("id"): row.get("at") for rows in contents["forces"].values() for row in rows}
    types = contents["rules"]["types"]
    spelt = {fold(each): each for each in types}
    for row in (row for rows in forces.values() for row in rows):
        if "at" not in row and (at := placed.get(row.get("id"))):
            row["at"] = at
        if "type" in row:
            row["type"] = spelt.setdefault(fold(row["type"]), row["type"])
            types.setdefault(row["type"], dict(_NEW_TYPE))
    contents["campaign"]["sides"], contents["forces"] = sides, forces
    return contents


def _sides(contents: Contents, written: list[str]) -> dict[str, Plain]:
    """The draft's sides and the sheet's, less any that it began with and that nothing uses."""
    sides, named = dict(contents["campaign"]["sides"]), {fold(each) for each in written}
    used = {
        side
        for place in (contents["map"].get("places") or {}).values()
        for given in (place.get("held_by"), place.get("supplies"))
        for side in (given if isinstance(given, list) else [given])
    }
    for each in written:
        if not any(fold(each) in (fold(side), fold(sides[side]["name"])) for side in sides):
            side = re.sub(r"[^a-z0-9]", "", "".join(fold(each)))[:30]
            ids = (side, *(f"side{number}" for number in range(len(sides) + 1, 2 * len(sides) + 3)))
            side = next(one for one in ids if one[:1].isalpha() and one not in {*sides, *_TAKEN})
            sides[side] = {"name": each.capitalize() if each.islower() else each}
    for side, entry in starting_sides().items():
        is_idle = sides.get(side) == entry and side not in used and fold(side) not in named
        if is_idle and len(sides) > 2:
            del sides[side]
    return sides
