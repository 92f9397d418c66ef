"""Battles, from their set-up to who holds the sector."""

from collections.abc import Mapping
from itertools import permutations

from fieldpost.core.documents import Plain
from fieldpost.rulesets.konrad.model.command import MOST_DIVISIONS
from fieldpost.rulesets.konrad.model.events import Fought, Party, Vanquished
from fieldpost.rulesets.konrad.model.forces import ARMOUR
from fieldpost.rulesets.konrad.phases.morale import check_morale, dishearten, shatter
from fieldpost.rulesets.konrad.phases.movement import Attack, holders, occupy, take_unopposed
from fieldpost.rulesets.konrad.phases.played import Results, apply_results, question_id
from fieldpost.rulesets.konrad.phases.quick_battle import quick_battle
from fieldpost.rulesets.konrad.phases.retreat import bury, retreat, withdraw
from fieldpost.rulesets.konrad.phases.setup import set_up
from fieldpost.rulesets.konrad.phases.turn import Turn


def join_battle(turn: Turn, attacks: list[Attack], night: bool) -> list[Fought]:
    """K50. A division with no fit regiment gives way if it can (KR15)."""
    under_attack = {attack.at for attack in attacks}
    for attack in attacks:
        command = turn.commands[turn.control[attack.at]]
        attack.defenders = [
            division
            for division in attack.defenders
            if command.fit(division) or not withdraw(turn, command, division, under_attack, night)
        ]
    battles = [set_up(turn, attack, night) for attack in attacks if attack.defenders]
    for attack in attacks:
        if not attack.defenders:
            for division in attack.edges:
                take_unopposed(turn, turn.commands[attack.side], division, attack.at)
    turn.battles += battles
    turn.events += battles
    return battles


def fight(turn: Turn, battles: list[Fought], replies: Mapping[str, Plain]) -> None:
    """All the battles are decided before anyone retreats, so that their order does not count."""
    reported = {}
    for battle in battles:
        reply = replies.get(question_id(battle))
        results = Results.model_validate(reply) if reply else None
        if results and results.holds:
            apply_results(battle, results)
            reported[battle.at] = results
            if battle.winner == battle.attack.side and not holders(turn, battle):
                battle.winner, battle.unheld = battle.defence.side, True
        else:
            quick_battle(turn, battle)
    for battle in battles:
        for party in battle.parties:
            _count_the_cost(turn, battle, party, reported.get(battle.at))
        if battle.winner == battle.attack.side:
            _advance(turn, battle)
    for battle in battles:
        _fall_back(turn, battle)
        for party, enemy in permutations(battle.parties):
            gone = turn.commands[enemy.side].force.gone
            fallen = [Vanquished(party.side, d) for d in enemy.divisions if d in gone]
            turn.events += (event for event in fallen if event not in turn.events)


def _count_the_cost(turn: Turn, battle: Fought, party: Party, results: Results | None) -> None:
    command, beaten = turn.commands[party.side], party.side != battle.winner
    shares = {share.unit: share for share in party.shares}
    for share in party.shares:
        command.lose(command.army.battalions[share.unit], share.lost, share.wrecked)
    for group in party.groups:
        came = [shares[p.unit] for p in group.battalions if p.area and shares[p.unit].came]
        if came:
            party.seen.append(group.unit)
            lost = 100 * sum(s.lost for s in came) / sum(p.men for p in group.battalions)
            table = turn.tables.morale
            drop = round(lost * table.per_percent_lost) + table.defeat * beaten
            dishearten(turn, command, group.unit, drop)
    for division in party.divisions:
        bury(turn, command, division)
        for regiment in command.fit(division):
            if results and regiment in results.shattered:
                shatter(turn, command, regiment)
            elif not results and regiment in party.seen:
                check_morale(turn, command, regiment, battle.at, f"battle {battle.at}")


def _advance(turn: Turn, battle: Fought) -> None:
    party = battle.attack
    command = turn.commands[party.side]
    came = {share.unit for share in party.shares if share.came}
    turn.control[battle.at] = party.side
    for group in party.groups:
        for placing in group.battalions:
            armour = placing.vehicles and command.army.battalions[placing.unit].type in ARMOUR
            if armour and placing.unit in came:
                turn.salvaging.add(group.division)
    for division in holders(turn, battle):
        if division in command.force.positions:
            occupy(turn, command, division, battle.at)


def _fall_back(turn: Turn, battle: Fought) -> None:
    """K58 for a beaten defender, and KR26 for an attacker that cannot go back."""
    if battle.winner == battle.attack.side:
        command = turn.commands[battle.defence.side]
        for division in battle.defence.divisions:
            # A rearguard goes wherever its division's own attack leaves that.
            if division in command.force.positions and division not in battle.defence.rearguards:
                retreat(turn, command, division, "beaten", battle)
    command = turn.commands[battle.attack.side]
    for division, at in battle.attack.divisions.items():
        shut_out = turn.control[at] != command.side or len(command.stack(at)) > MOST_DIVISIONS
        if command.force.positions.get(division) == at and shut_out:
            retreat(turn, command, division, "displaced", battle)
