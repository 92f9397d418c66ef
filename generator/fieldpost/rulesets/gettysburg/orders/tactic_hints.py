"""What each tactic is good for, in a few words, read from the tables in force (G18, GH4)."""

from collections.abc import Iterator

from fieldpost.core.problems import listed
from fieldpost.rulesets.gettysburg.model.tables import Lookup, Tactic
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES

_GROUND = {"yields": "Gives up the square.", "stands": "Never leaves the square.", "contests": ""}


def attack_hint(tables: Lookup, tactic: str) -> str:
    gains = {title: -tables.matrix[tactic, other] for other, title in DEFENCES.titles.items()}
    return " ".join((*_matched(gains), *_effects(tables.attacks[tactic], -1)))


def defence_hint(tables: Lookup, tactic: str) -> str:
    row = tables.defences[tactic]
    gains = {title: tables.matrix[other, tactic] for other, title in ATTACKS.titles.items()}
    return " ".join((_GROUND[row.ground], *_matched(gains), *_effects(row, 1))).strip()


def _matched(gains: dict[str, int]) -> Iterator[str]:
    if (best := max(gains.values())) > 0:
        yield f"Best against {listed([title for title in gains if gains[title] == best])}."


def _effects(row: Tactic, favour: int) -> Iterator[str]:
    """`favour` is the sign of a shift that helps the tactic's own side."""
    for whose, change in (("Own", row.own_losses), ("Enemy", row.enemy_losses)):
        if change:
            yield f"{whose} losses {change:+}."
    for case, shift in (("in a meeting", row.if_meeting), ("against a pincer", row.if_flanked)):
        if shift:
            yield f"{'Good' if shift * favour > 0 else 'Poor'} {case}."
