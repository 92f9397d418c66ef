"""A played battle's result as a form to tap (M13). A side's form has only its own half."""

from fieldpost.core.answer_forms import (
    AnswerForm,
    Button,
    Buttons,
    Combatant,
    Field,
    Losses,
    Strength,
    Typed,
)
from fieldpost.core.turn import Outcome, Question
from fieldpost.core.view import UMPIRE
from fieldpost.rulesets.generic.model.events import Fought, Share
from fieldpost.rulesets.generic.model.files import DRAW, QUICK
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.model.state import State
from fieldpost.rulesets.generic.phases.played import STRENGTH, battle_in, quoted_key
from fieldpost.rulesets.generic.phases.results import LONGEST_REPORT
from fieldpost.rulesets.generic.report.battles import sheet
from fieldpost.rulesets.generic.report.phrases import Narrator


def answer_form(
    scenario: Scenario, waiting: Outcome[State], question: Question, audience: str
) -> AnswerForm | None:
    battle = battle_in(waiting, question)
    if audience not in (*battle.sides, UMPIRE):
        return None
    narrator = Narrator(scenario, waiting, audience)
    holders = [Button(narrator.side(side), f"holds: {quoted_key(side)}") for side in battle.sides]
    holders.append(Button("A draw", f"holds: {DRAW}", "All stay, and fight again."))
    if audience == UMPIRE:
        holders.append(Button("Leave it to the dice", f"holds: {QUICK}", final=True))
    units = tuple(
        Combatant(
            share.unit,
            narrator.unit(share.unit),
            narrator.side(engaged.side),
            _strengths(share),
            narrator.unit(engaged.force),
        )
        for engaged in battle.forces
        for share in engaged.shares
        if narrator.is_own(engaged.side)
    )
    fields: list[Field] = [
        Buttons("Who holds the field?", tuple(holders)),
        Losses("Losses", "losses", units),
    ]
    if audience == UMPIRE:
        fields += [_retreats(narrator, battle), Typed("The story", "report", LONGEST_REPORT)]
    title = f"The battle at {narrator.place(battle.at)}"
    return AnswerForm(title, tuple(fields), sheet=sheet(narrator, battle))


def _strengths(share: Share) -> tuple[Strength, ...]:
    counts = (Strength(name, count) for name, count in share.counts.items())
    return Strength(STRENGTH, share.strength), *counts


def _retreats(narrator: Narrator, battle: Fought) -> Buttons:
    places = narrator.scenario.ways(narrator.state).going().exits(battle.at)
    buttons = (Button(narrator.place(each), f"retreat: {quoted_key(each)}") for each in places)
    return Buttons("Where do the losers go?", (Button("The way they came", ""), *buttons), 0)
