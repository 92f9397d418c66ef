"""Reading ORBAT's orders, and offering them in the composer."""

from functools import cache

import pytest

from fieldpost.core.choices import Route
from fieldpost.core.dice import Dice
from fieldpost.core.problems import errors
from support.composing import compose
from support.games import SEED, read_orders, shipped
from support.orbat_cases import Table


@cache
def table():
    """Team A is on its way with its fire held, and two Soviet units are identified."""
    german = ["GA team A 45,20", "GB team B 55,20", "GR1 recon 40,30", "GR2 recon 50,30"]
    german += ["GMG mg 30,20", "GMed medic 45,10", "GTk tank 70,20", "GSn sniper 5,5"]
    return Table.played(
        {
            "objectives": {"Farm": {"at": [33, 37]}, "Mill": {"name": "Old Mühle", "at": [70, 60]}},
            "terrain": ["wood 0,100 90,108"],
            "german": {"units": german, "orders": ["GA: move 45,60; hold fire"]},
            "soviet": {"units": ["SA team A 45,90", "STk tank 60,90", "SSn sniper 45,118"]},
            "marked": {"GSn": "dead"},
            "activate": [],
        }
    )


def read(*lines):
    return read_orders(table().loaded, table().state, "german", lines)


@pytest.mark.parametrize(
    ("line", "canonical"),
    [
        ("gb move farm", "GB: move 33,37; fire at will"),
        ("GB-MOVE-45,60-HOLD-FIRE", "GB: move 45,60; hold fire"),
        ("Team B to the old muhle", "GB: move 70,60; fire at will"),
        ("B: Farm", "GB: move 33,37; fire at will"),
        ("GB: go to (45.5, 60 cm), then Mill", "GB: move 45.5,60 to 70,60; fire at will"),
        ("GB move 45,60-30,40", "GB: move 45,60 to 30,40; fire at will"),
        ("GB: rush Mill via Farm", "GB: rush 33,37 to 70,60; fire at will"),
        ("GB: move Farm and wait", "GB: move 33,37; fire at will"),
        ("GB: move Farm and hold fire", "GB: move 33,37; hold fire"),
        ("GB: hold, fire at will", "GB: stay; fire at will"),
        ("GB: don't fire", "GB: stay; hold fire"),
        ("GB: hold fire until 15cm", "GB: stay; fire at will within 15"),
        ("GB: fire at Team A; move Farm", "GB: move 33,37; fire at SA"),
        ("GB: fire at tanks within 5", "GB: stay; fire at any tank within 5"),
        ("the machine gun: fire on the enemy infantry", "GMG: stay; fire at any team"),
        ("GA: carry on", "GA: move 45,60; hold fire"),
        ("GA: carry on but fire at STk", "GA: move 45,60; fire at STk"),
        ("tank: rush 70,40", "GTk: move 70,40; fire at will"),
        ("medic: help Team A", "GMed: stay; help GA"),
        ("GMed: move Farm; help nearby", "GMed: move 33,37; help nearby"),
    ],
)
def test_an_order_is_read_however_it_is_put(line, canonical):
    orders, problems = read(line)
    assert ([str(order) for order in orders], problems) == ([canonical], [])
    assert read(canonical) == (orders, [])


