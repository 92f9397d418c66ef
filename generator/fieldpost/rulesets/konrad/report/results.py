"""The GM's results of a played battle, read back to him before they count."""

from fieldpost.core.documents import Document, Plain
from fieldpost.core.problems import counted, listed
from fieldpost.core.turn import Outcome, Question, ReadBack
from fieldpost.gamekit.losses import out_of_proportion
from fieldpost.rulesets.konrad.model.state import State
from fieldpost.rulesets.konrad.phases.played import Results, battle_in, placings_in


def explain_results(
    waiting: Outcome[State], question: Question, answer: Plain, reply: Document
) -> ReadBack:
    battle, results = battle_in(waiting, question), Results.model_validate(answer)
    if results.quick:
        return ReadBack([f"The dice will fight for {battle.at}."])
    placings, lines = placings_in(battle), [f"holds: {results.holds}"]
    for party in battle.parties:
        units = [p.unit for g in party.groups for p in g.battalions if p.unit in results.losses]
        men = sum(results.losses[unit].men for unit in units)
        vehicles = sum(results.losses[unit].vehicles for unit in units)
        wrecks = f" and {counted(vehicles, 'vehicle')}" * bool(vehicles)
        lines.append(f"{party.side} loses {counted(men, 'man', 'men')}{wrecks}")
        for unit in units:
            figures = results.losses[unit].model_dump(exclude_defaults=True).items()
            parts = [_of(lost, getattr(placings[unit], kind), kind) for kind, lost in figures]
            lines.append(f"  {unit} loses {listed(parts)}")
    lines += [f"shattered: {listed(results.shattered)}"] * bool(results.shattered)
    men_lost = {unit: (loss.men, placings[unit].men) for unit, loss in results.losses.items()}
    warnings = [
        reply.problem(
            ("losses", unit),
            f"{unit} loses {_of(*men_lost[unit], 'men')}, which is out of all proportion",
            "is that right? If not, correct it and file it again before the turn is resolved",
            severity="warning",
        )
        for unit in out_of_proportion(men_lost)
    ]
    lost = {unit: loss.men for unit, loss in results.losses.items()}
    moving = [p for g in battle.attack.groups if g.rule in ("K32", "K33") for p in g.battalions]
    if results.holds == battle.attack.side and all(lost.get(p.unit) == p.men for p in moving):
        message = f"no moving regiment is left to hold {battle.at}, so the attack will fail"
        warnings.append(reply.problem(("holds",), message, "check the losses", "KR26", "warning"))
    return ReadBack(lines, warnings)


def _of(lost: int, had: int, kind: str) -> str:
    return f"{lost:,} of {had:,} {kind} ({lost / had:.0%})"
