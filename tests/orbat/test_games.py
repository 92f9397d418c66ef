"""What holds in any game of ORBAT, tried on seeded random ones."""

from collections import Counter
from copy import deepcopy
from functools import cache
from itertools import pairwise
from math import atan2, degrees, dist
from random import Random

import pytest

from fieldpost.core.plain import events_from_plain, events_to_plain, from_plain, to_plain
from fieldpost.core.problems import errors
from fieldpost.core.turn import Submission
from fieldpost.rulesets.orbat.model.events import MarkerRemoved, Moved, Shot
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from fieldpost.umpire.simulation.simulate import Simulation
from support.composing import compose
from support.games import read_orders, scenario_of, shipped
from support.orbat_cases import Table

games = pytest.mark.parametrize("number", range(6))
FIELDS = {"german": {"A": 180, "B": 300, "C": 60}, "soviet": {"A": 0, "B": 120, "C": 240}}
SLACK = 0.051
"""The ruler reads to the millimetre."""


@cache
def game(number):
    """Odd games use cards. In about half of its turns a side composes its orders at random."""
    files, rng = deepcopy(shipped("orbat").frozen), Random(number)
    if number % 2:
        files["campaign"] |= {"activation": "cards", "activations": 8}
    loaded = scenario_of(**files)
    match = GameInMemory(loaded, bytes([number]))
    outcomes = [match.outcome]
    while not match.standing.result:
        sides, state = match.submissions(), match.outcome.state
        for side in (side for side in loaded.sides if rng.random() < 0.5):
            lines = compose(loaded.ruleset.choices(loaded.order_reader(state, side).known), rng, 4)
            orders, problems = read_orders(loaded, state, side, lines)
            assert not errors(problems)
            sides[side] = Submission(orders)
        before = to_plain(state)
        outcomes.append(match.play(sides))
        assert to_plain(state) == before, "a turn changed the state that it began from"
    return loaded, outcomes


@games
def test_stands_stay_on_the_table_and_the_lost_stay_lost(number):
    loaded, outcomes = game(number)
    for before, after in pairwise(outcomes):
        for side in loaded.sides:
            stands = before.state.forces[side].stands, after.state.forces[side].stands
            for was, now in zip(*stands, strict=True):
                assert 0 <= now.at[0] <= 90 and 0 <= now.at[1] <= 120
                assert now == was or not was.lost
                assert was.hits <= now.hits <= 2 + bool(now.lost)


@games
def test_no_move_is_too_long_and_those_who_need_markers_end_in_their_fields(number):
    loaded, outcomes = game(number)
    checked = 0
    for outcome in outcomes:
        gone = [event.at for event in outcome.events if isinstance(event, MarkerRemoved)]
        for side, platoon in loaded.scenario.platoons(outcome.state).items():
            markers = [*gone, *(marker.at for marker in platoon.force.markers)]
            for move in outcome.events:
                if not (isinstance(move, Moved) and (unit := platoon.units.get(move.unit))):
                    continue
                legs = [dist(a, b) for a, b in pairwise(move.path)]
                fast = unit.kind in ("recon", "medic", "sgt")
                assert sum(legs) <= (20 if fast else 10) + SLACK * len(legs)
                if unit.kind in ("team", "mg", "sniper") and move.manner == "ordered":
                    bearing = FIELDS[side].get(unit.letter)
                    assert any(in_field(marker, move.path[-1], bearing) for marker in markers)
                    checked += 1
    assert checked > 5


def in_field(marker, point, bearing):
    way = degrees(atan2(point[0] - marker[0], marker[1] - point[1]))
    facing = bearing is None or point == marker or abs((way - bearing + 180) % 360 - 180) <= 60.01
    return facing and dist(marker, point) <= 5 + SLACK


@games
def test_the_record_gives_back_the_same_turn(number):
    loaded, outcomes = game(number)
    ruleset = loaded.ruleset
    for outcome in outcomes:
        assert from_plain(ruleset.state_type, to_plain(outcome.state)) == outcome.state
        assert events_from_plain(ruleset, events_to_plain(outcome.events)) == outcome.events


