"""What the composer shows is what is fought."""

from random import Random

import pytest

from fieldpost.core.problems import errors
from fieldpost.core.turn import Submission
from fieldpost.rulesets.gettysburg.model.events import Combat
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES
from fieldpost.rulesets.konrad.model.compass import SPOKEN
from fieldpost.rulesets.konrad.model.events import Ordered
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from support.composing import compose, decided, lines_of
from support.games import SEED, read_orders, shipped
from support.gettysburg_cases import Table


def konrad(match, side, shown):
    """Each regiment's posture in the day's record."""
    given = (e for e in match.outcome.events if isinstance(e, Ordered) and e.side == side)
    postures = [posture.split("-") for event in given for posture in event.orders.values()]
    screen = [picks for unit in shown.values() for picks in unit if "Order" in picks]
    for (mode, *rest), picks in zip(postures, screen, strict=True):
        verb, *words = picks["Order"].replace(":", "").split()
        yield mode, {"Defend": "DEF", "Rest": "RES"}.get(verb, "MOB")
        if rest:
            yield SPOKEN[rest[-2]], picks["Area"].lower()
            yield rest[-1], {"Front": "FORW", "Rear": "REAR"}[picks["Deployment"]]
        if verb in ("Move", "Attack"):
            yield SPOKEN[rest[0]], words[0]


def gettysburg(match, side, shown):
    """The tactic of each combat is the one that was shown for the strongest unit in it."""
    for combat in (event for event in match.outcome.events if isinstance(event, Combat)):
        force, attacks = combat.force(side), combat.attack.side == side
        strongest = min(force.units, key=lambda each: (-each.strength, each.unit)).unit
        picks = {label: chosen for each in shown[strongest] for label, chosen in each.items()}
        seen = picks.get("If it meets the enemy" if attacks else "If attacked", "Linear Attack")
        if "Artillery" not in seen:  # which falls back on Linear if the guns are held up (GR9)
            yield (ATTACKS if attacks else DEFENCES).titles[force.tactic], seen


def orbat(match, side, shown):
    """The standing order that each unit is left with."""
    platoon = match.loaded.order_reader(match.outcome.state, side).known.platoon
    for unit in platoon.in_play():
        plan, (picks,) = platoon.plan(unit), shown[unit.id]
        if "Fire" in picks:
            yield plan.hold_fire, picks["Fire"] == "Hold fire"
        if "Range" in picks:
            first, figure, *_ = picks["Range"].split()
            yield plan.within, float(figure) if first == "Within" else None
        if picks["Order"] == "Stay where it is":
            yield plan.route, ()


def generic(match, side, shown):
    """The stance that each force is left in, and where it is bound if it is still on its way."""
    for unit, force in match.loaded.order_reader(
        match.outcome.state, side
    ).known.army.forces.items():
        if unit in shown and force.goals:
            yield force.stance, shown[unit][0]["On meeting an enemy"].lower()
            yield force.goals[-1], shown[unit][0]["To"].split(" via ")[0]


@pytest.mark.parametrize("fought", [konrad, gettysburg, orbat, generic])
def test_what_is_shown_is_what_is_fought(fought):
    loaded, rng, compared = shipped(fought.__name__), Random(3), []
    match, places = GameInMemory(loaded, SEED), list(loaded.board.geometry.centres)
    for turn in range(16):
        side, sides = loaded.sides[turn % 2], match.submissions()
        state, shown = match.outcome.state, {}
        choices = loaded.ruleset.choices(loaded.order_reader(state, side).known)
        made = decided(choices, rng, changes=12, places=places)
        for decision, each in zip(choices.decisions, made, strict=True):
            shown.setdefault(decision.unit, []).append(each.shown)
        orders, problems = read_orders(loaded, state, side, lines_of(choices, made))
        assert errors(problems) == []
        match.play(sides | {side: Submission(orders)})
        compared += fought(match, side, shown)
        if match.standing.result:
            break
    assert len(compared) > 5
    assert [pair for pair in compared if pair[0] != pair[1]] == []


def test_a_linear_defence_that_is_left_as_it_is_shown_does_not_yield_to_a_weaker_unit():
    table = Table(
        {
            "confederate": {"units": ["Scouts cavalry 1 H7"]},
            "union": {"units": ["Corps infantry 10 H8", "Guard infantry 1 H8"]},
        }
    )
    known = table.loaded.order_reader(table.state, "union").known
    lines = [line for line in compose(table.ruleset.choices(known)) if line.startswith("Corps")]
    table.play(
        {
            "confederate": {"orders": ["Scouts H7-H8"]},
            "union": {"orders": [*lines, "Guard defend withdrawal"]},
        }
    )
    assert table.combats({"H8": ["tactics", "winner"]}) == {
        "H8": {"tactics": ["linear", "linear"], "winner": "union"}
    }
