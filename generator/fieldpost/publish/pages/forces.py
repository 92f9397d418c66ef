"""A view's flat list of units as an order of battle."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from markupsafe import Markup

from fieldpost.core.board import Place
from fieldpost.core.view import Unit, View
from fieldpost.publish.maps import symbol
from fieldpost.publish.pages.reader import Side


@dataclass(slots=True)
class Formation:
    """A unit with a line of its own, and all that folds away beneath it, each with its depth."""

    head: Unit
    members: list[tuple[int, Unit]]
    rank: Literal["", "command", "subordinate"] = ""
    """A command, such as a corps, is nowhere on the map, so its units follow it in full."""

    @property
    def units(self) -> list[Unit]:
        return [self.head, *(member for _, member in self.members)]

    @property
    def rows(self) -> list[tuple[int, str, str, str, str, int | None]]:
        """Each member's depth, name, status, place if it is detached, strength and losses."""
        at = self.head.at
        return [
            (
                depth,
                unit.name,
                unit.status,
                "" if unit.at == at else place_name(unit.at),
                unit.strength,
                unit.losses,
            )
            for depth, unit in self.members
        ]

    def line(self, side: Side) -> tuple[Markup, str, str, int, str, str]:
        """The head's symbol, name, status, age, place and strength."""
        unit = self.head
        picture = symbol(side.number, unit.symbol, unit.echelon)
        return picture, unit.name, unit.status, unit.age, place_name(unit.at), unit.strength


class Force(NamedTuple):
    side: Side
    formations: list[Formation]


def place_name(at: Place | None) -> str:
    if at is None or isinstance(at, str):
        return at or ""
    return f"{at[0]:.0f},{at[1]:.0f}"


def forces(view: View, sides: Iterable[Side]) -> list[Force]:
    return [
        Force(side, formations_of(units))
        for side in sides
        if (units := [unit for unit in view.units if unit.side == side.id])
    ]


def formations_of(units: Iterable[Unit]) -> list[Formation]:
    heads, seen = list[Unit](), set[str | None]()
    beneath: dict[str | None, list[Unit]] = {}
    for unit in units:
        is_member = unit.parent and unit.parent in seen
        (beneath.setdefault(unit.parent, []) if is_member else heads).append(unit)
        seen.add(unit.id)

    def formation(head: Unit, rank: Literal["", "subordinate"]) -> list[Formation]:
        """After it comes each part that has left it, and so has a counter of its own."""
        detached: list[Unit] = []

        def members(unit: Unit, depth: int) -> Iterable[tuple[int, Unit]]:
            for member in beneath.pop(unit.id, ()):
                if head.counter and member.counter:
                    detached.append(member)
                else:
                    yield depth, member
                    yield from members(member, depth + 1)

        whole = Formation(head, list(members(head, 0)), rank)
        return [whole, *(each for unit in detached for each in formation(unit, "subordinate"))]

    formations = []
    for head in heads:
        if head.at is None and any(unit.at is not None for unit in beneath.get(head.id, ())):
            formations.append(Formation(head, [], "command"))
            for unit in beneath.pop(head.id):
                formations += formation(unit, "subordinate")
        else:
            formations += formation(head, "")
    return formations
