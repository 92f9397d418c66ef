"""KH11: battles that people play out, and the results that the GM reports."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from fieldpost.core.documents import Document, FileModel, Plain
from fieldpost.core.problems import (
    Problem,
    Refused,
    counted,
    listed,
    quoted,
    refuse_errors,
    suggest,
)
from fieldpost.core.rulings import Words
from fieldpost.core.turn import Outcome, Question
from fieldpost.gamekit.losses import part_of, share_in
from fieldpost.rulesets.konrad.model.events import Fought, Placing, Share
from fieldpost.rulesets.konrad.model.scenario import Scenario
from fieldpost.rulesets.konrad.model.state import State
from fieldpost.rulesets.konrad.phases.turn import Turn

QUICK, DRAW = "quick", "draw"
_LEFT_TO_THE_DICE = {QUICK: True}


class Loss(FileModel):
    men: int = Field(0, ge=0)
    vehicles: int = Field(0, ge=0)


def _men_alone(written: Any) -> Any:
    return written if isinstance(written, dict) else {"men": written or 0}


class Results(FileModel):
    holds: str | None = None
    quick: bool = False
    losses: Annotated[
        dict[str, Annotated[Loss, BeforeValidator(_men_alone)]], BeforeValidator(lambda x: x or {})
    ] = {}
    shattered: Annotated[Words, BeforeValidator(lambda x: x or ())] = ()


def question_id(battle: Fought) -> str:
    return f"battle-{battle.at}"


def awaited(turn: Turn, battles: list[Fought], replies: Mapping[str, Plain]) -> list[Question]:
    if turn.scenario.campaign.battles != "played":
        return []
    return [
        Question(
            question_id(battle),
            None,
            f"the result of the {'night ' * battle.night}battle at {battle.at}",
            "".join(f"{line}\n" for line in _form(battle)),
            _LEFT_TO_THE_DICE,
        )
        for battle in battles
        if question_id(battle) not in replies
    ]


def _form(battle: Fought) -> Iterator[str]:
    attack, defence = battle.parties
    yield (
        f"# {listed(list(attack.divisions))} ({attack.side}) against "
        f"{listed(list(defence.divisions))} ({defence.side}) at {battle.at}"
    )
    yield ""
    yield f"# Who holds {battle.at} at the end: {attack.side} or {defence.side}."
    yield f"# After a draw, write draw: {defence.side} holds."
    yield "# Or write quick, and leave the rest alone, to have the dice fight it."
    yield "holds:"
    yield ""
    yield "# What each battalion lost. A number alone is men; 15% is of men and vehicles."
    yield "losses:"
    for party in battle.parties:
        for group in party.groups:
            lines = [placing for placing in group.battalions if _takes_part(placing)]
            if lines:
                yield f"  # {party.side}: {group.unit}"
            for placing in lines:
                plain = re.fullmatch(r"[\w/]+", placing.unit)
                key = placing.unit if plain else json.dumps(placing.unit, ensure_ascii=False)
                blank = "{men: 0, vehicles: 0}" if placing.vehicles else "0"
                vehicles = f" and {counted(placing.vehicles, 'vehicle')}" * bool(placing.vehicles)
                yield f"  {key}: {blank}  # of {counted(placing.men, 'man', 'men')}{vehicles}"
    yield ""
    yield f"# Any regiments that were shattered, out of {', '.join(_regiments(battle))}."
    yield "shattered: []"


def _takes_part(placing: Placing) -> bool:
    return bool(placing.chance or placing.off_board)


def _regiments(battle: Fought) -> list[str]:
    return [g.unit for party in battle.parties for g in party.groups if g.unit != g.division]


def battle_in(waiting: Outcome[State], question: Question) -> Fought:
    battles = (event for event in waiting.events if isinstance(event, Fought))
    return next(battle for battle in battles if question_id(battle) == question.id)


def placings_in(battle: Fought) -> dict[str, Placing]:
    return {p.unit: p for party in battle.parties for g in party.groups for p in g.battalions}


def _in_figures(battle: Fought, reply: Document) -> Document:
    """A percentage by itself is of a battalion's men and of its vehicles alike."""
    written, placings = reply.data.get("losses"), placings_in(battle)
    if not isinstance(written, dict):
        return reply
    losses = {}
    for unit, loss in written.items():
        kinds = dict.fromkeys(Loss.model_fields, loss) if share_in(loss) is not None else loss
        losses[unit] = dict(kinds) if isinstance(kinds, dict) else kinds
        for kind in Loss.model_fields if isinstance(kinds, dict) else ():
            if (share := share_in(kinds.get(kind))) is not None:
                if share > 1:
                    message = f"{unit} cannot lose {kinds[kind]}"
                    raise Refused(reply.problem(("losses", unit), message, "write 100% at most"))
                losses[unit][kind] = part_of(getattr(placings.get(unit), kind, 0), share)
    return replace(reply, data=reply.data | {"losses": losses})


