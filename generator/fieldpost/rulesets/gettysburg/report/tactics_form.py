"""The form for `tactics: ask`: for each combat, the odds and a button for each tactic (G17)."""

from collections.abc import Iterator

from fieldpost.core.answer_forms import AnswerForm, Button, Buttons
from fieldpost.core.problems import NOWHERE
from fieldpost.core.turn import Outcome, Question
from fieldpost.core.words import Misread, Words, Written
from fieldpost.rulesets.gettysburg.model.events import Combat
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.state import State
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES
from fieldpost.rulesets.gettysburg.orders.tactic_hints import attack_hint, defence_hint
from fieldpost.rulesets.gettysburg.phases.asking import parse_tactic


def tactics_form(
    scenario: Scenario, waiting: Outcome[State], question: Question, audience: str
) -> AnswerForm | None:
    if audience != question.side:
        return None

    def button(title: str, line: str, hint: str) -> Button:
        try:
            parse_tactic(scenario, waiting, question, Words(Written(line, NOWHERE)))
        except Misread:
            return Button(title, line, "No guns", barred=True)
        return Button(title, line, hint)

    def choice(combat: Combat) -> Buttons:
        attacks = combat.attack.side == audience
        tactics, hint = (ATTACKS, attack_hint) if attacks else (DEFENCES, defence_hint)
        buttons = (
            button(title, f"{combat.at}: {tactics.written(tactic)}", hint(scenario.tables, tactic))
            for tactic, title in tactics.titles.items()
        )
        return Buttons(
            f"You {'attack' if attacks else 'defend'} {scenario.field.label(combat.at)}",
            tuple(buttons),
            list(tactics.titles).index(question.default[combat.at]),
            combat.odds,
            tuple(_situation(combat)),
        )

    combats = (event for event in waiting.events if isinstance(event, Combat))
    return AnswerForm("Choose your tactics", tuple(map(choice, combats)))


def _situation(combat: Combat) -> Iterator[tuple[str, str]]:
    """Only what bears on the choice. The report below has the units, and each modifier."""
    shift = sum(combat.modifiers.values())
    helped = f"{abs(shift)} for the {'defence' if shift > 0 else 'attack'}"
    yield "Strength", f"{combat.attack.strength} to {combat.defence.strength}"
    yield "Shift of the die", helped if shift else "none"
    if "flanked" in combat.modifiers:
        yield "A pincer", "from more than one square"
    if "meeting" in combat.modifiers:
        yield "A meeting", "both sides are on the march"
