"""A view's flat list of units as an order of battle, and each own unit's history."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from markupsafe import Markup

from fieldpost.core.board import Place
from fieldpost.core.view import Fate, Unit, View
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


class Entry(NamedTuple):
    turn: int
    standing: str
    fates: Sequence[Fate]


class Histories(NamedTuple):
    side: Side
    formations: list[Formation]
    """Every unit that the side has ever had, as it last stood."""
    entries: dict[str, list[Entry]]

    @property
    def losses(self) -> list[Unit]:
        """The formations that have suffered, the worst first."""
        heads = [each.head for each in self.formations if each.rank != "command"]
        return sorted((unit for unit in heads if unit.losses), key=lambda unit: -(unit.losses or 0))


def place_name(at: Place | None) -> str:
    if at is None or isinstance(at, str):
        return at or ""
    return f"{at[0]:.0f},{at[1]:.0f}"


def forces(view: View, sides: Iterable[Side]) -> list[Force]:
    return [
        Force(side, _formations(units))
        for side in sides
        if (units := [unit for unit in view.units if unit.side == side.id])
    ]


def _formations(units: Iterable[Unit]) -> list[Formation]:
    heads, seen = list[Unit](), set[str | None]()
    beneath: dict[str | None, list[Unit]] = {}
    for unit in units:
        is_member = unit.parent and unit.parent in seen
        (beneath.setdefault(unit.parent, []) if is_member else heads).append(unit)
        seen.add(unit.id)

    def members(unit: Unit, depth: int) -> Iterable[tuple[int, Unit]]:
        for member in beneath.pop(unit.id, ()):
            yield depth, member
            yield from members(member, depth + 1)

    formations = []
    for head in heads:
        if head.at is None and any(unit.at is not None for unit in beneath.get(head.id, ())):
            formations.append(Formation(head, [], "command"))
            formations += (
                Formation(unit, list(members(unit, 0)), "subordinate")
                for unit in beneath.pop(head.id)
            )
        else:
            formations.append(Formation(head, list(members(head, 0))))
    return formations


def histories(views: Sequence[View], side: Side) -> Histories:
    """A unit gets an entry for each turn in which it had an order or something about it changed."""
    entries: dict[str, list[Entry]] = {}
    last: dict[str, Unit] = {}
    for view in views:
        fates: dict[str, list[Fate]] = {}
        for fate in view.fates:
            fates.setdefault(fate.unit, []).append(fate)
        own = {unit.id: unit for unit in view.units if unit.side == side.id and unit.id}
        for name, unit in own.items():
            before, parent = last.get(name), own.get(unit.parent or "")
            if name in fates or before is None or _has_changed(before, unit, parent):
                lost = (unit.losses or 0) - ((before.losses or 0) if before else 0)
                entry = Entry(view.turn, _standing(unit, lost), fates.get(name, ()))
                entries.setdefault(name, []).append(entry)
        last |= own
    return Histories(side, _formations(last.values()), entries)


def _standing(unit: Unit, lost: int) -> str:
    strength = unit.strength and f"strength {unit.strength}"
    words = (place_name(unit.at), strength, unit.status, f"lost {lost:,}" if lost > 0 else "")
    return " · ".join(filter(None, words))


def _has_changed(before: Unit, unit: Unit, parent: Unit | None) -> bool:
    """A march together with its parent is told in the parent's history."""
    moved_alone = unit.at != before.at and not (parent and parent.at == unit.at)
    figures = (unit.strength, unit.status, unit.losses)
    return moved_alone or figures != (before.strength, before.status, before.losses)
