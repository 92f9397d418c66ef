"""Dice that depend on the seed, the turn and what the roll is for, and on nothing else."""

import hmac
from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """One turn's dice. A label is made of ids and is used once in the turn."""

    def __init__(self, seed: bytes, turn: int) -> None:
        self._seed = seed
        self._turn = turn
        self._used: set[str] = set()

    def roll(self, label: str, faces: int = 6) -> int:
        """A number from 1 to `faces`."""
        return self._number(label) % faces + 1

    def weighted(self, label: str, weights: Mapping[T, int]) -> T:
        """One of the keys, each as likely as its weight."""
        left = self.roll(label, sum(weights.values()))
        for key, weight in weights.items():
            left -= weight
            if left <= 0:
                return key
        raise AssertionError("a roll cannot pass the sum of the weights")

    def chance(self, label: str) -> Random:
        """A stream for a computer player's choices. Never use it for a rule."""
        return Random(self._number(label))

    def _number(self, label: str) -> int:
        if label in self._used:
            raise AssertionError(f"turn {self._turn} rolls twice for {label!r}")
        self._used.add(label)
        code = _keyed(self._seed).copy()
        code.update(f"roll\n{self._turn}\n{label}".encode())
        return int.from_bytes(code.digest())


@lru_cache(maxsize=1)
def _keyed(seed: bytes) -> hmac.HMAC:
    """Setting the key up costs more than a roll does."""
    return hmac.new(seed, digestmod="sha256")