@games
def test_the_public_knows_only_who_has_been_in_a_fight_and_every_rule_cited_exists(number):
    loaded, outcomes = game(number)
    rules = {rule.id for chapter in loaded.game.rulebook.chapters for rule in chapter.rules}
    fought = set()
    for outcome in outcomes:
        shots = [event for event in outcome.events if isinstance(event, Shot)]
        fought |= {stand for shot in shots for stand in (shot.firer, shot.target)}
        views = {a: loaded.ruleset.view(loaded.scenario, outcome, a) for a in loaded.audiences}
        assert {unit.id for unit in views["public"].units if unit.counter} <= fought
        for view in views.values():
            assert sum(battle.extra["shots"] for battle in view.battles) == len(shots)
            assert all(view.casualties[s] <= views["umpire"].casualties[s] for s in loaded.sides)
            notes = [*view.headlines, *(fate.outcome for fate in view.fates)]
            notes += [row[-1] for row in view.tables[1].rows]
            assert {note.rule for note in notes} - {None} <= rules
    assert fought


@pytest.mark.parametrize("follower", ["team A", "team B", "team C", "mg"])
def test_a_unit_can_follow_any_trail_that_recon_leaves(follower):
    rng = Random(follower)
    for _ in range(8):
        route = [(rng.randint(3, 87), rng.randint(3, 117)) for _ in range(3)]
        words = [f"{x},{y}" for x, y in route]
        german = {
            "units": ["GR recon 45,10", f"GF {follower} 45,6"],
            "orders": [
                f"GR: move {' to '.join(words)}; hold fire",
                f"GF: move {words[-1]}; hold fire",
            ],
        }
        table = Table.played({"german": german, "activate": ["GR"] * 20 + ["GF"] * 60})
        platoon = table.scenario.platoon(table.state, "german")
        unit = platoon.units["GF"]
        assert dist(platoon.centre(unit), route[-1]) < 1 and not platoon.plan(unit).route, route


def test_computer_games_come_to_blows_and_either_side_can_win():
    played = [Simulation(shipped("orbat"), "tests").play(number) for number in range(24)]
    wins = Counter(each.standings[-1].result.winner for each in played)
    assert all(any(turn.battles for turn in each.standings) for each in played)
    assert min(wins["german"], wins["soviet"]) >= 6


@pytest.mark.parametrize("idle", ["german", "soviet"])
def test_the_computer_beats_a_side_that_stands_fast(idle):
    simulation = Simulation(shipped("orbat"), "tests", (idle,))
    assert all(simulation.play(n).standings[-1].result.winner not in (idle, None) for n in range(3))


def test_the_computers_recon_lies_low_until_the_last_turns():
    def recon_fires_within(turns):
        table = Table({"campaign": {"turns": turns}, "german": {"units": ["GR recon 45,10"]}})
        known = table.ruleset.observe(table.scenario, table.state, "german")
        (order,) = table.ruleset.computer(known, Random(0))
        return order.plan.within

    assert (recon_fires_within(3), recon_fires_within(2)) == (10, None)


@pytest.mark.parametrize("activation", ["dice", "cards"])
def test_the_computers_commander_goes_behind_his_men(activation):
    units = ["GCmd cmd 60,70", "GR recon 45,45", "GA team A 40,40", "GB team B 50,40"]
    objectives = {"Farm": {"at": [45, 100]}}
    case = {"campaign": {"activation": activation}, "objectives": objectives}
    table = Table(case | {"german": {"units": units}})
    known = table.ruleset.observe(table.scenario, table.state, "german")

    orders = {order.unit.id: order.plan for order in table.ruleset.computer(known, Random(0))}

    assert orders["GCmd"].route[-1][1] < 40 < orders["GA"].route[-1][1]


def test_one_pair_of_eyes_among_many_is_enough():
    blind = [f"G{n} mg {n},10" for n in range(50)]
    case = {"terrain": ["wood 0,30 70,50"], "soviet": {"units": ["SMG mg 40,100"]}}
    for lookout, contacts in (("GX mg 60,10", []), ("GX mg 90,40", [(40, 100)])):
        view = Table({**case, "german": {"units": [*blind, lookout]}}).view("german")
        assert [unit.at for unit in view.units if unit.side == "soviet"] == contacts
