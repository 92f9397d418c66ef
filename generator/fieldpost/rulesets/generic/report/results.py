"""The GM's result of a played battle, read back to him before it counts."""

from fieldpost.core.documents import Document, Plain
from fieldpost.core.problems import listed
from fieldpost.core.turn import Outcome, Question, ReadBack
from fieldpost.gamekit.losses import out_of_proportion
from fieldpost.rulesets.generic.model.files import DRAW, QUICK
from fieldpost.rulesets.generic.model.state import State
from fieldpost.rulesets.generic.phases.played import STRENGTH, battle_in


def explain_results(
    waiting: Outcome[State], question: Question, answer: Plain, reply: Document
) -> ReadBack:
    battle, holds = battle_in(waiting, question), answer["holds"]
    if holds == QUICK:
        return ReadBack([f"The dice will fight for {battle.at}."])
    lines = [f"a draw at {battle.at}" if holds == DRAW else f"{holds} holds {battle.at}"]
    losses, tolls = answer.get("losses", {}), dict[str, tuple[int, int]]()
    for side in battle.sides:
        shares = [share for each in battle.forces if each.side == side for share in each.shares]
        tolls |= {s.unit: (losses.get(s.unit, {}).get(STRENGTH, 0), s.strength) for s in shares}
        lines.append(f"{side} loses {sum(tolls[share.unit][0] for share in shares):,}")
        for share in shares:
            has = {STRENGTH: share.strength, **share.counts}
            if lost := losses.get(share.unit):
                parts = [f"{_of(count, has[name])} in {name}" for name, count in lost.items()]
                lines.append(f"  {share.unit} loses {listed(parts)}")
    lines += (f"{force} retreats to {place}" for force, place in answer.get("retreat", {}).items())
    warnings = [
        reply.problem(
            ("losses", unit),
            f"{unit} loses {_of(*tolls[unit])}, which is out of all proportion",
            "is that right? If not, correct it and file it again before the turn is resolved",
            severity="warning",
        )
        for unit in out_of_proportion(tolls)
    ]
    return ReadBack(lines, warnings)


def _of(lost: int, had: int) -> str:
    return f"{lost:,} of {had:,} ({lost / had:.0%})"
