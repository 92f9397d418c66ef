"""The forms in which an audience can answer a waiting turn."""

from collections.abc import Iterable
from dataclasses import replace

from fieldpost.archive.yaml_reading import parse_document
from fieldpost.core.answer_forms import Asking, Button, Buttons, Combatant, Field, Losses, Ticks
from fieldpost.core.documents import Plain
from fieldpost.core.view import UMPIRE
from fieldpost.intake.lines import Heading
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.turns.replies import Asked, open_questions


def askings(campaign: Campaign, audience: str) -> list[Asking]:
    return forms_of(open_questions(campaign), audience)


def forms_of(asked: Iterable[Asked], audience: str) -> list[Asking]:
    found = []
    for each in asked:
        campaign, loaded, question = each.campaign, each.loaded, each.question
        if form := loaded.ruleset.answer_form(loaded.scenario, each.waiting, question, audience):
            if question.side:
                heading = f"# {Heading(campaign.name, campaign.turn, question.side)}"
            else:
                heading = f"turn: {campaign.turn}\nquestion: {question.id}"
                heading += f'\nside: "{audience}"' * (audience != UMPIRE)
            found.append(Asking(question.id, heading, form))
    return found


def filled_in(asking: Asking, answer: Plain) -> Asking:
    """With a result that is on file or reported, so that correcting one figure keeps the others."""
    fields = tuple(_filled(field, answer) for field in asking.form.fields)
    return replace(asking, form=replace(asking.form, fields=fields))


def _filled(field: Field, answer: Plain) -> Field:
    if isinstance(field, Buttons):
        pressed = (n for n, button in enumerate(field.buttons) if _is_pressed(button, answer))
        return replace(field, default=next(pressed, field.default))
    if isinstance(field, Losses):
        losses = answer.get(field.key, {})
        return replace(field, units=tuple(_after(unit, losses) for unit in field.units))
    if isinstance(field, Ticks):
        return replace(field, ticked=tuple(answer.get(field.key, ())))
    return replace(field, text=answer.get(field.key, ""))


def _is_pressed(button: Button, answer: Plain) -> bool:
    """An answer may spell out for each force what a button says once for all."""
    for key, word in (parse_document(button.line, "a button").data or {}).items():
        given = answer.get(key)
        words = given.values() if isinstance(given, dict) else [given]
        return {"true" if each is True else each for each in words} == {word}
    return False


def _after(unit: Combatant, losses: Plain) -> Combatant:
    if not isinstance(lost := losses.get(unit.id, {}), dict):
        lost = {unit.strengths[0].key: lost}
    strengths = (replace(each, lost=int(lost.get(each.key, 0))) for each in unit.strengths)
    return replace(unit, strengths=tuple(strengths))
