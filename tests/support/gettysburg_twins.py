"""Pairs of Gettysburg games that differ only in what one side keeps out of sight.

A battle is played first. Each twin then gives the hidden side reserves of its own, which march
wherever the rules say that they can neither be seen nor be in anyone's way, and often take ground.
The twins also differ in later reinforcements, the order of march, and tactics that are never used.
"""

from dataclasses import dataclass
from itertools import count
from random import Random

from fieldpost.core.turn import Submission
from fieldpost.rulesets.gettysburg.model.events import Combat, March
from fieldpost.rulesets.gettysburg.model.tactics import DEFENCES
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from support.games import SEED, Script, read_orders
from support.gettysburg_games import (
    SIDES,
    battlefield,
    random_forces,
    random_unit,
    setting_with,
    wild_lines,
)

TURNS = 4
SLOWEST = 5


@dataclass
class Played:
    lines: dict[str, list[str]]
    barred: set[str]
    """Where a hidden unit could not begin or end the turn without its showing."""
    enemy: set[str]
    """Where the enemy stood at any time in the turn."""
    unattacked: list[str]


def twins(n, hidden_side):
    for attempt in count():
        rng = Random(f"{n} {hidden_side} {attempt}")
        forces = random_forces(rng)
        if battle := _battle(forces, hidden_side, rng):
            pair = [_twin(forces, battle, hidden_side, reserves, rng) for reserves in (1, 3)]
            if all(pair):
                return tuple(pair)
    raise AssertionError("unreachable")


def _battle(forces, hidden, rng):
    """None if there was no fighting, or if the referee might have had to choose removals."""
    loaded = setting_with(forces)
    match, battle, fights = GameInMemory(loaded, SEED), [], 0
    (enemy,) = set(SIDES) - {hidden}
    for _ in range(TURNS):
        before = match.outcome.state
        if any(position.owed for position in before.sides.values()):
            return None
        lines = {
            side: wild_lines(loaded, before, side, rng)
            if rng.random() < 0.3
            else [str(order) for order in sent.orders] or ["pass"]
            for side, sent in match.submissions().items()
        }
        outcome = match.play(
            {side: Submission(read_orders(loaded, before, side, lines[side])[0]) for side in SIDES}
        )
        combats = [event for event in outcome.events if isinstance(event, Combat)]
        marches = [event for event in outcome.events if isinstance(event, March)]
        fights += len(combats)
        stood = {march.path[-1] for march in marches if march.side == enemy}
        barred = {road.path[0] for road in loaded.files.map.roads}
        barred.update(square for march in marches for square in march.path + march.ordered)
        for state in (before, outcome.state):
            stood.update(state.sides[enemy].at.values())
            barred.update(state.sides[hidden].at.values())
            barred |= _seen_from_afar(forces[enemy], state.sides[enemy].at)
        barred |= _within(1, stood | {combat.at for combat in combats})
        fought = {each.unit for combat in combats for each in combat.defence.units}
        idle = [
            unit
            for unit in before.sides[hidden].at
            if unit not in fought
            and not unit.endswith("HQ")
            and not any(line.startswith(f"{unit} defend") for line in lines[hidden])
        ]
        battle.append(Played(lines, barred, stood, idle))
    return battle if fights else None


def _within(distance, squares):
    cells = battlefield().board.geometry.cells
    centres = [cells[square] for square in squares]
    return {
        name
        for name, (x, y) in cells.items()
        if any(max(abs(x - cx), abs(y - cy)) <= distance for cx, cy in centres)
    }


def _seen_from_afar(units, at):
    """GR15: cavalry, and units on hills, see two squares."""
    hills = {name for name, cell in battlefield().board.cells.items() if cell.terrain == "hill"}
    cavalry = {unit["id"] for unit in units if unit["type"] == "cavalry"}
    return _within(2, {square for unit, square in at.items() if unit in cavalry or square in hills})


def _twin(forces, battle, hidden, reserves, rng):
    units = [unit | {"corps": f"Corps {rng.randint(1, 9)}"} for unit in forces[hidden]]
    turns = [dict(played.lines, **{hidden: list(played.lines[hidden])}) for played in battle]
    for number in range(reserves):
        name, trail = f"Reserve{rng.randrange(100)}x{number}", _trail(battle, rng)
        if not trail:
            return None
        units.insert(0, random_unit(rng, name, at=trail[0]))
        for lines, start, end in zip(turns, trail, trail[1:], strict=False):
            lines[hidden].append(f"{name} {start}-{end}" if start != end else f"{name} hold")
    late = [f"Late{number}" for number in range(reserves + 1)]
    for name in late:
        arrives = {"turn": rng.randint(TURNS + 2, 12), "road": "Fairfield Road"}
        units.append(random_unit(rng, name, arrives=arrives))
    turns[0][hidden].append(f"march {', '.join(rng.sample(late, len(late)))}")
    for lines, played in zip(turns, battle, strict=True):
        tactics = list(DEFENCES.titles.values())
        lines[hidden] += (f"{unit} defend {rng.choice(tactics)}" for unit in played.unattacked)
    return Script(setting_with(forces | {hidden: units}), turns)


def _trail(battle, rng):
    """A reserve's square at the start and after each turn. It prefers objectives."""
    field = battlefield().scenario.field
    for _ in range(20):
        trail = [rng.choice([at for at in field.grid.cells if at not in battle[0].barred] or [""])]
        for played, following in zip(battle, [*battle[1:], battle[-1]], strict=True):
            squares = [
                square
                for square in (sorted(field.reach(trail[-1], SLOWEST)) if trail[-1] else ())
                if square not in played.barred
                and square not in following.barred
                and played.enemy.isdisjoint(field.route((trail[-1], square), SLOWEST).path)
            ]
            prizes = [square for square in squares if square in field.objectives]
            trail.append(rng.choice(squares + prizes * 10 or [""]))
        if all(trail):
            return trail
    return None
