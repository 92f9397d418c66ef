"""The turn's firefights, with every shot's dice."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from fieldpost.core.board import Point
from fieldpost.core.problems import counted
from fieldpost.core.view import Battle, Note, Table
from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.orbat.model.events import Shot
from fieldpost.rulesets.orbat.model.firefights import firefights
from fieldpost.rulesets.orbat.model.ruler import distance, middle, written
from fieldpost.rulesets.orbat.report.phrases import WEAPONS, effect, harm, rule_of, sentence
from fieldpost.rulesets.orbat.report.units import TOKENS
from fieldpost.rulesets.orbat.report.witness import Witness

_COLUMNS = ("Firer", "Target", "Weapon", "Range", "Cover roll", "Die", "Result", "Target after")


def battles(witness: Witness) -> list[Battle]:
    fights = firefights(witness.shots, lambda stand: witness.unit(stand).id)
    fights.sort(key=lambda shots: -sum(map(weight, shots)))
    found = [_battle(witness, shots) for shots in fights]
    titles = Counter(battle.title for battle in found)
    return [
        replace(battle, title=f"{battle.title}, at {written(_middle(shots))}")
        if titles[battle.title] > 1
        else battle
        for battle, shots in zip(found, fights, strict=True)
    ]


def weight(shot: Shot) -> int:
    if shot.fatal:
        return 8 if shot.armour else 4
    weights = {"wounded": 2, "armour": 2, "grounded": 1, "track": 1, "ricochet": 1}
    return weights.get(shot.outcome, 0)


def _battle(witness: Witness, shots: list[Shot]) -> Battle:
    """The side that fired first is the attacker, and wins by doing the greater harm."""
    attacker, defender = witness.side_of(shots[0].firer), witness.side_of(shots[0].target)
    lead = sum(weight(s) * (1 if witness.side_of(s.firer) == attacker else -1) for s in shots)
    at = _middle(shots)
    tanks = all(shot.armour and shot.weapon == "cannon" for shot in shots)
    kind = "Tank fight" if tanks else "Firefight"
    return Battle(
        at,
        attacker,
        defender,
        attacker if lead > 0 else defender,
        f"{kind} near {witness.table.nearest(at).name}",
        tuple(_summary(witness, shots)),
        (Table("Every shot, in order", _COLUMNS, tuple(_row(witness, s) for s in shots)),),
        extra={"shots": len(shots)},
    )


def _middle(shots: list[Shot]) -> Point:
    return middle([end for shot in shots for end in shot.line])


def volleys(witness: Witness, shots: list[Shot]) -> dict[tuple[str, str], list[Shot]]:
    """The shots by the unit that fired and the unit that it fired at."""
    return grouped(((witness.unit(s.firer).id, witness.unit(s.target).id), s) for s in shots)


def _summary(witness: Witness, shots: list[Shot]) -> Iterator[Note]:
    for (firer, target), volley in volleys(witness, shots).items():
        fired = "fired back" if all(shot.returned for shot in volley) else "fired"
        text = f"{witness.name(firer)} {fired} at {witness.name(target)}"
        text += f" ({counted(len(volley), 'shot')})" * (len(volley) > 1)
        done = harm(volley, team=witness.unit(target).kind == "team")
        yield Note(sentence(f"{text}: {done}" if done else f"{text}, to no effect"))


def _row(witness: Witness, shot: Shot) -> tuple[str | Note, ...]:
    cover = shot.cover
    return (
        witness.name(shot.firer) + ", firing back" * shot.returned,
        witness.name(shot.target),
        WEAPONS[shot.weapon],
        f"{distance(*shot.line):g} cm, from {' to '.join(map(written, shot.line))}",
        f"{cover.pips}, needing {cover.needs} ({cover.terrain})" if cover else "",
        str(shot.roll or ""),
        Note(effect(shot), rule_of(shot)),
        ", ".join(TOKENS[token] for token in shot.tokens),
    )
