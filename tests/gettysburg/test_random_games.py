from collections import Counter
from copy import deepcopy
from itertools import pairwise
from random import Random

import pytest

from fieldpost.core.problems import errors
from fieldpost.core.rulings import Rulings
from fieldpost.core.turn import Submission
from fieldpost.rulesets.gettysburg.model.events import Combat, March
from fieldpost.rulesets.gettysburg.orders.kinds import Move
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from support.composing import compose
from support.games import read_orders
from support.gettysburg_cases import Table
from support.gettysburg_games import SIDES, battlefield, random_forces, setting_with, wild_lines

ALLOWANCE = {"infantry": 5, "artillery": 5, "cavalry": 8, "horse-artillery": 8, "headquarters": 8}


def keeps_the_invariants(loaded, before, outcome):
    units = {unit.id: unit for unit in (*loaded.scenario.units, *outcome.state.added)}
    costs = {frozenset(pair): cost for pair, cost in loaded.board.crossings.items()}
    sides = outcome.state.sides
    assert set.isdisjoint(*(set(position.at.values()) for position in sides.values()))
    for side, position in sides.items():
        crowds = Counter(at for unit, at in position.at.items() if units[unit].combat)
        assert max(crowds.values(), default=0) <= 3
        assert set(position.at.values()) == set(crowds), "a headquarters is alone"
        assert not position.at.keys() & position.gone.keys()
        assert {*before.sides[side].at, *before.sides[side].gone} <= {*position.at, *position.gone}
        assert all(position.losses.get(u, 0) < max(units[u].combat, 1) for u in position.at)
    listed = [unit.id for unit in loaded.ruleset.view(loaded.scenario, outcome, "umpire").units]
    assert sorted(listed) == sorted(units)
    marches = [event for event in outcome.events if isinstance(event, March)]
    assert len({march.unit for march in marches}) == len(marches)
    for march in marches:
        was = before.sides[march.side]
        spent = sum(costs[frozenset(step)] for step in pairwise(march.path))
        spent += (march.halt == "exited") + (march.unit in was.entering)
        assert march.path[0] == was.at[march.unit]
        assert spent <= ALLOWANCE[units[march.unit].type]


def random_change(state, rng):
    unit = rng.choice([unit for position in state.sides.values() for unit in position.at] or ["x"])
    square = rng.choice(battlefield().board.geometry.span("F3", "I7"))
    changes = [{"move": unit, "to": square}, {"remove": unit}, {"damage": unit, "loses": 3}]
    return rng.choice(changes) | {"why": "Chance."}


@pytest.mark.parametrize("seed", range(30))
def test_reckless_games_with_late_sides_and_rulings_keep_the_invariants(seed):
    rng = Random(seed)
    loaded = setting_with(random_forces(rng, 9, 5), 10, tactics=rng.choice(["ask", "written"]))
    match = GameInMemory(loaded, bytes([seed]))
    while not match.standing.result:
        before, sides = match.outcome.state, match.submissions()
        for side in rng.sample(SIDES, rng.randint(1, 2)):
            orders, _ = read_orders(loaded, before, side, wild_lines(loaded, before, side, rng))
            assert read_orders(loaded, before, side, map(str, orders))[0] == orders
            sides[side] = Submission(orders, late=rng.random() < 0.1)
        rulings, untouched = Rulings(changes=[random_change(before, rng)]), deepcopy(before)
        outcome = match.play(sides, first=rng.choice([None, *SIDES]), rulings=rulings)
        assert before == untouched
        keeps_the_invariants(loaded, before, outcome)


@pytest.mark.parametrize("seed", range(4))
def test_the_computer_fights_on_all_three_days_and_keeps_the_invariants(seed):
    match, days = GameInMemory(battlefield(), bytes([seed])), set()
    while not match.standing.result:
        before = match.outcome.state
        outcome = match.play(match.submissions())
        keeps_the_invariants(battlefield(), before, outcome)
        days.update((match.turn - 1) // 14 for e in outcome.events if isinstance(e, Combat))
    assert (match.turn, days) == (41, {0, 1, 2})


@pytest.mark.parametrize("seed", range(6))
def test_whatever_the_composer_allows_is_legal_in_the_thick_of_battle(seed):
    rng = Random(seed)
    loaded = setting_with(random_forces(rng, 6, 4))
    match = GameInMemory(loaded, bytes([seed]))
    for _ in range(3):
        state = match.outcome.state.copy()
        state.sides["union"].owed = seed % 2 * 4
        for side in SIDES:
            choices = loaded.ruleset.choices(loaded.order_reader(state, side).known)
            assert all(line.endswith("defend linear defence") for line in compose(choices))
            for _ in range(4):
                lines = compose(choices, rng, changes=40)
                assert not errors(read_orders(loaded, state, side, lines)[1]), lines
        match.play(match.submissions())


def test_the_public_sees_nothing_that_either_side_does_not():
    loaded = battlefield()
    match = GameInMemory(loaded, b"public")
    while not match.standing.result:
        outcome = match.play(match.submissions())
        public, *sides = (
            loaded.ruleset.view(loaded.scenario, outcome, each) for each in ("public", *SIDES)
        )
        for view in sides:
            assert {(u.id, u.at) for u in public.units if not u.age} <= {
                (u.id, u.at) for u in view.units
            }
            assert (public.battles, public.casualties) == (view.battles, view.casualties)


@pytest.mark.parametrize(
    "units", [["Pegram infantry 2 E3"], ["Pegram artillery 2 D2", "Heth infantry 9 H5"]]
)
def test_the_computer_marches_no_weak_unit_where_a_strong_stack_could_meet_it(units):
    """The road to the objectives, and to its friends, passes within two squares of the stack."""
    confederate = [*units, "Stuart cavalry 1 H1"]
    union = ["Gibbon infantry 7 G1", "Hays infantry 6 G1"]
    table = Table({"confederate": {"units": confederate}, "union": {"units": union}})
    known = table.ruleset.observe(table.scenario, table.state, "confederate")
    for seed in range(10):
        for order in table.ruleset.computer(known, Random(seed)):
            if isinstance(order, Move) and order.unit == "Pegram":
                route, _ = order.plan(known.field, known.points["Pegram"])
                assert known.field.within_two["G1"].isdisjoint(route.path[1:]), order
