"""Played campaigns of the sizes that the benchmark needs."""

import json
import re
from pathlib import Path

from bench.processes import fieldpost
from fieldpost.archive.yaml_reading import load_document
from fieldpost.umpire.campaign.games import game_named
from fieldpost.umpire.setup.new_campaign import start_campaign

_SEED = bytes(range(32))
_TILES_ACROSS = 5
_NAMES_A_UNIT = ("id", "corps", "attached")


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
