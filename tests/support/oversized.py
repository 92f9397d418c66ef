"""A file past each limit, for a Gettysburg campaign called `war`."""

from collections.abc import Callable
from typing import NamedTuple


class Oversized(NamedTuple):
    name: str
    file: str
    text: Callable[[], str]
    limit: str
    """How the refusal names it."""

    @property
    def command(self):
        return "check" if self.file.startswith("campaign/") else f"check union {self.file}"


def _laughs():
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["a0: &a0 [x]", *levels, "orders: *a11\n"])


def _forces(units):
    unit = "{id: U%d, type: infantry, combat: 1, at: A1}"
    return f"confederate: [{', '.join(unit % n for n in range(units))}]\nunion: []\n"


def _campaign(turns):
    sides = "{confederate: {name: C}, union: {name: U}}"
    return f"format: 1\ntitle: T\nruleset: gettysburg\nturns: {turns}\nsides: {sides}\n"


_MAP, _FORCES = "campaign/war/map.yaml", "campaign/war/forces.yaml"

OVERSIZED = [
    Oversized("orders of 256 KiB", "orders.txt", lambda: "pass\n" * 52_430, "256 KiB"),
    Oversized("a file of 5 MiB", _MAP, lambda: "#" * 5 * 2**20 + "\n", "5 MiB"),
    Oversized("nesting of 20", _MAP, lambda: "[" * 21 + "]" * 21, "20 levels"),
    Oversized("endless nesting", _MAP, lambda: "[" * 2_000_000, "20 levels"),
    Oversized("200,000 nodes", _MAP, lambda: "- 1\n" * 1_000_000, "200,000 nodes"),
    Oversized("200,000 nodes by aliases", _MAP, _laughs, "200,000 nodes"),
    Oversized("20,000 nodes in orders", "orders.yaml", _laughs, "20,000 nodes"),
    Oversized("26 letters", _MAP, lambda: "columns: 27\nrows: 12\n", "26"),
    Oversized("99 numbers", _MAP, lambda: "columns: 12\nrows: 100\n", "99"),
    Oversized("10,000 units", _FORCES, lambda: _forces(10_001), "10,000"),
    Oversized("999 turns", "campaign/war/campaign.yaml", lambda: _campaign(1000), "999"),
    Oversized("prose for orders", "orders.txt", lambda: "Dear old friend\n" * 16_000, "300 lines"),
]
