"""KH7: morale, and the check that may shatter a regiment."""

from fieldpost.rulesets.konrad.model.command import Command
from fieldpost.rulesets.konrad.model.events import MoraleChecked, Shattered
from fieldpost.rulesets.konrad.phases.day import Day


def dishearten(day: Day, command: Command, regiment: str, drop: int) -> None:
    command.set_morale(regiment, command.morale(regiment) - drop)
    day.strained.add(regiment)


def check_morale(
    day: Day, command: Command, regiment: str, at: str, occasion: str, passed_through: bool = False
) -> None:
    needed = min(command.morale(regiment) + day.tables.morale.steadiness, 100)
    if needed == 100 and not passed_through:
        return
    roll = day.dice.roll(f"{occasion}, morale of {regiment}", 100)
    day.events.append(MoraleChecked(command.side, regiment, at, needed, roll, passed_through))
    if roll > needed:
        shatter(day, command, regiment)


def shatter(day: Day, command: Command, regiment: str) -> None:
    command.force.shattered[regiment] = day.state.day
    command.set_morale(regiment, min(command.morale(regiment), day.tables.morale.shattered))
    day.strained.add(regiment)
    day.events.append(Shattered(command.side, regiment))
