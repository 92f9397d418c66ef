"""M14: a battle by the dice."""

from fractions import Fraction

from fieldpost.rulesets.generic.model.events import Fought, Reckoning
from fieldpost.rulesets.generic.model.tables import exact
from fieldpost.rulesets.generic.phases.turn import Turn


def fight_quickly(turn: Turn, battle: Fought) -> None:
    """MR8: the two strongest teams decide it, and any other is beaten."""
    tables, teams = turn.tables, battle.teams
    ground = tables.terrains[turn.scenario.country.places[battle.at].terrain].defence
    power = dict.fromkeys(teams, Fraction())
    for engaged in battle.forces:
        power[battle.team(engaged.side)] += turn.armies[engaged.side].profile(engaged.force).power
    power[teams[0]] *= exact(ground)
    strongest = sorted(teams, key=lambda team: -power[team])[:2]
    defence, attack = sorted(strongest, key=teams.index)
    rows = tables.quick_battle
    reached = (n for n, row in enumerate(rows) if power[attack] >= exact(row.odds) * power[defence])
    row, die = rows[index := max(reached, default=0)], turn.dice.roll(f"battle at {battle.at}")
    winner = attack if die >= row.wins else None if die >= row.draws else defence
    battle.winner, battle.drawn = winner[0] if winner else None, not winner
    bonus = ground if defence == teams[0] else 1
    battle.reckoning = Reckoning(
        attack[0], defence[0], power[attack], power[defence], bonus, index, die
    )
    percents = {attack: row.attacker_loses, defence: row.defender_loses}
    for team in teams:
        percent = exact(percents.get(team, max(percents.values())))
        percent += exact(tables.loser_loses) if winner and team != winner else 0
        _suffer(turn, battle, team, min(percent / 100, Fraction(1)))


def _suffer(turn: Turn, battle: Fought, team: tuple[str, ...], part: Fraction) -> None:
    shares = [share for each in battle.forces if each.side in team for share in each.shares]
    for share in shares:
        share.lost = turn.rounded(f"losses of {share.unit}", part * share.strength)
        lost = {
            name: turn.rounded(f"{name} lost by {share.unit}", part * count)
            for name, count in share.counts.items()
        }
        share.counts_lost = {name: count for name, count in lost.items() if count}
    if battle.winner in team and all(share.lost == share.strength for share in shares):
        max(shares, key=lambda share: (share.strength, share.unit)).lost -= 1
