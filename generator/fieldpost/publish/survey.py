"""The page of charts that `simulate` writes."""

from fieldpost.core.survey import Survey
from fieldpost.publish.charts import chart
from fieldpost.publish.reader import Side
from fieldpost.publish.templating import template


def survey_page(survey: Survey) -> str:
    """A page that needs no other file."""
    sides = [Side(side, name, number) for number, (side, name) in enumerate(survey.sides.items())]
    series = {
        "Mean score": survey.score_by_turn,
        f"Mean {survey.casualties_in} lost": survey.casualties_by_turn,
        "Mean ground held": survey.ground_by_turn,
    }
    charts = [chart(title, _by_turn(by_side), sides) for title, by_side in series.items()]
    return template("templates/survey.html").render(survey=survey, sides=sides, charts=charts)


def _by_turn(by_side: dict[str, list[float]]) -> list[dict[str, float]]:
    return [dict(zip(by_side, turn, strict=True)) for turn in zip(*by_side.values(), strict=True)]
