"""Games in memory, for tests that need no files."""

import re
from dataclasses import dataclass
from pathlib import Path

from fieldpost.archive.yaml_reading import parse_document
from fieldpost.core.dice import Dice
from fieldpost.core.documents import Document
from fieldpost.core.problems import Source
from fieldpost.core.words import Written
from fieldpost.umpire.games import game_named
from fieldpost.umpire.setting import Setting, load_setting, read_setting

GAMES = ("konrad", "gettysburg", "orbat")
EXAMPLES = Path(__file__).parents[1] / "examples"
SEED = bytes(range(32))


@dataclass
class Script:
    """A game to play under `SEED`: each turn's lines of orders, by side. No side is first."""

    setting: Setting
    turns: list[dict[str, list[str]]]


def shipped(game):
    return load_setting(game_named(game).data / "scenario")


def setting_of(**files):
    """A setting from `campaign`, `map`, `forces` and perhaps `rules`, as YAML text or as data."""
    return read_setting(
        {
            stem: parse_document(content, f"{stem}.yaml")
            if isinstance(content, str)
            else Document(f"{stem}.yaml", content)
            for stem, content in files.items()
        }
    )


def written(lines, file="orders.txt"):
    return [Written(text, Source(file, number)) for number, text in enumerate(lines, 1)]


def read_orders(setting, state, side, lines):
    """The orders on these lines, and every problem with them."""
    staff = setting.staff(state, side)
    reading = staff.read(written(lines), staff.formations)
    return reading.orders, staff.check(reading, staff.formations, "orders.txt")


class LoadedDice(Dice):
    """Dice that give a fixed roll wherever a label matches one of the patterns in `rolls`."""

    def __init__(self, rolls, turn=1, seed=SEED):
        super().__init__(seed, turn)
        self.rolls = rolls

    def roll(self, label, faces=6):
        fair = super().roll(label, faces)
        loaded = (roll for pattern, roll in self.rolls.items() if re.search(pattern, label))
        return min(int(next(loaded, fair)), faces)
