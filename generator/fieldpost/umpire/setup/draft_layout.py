"""Where a draft's squares or hexes lie on its picture, so that an editor needs no geometry."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from fieldpost.core.documents import Plain
from fieldpost.core.geometry import Point
from fieldpost.core.grid import Grid
from fieldpost.core.hexes import Hexes
from fieldpost.core.picture import Backdrop, Picture

_BLANK = Picture("", 1200, 800)
_STEP = 80


@dataclass(frozen=True)
class Layout:
    """In the picture's pixels."""

    size: Point
    cells: dict[str, Point] = field(default_factory=dict)
    corners: list[Point] = field(default_factory=list)
    """Of any cell, from its middle."""


class _Lines(BaseModel):
    columns: int = Field(ge=1, le=99)
    rows: int = Field(ge=1, le=99)
    top: Literal["flat", "pointed"] = "flat"
    shifted: Literal["odd", "even"] = "even"
    centres: dict[str, Point] = {}


def layout_of(map_file: dict[str, Plain], picture: Picture | None) -> Layout:
    """A grid that is written wrongly is left out. The draft's problems say why."""
    sheet = picture or _BLANK
    try:
        lines = _Lines.model_validate(map_file.get("hexes") or map_file.get("squares"))
    except ValidationError:
        return Layout((sheet.width, sheet.height))
    grid: Grid | Hexes = Grid(lines.columns, lines.rows, None)
    if map_file.get("hexes"):
        grid = Hexes(lines.columns, lines.rows, lines.top, lines.shifted)
    if not picture:
        sheet = Picture("", round(grid.size[0] * _STEP), round(grid.size[1] * _STEP))
    centres = {cell: at for cell, at in lines.centres.items() if picture and cell in grid}
    is_pinned = len(centres) == len(set(centres.values())) == 2
    under = Backdrop.under(grid, sheet, centres if is_pinned else {})
    across, down = sheet.width / under.width, sheet.height / under.height
    first, (x, y) = next(iter(grid.centres.items()))
    return Layout(
        (sheet.width, sheet.height),
        {
            cell: (round((a - under.left) * across, 1), round((b - under.top) * down, 1))
            for cell, (a, b) in grid.centres.items()
        },
        [((a - x) * across, (b - y) * down) for a, b in grid.outline(first)],
    )
