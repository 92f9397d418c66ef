"""One battle in each place that holds enemies, and what comes of it (M12, M15)."""

from collections.abc import Mapping

from fieldpost.core.documents import Plain
from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.generic.model.events import Engaged, Fought, Rumoured, Share
from fieldpost.rulesets.generic.model.state import Sighting
from fieldpost.rulesets.generic.model.tables import apportioned
from fieldpost.rulesets.generic.phases.played import apply_result
from fieldpost.rulesets.generic.phases.quick_battle import fight_quickly
from fieldpost.rulesets.generic.phases.retreat import way_back
from fieldpost.rulesets.generic.phases.turn import Turn


def engage(turn: Turn) -> list[Fought]:
    occupation, battles = turn.occupation, []
    for place in occupation.contested():
        sides = list(occupation.places[place])
        teams = grouped((occupation.teams[side], side) for side in sides).values()
        witnesses = {each for side in sides for each in turn.scenario.circle(turn.state, side)}
        forces = [_engaged(turn, *found) for found in occupation.forces(place)]
        battles.append(Fought(place, tuple(map(tuple, teams)), tuple(sorted(witnesses)), forces))
    turn.events += battles
    return battles


def _engaged(turn: Turn, side: str, unit: str) -> Engaged:
    army = turn.armies[side]
    shares = [
        Share(each, army.units[each].type, army.strength(each), army.counts(each))
        for each in sorted(army.troops(unit))
    ]
    moment = turn.entered.get(unit)
    return Engaged(
        side, unit, shares, moment, "" if moment is None else army.forces[unit].came_from
    )


def spread_word(turn: Turn, battles: list[Fought]) -> None:
    if "battles" in turn.scenario.campaign.public:
        turn.events += (Rumoured(each.at, each.teams, each.winner, each.drawn) for each in battles)


def fight(turn: Turn, battles: list[Fought], replies: Mapping[str, Plain]) -> None:
    """Every battle is decided before anyone retreats, so that none depends on another's order."""
    wanted: dict[str, str] = {}
    for battle in battles:
        wanted |= apply_result(battle, replies.get(battle.question))
        if battle.awaited:
            fight_quickly(turn, battle)
        for engaged in battle.forces:
            for share in engaged.shares:
                turn.armies[engaged.side].lose(share.unit, share.lost, share.counts_lost)
        _recognise(turn, battle)
    turn.clear_away()
    beaten = []
    for battle in battles:
        for engaged in battle.forces:
            force = turn.armies[engaged.side].forces.get(engaged.force)
            if force and battle.winner not in battle.team(engaged.side):
                force.goals = force.route = ()
                force.joins = ""
                if battle.winner:
                    beaten.append(engaged)
    _retreat(turn, beaten, wanted)
    for battle in battles:
        _count_the_cost(turn, battle)


def _recognise(turn: Turn, battle: Fought) -> None:
    """M17: a battle gives names and strengths."""
    for engaged in battle.forces:
        army, unit = turn.armies[engaged.side], engaged.force
        if (left := army.profile(unit)).strength:
            size = left.strength, left.strength
            met = Sighting(army.side, turn.state.turn, left.types[0], size, unit, army.name(unit))
            turn.watch.met |= {(side, unit): (met, army.troops(unit)) for side in battle.witnesses}


def _retreat(turn: Turn, beaten: list[Engaged], wanted: Mapping[str, str]) -> None:
    leaving = {engaged.force for engaged in beaten}
    for engaged in sorted(beaten, key=lambda e: (e.force not in wanted, turn.lot(e.force))):
        army, unit = turn.armies[engaged.side], engaged.force
        if back := way_back(turn, army, unit, wanted.get(unit, ""), leaving):
            engaged.retreat = back
            turn.step(army, unit, back)
        else:
            engaged.surrendered = True
            for share in engaged.shares:
                army.lose(share.unit, share.strength - share.lost, {})
                share.lost, share.counts_lost = share.strength, share.counts
            turn.lift(army, unit)
        leaving.remove(unit)


def _count_the_cost(turn: Turn, battle: Fought) -> None:
    """M22, MR14: a side's losses are credited to its enemies there, by their strength."""
    positions = turn.state.sides
    forces = grouped((engaged.side, engaged) for engaged in battle.forces)
    strength = {side: sum(each.strength for each in forces[side]) for side in forces}
    for side in forces:
        lost = sum(engaged.lost for engaged in forces[side])
        for witness in battle.witnesses:
            seen = positions[witness].seen_lost
            seen[side] = seen.get(side, 0) + lost
        enemies = {other: strength[other] for other in forces if other not in battle.team(side)}
        for enemy, credit in apportioned(lost, enemies).items():
            positions[enemy].destroyed += credit
