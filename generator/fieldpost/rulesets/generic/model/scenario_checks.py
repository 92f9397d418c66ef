"""The scenario's files, checked against one another."""

from collections.abc import Iterator

from fieldpost.core.problems import Problem, quoted, refuse_errors, suggest
from fieldpost.core.ruleset import Files
from fieldpost.rulesets.generic.model.files import Campaign
from fieldpost.rulesets.generic.model.force_checks import Muster, rows_of
from fieldpost.rulesets.generic.model.map_checks import Survey
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.model.state import Unit
from fieldpost.rulesets.generic.model.tables import Tables


def read_scenario(files: Files) -> Scenario:
    campaign: Campaign = files.campaign
    survey, forces = Survey(files), files.forces.root
    refuse_errors([*_side_problems(files), *_cost_problems(files), *survey.problems])
    rows = [
        row
        for side, entries in forces.items()
        for index, entry in enumerate(entries)
        for row in rows_of(side, entry, (side, index))
    ]
    units: dict[str, dict[str, Unit]] = {side: {} for side in campaign.sides}
    for unit in Muster(files.documents["forces"], survey.country, files.rules, {}).units(rows):
        units[unit.side][unit.id] = unit
    return Scenario(campaign, files.map, survey.country, files.picture, files.rules, units)


def _side_problems(files: Files) -> Iterator[Problem]:
    sides, forces = files.campaign.sides, files.documents["forces"]
    for side in files.forces.root:
        yield from forces.one_of((side,), side, sides, "side")
    for side in sides:
        if not files.forces.root.get(side):
            yield forces.problem((), f"{side} has no units", "give it one at least", "M6")
    teams = {entry.team for entry in sides.values()}
    if len(teams) == 1 and None not in teams:
        message = "every side is in one team, so nobody has an enemy"
        yield files.documents["campaign"].problem(("sides",), message, "change a team", "M1")


def _cost_problems(files: Files) -> Iterator[Problem]:
    tables: Tables = files.rules
    kinds = [*tables.terrains, *tables.links, *tables.edges]
    for name, entry in tables.types.items():
        for kind in entry.costs:
            if kind not in kinds:
                message = f"there is no terrain, link or edge {quoted(kind)}"
                at = ("types", name, "costs", kind)
                yield files.documents["rules"].problem(at, message, suggest(kind, kinds), "M5")
