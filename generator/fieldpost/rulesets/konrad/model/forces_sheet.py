"""An order of battle from a spreadsheet's rows, in the shape of `forces.yaml`."""

import re
from typing import Any

from fieldpost.core.documents import Address, Document
from fieldpost.core.problems import Problem, quoted, refuse_errors, suggest
from fieldpost.core.words import fold

_REMARKS = ("note", "notes", "remark", "remarks", "comment", "comments")
_LISTS = {
    ("corps", None): "corps",
    ("division", None): "divisions",
    ("division", "corps"): "divisions",
    ("regiment", "division"): "regiments",
    ("battalion", "regiment"): "battalions",
    ("battalion", "division"): "assets",
    ("battalion", "corps"): "assets",
    ("battalion", None): "assets",
}
"""Where a unit is listed, by its own level and its parent's."""
_BECAUSE = {
    "corps": "no sector, men or parent",
    "division": "a sector",
    "regiment": "a parent, but no sector or men",
    "battalion": "men",
}


def forces_from_sheet(rows: Document) -> Document:
    """What a row fills in says what it is. A battalion outside a regiment is an asset."""
    data: dict[str, Any] = {}
    origins: dict[Address, Address] = {}
    problems: list[Problem] = []
    for side, written in rows.data.items():
        data[side], origins[side,] = {}, (side,)
        units = [_as_in_yaml(row) for row in written]
        levels = [_level(unit) for unit in units]
        known = {fold(u[key]): n for key in ("name", "id") for n, u in enumerate(units) if key in u}
        placed: dict[int, Address] = {}
        for n in sorted(range(len(units)), key=lambda n: list(_BECAUSE).index(levels[n])):
            unit, named = units[n], units[n].pop("parent", None)
            parent = known.get(fold(named)) if named else None
            key = _LISTS.get((levels[n], None if parent is None else levels[parent]))
            if named and parent is None:
                fix = suggest(named, (each["id"] for each in units if "id" in each))
                problems.append(rows.problem((side, n), f"{side} has no unit {quoted(named)}", fix))
            elif key is None:
                assert parent is not None
                message = (
                    f"this is a {levels[n]}, as it has {_BECAUSE[levels[n]]}, so it cannot belong "
                    f"to {named}, which is a {levels[parent]}, as it has {_BECAUSE[levels[parent]]}"
                )
                fix = "give each division a sector under at, and only battalions their men"
                problems.append(rows.problem((side, n), message, fix))
            elif parent is None or parent in placed:
                holder, address = data[side], tuple[str | int, ...]((side,))
                if parent is not None and key == "divisions":
                    unit["corps"] = units[parent].get("id")
                elif parent is not None:
                    holder, address = units[parent], placed[parent]
                placed[n] = (*address, key, len(holder.setdefault(key, [])))
                origins |= {(*placed[n], *step): (side, n) for step in ((), *zip(unit))}
                holder[key].append(unit)
    refuse_errors(sorted(problems, key=lambda problem: problem.source))
    return rows.reshaped(data, origins)


def _as_in_yaml(row: dict[str, str]) -> dict[str, Any]:
    unit = {"_".join(fold(key)): cell for key, cell in row.items() if key.lower() not in _REMARKS}
    if "men" not in unit and "strength" in unit:
        unit["men"] = unit.pop("strength")
    for key in unit.keys() & {"type", "mobility"}:
        unit[key] = "-".join(fold(unit[key]))
    for key in unit.keys() & {"quality"}:
        unit[key] = re.sub(r"^(\d+),(\d+)$", r"\1.\2", unit[key])
    # A column that is filled down with its usual figure says nothing of the rows that lack it.
    usual = {"vehicles": "0", "men": "0", "dug_in": "0", "arrives": "1", "quality": "1"}
    lists = ("regiments", "battalions", "assets")
    return {
        f"{key} column" if key in lists else key: cell
        for key, cell in unit.items()
        if usual.get(key) != cell
    }


def _level(unit: dict[str, Any]) -> str:
    if "at" in unit:
        return "division"
    if "men" in unit or "mobility" in unit:
        return "battalion"
    return "regiment" if "parent" in unit else "corps"
