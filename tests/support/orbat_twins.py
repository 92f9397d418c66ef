"""Pairs of ORBAT games that differ only in what one side's enemy cannot observe.

Each side gets a thick wood in a rear corner, with its commander and an objective deep inside. The
second game is the first with a series of changes to the hidden side. A change is kept only if
`_observable`, which reads the rules off the true state, comes out the same in every turn.
"""

from copy import deepcopy
from functools import cache
from math import dist
from random import Random

from fieldpost.core.problems import errors
from fieldpost.core.turn import Submission
from fieldpost.rulesets.orbat.model.events import Activated, Shot
from fieldpost.umpire.simulation.game_in_memory import GameInMemory, computer_orders
from support.games import SEED, Script, read_orders, scenario_of, shipped

TURNS = 4
_REORDERINGS = 8


def _rear(side, x, y):
    """A point measured from the side's own rear corner."""
    return [x, y] if side == "german" else [90 - x, 120 - y]


def _files(rng):
    files = deepcopy(shipped("orbat").frozen)
    files["campaign"]["activations"] = rng.randint(10, 14)
    for side, units in files["forces"].items():
        corners = [_rear(side, 0, 0), _rear(side, 22, 22)]
        files["map"]["areas"].append({"kind": "wood", "outline": corners})
        next(unit for unit in units if unit["type"] == "cmd")["at"] = _rear(side, 13, 13)
    return files


def _computer_game(files, number):
    """The commanders are left without orders, in their woods."""
    loaded = scenario_of(**files)
    match, turns = GameInMemory(loaded, SEED), []
    for turn in range(1, TURNS + 1):
        sides = {}
        for side in loaded.sides:
            reader = loaded.order_reader(match.outcome.state, side)
            orders = computer_orders(reader, b"twins %d" % number, turn, side)
            sides[side] = Submission([order for order in orders if order.unit.kind != "cmd"])
        turns.append({side: list(map(str, sent.orders)) for side, sent in sides.items()})
        match.play(sides)
    return turns


def _observable(scenario, outcome, hidden):
    """Every shot (OH13), all in sight (OR19), objectives stood in (OH14), and one's own side."""
    platoons = scenario.platoons(outcome.state)
    theirs, ours = platoons[hidden], platoons[scenario.campaign.enemy_of(hidden)]
    shots, step = [], 0
    for event in outcome.events:
        step = event.step if isinstance(event, Activated) else step
        if isinstance(event, Shot):
            shots.append((step, event, *map(theirs.unit_of.get, (event.firer, event.target))))
    identified, contacts = [], {}
    for stand in theirs.on_table():
        eyes = [eye for eye in ours.on_table() if scenario.table.in_sight(eye.at, stand.at)]
        scouts = ("recon", "sniper", "sgt") if ours.has_lost("recon") else ("recon", "sniper")
        scouted = any(ours.unit_of[eye.id].kind in scouts for eye in eyes)
        close = any(dist(eye.at, stand.at) < 10 for eye in eyes)
        unit = theirs.unit_of[stand.id]
        if scouted or close or (eyes and stand.visible):
            identified.append((unit, stand.id, stand.at, stand.tokens))
        elif eyes:
            contacts.setdefault(unit.id, []).append(stand.at)
    held = {
        key: outcome.state.control.get(key)
        for key, objective in scenario.table.objectives.items()
        if any(dist(at, objective.at) < objective.radius + 0.05 for at in ours.footholds())
    }
    return shots, identified, sorted(contacts.values()), held, ours.force, outcome.state.result


def _history(loaded, turns, hidden):
    """What can be observed of each turn, up to any whose orders are not legal."""
    match = GameInMemory(loaded, SEED)
    yield _observable(loaded.scenario, match.outcome, hidden)
    for lines in turns:
        read = {s: read_orders(loaded, match.outcome.state, s, lines[s]) for s in loaded.sides}
        if any(errors(problems) for _, problems in read.values()):
            yield None
            return
        outcome = match.play({side: Submission(orders) for side, (orders, _) in read.items()})
        yield _observable(loaded.scenario, outcome, hidden)


