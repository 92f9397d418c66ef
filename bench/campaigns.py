"""Played campaigns of the sizes that the benchmark needs."""

import json
import re
from pathlib import Path
from random import Random

from bench.processes import fieldpost
from fieldpost.archive.yaml_reading import load_document
from fieldpost.umpire.campaign.games import game_named
from fieldpost.umpire.setup.new_campaign import start_campaign

_SEED = bytes(range(32))
_TILES_ACROSS = 5
_NAMES_A_UNIT = ("id", "corps", "attached")
_CLUB_SIDES = (
    *("Aldmark", "Brennland", "Corvia", "Dunholm", "Estmere", "Farrow"),
    *("Galtenburg", "Hallin", "Isenport", "Jorvale", "Kestria", "Lowenfeld"),
)
_TOWNS = ((0, 0), (4, 5), (-4, -5), (5, -3))


def played(folder: Path, scenario: str, turns: int) -> Path:
    """A site root with a campaign called `war`, which the computer has played."""
    start_campaign(scenario, folder, "war", seed=_SEED)
    if turns:
        fieldpost(folder, "autoplay", "--turns", turns)
    status = json.loads(fieldpost(folder, "status", "--json").output)["war"]
    if status["last_turn"] != turns:
        raise SystemExit(f"{scenario} ended after {status['last_turn']} of {turns} turns")
    return folder


def larger_konrad(folder: Path, turns: int, copies: int) -> str:
    """The shipped scenario with more turns, or with copies of its map and armies side by side."""
    source = game_named("konrad").data / "scenario"
    campaign, country, forces = (
        load_document(source / f"{stem}.yaml", stem).data for stem in ("campaign", "map", "forces")
    )
    rows, columns = int(country.pop("rows")), int(country.pop("columns"))
    files = {"campaign": campaign | {"turns": turns}, "map": {}, "forces": {}}
    for copy in range(copies):
        down, across = divmod(copy, _TILES_ACROSS)
        for stem, data in (("map", country), ("forces", forces)):
            moved = _moved(data, down * rows, across * columns, f"x{copy}" if copy else "")
            files[stem] = _joined(files[stem], moved)
        files["map"] |= {
            "rows": rows * (down + 1),
            "columns": columns * min(copy + 1, _TILES_ACROSS),
        }
    return _written(folder, files)


def club_war(folder: Path, forces_a_side: int) -> str:
    """Twelve sides on 50 by 50 hexes. Each has its own country, and every unit marches alone."""
    rng, files = Random(1), {}
    hexes = [(column, row) for column in range(1, 51) for row in range(1, 51)]
    homes = {name: (7 + 12 * (n % 4), 9 + 16 * (n // 4)) for n, name in enumerate(_CLUB_SIDES)}
    towns = {(x + dx, y + dy): side for side, (x, y) in homes.items() for dx, dy in _TOWNS}
    rough = rng.sample([at for at in hexes if at not in towns], 600)

    def name(at: tuple[int, int]) -> str:
        return f"{at[0]:02}{at[1]:02}"

    sides = {side.lower(): {"name": side} for side in homes}
    files["campaign"] = {"format": 1, "title": "The War of the Twelve", "ruleset": "generic"}
    files["campaign"] |= {"turns": 99, "battles": "quick", "sides": sides}
    files["map"] = {
        "hexes": {"columns": 50, "rows": 50},
        "terrain": {"wood": [*map(name, rough[:400])], "hill": [*map(name, rough[400:])]},
        "places": {
            name(at): {"name": f"Town {n}", "terrain": "town", "points": 2, "held_by": side.lower()}
            for n, (at, side) in enumerate(towns.items(), 1)
        },
        "links": [
            {"kind": "road", "path": [name((x, row)) for row in range(1, 51)]}
            for x in sorted({x for x, _ in homes.values()})
        ],
    }
    files["forces"] = {
        side.lower(): [
            {
                "id": f"{side[:2]}{number}",
                "type": rng.choice(("infantry", "infantry", "cavalry", "artillery")),
                "strength": rng.randrange(400, 2000, 50),
                "at": name((x + rng.randint(-5, 5), y + rng.randint(-7, 7))),
            }
            for number in range(1, forces_a_side + 1)
        ]
        for side, (x, y) in homes.items()
    }
    files["rules"] = {
        "types": {
            "infantry": {"speed": 2, "sight": 1, "power": 1},
            "cavalry": {"speed": 4, "sight": 2, "power": 1},
            "artillery": {"speed": 2, "sight": 1, "power": 2},
        },
        "terrain": {
            "open": {"cost": 1},
            "town": {"cost": 1, "defence": 1.5},
            "wood": {"cost": 2, "hides": True},
            "hill": {"cost": 2, "defence": 1.5},
        },
        "links": {"road": 0.5},
    }
    return _written(folder, files)


def _written(folder: Path, files: dict[str, object]) -> str:
    folder.mkdir()
    for stem, data in files.items():
        (folder / f"{stem}.yaml").write_text(json.dumps(data, indent=1), encoding="utf-8")
    return str(folder)


def _moved(data, down: int, across: int, mark: str, key: str = ""):
    def again(value, key=""):
        return _moved(value, down, across, mark, key)

    def sector(found: re.Match[str]) -> str:
        return f"{chr(ord(found[1]) + down)}{int(found[2]) + across}"

    if isinstance(data, dict):
        return {again(name): again(value, name) for name, value in data.items()}
    if isinstance(data, list):
        if len(data) == 2 and all(re.fullmatch(r"[\d.]+", str(each)) for each in data):
            return [float(data[0]) + across, float(data[1]) + down]
        return [again(each) for each in data]
    return data + mark if key in _NAMES_A_UNIT else re.sub(r"\b([A-Z])(\d\d?)\b", sector, data)


def _joined(one, other):
    if isinstance(one, dict):
        return one | {key: _joined(one[key], x) if key in one else x for key, x in other.items()}
    return one + other
