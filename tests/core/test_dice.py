"""A roll depends on the seed, the turn and its label, and on nothing else."""

import hmac
from collections import Counter

import pytest

from fieldpost.core.dice import Dice
from support.games import SEED

LABELS = [f"battle C6, round {number}" for number in range(6000)]


def rolls(labels, seed=SEED, turn=1):
    dice = Dice(seed, turn)
    return {label: dice.roll(label) for label in labels}


def test_a_roll_is_the_hmac_that_the_manual_describes():
    digest = hmac.digest(SEED, b"roll\n3\ninitiative 1Pz", "sha256")

    assert Dice(SEED, 3).roll("initiative 1Pz", 100) == int(digest.hex(), 16) % 100 + 1


def test_other_rolls_and_their_order_change_no_roll():
    assert rolls(LABELS[99::-3]).items() <= rolls(LABELS).items()


def test_another_turn_or_seed_gives_other_rolls():
    assert rolls(LABELS, turn=2) != rolls(LABELS) != rolls(LABELS, seed=SEED[::-1])


def test_the_faces_come_up_evenly():
    counts = Counter(rolls(LABELS).values())
    chi_square = sum((counts[face] - 1000) ** 2 / 1000 for face in range(1, 7))

    assert chi_square < 20.5  # five degrees of freedom, one chance in a thousand


def test_a_label_cannot_be_rolled_twice_in_a_turn():
    with pytest.raises(AssertionError, match="rolls twice"):
        rolls(["weather", "weather"])
