"""The shipped tables: every tactic has its use, and behaves as its name says."""

from itertools import permutations, product
from statistics import fmean

import pytest

from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES
from support.gettysburg_games import battlefield

ROLES = {"attacker": ATTACKS.titles, "defender": DEFENCES.titles}
ODDS = ("1:2", "1:1", "2:1", "4:1")
GROUNDS = (1, 3, 8)
"""What the square may be worth, in combat points."""
SITUATIONS = list(product(ODDS, (0, 2), (False, True), (False, True)))
"""The odds, the terrain, whether the attack comes from two squares, and whether both are moving."""


def prospects(role, own, enemy, odds="1:1", terrain=0, flanked=False, meeting=False):
    """The mean chance of the square, enemy losses and own losses, each the more the better."""
    tables = battlefield().scenario.tables
    attack, defence = (own, enemy) if role == "attacker" else (enemy, own)
    shift = sum(tables.tactical_modifiers(attack, defence, flanked, meeting).values())
    shift += terrain * (not meeting) + tables.rules.combat.flanked * flanked
    verdicts = tables.verdicts(odds, shift, attack, defence)
    carried = fmean(verdict.carried for verdict in verdicts)
    attacker = fmean(verdict.attacker_loses for verdict in verdicts)
    defender = fmean(verdict.defender_loses for verdict in verdicts)
    return (
        (carried, defender, -attacker) if role == "attacker" else (1 - carried, attacker, -defender)
    )


def cases(role):
    enemy = ROLES["defender" if role == "attacker" else "attacker"]
    return [(tactic, *situation) for tactic in enemy for situation in SITUATIONS]


def worth(figures, ground):
    return round(ground * figures[0] + figures[1] + figures[2], 6)


@pytest.mark.parametrize("role", ROLES)
def test_no_tactic_is_dominated(role):
    payoffs = {
        tactic: [
            worth(prospects(role, tactic, *case), ground)
            for case, ground in product(cases(role), GROUNDS)
        ]
        for tactic in ROLES[role]
    }
    for one, other in permutations(payoffs, 2):
        assert any(a > b for a, b in zip(payoffs[one], payoffs[other], strict=True)), (one, other)


@pytest.mark.parametrize("role", ROLES)
def test_every_tactic_is_the_one_best_answer_somewhere(role):
    best = set()
    for case, ground in product(cases(role), GROUNDS):
        values = {tactic: worth(prospects(role, tactic, *case), ground) for tactic in ROLES[role]}
        leaders = [tactic for tactic in values if values[tactic] == max(values.values())]
        best.update(leaders if len(leaders) == 1 else ())
    assert best == set(ROLES[role])


@pytest.mark.parametrize(
    ("role", "tactic"),
    [("attacker", "cautious"), ("defender", "delay"), ("defender", "withdrawal")],
)
def test_the_careful_tactics_give_up_ground_or_success_for_lower_losses(role, tactic):
    careful, linear = (
        [
            fmean(column)
            for column in zip(*(prospects(role, own, *c) for c in cases(role)), strict=True)
        ]
        for own in (tactic, "linear")
    )
    assert careful[0] < linear[0]
    assert careful[2] > linear[2]


@pytest.mark.parametrize("attack", ATTACKS.titles)
def test_central_position_pays_only_against_two_directions(attack):
    def edge(flanked):
        central, linear = (
            prospects("defender", own, attack, "2:1", flanked=flanked)[0]
            for own in ("central", "linear")
        )
        return central - linear

    assert edge(flanked=True) > max(edge(flanked=False), 0)


def test_an_even_attack_usually_fails_and_better_odds_never_hurt():
    columns = battlefield().scenario.tables.rules.combat.odds
    chances = [prospects("attacker", "linear", "linear", odds)[0] for odds in columns]
    assert chances == sorted(chances)
    assert chances[columns.index("1:1")] == pytest.approx(1 / 3)


def test_a_lower_roll_is_never_worse_for_the_attacker():
    table = battlefield().scenario.tables.rules.combat
    for column in zip(*(table.rolls[roll] for roll in sorted(table.rolls)), strict=True):
        results = [table.results[code] for code in column]
        merits = [(r.winner == "attacker", r.defender_loses - r.attacker_loses) for r in results]
        assert merits == sorted(merits, reverse=True)