def read_results(
    scenario: Scenario, waiting: Outcome[State], question: Question, reply: Document
) -> Plain:
    battle = battle_in(waiting, question)
    results = _in_figures(battle, reply).read(Results)
    sides = {party.side.casefold(): party.side for party in battle.parties}
    written = (results.holds or "").casefold()
    holds = sides.get(written) or (battle.parties[1].side if written == DRAW else None)
    losses = {unit: loss for unit, loss in results.losses.items() if loss.men or loss.vehicles}
    quick = results.quick or (written == QUICK and not holds)
    problems = list(_loss_problems(battle, results, reply, holds))
    if quick and (holds or losses or results.shattered):
        message = "the battle is marked quick, but it also has a result"
        fix = "name the side that holds the sector, or leave the losses at 0"
        problems.append(reply.problem(("quick" if results.quick else "holds",), message, fix))
    elif not (quick or holds):
        message = f"{quoted(written)} is no side" if written else f"nobody holds {battle.at}"
        fix = f"write holds: {listed([*sides.values(), DRAW, QUICK], 'or')}"
        problems.append(reply.problem(("holds",), message, fix, "K49"))
    regiments = _regiments(battle)
    for n, regiment in enumerate(results.shattered):
        if regiment not in regiments:
            message = f"{quoted(regiment)} is no regiment in this battle"
            problems.append(reply.problem(("shattered", n), message, suggest(regiment, regiments)))
    refuse_errors(sorted(problems, key=lambda problem: problem.source))
    if quick:
        return _LEFT_TO_THE_DICE
    return {
        "holds": holds,
        "losses": {unit: losses[unit].model_dump(exclude_defaults=True) for unit in sorted(losses)},
        "shattered": sorted(set(results.shattered)),
    }


def _loss_problems(
    battle: Fought, results: Results, reply: Document, holds: str | None
) -> Iterator[Problem]:
    placings = placings_in(battle)
    for unit, loss in results.losses.items():
        at = ("losses", unit)
        if not (placing := placings.get(unit)):
            message = f"{quoted(unit)} is no battalion in this battle"
            yield reply.problem(at, message, suggest(unit, placings))
        elif (loss.men or loss.vehicles) and not _takes_part(placing):
            message = f"{unit} could not reach the battle, so it lost nothing"
            yield reply.problem(at, message, "remove the line", "KH11")
        else:
            for kind in ("men", "vehicles"):
                lost, had = getattr(loss, kind), getattr(placing, kind)
                if lost > had:
                    message = f"{unit} cannot lose {lost:,} {kind}: it has {had:,}"
                    yield reply.problem((*at, kind), message, f"write {had} at most", "K53")
    for party in battle.parties:
        fielded = [p for group in party.groups for p in group.battalions if p.chance]
        dead = [p for p in fielded if results.losses.get(p.unit, Loss()).men == p.men]
        if party.side == holds and dead and len(dead) == len(fielded):
            message = f"{holds} has no man left on the field to hold {battle.at}"
            yield reply.problem(("holds",), message, "check the losses and the side", "K28")


def apply_results(battle: Fought, results: Results) -> None:
    """Fill in the battle's losses and winner. A battalion came if it had to, or if it was hit."""
    battle.winner = results.holds
    for party in battle.parties:
        for placing in (p for group in party.groups for p in group.battalions if _takes_part(p)):
            loss = results.losses.get(placing.unit, Loss())
            lost, wrecked = min(loss.men, placing.men), min(loss.vehicles, placing.vehicles)
            there = placing.chance == 100 or placing.off_board or lost or wrecked
            came = (placing.from_turn or 1) if there else None
            party.shares.append(Share(placing.unit, came=came, lost=lost, wrecked=wrecked))
