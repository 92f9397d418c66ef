"""The page of charts that `simulate` writes."""

from markupsafe import Markup

from fieldpost.core.simulation_report import SimulationReport
from fieldpost.publish.pages.charts import chart
from fieldpost.publish.pages.reader import Side
from fieldpost.publish.templating import PACKAGE, template


def simulation_page(report: SimulationReport) -> str:
    """A page that needs no other file."""
    sides = [Side(side, name, number) for number, (side, name) in enumerate(report.sides.items())]
    series = {
        "Mean score": report.score_by_turn,
        f"Mean {report.casualties_in} lost": report.casualties_by_turn,
        "Mean ground held": report.ground_by_turn,
    }
    charts = [chart(title, _by_turn(by_side), sides) for title, by_side in series.items()]
    styles = Markup((PACKAGE / "assets/map_sides.css").read_text("utf-8"))
    page = template("templates/simulation.html")
    return page.render(report=report, sides=sides, charts=charts, side_styles=styles)


def _by_turn(by_side: dict[str, list[float]]) -> list[dict[str, float]]:
    return [dict(zip(by_side, turn, strict=True)) for turn in zip(*by_side.values(), strict=True)]
