"""What a combat is likely to bring, read from the tables in force."""

from functools import lru_cache
from typing import NamedTuple

from fieldpost.rulesets.gettysburg.model.tables import FACES, Tables
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES, LINEAR, NEED_ARTILLERY


class Situation(NamedTuple):
    """`ground` is what the square is worth, in combat points."""

    odds: str
    shift: int
    ground: int
    flanked: bool = False
    meeting: bool = False
    guns: bool = True


def gain(tables: Tables, situation: Situation, attack: str, defence: str) -> float:
    """The attacker's mean profit in ground and losses, which is the defender's mean loss."""
    modifiers = tables.tactical_modifiers(attack, defence, situation.flanked, situation.meeting)
    shift = situation.shift + sum(modifiers.values())
    return sum(
        situation.ground * verdict.carried + verdict.defender_loses - verdict.attacker_loses
        for verdict in tables.verdicts(situation.odds, shift, attack, defence)
    ) / len(FACES)


def _attacks(situation: Situation) -> list[str]:
    return [tactic for tactic in ATTACKS.titles if situation.guns or tactic not in NEED_ARTILLERY]


@lru_cache(maxsize=1 << 12)
def chance(tables: Tables, odds: str, shift: int) -> float:
    """Of carrying the square, when both sides keep to Linear."""
    verdicts = tables.verdicts(odds, shift + tables.matrix[LINEAR, LINEAR], LINEAR, LINEAR)
    return sum(verdict.carried for verdict in verdicts) / len(FACES)


@lru_cache(maxsize=1 << 14)
def good_defences(tables: Tables, situation: Situation) -> list[str]:
    """The best answer to each attack that could come. A tactic may so be listed more than once."""
    return [
        min(DEFENCES.titles, key=lambda defence: gain(tables, situation, attack, defence))
        for attack in _attacks(situation)
    ]


@lru_cache(maxsize=1 << 14)
def good_attacks(tables: Tables, situation: Situation) -> list[str]:
    """The best answer to Linear Defence, and to each defence that is good here."""
    return [
        max(_attacks(situation), key=lambda attack: gain(tables, situation, attack, defence))
        for defence in (LINEAR, *good_defences(tables, situation))
    ]
