"""A player that picks at random among the legal orders, and whole games between two of them."""

from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

from fieldpost.core.problems import errors
from fieldpost.core.turn import Inputs, Outcome, Submission
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from support import generic_games, gettysburg_games, konrad_random
from support.games import read_orders, scenario_of, shipped


@dataclass
class Played:
    """One turn, with all that is needed to play it again."""

    match: GameInMemory
    before: Any
    inputs: Inputs
    after: Outcome


def random_game(game, seed):
    """Each turn of a small, crowded game, as it is played."""
    rng = Random(f"{game} {seed}")
    set_up, lines_of = PLAYERS[game]
    loaded = set_up(rng)
    match = GameInMemory(loaded, rng.randbytes(32))
    while not match.standing.result:
        before, sides = match.outcome.state, {}
        for side in loaded.sides:
            orders, problems = read_orders(
                loaded, before, side, lines_of(loaded, before, side, rng)
            )
            assert not errors(problems), problems
            sides[side] = Submission(orders, late=rng.random() < 0.05)
        first = rng.choice(loaded.sides)
        yield Played(match, before, Inputs(sides, first), match.play(sides, first=first))


def _gettysburg(rng):
    forces = gettysburg_games.random_forces(rng, rng.randint(4, 9), 3)
    return gettysburg_games.setting_with(forces, 8, tactics=rng.choice(("ask", "written")))


def _konrad_lines(loaded, state, side, rng):
    return konrad_random.random_lines(loaded.order_reader(state, side), rng)


@cache
def _lipovka():
    return shipped("orbat").frozen


def _orbat(rng):
    """Some of the shipped platoons' units, set down within reach of each other."""
    files = deepcopy(_lipovka())
    files["campaign"] |= {"turns": 4, "activation": rng.choice(("dice", "dice", "cards"))}
    for side, south in (("german", 30), ("soviet", -30)):
        units = rng.sample(files["forces"][side], rng.randint(1, len(files["forces"][side])))
        files["forces"][side] = [u | {"at": [u["at"][0], u["at"][1] + south]} for u in units]
    return scenario_of(**files)


def _orbat_lines(loaded, state, side, rng):
    known, lines = loaded.order_reader(state, side).known, []
    table, platoon = known.table, known.platoon
    for unit in platoon.in_play():
        places = [platoon.centre(unit), *(marker.at for marker in platoon.force.markers)]
        places += [(rng.randint(0, table.width), rng.randint(0, table.height)) for _ in range(4)]
        route = " to ".join(f"{x:g},{y:g}" for x, y in rng.choices(places, k=rng.randint(1, 3)))
        going = rng.choice(("stay", "carry on", f"move {route}", f"move {route}", f"rush {route}"))
        targets = ["will", "any team", "any tank", *known.enemy.units]
        tasks = ["hold fire", f"fire within {rng.randint(5, 40)}"]
        tasks += [f"fire at {rng.choice(targets)}"] * 3
        if unit.kind == "medic":
            tasks = ["help anyone", "help nearby"]
        lines.append(f"{unit.id}: {going}; {rng.choice(tasks)}")
    return lines


def _generic(rng):
    return scenario_of(**generic_games.hex_campaign(rng.randint(2, 6), 32, 6, rng.random(), 6))


PLAYERS = {
    "konrad": (lambda rng: scenario_of(**konrad_random.random_files(rng)), _konrad_lines),
    "gettysburg": (_gettysburg, gettysburg_games.wild_lines),
    "orbat": (_orbat, _orbat_lines),
    "generic": (_generic, generic_games.random_lines),
}
"""For each game, how to make a scenario, and how to write a side's lines."""
