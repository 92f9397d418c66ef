"""Pairs of map campaigns that differ only in what some audience cannot see."""

import copy
from random import Random

from support.games import Script, scenario_of, shipped

WOODS = {"harrow": "Ashen Wood", "vessen": "Alder Carr", "orrin": "Black Firs"}
GOALS = dict.fromkeys(WOODS, ("Saltmere", "Southwick", "Eastmarket")) | {
    "orrin": ("Saltmere", "Eastmarket")
}
"""The way to none of these leads through another side's wood, where its horsemen would be met."""
TURNS = 3
WALL = range(7, 10)
"""The columns of lake that part the near country from the far. Nobody sees across them."""


def twins(number, hidden):
    """The shipped scenario, with other horsemen in `hidden`'s wood, and other secret orders."""
    loaded, rng, pair = shipped("generic"), Random(number), []
    forces = loaded.frozen["forces"]
    marches = {
        side: [f"{units[1]['id']} to {rng.choice(GOALS[side])}"] for side, units in forces.items()
    }
    for twin in (0, 1):
        files = copy.deepcopy(loaded.frozen)
        main, _, horse, late, _ = files["forces"][hidden]
        horse |= {"at": WOODS[hidden], "strength": 900 + 700 * twin}
        late["name"] += "!" * twin
        secrets = [
            f"detach {main['units'][twin]['id']}",
            f"{horse['id']} hold {('cautious', 'attack')[twin]}",
            f"umpire: plan {twin}",
        ]
        first = marches | {hidden: [*marches[hidden], *secrets]}
        pair.append(Script(scenario_of(**files), [first, dict.fromkeys(forces, ())]))
    return pair


def hexes(columns):
    return [f"{column:02}{row:02}" for column in columns for row in range(1, 5)]


class TwoCountries:
    """A campaign in which `blind` sides have troops only west of a lake.

    West of it the twins agree, but for a force of each other side that lurks in a thicket. East of
    it they differ in everything: forces, marches, battles, results, letters and rulings.
    """

    def __init__(self, count, shared_sight, blind, twin, battles="played"):
        self.sides = [f"s{number}" for number in range(count)]
        self.twin, self.near, self.far = twin, hexes(range(1, 6)), hexes(range(10, 14))
        teams = {side: f"t{number // 2}" for number, side in enumerate(self.sides)}
        self.blind = [self.sides[number] for number in blind]
        self.others = [side for side in self.sides if side not in self.blind]
        lake = hexes(WALL)
        self.loaded = scenario_of(
            campaign={
                "format": 1,
                "title": "Two countries",
                "ruleset": "generic",
                "turns": 9,
                "battles": battles,
                "shared_sight": shared_sight,
                "sides": {side: {"name": side, "team": teams[side]} for side in self.sides},
            },
            map={
                "hexes": {"columns": 14, "rows": 12},
                "terrain": {
                    "lake": [f"{c:02}{r:02}" for c in WALL for r in range(5, 13)] + lake,
                    "thicket": [f"06{row:02}" for row in range(1, 13)],
                },
                "places": {
                    place: {"points": 3, "supplies": self.sides}
                    for place in ("0202", "0403", "1102", "1203")
                },
            },
            forces={side: self._forces(side) for side in self.sides},
            rules={
                "terrain": {"lake": {"cost": None}, "thicket": {"cost": None, "hides": True}},
                "couriers": {"speed": 2, "capture": 50},
                "supply": {"range": 3, "loss": 5},
                "points_per_loss": 0.01,
            },
        )

    def _forces(self, side):
        both, own = Random(side), Random(f"{side} {self.twin}")

        def force(name, rng, at):
            kind = rng.choice(["infantry", "cavalry"])
            return {"id": side + name, "type": kind, "strength": rng.randint(50, 900), "at": at}

        near = [force(f"near{n}", both, both.choice(self.near)) for n in range(3)]
        if side in self.blind:
            return near
        far = [force(f"far{n}", own, own.choice(self.far)) for n in range(own.randint(2, 4))]
        lurker = force("lurker", own, f"06{self.sides.index(side) + 1:02}")
        # Only the last side has its headquarters within a courier's reach of the blind.
        number = self.sides.index(side)
        staff = force("staff", own, f"{11 + number % 4}{10 + number // 4}")
        return [*[staff] * (side != self.others[-1]), *near, *far, lurker]

    def orders(self, state, side):
        both, own = (Random(f"{side} {state.turn} {each}") for each in ("", self.twin))
        lines = []
        for unit in sorted(state.sides[side].forces, key=lambda unit: ("near" not in unit, unit)):
            rng, places = (both, self.near) if "near" in unit else (own, self.far)
            way = "hold" if unit.endswith(("lurker", "staff")) else f"to {rng.choice(places)}"
            lines.append(f"{unit} {way} {rng.choice(['attack', 'attack', 'cautious', 'evade'])}")
        if side in (near := [*self.blind, self.others[-1]]):
            lines += [f"tell {reader}: open {state.turn}" for reader in near if reader != side]
        elif readers := [other for other in self.others[:-1] if other != side]:
            lines.append(f"tell {own.choice(readers)}: secret {own.random()}")
        return lines + [f"umpire: secret {own.random()}"] * (side not in self.blind)

    def rulings(self, state):
        own = Random(f"{state.turn} {self.twin}")
        side = own.choice(self.others)
        changes = [
            {"score": side, "points": own.randint(1, 9), "why": "secret"},
            {"damage": f"{side}lurker", "loses": own.randint(1, 9), "why": "secret"},
        ]
        return {"changes": changes}

    def result(self, battle):
        rng = Random(f"{battle.at} {self.twin * (int(battle.at[:2]) > WALL[0])}")
        holds = rng.choice([*sorted(battle.sides), "draw", "quick"])
        losses = {engaged.force: f"{rng.randint(0, 40)}%" for engaged in battle.forces}
        story = {"losses": losses, "report": f"{rng.random()}"}
        return {"holds": holds, **(story if holds != "quick" else {})}
