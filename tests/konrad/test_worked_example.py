"""The smallest scenario, played with its own sample orders, gives the source's table."""

from fieldpost.umpire.campaign.scenario import load_scenario
from support.cases import load
from support.games import EXAMPLES
from support.konrad_cases import Table

FOLDER = EXAMPLES / "konrad-two-sectors"
KEYS = ("unit", "chance", "from_turn", "area", "deployment", "loaded", "prepared", "off_board")
AXIS = [
    ("I/PzR1", 100, 1, "NW", "FORW", True, False, False),
    ("sPz509", 100, 1, "NW", "FORW", True, False, False),
    ("I/PzG1", 75, 5, "W", "FORW", False, False, False),
    ("II/PzG1", 50, 5, "W", "FORW", False, False, False),
    ("Pak/PzG1", 0, None, None, "FORW", False, False, False),
    ("I/PzG113", 0, None, None, None, False, False, False),
    ("Art/PzG113", 0, None, None, None, False, False, True),
    ("Art73", 0, None, None, None, False, False, True),
]
SOVIET = [
    ("I/GR217", 100, 1, "N", "FORW", True, False, False),
    ("I/GR230", 100, 1, "C", "FORW", False, True, False),
    ("I/GR232", 0, None, None, None, False, False, False),
]


def test_each_audience_gets_its_part_of_the_sources_table():
    samples = FOLDER / "sample-orders"
    soviet = load(samples / "soviet.yaml")
    day = {
        "form": False,
        "axis": (samples / "axis.txt").read_text(encoding="utf-8").splitlines()[1:],
        "soviet": [f"{unit}: {order}" for unit, order in soviet["orders"].items()],
        "rulings": load(samples / "rulings.yaml"),
    }
    table = Table({}, load_scenario(FOLDER)).play(day)

    halves = {"axis": AXIS, "soviet": SOVIET, "umpire": AXIS + SOVIET, "public": []}
    for audience, lines in halves.items():
        (battle,) = table.view(audience).battles
        assert (battle.at, battle.attacker, battle.defender) == ("C6", "axis", "soviet")
        assert battle.extra["setup"] == [dict(zip(KEYS, line, strict=True)) for line in lines]
