"""KH3 to KH6: a battle fought in rounds by the dice."""

from math import sqrt

from fieldpost.rulesets.konrad.model.events import Fought, Party, Placing, Round, Share
from fieldpost.rulesets.konrad.phases.fire import Combatant, combatants
from fieldpost.rulesets.konrad.phases.movement import holders
from fieldpost.rulesets.konrad.phases.turn import Turn


def quick_battle(turn: Turn, battle: Fought) -> None:
    """Fill in the battle's rounds, losses and winner."""
    table = turn.tables.quick_battle
    for party in battle.parties:
        placings = (placing for group in party.groups for placing in group.battalions)
        party.shares = [_come_on(turn, battle, p) for p in placings if p.area or p.off_board]
    attack, defence = (_Line(turn, battle, party) for party in battle.parties)
    for number in range(1, table.rounds + 1):
        (attack_die, attack_fire), (defence_die, defence_fire) = (
            line.fire(number) for line in (attack, defence)
        )
        lost = attack.suffer(table.losses.attacker * _weight(turn, defence_fire, attack_fire))
        battle.attack.rounds.append(Round(attack_die, attack_fire, lost))
        lost = defence.suffer(table.losses.defender * _weight(turn, attack_fire, defence_fire))
        battle.defence.rounds.append(Round(defence_die, defence_fire, lost))
    battle.unheld = attack.holds_ground() and not holders(turn, battle)
    if battle.unheld or not attack.holds_ground():
        battle.chance = 0
    elif not defence.holds_ground():
        battle.chance = 100
    else:
        battle.chance = table.chance(odds(battle))
    battle.roll = turn.dice.roll(f"battle {battle.at}, result", 100)
    winner, loser = (attack, defence) if battle.roll <= battle.chance else (defence, attack)
    battle.winner = winner.party.side
    if loser is defence:
        loser.suffer(table.losses.beaten)
    for line in (attack, defence):
        line.count_wrecks()


def odds(battle: Fought) -> float:
    """The attacker's fire over all the rounds, to the defender's."""
    attack, defence = (sum(one.fire for one in party.rounds) for party in battle.parties)
    return attack / max(defence, 1)


def _come_on(turn: Turn, battle: Fought, placing: Placing) -> Share:
    """K37, KR7: each battalion rolls for itself, every round until it comes."""
    share = Share(placing.unit)
    for number in range(placing.from_turn or 1, turn.tables.quick_battle.rounds + 1):
        if 0 < placing.chance < 100:
            roll = turn.dice.roll(
                f"battle {battle.at}, round {number}, {placing.unit} arrives", 100
            )
            share.rolls += (roll,)
            if roll > placing.chance:
                continue
        share.came = number
        break
    return share


def _weight(turn: Turn, enemy_fire: int, own_fire: int) -> float:
    """KH5: losses grow with the square root of the odds against."""
    return min(sqrt(enemy_fire / max(own_fire, 1)), turn.tables.quick_battle.losses.most)


class _Line:
    """One side's battalions, as they come on and are worn down."""

    def __init__(self, turn: Turn, battle: Fought, party: Party) -> None:
        self.turn, self.party, self.label = turn, party, f"battle {battle.at}"
        self.table = turn.tables.quick_battle
        self.combatants = combatants(turn, battle, party)
        self.engaged: list[Combatant] = []

    def fire(self, number: int) -> tuple[int, int]:
        """The round's die, and the fire of all who have come by then."""
        self.engaged += [c for c in self.combatants if c.share.came == number]
        early = number < self.table.in_position
        fire = sum(
            round((c.early_fire if early else c.share.fire) * (1 - c.toll)) for c in self.engaged
        )
        label = f"{self.label}, round {number}, {self.party.side} fires"
        die = self.turn.dice.roll(label, len(self.table.luck))
        return die, round(fire * self.table.luck[die - 1])

    def suffer(self, percent: float) -> int:
        lost = 0
        for combatant in self.engaged:
            combatant.toll = min(combatant.toll + percent / 100 * combatant.exposure, 1)
            so_far = round(combatant.placing.men * combatant.toll)
            lost += so_far - combatant.share.lost
            combatant.share.lost = so_far
        return lost

    def holds_ground(self) -> bool:
        return any(c.placing.area and c.share.lost < c.placing.men for c in self.engaged)

    def count_wrecks(self) -> None:
        for combatant in self.engaged:
            part = min(combatant.toll * self.table.losses.vehicles, 1)
            combatant.share.wrecked = round(combatant.placing.vehicles * part)