def test_units_before_a_colon_share_an_order():
    orders, _ = read("GMG, Team B and GR1: move Farm")
    assert [order.recipient for order in orders] == ["GB", "GR1", "GMG"]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("GB: move Frm", "did you mean Farm?"),
        ("GB: mvoe Farm", "did you mean move?"),
        ("GTnk: stay", "did you mean GTk?"),
        ("GZ stay", "begins with no unit"),
        ("move Farm", "begins with no unit"),
        ("Please send GB to take the farm", "begins with no unit"),
        ("SA: move Farm", 'you have no unit "SA"'),
        ("Recon: move Farm", "could be GR1 or GR2"),
        ("GB", "is given no order"),
        ("GB: move", "does not say where to"),
        ("GB: move Farm to", "does not say where to"),
        ("GB: move 45", "only half of a point"),
        ("GB: move -5,60", "minus sign"),
        ("GB: move 5,-60", "minus sign"),
        ("GB: move .5,60", "begins with a point"),
        ("GB: move 45,5 60,5", "four numbers in a row"),
        ("GB: move Farm or Mill", "cannot choose for you"),
        ("GB: move Farm?", "cannot choose for you"),
        ("GB: move Farm; stay", "says twice where to go"),
        ("GB: hold fire; fire at will", "says twice how to fire"),
        ("GB: hold fire within 15", 'cannot read "within 15"'),
        ("GB: fire 45,60", 'cannot read "45 60"'),
        ("GB: fire within 0", "from 1 to 1,000"),
        ("GB: attack Farm", '"fire at" and a target'),
        ("GB: move Farm; GMG: stay", "give each unit a line"),
        ("GB: help GA", "is no medic"),
        ("GMed: fire at will", "does not fire"),
        ("GSn: move Farm", "no longer on the table"),
    ],
)
def test_a_doubtful_order_is_refused_with_its_cure(line, said):
    orders, (problem,) = read(line)
    assert orders == [] and problem.severity == "error"
    assert said in problem.text and problem.fix


@pytest.mark.parametrize(
    "line",
    [
        "Hi Tom,",
        "A good evening to you",
        "Here are my orders for turn 2:",
        "Thanks for your help!",
        "Take care",
        "Medic Miller",
        "Tel: 555 123, 456",
        "PS: help me with the rules some time",
    ],
)
def test_a_covering_note_is_passed_over(line):
    orders, problems = read(line)
    assert orders == [] and [problem.severity for problem in problems] == ["note"]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("GA: fire at will", "this also halts GA"),
        ("GA: move Farm", 'from "hold fire" to "fire at will"'),
        ("GMG: fire at STk", "cannot harm a tank"),
        ("GTk: move 70,115", "will stop at the wood"),
    ],
)
def test_an_order_that_may_surprise_its_author_gets_a_warning(line, said):
    _, (problem,) = read(line)
    assert problem.severity == "warning" and said in problem.message


def test_a_hidden_enemy_is_refused_just_like_one_that_does_not_exist():
    (real,), (unreal,) = (read(f"GB: fire at {name}")[1] for name in ("SSn", "SSx"))
    assert real.text.replace("ssn", "ssx") == unreal.text


def test_an_order_is_read_back_in_plain_words():
    reader = table().loaded.order_reader(table().state, "german")
    orders, _ = read("GB: rush 40,30 to Mill; fire at STk within 5", "GMed: help GA")
    assert [reader.ruleset.explain(reader.known, order) for order in orders] == [
        "GB follows the markers to Old Mühle (70,60) by way of 40,30 without stopping to fire, "
        "and then fires at anything within 5 cm, first at the enemy's STk.",
        "GMed stays at 45,10, and goes to anyone who is wounded, first to GA.",
    ]


def test_the_form_as_it_stands_changes_no_order():
    reader = table().loaded.order_reader(table().state, "german")
    form = [line for line in reader.ruleset.form(reader.known, reader.formations) if line.unit]
    orders, problems = read(*(f"{line.unit}: {line.order}" for line in form))
    assert problems == [] and len(orders) == 7
    assert all(order.plan == reader.known.platoon.plan(order.unit) for order in orders)


def test_the_composer_passes_by_default_and_lets_every_unit_tap_out_a_route():
    reader = table().loaded.order_reader(table().state, "german")
    choices = reader.ruleset.choices(reader.known)
    routes = {d.unit: p for d in choices.decisions for p in d.picks if isinstance(p, Route)}
    assert compose(choices) == ["pass"]
    assert set(routes) == reader.formations
    assert (routes["GA"].start, routes["GA"].default) == ((45, 20), ((45, 60),))


def test_every_unit_of_the_shipped_scenario_answers_to_its_name():
    loaded = shipped("orbat")
    state = loaded.ruleset.opening(loaded.scenario, Dice(SEED, 0)).state
    for side in loaded.sides:
        units = loaded.scenario.units[side]
        orders, problems = read_orders(loaded, state, side, [f"{u.name}: stay" for u in units])
        assert not errors(problems) and [order.unit for order in orders] == units
