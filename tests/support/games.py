"""Games in memory, for tests that need no files."""

import re
from dataclasses import dataclass
from pathlib import Path

from fieldpost.archive.yaml_reading import parse_document
from fieldpost.core.dice import Dice
from fieldpost.core.documents import Document
from fieldpost.core.problems import Source
from fieldpost.core.words import Written
from fieldpost.umpire.campaign.games import game_named
from fieldpost.umpire.campaign.scenario import LoadedScenario, load_scenario, read_scenario_files

GAMES = ("konrad", "gettysburg", "orbat", "generic")
EXAMPLES = Path(__file__).parents[1] / "examples"
SEED = bytes(range(32))


@dataclass
class Script:
    """A game to play under `SEED`: each turn's lines of orders, by side. No side is first."""

    loaded: LoadedScenario
    turns: list[dict[str, list[str]]]


def shipped(game):
    return load_scenario(game_named(game).data / "scenario")


def scenario_of(**files):
    """A scenario from `campaign`, `map`, `forces` and perhaps `rules`, as YAML text or as data."""
    return read_scenario_files(
        {
            stem: parse_document(content, f"{stem}.yaml")
            if isinstance(content, str)
            else Document(f"{stem}.yaml", content)
            for stem, content in files.items()
        }
    )


def written(lines, file="orders.txt"):
    return [Written(text, Source(file, number)) for number, text in enumerate(lines, 1)]


def read_orders(loaded, state, side, lines):
    """The orders on these lines, and every problem with them."""
    reader = loaded.order_reader(state, side)
    reading = reader.read(written(lines), reader.formations)
    return reading.orders, reader.check(reading, reader.formations, "orders.txt")


class LoadedDice(Dice):
    """Dice that give a fixed roll wherever a label matches one of the patterns in `rolls`."""

    def __init__(self, rolls, turn=1, seed=SEED):
        super().__init__(seed, turn)
        self.rolls = rolls

    def roll(self, label, faces=6):
        fair = super().roll(label, faces)
        loaded = (roll for pattern, roll in self.rolls.items() if re.search(pattern, label))
        return min(int(next(loaded, fair)), faces)
