"""M13: battles that people play out, and the form that asks for each result."""

import json
import re
from collections.abc import Iterator, Mapping

from fieldpost.core.documents import Plain
from fieldpost.core.problems import listed
from fieldpost.core.turn import Outcome, Question
from fieldpost.rulesets.generic.model.events import Fought
from fieldpost.rulesets.generic.model.files import DRAW, QUICK
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.model.state import State
from fieldpost.rulesets.generic.phases.turn import Turn

STRENGTH = "strength"
_FIT_FOR_A_FILE = re.compile(r"[A-Za-z0-9 ]{1,40}")
_NAMES = 16**8
_LEFT_TO_THE_DICE = {"holds": QUICK}


def ask_for_results(
    turn: Turn, battles: list[Fought], replies: Mapping[str, Plain]
) -> list[Question]:
    """Anyone may read a question's id and `what`, so they tell only what the public may know."""
    scenario, questions = turn.scenario, []
    if scenario.campaign.battles != "played":
        return []
    is_public = "battles" in scenario.campaign.public
    for battle in battles:
        what = "the umpire's results"
        if is_public:
            what = f"the result of the battle at {scenario.country.label(battle.at)}"
        if is_public and _FIT_FOR_A_FILE.fullmatch(battle.at):
            battle.question = f"battle-{battle.at.replace(' ', '-')}"
        else:
            # A running number would tell those who fight here how many others fight elsewhere.
            battle.question = f"battle-{turn.dice.roll(f'name of {battle.at}', _NAMES) - 1:08x}"
        if battle.question not in replies:
            form = "".join(f"{line}\n" for line in _form(scenario, battle))
            questions.append(Question(battle.question, None, what, form, _LEFT_TO_THE_DICE))
    return questions


def battle_in(waiting: Outcome[State], question: Question) -> Fought:
    battles = (event for event in waiting.events if isinstance(event, Fought))
    return next(battle for battle in battles if battle.question == question.id)


def quoted_key(name: str) -> str:
    plain = re.fullmatch(r"[^\W\d]\w*|\d+[^\W\d]\w*", name) and name.lower() != "null"
    return name if plain else json.dumps(name, ensure_ascii=False)


def _form(scenario: Scenario, battle: Fought) -> Iterator[str]:
    yield f"at: {quoted_key(battle.at)}"
    yield ""
    yield f"# Who holds {scenario.country.label(battle.at)}: {listed([*battle.sides, DRAW], 'or')}."
    yield "# Or write quick, and leave the rest alone, to have the dice fight it."
    yield "holds:"
    yield ""
    yield "# What each unit lost, as a number or a percentage such as 15%."
    yield "losses:"
    for engaged in battle.forces:
        yield f"  # {engaged.side}: {engaged.force}"
        for share in engaged.shares:
            blank = ", ".join(f"{quoted_key(key)}: 0" for key in (STRENGTH, *share.counts))
            has = "".join(f", {count:,} {name}" for name, count in share.counts.items())
            loss = f"{{{blank}}}" if share.counts else "0"
            yield f"  {quoted_key(share.unit)}: {loss}  # of {share.strength:,}{has}"
    yield ""
    yield "# Where the losers go: one place, or {force: place}. Left empty, the way that they came."
    yield "retreat:"
    yield ""
    yield "# The story of the battle, in quotes. All who fought in it will read this."
    yield "report:"


def apply_result(battle: Fought, result: Plain) -> dict[str, str]:
    """Fill in a battle that was played out. Returns where any of its losers are to go."""
    if not result:
        return {}
    battle.report = result.get("report", "")
    if (holds := result["holds"]) != QUICK:
        battle.winner, battle.drawn = None if holds == DRAW else holds, holds == DRAW
    for share in (share for engaged in battle.forces for share in engaged.shares):
        share.counts_lost = dict(result.get("losses", {}).get(share.unit, {}))
        share.lost = share.counts_lost.pop(STRENGTH, 0)
    return dict(result.get("retreat", {}))
