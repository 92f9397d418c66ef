"""KH7: morale, and the check that may shatter a regiment."""

from fieldpost.rulesets.konrad.model.command import Command
from fieldpost.rulesets.konrad.model.events import MoraleChecked, Shattered
from fieldpost.rulesets.konrad.phases.turn import Turn


def dishearten(turn: Turn, command: Command, regiment: str, drop: int) -> None:
    command.set_morale(regiment, command.morale(regiment) - drop)
    turn.strained.add(regiment)


def check_morale(
    turn: Turn,
    command: Command,
    regiment: str,
    at: str,
    occasion: str,
    passed_through: bool = False,
) -> None:
    needed = min(command.morale(regiment) + turn.tables.morale.steadiness, 100)
    if needed == 100 and not passed_through:
        return
    roll = turn.dice.roll(f"{occasion}, morale of {regiment}", 100)
    turn.events.append(MoraleChecked(command.side, regiment, at, needed, roll, passed_through))
    if roll > needed:
        shatter(turn, command, regiment)


def shatter(turn: Turn, command: Command, regiment: str) -> None:
    command.force.shattered[regiment] = turn.state.day
    command.set_morale(regiment, min(command.morale(regiment), turn.tables.morale.shattered))
    turn.strained.add(regiment)
    turn.events.append(Shattered(command.side, regiment))
