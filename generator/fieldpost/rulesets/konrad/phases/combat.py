"""Battles, from their set-up to who holds the sector."""

from collections.abc import Mapping
from itertools import permutations

from fieldpost.core.documents import Plain
from fieldpost.rulesets.konrad.model.command import MOST_DIVISIONS
from fieldpost.rulesets.konrad.model.events import Fought, Party, Vanquished
from fieldpost.rulesets.konrad.model.forces import ARMOUR
from fieldpost.rulesets.konrad.phases.day import Day
from fieldpost.rulesets.konrad.phases.morale import check_morale, dishearten, shatter
from fieldpost.rulesets.konrad.phases.movement import Attack, occupy, take_unopposed
from fieldpost.rulesets.konrad.phases.played import Results, apply_results, question_id
from fieldpost.rulesets.konrad.phases.quick_battle import quick_battle
from fieldpost.rulesets.konrad.phases.retreat import bury, retreat, withdraw
from fieldpost.rulesets.konrad.phases.setup import set_up


def join_battle(day: Day, attacks: list[Attack], night: bool) -> list[Fought]:
    """K50. A division with no fit regiment gives way if it can (KR15)."""
    under_attack = {attack.at for attack in attacks}
    for attack in attacks:
        command = day.commands[day.control[attack.at]]
        attack.defenders = [
            division
            for division in attack.defenders
            if command.fit(division) or not withdraw(day, command, division, under_attack, night)
        ]
    battles = [set_up(day, attack, night) for attack in attacks if attack.defenders]
    for attack in attacks:
        if not attack.defenders:
            for division in attack.edges:
                take_unopposed(day, day.commands[attack.side], division, attack.at)
    day.battles += battles
    day.events += battles
    return battles


def fight(day: Day, battles: list[Fought], replies: Mapping[str, Plain]) -> None:
    """All the battles are decided before anyone retreats, so that their order does not count."""
    reported = {}
    for battle in battles:
        reply = replies.get(question_id(battle))
        results = Results.model_validate(reply) if reply else None
        if results and results.holds:
            apply_results(battle, results)
            reported[battle.at] = results
        else:
            quick_battle(day, battle)
    for battle in battles:
        for party in battle.parties:
            _count_the_cost(day, battle, party, reported.get(battle.at))
        if battle.winner == battle.attack.side:
            _advance(day, battle)
    for battle in battles:
        _fall_back(day, battle)
        for party, enemy in permutations(battle.parties):
            gone = day.commands[enemy.side].force.gone
            day.events += (Vanquished(party.side, d) for d in enemy.divisions if d in gone)


def _count_the_cost(day: Day, battle: Fought, party: Party, results: Results | None) -> None:
    command, beaten = day.commands[party.side], party.side != battle.winner
    shares = {share.unit: share for share in party.shares}
    for share in party.shares:
        command.lose(command.army.battalions[share.unit], share.lost, share.wrecked)
    for group in party.groups:
        came = [shares[p.unit] for p in group.battalions if p.area and shares[p.unit].came]
        if came:
            party.seen.append(group.unit)
            lost = 100 * sum(s.lost for s in came) / sum(p.men for p in group.battalions)
            table = day.tables.morale
            drop = round(lost * table.per_percent_lost) + table.defeat * beaten
            dishearten(day, command, group.unit, drop)
    for division in party.divisions:
        bury(day, command, division)
        for regiment in command.fit(division):
            if results and regiment in results.shattered:
                shatter(day, command, regiment)
            elif not results and regiment in party.seen:
                check_morale(day, command, regiment, battle.at, f"battle {battle.at}")


def _advance(day: Day, battle: Fought) -> None:
    party = battle.attack
    command = day.commands[party.side]
    came = {share.unit for share in party.shares if share.came}
    day.control[battle.at] = party.side
    for group in party.groups:
        for placing in group.battalions:
            armour = placing.vehicles and command.army.battalions[placing.unit].type in ARMOUR
            if armour and placing.unit in came:
                day.salvaging.add(group.division)
    for division in party.divisions:
        if division in command.force.positions:
            occupy(day, command, division, battle.at)


def _fall_back(day: Day, battle: Fought) -> None:
    """K58 for a beaten defender, and KR26 for an attacker that cannot go back."""
    loser = battle.defence if battle.winner == battle.attack.side else battle.attack
    command = day.commands[loser.side]
    for division, at in loser.divisions.items():
        if division not in command.force.positions:
            continue
        if loser is battle.defence:
            retreat(day, command, division, "beaten", battle)
        elif day.control[at] != loser.side or len(command.stack(at)) > MOST_DIVISIONS:
            retreat(day, command, division, "displaced", battle)
