"""Retreat and elimination (K58, K59)."""

from collections.abc import Container

from fieldpost.rulesets.konrad.model.command import Command
from fieldpost.rulesets.konrad.model.compass import OPPOSITE
from fieldpost.rulesets.konrad.model.events import Destroyed, Fought, Retreated, Setback
from fieldpost.rulesets.konrad.phases.morale import check_morale, dishearten
from fieldpost.rulesets.konrad.phases.turn import Turn


def retreat(turn: Turn, command: Command, division: str, cause: Setback, battle: Fought) -> None:
    away = battle.edges.get(division) or OPPOSITE[next(iter(battle.edges.values()))]
    if path := _way_out(turn, command, division, away, ()):
        _follow(turn, command, division, path, cause, f"battle {battle.at}")
        return
    before = command.force.casualties
    for battalion in command.battalions(division):
        command.lose(battalion, battalion.men, battalion.vehicles)
    command.strike_off([division], "eliminated")
    turn.events.append(Destroyed(command.side, division, command.force.casualties - before))


def withdraw(
    turn: Turn, command: Command, division: str, under_attack: Container[str], night: bool
) -> bool:
    """KR15: leave before the battle, if there is a way that no other battle bars."""
    if path := _way_out(turn, command, division, "", under_attack):
        _follow(turn, command, division, path, "unfit", "night" if night else "day")
    return bool(path)


def bury(turn: Turn, command: Command, division: str, fate: str = "destroyed") -> None:
    """A regiment ends with its last own battalion, and a division with its last regiment."""
    army, gone = command.army, command.force.gone
    for regiment in command.regiments(division):
        if all(battalion.id in gone for battalion in army.regiments[regiment].battalions):
            command.strike_off([regiment], fate)
            if fate == "destroyed":
                turn.events.append(Destroyed(command.side, regiment))
    if division not in gone and not command.regiments(division):
        command.strike_off([division], fate)
        if fate == "destroyed":
            turn.events.append(Destroyed(command.side, division))


def _way_out(
    turn: Turn, command: Command, division: str, away: str, barred: Container[str]
) -> tuple[str, ...]:
    """The shortest friendly path to a sector with room.

    KH8: of several, the one that ends beside the fewest hostile sectors, then the one that leads
    straight `away`, then the first clockwise from the north.
    """
    exits, side = turn.country.exits, command.side
    start = command.force.positions[division]

    def danger(path: tuple[str, ...]) -> tuple[int, bool]:
        hostile = sum(turn.control[at] != side for at in exits[path[-1]].values())
        return hostile, path[1] != exits[start].get(away)

    reached = {start}
    paths: list[tuple[str, ...]] = [(start,)]
    while paths:
        longer = []
        for path in paths:
            for at in exits[path[-1]].values():
                if at not in reached and turn.control[at] == side and at not in barred:
                    reached.add(at)
                    longer.append((*path, at))
        if ends := [path for path in longer if command.has_room(path[-1])]:
            return min(ends, key=danger)
        paths = longer
    return ()


def _follow(
    turn: Turn,
    command: Command,
    division: str,
    path: tuple[str, ...],
    cause: Setback,
    occasion: str,
) -> None:
    command.place(division, path[-1])
    turn.moved.add(division)
    turn.retreated.add(division)
    turn.events.append(Retreated(command.side, division, path, cause))
    for at in path[1:-1]:
        for regiment in (r for other in command.stack(at) for r in command.fit(other)):
            dishearten(turn, command, regiment, turn.tables.morale.passed_through)
            label = f"{occasion}, {division} retreats"
            check_morale(turn, command, regiment, at, label, passed_through=True)
