"""What a combat is likely to bring, read from the tables in force."""

from functools import lru_cache
from typing import NamedTuple

from fieldpost.rulesets.gettysburg.model.tables import FACES, Lookup
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES, LINEAR, NEED_ARTILLERY

STURDY = 8
"""No combat costs so many points."""
RUIN = 5
"""What the destruction of a stack is worth beyond its losses, in combat points."""
THRIFT = 2
"""How much more a point of its own weighs with a commander than one of the enemy's."""


class Prospect(NamedTuple):
    """Means over the faces of the die."""

    carried: float
    attacker_loses: float
    defender_loses: float


class Situation(NamedTuple):
    """`ground` is what the square is worth, in combat points."""

    odds: str
    shift: int
    ground: int
    flanked: bool = False
    meeting: bool = False
    guns: bool = True
    fatal: int = STURDY
    """The loss that would destroy the defenders."""


def prospect(tables: Lookup, situation: Situation, attack: str, defence: str) -> Prospect:
    shift = situation.shift + _edge(tables, attack, defence, situation.flanked, situation.meeting)
    return _means(tables, situation.odds, shift, attack, defence, situation.fatal)


@lru_cache(maxsize=1 << 10)
def _edge(tables: Lookup, attack: str, defence: str, flanked: bool, meeting: bool) -> int:
    return sum(tables.tactical_modifiers(attack, defence, flanked, meeting).values())


@lru_cache(maxsize=1 << 15)
def _means(
    tables: Lookup, odds: str, shift: int, attack: str, defence: str, fatal: int
) -> Prospect:
    carried = attacker_loses = defender_loses = 0
    for verdict in tables.verdicts(odds, shift, attack, defence):
        ruined = verdict.defender_loses >= fatal
        carried += verdict.carried or ruined
        attacker_loses += verdict.attacker_loses
        defender_loses += fatal + RUIN if ruined else verdict.defender_loses
    return Prospect(*(total / len(FACES) for total in (carried, attacker_loses, defender_loses)))


def attackers_gain(tables: Lookup, situation: Situation, attack: str, defence: str) -> float:
    carried, own, enemy = prospect(tables, situation, attack, defence)
    return situation.ground * carried + enemy - THRIFT * own


def defenders_gain(tables: Lookup, situation: Situation, attack: str, defence: str) -> float:
    carried, enemy, own = prospect(tables, situation, attack, defence)
    return situation.ground * (1 - carried) + enemy - THRIFT * own


def _attacks(situation: Situation) -> list[str]:
    return [tactic for tactic in ATTACKS.titles if situation.guns or tactic not in NEED_ARTILLERY]


@lru_cache(maxsize=1 << 14)
def chance(tables: Lookup, attack: int, defence: int, shift: int) -> float:
    """Of carrying the square with these strengths, when both sides keep to Linear."""
    odds = tables.odds(attack, defence)
    verdicts = tables.verdicts(odds, shift + tables.matrix[LINEAR, LINEAR], LINEAR, LINEAR)
    return sum(verdict.carried for verdict in verdicts) / len(FACES)


@lru_cache(maxsize=1 << 14)
def good_defences(tables: Lookup, situation: Situation) -> list[str]:
    """The best answer to each attack that could come. A tactic may so be listed more than once."""
    return [
        max(DEFENCES.titles, key=lambda defence: defenders_gain(tables, situation, attack, defence))
        for attack in _attacks(situation)
    ]


@lru_cache(maxsize=1 << 14)
def defences_for(
    tables: Lookup, odds: str, shift: int, ground: int, flanked: bool, fatal: int
) -> list[str]:
    """The same for a stack that may be attacked, which is asked too often to make a `Situation`."""
    return good_defences(tables, Situation(odds, shift, ground, flanked, fatal=fatal))


@lru_cache(maxsize=1 << 14)
def good_attacks(tables: Lookup, situation: Situation) -> list[str]:
    """The best answer to Linear Defence, and to each defence that is good here."""
    return [
        max(
            _attacks(situation),
            key=lambda attack: attackers_gain(tables, situation, attack, defence),
        )
        for defence in (LINEAR, *good_defences(tables, situation))
    ]
