"""The night's work: replacements, rest and digging."""

from fieldpost.rulesets.konrad.model.command import UNHURT, Command
from fieldpost.rulesets.konrad.model.events import Rallied, Replaced
from fieldpost.rulesets.konrad.model.forces import ARMOUR
from fieldpost.rulesets.konrad.orders.kinds import RESERVE
from fieldpost.rulesets.konrad.phases.turn import Turn


def recover(turn: Turn) -> None:
    for side, command in turn.commands.items():
        for division in command.divisions:
            _dig_in(turn, command, division)
            if turn.isolated(side, division):  # K60
                continue
            for regiment in command.regiments(division):
                resting = turn.plans[division].regiments[regiment].posture == RESERVE
                if regiment not in command.force.shattered:
                    draws_men = resting and division not in turn.retreated
                    _replace(turn, command, regiment, draws_men, division in turn.salvaging)
                _rest(turn, command, regiment, resting)


def _dig_in(turn: Turn, command: Command, division: str) -> None:
    """K18, KH10: a day in place with a regiment on DEF improves the division's positions.

    KR26: one that has marched to the guns digs nothing.
    """
    orders, dug_in = turn.plans[division].regiments, command.force.dug_in
    attacked = any(division in battle.attack.divisions for battle in turn.battles)
    postures = (orders[regiment].posture for regiment in command.fit(division))
    digs = any(each.stays_behind if attacked else each.mode == "DEF" for each in postures)
    deepest = dug_in.get(division, 0) >= len(turn.tables.digging_in) - 1
    if digs and not deepest and division not in turn.moved:
        dug_in[division] = dug_in.get(division, 0) + 1


def _replace(turn: Turn, command: Command, regiment: str, draws_men: bool, salvages: bool) -> None:
    """K54 for men, and K55 for armour, whose crews come back with it."""
    if not (draws_men or salvages):
        return
    table, all_men, all_vehicles = turn.tables.replacements, 0, 0
    for battalion in command.battalions(regiment):
        short = command.force.tolls.get(battalion.id, UNHURT)
        armour = battalion.type in ARMOUR
        men = _part(short.men, table.armour * salvages if armour else table.infantry * draws_men)
        vehicles = _part(short.vehicles, table.armour * salvages)
        if men or vehicles:
            command.regain(battalion, men, vehicles)
            all_men, all_vehicles = all_men + men, all_vehicles + vehicles
    if all_men or all_vehicles:
        turn.events.append(Replaced(command.side, regiment, all_men, all_vehicles))


def _part(shortfall: int, percent: int) -> int:
    return (shortfall * percent + 50) // 100


def _rest(turn: Turn, command: Command, regiment: str, resting: bool) -> None:
    """KH7."""
    table, force = turn.tables.morale, command.force
    if regiment in turn.strained:
        return
    if regiment in force.morale:
        gain = table.rest if resting else table.quiet_day
        command.set_morale(regiment, force.morale[regiment] + gain)
    if regiment in force.shattered and command.morale(regiment) >= table.rally:
        del force.shattered[regiment]
        turn.events.append(Rallied(command.side, regiment))
