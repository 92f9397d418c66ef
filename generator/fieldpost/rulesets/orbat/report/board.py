"""The table as a map to draw."""

from fieldpost.core.board import Area, Board, Line, Objective
from fieldpost.rulesets.orbat.model.files import LineEntry
from fieldpost.rulesets.orbat.model.scenario import Scenario
from fieldpost.rulesets.orbat.model.terrain import corners

_BOCAGE_WIDTH = 2
"""It is drawn as a hedge, thicker than the others."""


def _drawn(line: LineEntry) -> Line:
    if line.kind == "bocage":
        return Line("hedge", line.path, line.name or "", line.width or _BOCAGE_WIDTH)
    return Line(line.kind, line.path, line.name or "", line.width)


def board(scenario: Scenario) -> Board:
    table = scenario.table
    return Board(
        table.width,
        table.height,
        (10, "10 cm"),
        areas=tuple(Area(area.kind, corners(area), area.name or "") for area in table.layout.areas),
        lines=tuple(map(_drawn, table.layout.lines)),
        objectives=tuple(
            Objective(key, entry.at, table.objective_name(key), entry.points, entry.radius)
            for key, entry in table.objectives.items()
        ),
    )
