"""Random Gettysburg forces and orders, for games that go where the computer would not."""

from functools import cache

from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES
from support.games import read_orders, scenario_of, shipped

SIDES = ("confederate", "union")
TYPES = ("infantry", "infantry", "infantry", "cavalry", "artillery", "horse-artillery")
_DEPLOYMENT = {"confederate": ("F2", "I4"), "union": ("G5", "J7")}
_ROADS = {
    "confederate": ("Carlisle Road", "York Pike"),
    "union": ("Taneytown Road", "Hanover Road"),
}


@cache
def battlefield():
    return shipped("gettysburg")


def setting_with(forces, turns=20, **campaign):
    """These forces on the shipped map."""
    sides = {side: {"name": side.capitalize()} for side in SIDES}
    return scenario_of(
        campaign={"format": 1, "title": "Test", "ruleset": "gettysburg", "turns": turns}
        | {"sides": sides, **campaign},
        map=battlefield().files.documents["map"].data,
        forces=forces,
    )


def random_forces(rng, size=7, coming=2):
    """Two armies face to face south of the town, each with a headquarters and reinforcements."""
    forces = {}
    for side in SIDES:
        squares = rng.sample(battlefield().board.geometry.span(*_DEPLOYMENT[side]) * 3, size)
        units = [random_unit(rng, f"{side[:3]}{n}", at=at) for n, at in enumerate(squares)]
        for n in range(size, size + coming):
            road, other = rng.sample(_ROADS[side], 2)
            arrives = {"turn": rng.randint(1, 4), "road": road, "or_by": [other]}
            units.append(random_unit(rng, f"{side[:3]}{n}", arrives=arrives))
        chief = {"id": f"{side[:3]}HQ", "type": "headquarters", "capture_points": 10}
        forces[side] = [*units, chief | {"at": squares[0]}]
    return forces


def random_unit(rng, name, **place):
    return {"id": name, "type": rng.choice(TYPES), "combat": rng.randint(1, 6), **place}


def wild_lines(loaded, state, side, rng):
    """Legal but reckless orders: crowded squares, long marches, waypoints, exits and blind fire."""
    known = loaded.order_reader(state, side).known
    field, lines = known.field, []
    magnets = sorted(known.in_sight) + rng.sample(list(field.grid.cells), 2)
    for unit, square in known.at.items():
        near = rng.choice(field.grid.around[square])
        tactic = rng.choice(["", "no advance", *map(ATTACKS.written, ATTACKS.titles)])
        lines += rng.choice(
            [
                [],
                [f"{unit} {square}-{rng.choice(magnets)} {tactic}"],
                [f"{unit} {square}-{rng.choice(magnets)}"],
                [f"{unit} {square}-{near}-{rng.choice(magnets)} {tactic}"],
                [f"{square}-{near} {tactic}"],
                [f"{unit} exit {rng.choice(list(field.roads))}"],
                [f"{unit} with {rng.choice(known.stacks[square])}"],
                [f"remove {unit}"],
            ]
        )
        lines.append(f"{unit} defend {rng.choice(list(DEFENCES.titles.values()))}")
        if unit in known.army.guns:
            lines.append(f"{unit} fire at {near}")
    coming = [unit for unit in known.army.units if unit not in {*known.at, *known.position.gone}]
    lines += [f"march {', '.join(rng.sample(coming, len(coming)))}"] * bool(coming)
    while True:
        _, problems = read_orders(loaded, state, side, lines)
        faulty = {problem.source.line for problem in problems if problem.severity == "error"}
        if not faulty:
            return lines or ["pass"]
        lines = [line for number, line in enumerate(lines, 1) if number not in faulty]
