"""Who fights where, with which guns and at what odds, before any tactic is chosen (G16, G17)."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from fieldpost.rulesets.gettysburg.model.events import Combat, Fighter, Force, Upshot
from fieldpost.rulesets.gettysburg.model.known import strongest_first
from fieldpost.rulesets.gettysburg.model.tactics import LINEAR, NEED_ARTILLERY
from fieldpost.rulesets.gettysburg.orders.kinds import Despatch
from fieldpost.rulesets.gettysburg.phases.movement import Movement
from fieldpost.rulesets.gettysburg.phases.turn import Camp, Turn

MORALE = 1


@dataclass(slots=True)
class Engagement:
    combat: Combat
    tactics: dict[str, str] = field(default_factory=dict)
    """Each side's choice, which the other does not hear until both have chosen."""
    hold_back: frozenset[str] = frozenset()
    """The attackers that were told not to advance."""


def engage(turn: Turn, movement: Movement, despatches: Mapping[str, Despatch]) -> list[Engagement]:
    """The turn's combats, in reading order, with the tactics that came with the orders."""
    engagements = {
        square: _engagement(turn, movement, square)
        for square in turn.field.in_order(movement.attackers)
    }
    for side, despatch in despatches.items():
        _written_defences(turn, turn.camps[side], despatch, engagements)
    return list(engagements.values())


def has_artillery(turn: Turn, combat: Combat) -> bool:
    """G22, GR11: the attacker has guns in the square, or beside it and firing in this combat."""
    attack, guns = combat.attack, turn.camps[combat.attack.side].army.guns
    return bool(attack.guns) or any(fighter.unit in guns for fighter in attack.units)


def _engagement(turn: Turn, movement: Movement, square: str) -> Engagement:
    attacker, marchers = movement.attackers[square], movement.marchers
    defender = attacker.enemy
    attack = Force(attacker.side, attacker.fighters(square))
    defence = Force(defender.side, defender.fighters(square))
    for fighter in attack.units:
        marcher = marchers[fighter.unit]
        fighter.origin = marcher.route.path[marcher.steps - 1]

    def has_just_entered(unit: str) -> bool:
        """GR7: by where it went, whatever its order said."""
        return unit in movement.reinforcements or (unit in marchers and marchers[unit].steps > 0)

    leaders = strongest_first(attacker.combat_units(square), attacker.strength)
    modifiers = {}
    if all(map(has_just_entered, defender.combat_units(square))):
        modifiers["meeting"] = 0
    elif shift := turn.field.terrain[square].defence:
        modifiers["terrain"] = shift
    if len({fighter.origin for fighter in attack.units if fighter.strength}) > 1:
        modifiers["flanked"] = turn.tables.rules.combat.flanked
    near = turn.field.within_one[square]
    if attacker.at.get(attacker.army.headquarters) in near:
        modifiers["attacking-headquarters"] = -MORALE
    if defender.at.get(defender.army.headquarters) in near:
        modifiers["defending-headquarters"] = MORALE
    orders = [marchers[unit].order for unit in leaders]
    tactic = next((order.tactic for order in orders if order.tactic), LINEAR)
    return Engagement(
        Combat(square, attack, defence, modifiers=modifiers),
        {attacker.side: tactic, defender.side: LINEAR},
        frozenset(order.unit for order in orders if not order.advance),
    )


def _written_defences(
    turn: Turn, camp: Camp, despatch: Despatch, engagements: Mapping[str, Engagement]
) -> None:
    """GH7: the strongest unit that has a tactic decides. One for the square beats a general one."""
    chosen: dict[str, dict[str, str]] = {}
    in_play = []
    for order in despatch.defences:
        square = camp.at.get(order.unit, "")
        engagement = engagements.get(square)
        if (
            engagement
            and engagement.combat.defence.side == camp.side
            and order.square in ("", square)
        ):
            tactics = chosen.setdefault(square, {})
            if order.square or order.unit not in tactics:
                tactics[order.unit] = order.tactic
            in_play.append((order, engagement))
        elif order.tactic != LINEAR:  # which is every unit's anyway, and so no news
            turn.obeyed(camp, order, "unattacked" if square else "gone")
    for square, tactics in chosen.items():
        engagements[square].tactics[camp.side] = tactics[strongest_first(tactics, camp.strength)[0]]
    for order, engagement in in_play:
        followed = engagement.tactics[camp.side] == order.tactic
        turn.obeyed(camp, order, "defended" if followed else "overruled")


def lay_guns(
    turn: Turn, engagements: list[Engagement], despatches: Mapping[str, Despatch]
) -> dict[str, Force]:
    """G15, GR11, GH5: add the guns to the combats, fix the odds, and return the bombardments."""
    contested = {engagement.combat.at: engagement for engagement in engagements}
    batteries: dict[str, Force] = {}
    for side, despatch in despatches.items():
        camp = turn.camps[side]
        for order in despatch.fires:
            square, target = camp.at.get(order.unit, ""), order.target
            upshot: Upshot
            if not square:
                upshot = "gone"
            elif square in contested:
                upshot = "engaged"
            elif target not in turn.field.within_one[square]:
                upshot = "out-of-range"
            elif target in contested:
                upshot = "supported"
                contested[target].combat.force(side).guns.append(_gun(camp, order.unit))
            elif target not in camp.enemy.stacks:
                upshot = "no-target"
            elif despatch.late:
                upshot = "late"
            else:
                upshot = "bombarded"
                batteries.setdefault(target, Force(side)).guns.append(_gun(camp, order.unit))
            turn.obeyed(camp, order, upshot)
        if contested:
            _support_unbidden(turn, camp, despatch, contested)
    for engagement in engagements:
        combat = engagement.combat
        for force in (combat.attack, combat.defence):
            force.guns.sort(key=lambda gun: gun.unit)
        combat.odds = turn.tables.odds(combat.attack.strength, combat.defence.strength)
    return batteries


def _support_unbidden(
    turn: Turn, camp: Camp, despatch: Despatch, contested: Mapping[str, Engagement]
) -> None:
    """GH5: guns with no target of their own help an attack beside them, or else a defence.

    An attack whose tactic still lacks its guns comes first.
    """
    ordered = {order.unit for order in despatch.fires}

    def priority(square: str) -> tuple[bool, bool, int]:
        combat, tactic = contested[square].combat, contested[square].tactics[camp.side]
        wanting = tactic in NEED_ARTILLERY and not has_artillery(turn, combat)
        return not wanting, combat.attack.side != camp.side, turn.field.order[square]

    for gun in camp.army.guns:
        square = camp.at.get(gun)
        if square and square not in contested and gun not in ordered:
            beside = [near for near in turn.field.grid.around[square] if near in contested]
            if beside:
                contested[min(beside, key=priority)].combat.force(camp.side).guns.append(
                    _gun(camp, gun)
                )


def _gun(camp: Camp, unit: str) -> Fighter:
    return Fighter(unit, camp.strength[unit], camp.at[unit])
