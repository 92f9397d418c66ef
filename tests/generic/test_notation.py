"""Orders as people write them."""

from dataclasses import replace
from functools import cache

import pytest

from fieldpost.core.dice import Dice
from fieldpost.core.problems import errors
from fieldpost.umpire.campaign.scenario import load_scenario
from support.games import EXAMPLES, SEED, read_orders, scenario_of


@cache
def opening(name):
    loaded = load_scenario(EXAMPLES / name)
    return loaded, loaded.ruleset.opening(loaded.scenario, Dice(SEED, 0)).state


def read(text, side="upland"):
    example = "generic-hex-pass" if side in ("hale", "ives", "grey") else "generic-river-towns"
    orders, problems = read_orders(*opening(example), side, text.split("|"))
    return "|".join(map(str, orders)), " ".join(problem.text for problem in errors(problems))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("garth's column: march to two bridges.", "Garth to Two Bridges"),
        ("Garth attack Beacon", "Garth to Beacon"),
        ("Garth moves cautiously to Weir", "Garth to Weir cautious"),
        ("Garth from Highgarth to Weir and attack", "Garth to Weir"),
        ("Garth via Weir to Mouths", "Garth to Mouths via Weir"),
        ("MULLER to Mouths via Weir and Beacon, evade", "Müller to Mouths via Weir, Beacon evade"),
        ("Garth holds at Highgarth", "Garth hold"),
        ("Müller evade", "Müller hold evade"),
        ("detach 1st Pikes from Garth to Weir", "detach 1Pike|1Pike to Weir"),
        ("2Pike join Müller|detach 2Pike", "detach 2Pike|2Pike join Müller"),
        ("Müller to Weir and join Garth", "Müller to Weir|Müller join Garth"),
        ("Tell delta and the coast: Hello", "tell coast: Hello|tell delta: Hello"),
        ("tell delta: Zulu|tell delta: Alpha", "tell delta: Zulu|tell delta: Alpha"),
        ("tell delta: a\x1b[2Jb", "tell delta: a [2Jb"),
        ("tell the umpire: why?", "umpire: why?"),
        ("Dear umpire,|Here are my orders.|pass|Best wishes from Highgarth", ""),
    ],
)
def test_a_line_is_read_as_it_was_meant(written, meant):
    assert read(written) == (meant, "")


@pytest.mark.parametrize("place", ["0402", "402", "hex 0402", "the ford", "The Ford (0402)"])
def test_a_hex_is_found_by_its_number_or_its_name(place):
    assert read(f"Light to {place}", "hale") == ("Light to 0402", "")


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("Garth to Two Brigdes", "did you mean Two Bridges?"),
        ("Gareth to Weir", "did you mean Garth?"),
        ("Garth to", "sent nowhere"),
        ("Garth Weir", "does not say what to do"),
        ("Garth to Weir or Beacon", 'cannot read "or beacon"'),
        ("Garth hold Weir", "Garth is at Highgarth, not at Weir"),
        ("Garth evade to Weir cautious", "both evade and cautious"),
        ("Garth to Weir|Garth hold", "two orders"),
        ("detach Garth", "a force already"),
        ("Garth join Garth", "cannot join itself"),
        ("Müller join 1Pike", "write join Garth"),
        ("via Weir, Beacon", "looks like an order"),
        ("everyone hold", "looks like an order"),
        ("tell dleta: hello", "did you mean delta?"),
        ("tell upland: hello", "not one of the other sides"),
        ("tell delta hello", "no colon"),
        ("tell delta:", "empty"),
        (f"umpire: {'x' * 901}", "limit of 900"),
    ],
)
def test_a_faulty_line_is_refused_with_its_cause(written, complaint):
    assert complaint in read(written)[1]


def test_an_enemy_s_unit_is_refused_in_the_same_words_as_one_that_does_not_exist():
    for line in ("{} to Weir", "Garth join {}", "detach {}"):
        real, unreal = (read(line.format(name))[1].lower() for name in ("Wardens", "Bailiff"))
        assert real and real.replace("wardens", "bailiff") == unreal


def test_a_unit_that_has_not_arrived_takes_no_orders():
    assert "does not arrive until turn 3" in read("Crews to Beacon", "coast")[1]


def test_a_comma_parts_two_places_whose_names_would_run_together():
    names = ["Home", "Mill", "End", "Mill End", "Bath, Old"]
    loaded = scenario_of(
        campaign="{format: 1, title: T, ruleset: generic, turns: 1, "
        "sides: {a: {name: A}, b: {name: B}}}",
        map={
            "places": {name: {"at": [n, n]} for n, name in enumerate(names)},
            "links": [{"kind": "road", "path": names}],
        },
        forces={s: [{"id": s * 2, "type": "infantry", "strength": 1, "at": "Home"}] for s in "ab"},
    )
    state = loaded.ruleset.opening(loaded.scenario, Dice(SEED, 0)).state
    (order,), _ = read_orders(loaded, state, "a", ["aa to Bath, Old via Mill, End, Mill End"])

    assert order.goals == ("Mill", "End", "Mill End", "Bath, Old")


def test_the_composer_offers_a_force_its_six_nearest_to_join_and_lists_the_map_only_once():
    row = [
        {"id": f"U{n}", "type": "infantry", "strength": 1, "at": f"{n}01"} for n in range(11, 40)
    ]
    loaded = scenario_of(
        campaign="{format: 1, title: T, ruleset: generic, turns: 1, "
        "sides: {a: {name: A}, b: {name: B}}}",
        map={"hexes": {"columns": 50, "rows": 50}},
        forces={"a": row[1:], "b": row[:1]},
    )
    state = loaded.ruleset.opening(loaded.scenario, Dice(SEED, 0)).state
    offered = loaded.ruleset.choices(loaded.order_reader(state, "a").known)
    march, join = (each for each in offered.decisions if each.unit == "U20")

    texts = [option.text.removeprefix("U20 join ") for option in join.picks[0].options]
    assert texts == ["", "U19", "U21", "U18", "U22", "U17", "U23"]
    assert "5050" not in repr(replace(march.picks[1], roads=None)) + repr(march.picks[::2])
    marches = [each.picks[1] for each in offered.decisions if each.picks[0].label == "Order"]
    assert len(marches) == 28 and len({id(each.roads) for each in marches}) == 1
