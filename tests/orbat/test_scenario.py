"""ORBAT's scenario files, and their mistakes."""

from random import Random

import pytest

from fieldpost.core.problems import Refused
from fieldpost.core.turn import Submission
from fieldpost.intake.messages import message_texts
from fieldpost.umpire.campaign.scenario import load_scenario, thaw_scenario
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from support.games import EXAMPLES, SEED, scenario_of, shipped

FARM = EXAMPLES / "orbat-farm"


def farm(stem="map", old="", new=""):
    files = {each: (FARM / f"{each}.yaml").read_text() for each in ("campaign", "map", "forces")}
    assert old in files.get(stem, "")
    files[stem] = files.get(stem, "").replace(old, new, 1)
    return scenario_of(**files)


def test_the_smallest_example_plays_its_sample_orders():
    loaded = load_scenario(FARM)
    match, sides = GameInMemory(loaded, SEED), {}
    for file in (FARM / "sample-orders").iterdir():
        reader = loaded.order_reader(match.outcome.state, file.stem)
        (sent,) = message_texts(file.read_bytes(), file.name)
        reading = reader.read([line.written for line in sent.lines], reader.formations)
        assert reader.check(reading, reader.formations) == [] and len(reading.orders) == 3
        sides[file.stem] = Submission(reading.orders)
    match.play(sides)
    assert match.standing.battles and len(match.outcome.state.forces["german"].markers) > 1


def test_a_sides_edge_is_the_one_that_it_starts_nearest_to():
    assert farm().scenario.edges == {"german": "north", "soviet": "south"}
    assert farm("campaign", "German}", "German, edge: west}").scenario.edges["german"] == "west"


def test_the_shipped_scenario_has_two_full_platoons_and_survives_the_record():
    loaded = shipped("orbat")
    kinds = ["cmd", "sgt", *["team"] * 3, "recon", "recon", "mg", "sniper", "medic", "tank"]
    assert [[u.kind for u in units] for units in loaded.scenario.units.values()] == [kinds] * 2
    assert (loaded.board.width, loaded.board.height) == (90, 120)
    assert thaw_scenario(loaded.frozen, "inputs.yaml").board == loaded.board


@pytest.mark.parametrize(
    ("stem", "old", "new", "said"),
    [
        ("forces", "[45, 30]", "[95, 30]", "forces.yaml:2: 95,30 is off the table (O1)"),
        ("forces", "letter: A, ", "", "forces.yaml:3: GA has no letter (O7)"),
        ("forces", "type: tank", "type: tank, letter: B", "forces.yaml:4: GTk is no Team"),
        ("forces", "type: tank", "type: tnak", "did you mean tank?"),
        ("forces", "id: SR", "id: gr", "forces.yaml:6: the id gr cannot be told from that of GR"),
        ("forces", "id: GTk", "id: GA-1", "forces.yaml:4: the id GA-1 cannot be told"),
        ("forces", "id: GTk", "id: Will", 'forces.yaml:4: orders could not name "Will"'),
        ("forces", "soviet:", "sovet:", "did you mean soviet?"),
        ("map", "[45, 60]}", "[45, 160]}", "map.yaml:2: 45,160 is off the table"),
        ("map", "[45, 60]}", "[45, 60], held_by: germn}", "did you mean german?"),
        ("map", "Farm:", "Fire:", 'map.yaml:2: orders could not name "Fire"'),
        ("map", "areas:", "  farm: {at: [1, 1]}\nareas:", "map.yaml:3: orders could not tell"),
        ("map", "[50, 63]]", "[40, 63]]", "map.yaml:4: this building's outline"),
        ("map", "[50, 63]]", "[50, 63], [50, 57], [40, 63]]", "crosses itself"),
        ("map", "areas:", "lines: [{kind: wall, path: [[1, 1], [1, 1]]}]\nareas:", "no length"),
        ("campaign", "turns: 4", "turns: 4\nactivation: card", "did you mean cards?"),
        ("rules", "", "dice: {tank: [M, F]}", "rules.yaml:1: a die has six faces"),
        ("rules", "", "moves: {recon: 25}", "rules.yaml:1: a recon move would leave markers"),
    ],
)
def test_a_mistake_in_the_scenario_is_named_with_its_line(stem, old, new, said):
    with pytest.raises(Refused) as refusal:
        farm(stem, old, new)
    assert said in str(refusal.value)
    assert all(problem.fix for problem in refusal.value.problems)


def test_starting_places_are_fixed_once_play_is_on_and_names_are_not():
    def fixtures(*edit):
        loaded = farm(*edit)
        return loaded.ruleset.fixtures(loaded.scenario)

    assert fixtures("forces", "id: GR,", "id: GR, name: Scouts,") == fixtures()
    assert fixtures("forces", "[45, 30]", "[45, 31]") != fixtures()


def test_the_rules_page_shows_the_campaigns_own_figures():
    loaded = farm("rules", "", "ranges: {mg: 45}")
    tables = {table.title: table.rows for table in loaded.ruleset.tables(loaded.scenario)}
    assert ("MG", "10", "45") in tables["Moves and ranges"] and "Order cards" not in tables


def test_the_shipped_deck_has_two_disturbances():
    loaded = farm("campaign", "turns: 4", "turns: 4\nactivation: cards")
    *_, cards = loaded.ruleset.tables(loaded.scenario)
    assert sum(row[1] for row in cards.rows if row[-1] == "withdraw") == 2


def test_a_side_has_200_units_at_most():
    def with_snipers(number):
        lines = "".join(f"  - {{id: X{n}, type: sniper, at: [1, 1]}}\n" for n in range(number))
        return farm("forces", "soviet:", f"{lines}soviet:")

    assert len(with_snipers(197).scenario.units["german"]) == 200
    with pytest.raises(Refused, match="yaml:202: german passes ORBAT's limit of 200 units a side"):
        with_snipers(198)


def test_sifting_many_eyes_drops_none_that_can_see():
    table, rng = shipped("orbat").scenario.table, Random(1)
    points = [(rng.randint(0, 90), rng.randint(0, 120)) for _ in range(60)]
    dropped = [(eye, at) for at in points for eye in set(points) - set(table.may_see(points, at))]
    assert len(dropped) > 1000 and not any(table.in_sight(*pair) for pair in dropped)


def test_bocage_is_drawn_as_a_thick_hedge():
    loaded = farm("map", "areas:", "lines: [{kind: bocage, path: [[1, 1], [9, 1]]}]\nareas:")
    assert [(line.kind, line.width) for line in loaded.board.lines] == [("hedge", 2)]