def _order(turns, number, side, unit, text):
    others = [line for line in turns[number][side] if not line.startswith(f"{unit}:")]
    turns[number][side] = [*others, f"{unit}: {text}"]


def _changes(rng, side, units):
    """Functions that alter a game's files and orders."""

    def deep():
        return _rear(side, rng.randint(1, 12), rng.randint(1, 12))

    def reserve_tank(files, turns):
        tank = {"id": "Reserve", "type": "tank", "at": deep()}
        files["forces"][side].insert(rng.randint(0, len(units)), tank)
        _order(turns, 0, side, "Reserve", "move {},{}; hold fire".format(*deep()))

    def other_commander(files, turns):
        commander = next(unit for unit in files["forces"][side] if unit["type"] == "cmd")
        commander |= {"id": "Major", "name": "Major"}
        _order(turns, 0, side, "Major", "rush {},{}; hold fire".format(*_rear(side, 3, 3)))

    def other_contact(files, turns):
        (stray,) = (unit for unit in files["forces"][side] if unit["id"] == "Stray")
        stray |= {"name": "Liaison officer", "counter": "LO"}

    def other_order(files, turns):
        unit = rng.choice([unit for unit in units if unit["type"] != "cmd"])
        text = f"{rng.choice(('move', 'rush'))} {rng.randint(0, 90)},{rng.randint(0, 120)}"
        _order(turns, rng.choice((TURNS - 2, TURNS - 1, TURNS - 1)), side, unit["id"], text)

    return [reserve_tank, other_commander, other_contact, *[other_order] * _REORDERINGS]


def _post_a_stray(files, turns, hidden):
    """Add an officer where he will never be more than a contact, if there is such a place."""
    loaded, looks = scenario_of(**files), []
    match, enemy = GameInMemory(loaded, SEED), loaded.scenario.campaign.enemy_of(hidden)
    for lines in (*turns, None):
        platoon = loaded.scenario.platoon(match.outcome.state, enemy)
        looks += [
            (s.at, platoon.finds_the_hidden(platoon.unit_of[s.id])) for s in platoon.on_table()
        ]
        if lines:
            read = {s: read_orders(loaded, match.outcome.state, s, lines[s])[0] for s in lines}
            match.play({side: Submission(orders) for side, orders in read.items()})
    sees = loaded.scenario.table.in_sight
    spots = (tuple(_rear(hidden, x, y)) for y in range(1, 18, 2) for x in range(1, 90, 2))
    unscouted = [at for at in spots if not any(scout and sees(e, at) for e, scout in looks)]
    at = next((at for at in unscouted if any(sees(eye, at) for eye, _ in looks)), unscouted[0])
    files["forces"][hidden].append({"id": "Stray", "type": "cmd", "at": at})
    _order(turns, 0, hidden, "Stray", "hold fire")


@cache
def twins(n, hidden_side):
    rng = Random(f"{n} {hidden_side}")
    files = _files(rng)
    turns, units = _computer_game(files, n), list(files["forces"][hidden_side])
    _post_a_stray(files, turns, hidden_side)
    files["map"]["objectives"]["Depot"] = {"at": _rear(hidden_side, 3, 3), "radius": 2}
    first = second = Script(scenario_of(**files), turns)
    observed = list(_history(first.loaded, turns, hidden_side))
    for change in _changes(rng, hidden_side, units):
        new_files, new_turns = deepcopy((files, second.turns))
        change(new_files, new_turns)
        loaded = second.loaded if new_files == files else scenario_of(**new_files)
        history = _history(loaded, new_turns, hidden_side)
        if all(was == now for was, now in zip(observed, history, strict=True)):
            files, second = new_files, Script(loaded, new_turns)
    assert second is not first, "no change went unobserved"
    return first, second
