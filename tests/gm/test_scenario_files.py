"""The GM's own YAML, and the limits on every file."""

import json
import re

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from support.games import GAMES
from support.gm import GETTYSBURG, KONRAD
from support.oversized import OVERSIZED

CONFLICT = "<<<<<<< HEAD\nturns: 10\n=======\nturns: 12\n>>>>>>> theirs"


@pytest.mark.parametrize(
    ("scenario", "file", "old", "new", "complaint"),
    [
        (KONRAD, "campaign.yaml", "turns: 10", "turnz: 10", "did you mean turns?"),
        (KONRAD, "campaign.yaml", "turns: 10", "turns: ten", "write a whole number"),
        (KONRAD, "campaign.yaml", "turns: 10", "title: Again", "is given twice (first on line"),
        (KONRAD, "campaign.yaml", "turns: 10", CONFLICT, "merge conflict"),
        (KONRAD, "campaign.yaml", "ruleset: konrad", "ruleset: conrad", "did you mean konrad?"),
        (KONRAD, "campaign.yaml", "format: 1", "format: 2", "upgrade Fieldpost"),
        (KONRAD, "campaign.yaml", "  axis: {", "\taxis: {", "spaces, not tabs"),
        (KONRAD, "campaign.yaml", "# when_late: wait", "when_late: go #", "wait or resolve"),
        (
            KONRAD,
            "campaign.yaml",
            '# deadline: {time: "21:00", zone: Europe/London',
            "deadline: {time: 21:00, zone: Europe/Londn",
            "did you mean Europe/London?",
        ),
        (KONRAD, "forces.yaml", "at: B8", "at: F8", "F8"),
        (KONRAD, "forces.yaml", "id: I/RR429", "id: I/GR232", "I/GR232"),
        (KONRAD, "forces.yaml", "men: 450", "mem: 450", "did you mean men?"),
        (KONRAD, "forces.yaml", "type: engineer", "type: enginer", "did you mean engineer?"),
        (KONRAD, "forces.yaml", "corps: 68RC", "corps: 86RC", "68RC"),
        (KONRAD, "map.yaml", "points: 2}", "points: 2", "close the bracket"),
        (GETTYSBURG, "forces.yaml", "at: L9", "at: M9", "M9"),
        (GETTYSBURG, "forces.yaml", "id: Tidball", "id: Buford", "Buford"),
        (GETTYSBURG, "forces.yaml", "Chambersburg Pike", "Chamberburg Pike", "Chambersburg Pike"),
        (GETTYSBURG, "map.yaml", "C2, D2, E3", "C2, E3", "E3"),
    ],
)
def test_a_mistake_in_the_scenario_gets_its_line(start, scenario, file, old, new, complaint):
    gm = start(scenario)
    text = gm.read(file)
    line = text.count("\n", 0, text.index(old)) + 1
    gm.edit(file, old, new, commit=False)

    assert re.search(
        rf"^campaign/war/{file}:{line}: .*{re.escape(complaint)}", gm.refused("check"), re.M
    )


def test_mistakes_in_several_files_are_reported_at_once(gm):
    gm.edit("campaign.yaml", "title:", "titel:")
    gm.edit("map.yaml", "rows: 5", "rows: five")
    gm.edit("forces.yaml", "men: 450", "men: -450")

    files = {problem["file"].rpartition("/")[2] for problem in gm.json("check", 1)["problems"]}
    assert files == {"campaign.yaml", "map.yaml", "forces.yaml"}


@pytest.mark.parametrize("side", ["public", "umpire", "turns", "red-team"])
def test_a_side_cannot_take_an_address_that_the_site_needs(gm, side):
    gm.edit("campaign.yaml", "  axis:", f"  {side}:")

    assert f'"{side}" cannot be a side\'s id' in gm.refused("check")


def test_ids_stay_as_written_from_the_scenario_to_the_record(start):
    gm = start(GETTYSBURG)
    for old, new in {"Buford": "0101", "Tidball": "1E50", "Wadsworth": "NO", "Heth": "1E5"}.items():
        gm.edit("forces.yaml", f"id: {old}", f"id: {new}")
    gm("submit union -", "orders:\n  NO: H6-H7\n  1E50: L9-K9\n")
    gm("resolve --now")
    gm("verify")

    places = {unit["id"]: unit["at"] for unit in gm.view("umpire")["units"]}
    assert [places[unit] for unit in ("0101", "1E50", "NO", "1E5")] == ["L8", "K9", "H7", "H4"]


@pytest.mark.parametrize("game", GAMES)
def test_new_writes_schemas_that_fit_the_files_and_catch_a_misspelt_key(start, game):
    gm = start(game)
    for stem in ("campaign", "map", "forces", "rules"):
        text = gm.read(f"{stem}.yaml")
        path = re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
        editor = Draft202012Validator(json.loads(gm.read(path)))
        data = json.loads(json.dumps(YAML(typ="safe").load(text), default=str))

        assert [error.message[:200] for error in editor.iter_errors(data)] == []
        assert not editor.is_valid(data | {"misspelt": 1})


def test_new_writes_the_house_tables_in_full(gm):
    from fieldpost.umpire.campaign.games import game_named

    assert (game_named("konrad").data / "rules.yaml").read_text("utf-8") in gm.read("rules.yaml")


@pytest.mark.parametrize("case", OVERSIZED, ids=lambda case: case.name)
def test_each_limit_is_named_when_it_is_passed(start, case):
    gm = start(GETTYSBURG)
    (gm.root / case.file).write_text(case.text(), encoding="utf-8")

    said = gm.refused(case.command)
    assert re.search(rf"^{re.escape(case.file)}:\d+: .*{case.limit}", said, re.M), said[:500]
