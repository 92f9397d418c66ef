from collections import Counter

from fieldpost.core.plain import view_to_plain
from fieldpost.core.turn import Submission
from fieldpost.intake.messages import message_texts
from fieldpost.umpire.campaign.scenario import load_scenario
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from fieldpost.umpire.simulation.simulate import Simulation
from support.games import EXAMPLES, SEED, read_orders
from support.gettysburg_games import battlefield

DIVISIONS = {
    "confederate": "Heth Pender Anderson Rodes Early Johnson Hood McLaws Pickett Stuart",
    "union": "Buford Wadsworth Robinson Doubleday Schurz Barlow Steinwehr Williams Geary Birney "
    "Humphreys Caldwell Gibbon Hays Barnes Ayres Crawford Gregg Kilpatrick Wright Howe Newton",
}


def test_the_landmarks_and_the_ten_roads_are_in_their_places():
    chart = battlefield().files.map
    places = {square.name: at for at, square in chart.squares.items()}
    assert places.items() >= {
        ("Gettysburg", "H4"),
        ("Cemetery Hill", "H6"),
        ("Culp's Hill", "J6"),
        ("Seminary Ridge", "E7"),
        ("Little Round Top", "G11"),
        ("Big Round Top", "G12"),
    }
    assert [road.path[-1] for road in chart.roads] == ["H4"] * 10
    to_washington = [road.name for road in chart.roads if road.to_washington]
    assert to_washington == ["Baltimore Turnpike", "Taneytown Road"]


def test_every_division_takes_part_and_lee_and_meade_have_their_price():
    armies = battlefield().scenario.armies()
    for side, names in DIVISIONS.items():
        units = armies[side].units.values()
        assert {u.id for u in units if u.type in ("infantry", "cavalry")} == set(names.split())
        assert {u.type for u in units} >= {"artillery", "horse-artillery"}
    worth = {u.id: u.capture_points for u in battlefield().scenario.units if u.capture_points}
    assert worth == {"Lee": 50, "Meade": 10}


def winners(games, *standing_fast):
    simulation = Simulation(battlefield(), "test", standing_fast)
    return Counter(game.standings[-1].result.winner for game in simulation.games(games, 1))


def test_each_side_wins_its_share_of_computer_games():
    wins = winners(60)
    assert 18 <= wins["confederate"] <= 42
    assert 18 <= wins["union"] <= 42


def test_the_computer_beats_a_side_that_stands_fast():
    assert winners(10, "union") == {"confederate": 10}
    assert winners(5, "confederate") == {"union": 5}


def test_the_crossroads_example_plays_as_it_stands():
    folder = EXAMPLES / "gettysburg-crossroads"
    loaded = load_scenario(folder)
    match, sides = GameInMemory(loaded, SEED), {}
    for file in (folder / "sample-orders").iterdir():
        (sent,) = message_texts(file.read_bytes(), file.name)
        lines = [line.written.text for line in sent.lines]
        orders, problems = read_orders(loaded, match.outcome.state, file.stem, lines)
        assert problems == []
        sides[file.stem] = Submission(orders)
    outcome = match.play(sides, first="confederate")
    view = view_to_plain(loaded.ruleset.view(loaded.scenario, outcome, "umpire"))
    at = {unit["id"]: unit["at"] for unit in view["units"]}
    assert at == {
        **{"Lee": "H6", "Heth": "H6", "Pegram": "G5", "Pender": "E3", "Stuart": None},
        **{"Wadsworth": "H7", "Meade": "L8", "Buford": "L8", "Tidball": "J8"},
    }
    assert view["score"] == {"confederate": 2 + 3 + 6, "union": 0}
    (battle,) = view["battles"]
    assert (battle["at"], battle["winner"], battle["odds"]) == ("H6", "confederate", "2:1")
    assert battle["modifiers"] == [
        {"reason": "Terrain: hill", "value": 2},
        {"reason": "Headquarters within one square: Lee", "value": -1},
        {"reason": "Attack Supported by Artillery against Delay", "value": 0},
    ]
    possible = battle["workings"][-1]["rows"]
    assert [row[0] for row in possible if "rolled" in row[0]] == [f"{battle['die']} (rolled)"]
    assert len(possible) == 6
