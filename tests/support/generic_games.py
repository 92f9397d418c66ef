"""Map campaigns of any size, made up from a seed, and legal orders drawn at random."""

from math import cos, sin, tau
from random import Random

from support.games import read_orders

TYPES = ("infantry", "infantry", "infantry", "cavalry", "artillery", "tank")


def hex_campaign(sides, units, width, seed=0, turns=30, **settings):
    """The files of a campaign on `width` by `width` hexes. Half its units are forces."""
    rng, ids = Random(seed), [f"side{number}" for number in range(1, sides + 1)]

    def at(column, row):
        return "".join(f"{min(max(round(n), 1), width):02}" for n in (column, row))

    middle, spread = (width + 1) / 2, max(width // 10, 1)
    angles = {side: tau * number / sides for number, side in enumerate(ids)}
    homes = {
        side: (middle + 0.4 * width * cos(angle), middle + 0.4 * width * sin(angle))
        for side, angle in angles.items()
    }
    lines = range(3, width, 7)
    places = {
        at(column, row): {"name": f"Town {column}-{row}", "terrain": "town", "points": 2}
        for column in lines
        for row in lines
    }
    for place in places.values():
        place["supplies"] = ids
    for side, home in homes.items():
        places[at(*home)] = {"terrain": "town", "points": 5, "held_by": side, "supplies": side}

    def near(side):
        return at(*(n + rng.randint(-spread, spread) for n in homes[side]))

    def troops(name):
        return {"id": name, "type": rng.choice(TYPES), "strength": rng.randint(200, 3000)}

    forces = {side: [] for side in ids}
    for number in range(units // 4):
        side, name = ids[number % sides], f"U{number}"
        parts = [troops(f"{name}a"), troops(f"{name}b") | {"guns": rng.randint(0, 8)}]
        late = {"arrives": 3} if number >= sides and rng.random() < 0.1 else {}
        forces[side] += [
            {"id": name, "at": near(side), "units": parts},
            troops(f"{name}c") | {"at": near(side)} | late,
        ]
    every = [at(c, r) for c in range(1, width + 1) for r in range(1, width + 1)]
    wild = rng.sample([key for key in every if key not in places], len(every) // 4)
    teams = {side: {"team": f"team{n // 2}"} if sides > 4 else {} for n, side in enumerate(ids)}
    return {
        "campaign": {
            "format": 1,
            "title": "A wide war",
            "ruleset": "generic",
            "turns": turns,
            "sides": {side: {"name": side.title(), **teams[side]} for side in ids},
            **settings,
        },
        "map": {
            "hexes": {"columns": width, "rows": width},
            "terrain": {kind: wild[n::3] for n, kind in enumerate(("wood", "hill", "marsh"))},
            "places": places,
            "links": [
                {"kind": "road", "path": [at(*(line, n)[::way]) for n in range(1, width + 1)]}
                for line in lines
                for way in (1, -1)
            ],
        },
        "forces": forces,
        "rules": {
            "types": {
                "infantry": {"speed": 2},
                "cavalry": {"speed": 4, "sight": 2},
                "artillery": {"speed": 1.5, "power": 3},
                "tank": {"speed": 4, "power": 3, "costs": {"marsh": None}},
            },
            "links": {"road": 0.5},
            "couriers": {"speed": 8, "capture": 25},
            "supply": {"range": 12, "loss": 3},
            "points_per_loss": 0.001,
        },
    }


def random_lines(loaded, state, side, rng):
    army, places = loaded.scenario.army(state, side), sorted(loaded.scenario.country.places)
    forces, lines = sorted(army.forces), []
    for unit in sorted(army.units):
        stance = rng.choice(["attack", "attack", "cautious", "evade"])
        if unit in forces and rng.random() < 0.6:
            lines.append(f"{unit} to {rng.choice(places)} via {rng.choice(places)} {stance}")
        elif unit in forces and rng.random() < 0.5:
            lines.append(f"{unit} join {rng.choice(forces)}")
        elif unit not in forces and rng.random() < 0.15:
            lines.append(f"detach {unit} to {rng.choice(places)} {stance}")
    lines.append(f"tell {rng.choice(sorted(set(loaded.sides) - {side}))}: news")
    settled, _ = loaded.order_reader(state, side).settle(*read_orders(loaded, state, side, lines))
    return [str(order) for order in settled]
