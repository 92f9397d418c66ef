"""The battlefield as a map to draw."""

from fieldpost.core.board import Board, Cell, Line, Objective, Point
from fieldpost.rulesets.gettysburg.model.battlefield import Battlefield
from fieldpost.rulesets.gettysburg.model.files import Road
from fieldpost.rulesets.gettysburg.model.scenario import Scenario


def board(scenario: Scenario) -> Board:
    field = scenario.field
    chart, grid = field.chart, field.grid
    streams = [Line("stream", stream.course, stream.name or "") for stream in chart.streams]
    roads = [Line("road", _course(field, road), road.name) for road in chart.roads]
    return Board(
        grid.columns,
        grid.rows,
        (1, f"{chart.square_km:g} km"),
        grid,
        {
            square: Cell(field.terrain[square].drawn_as, entry.terrain, entry.name or "")
            for square, entry in chart.squares.items()
        },
        lines=(*streams, *roads),
        objectives=tuple(
            Objective(square, square, field.square(square).name or square, points)
            for square, points in field.objectives.items()
        ),
        crossings={
            (square, step): cost
            for square, steps in field.costs.items()
            for step, cost in steps.items()
            if field.order[square] < field.order[step]
        },
    )


def _course(field: Battlefield, road: Road) -> tuple[Point, ...]:
    """From the very edge of the map."""
    grid = field.grid
    centres = [grid.centre(square) for square in road.path]
    (x, y), (column, row) = centres[0], grid.cells[road.path[0]]
    if column in (0, grid.columns - 1):
        return ((grid.columns if column else 0, y), *centres)
    return ((x, grid.rows if row else 0), *centres)
