"""The forms in which an audience can answer a waiting turn."""

import json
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
        return _pressed(field, answer)
    if isinstance(field, Losses):
        losses = answer.get(field.key, {})
        return replace(field, units=tuple(_after(unit, losses) for unit in field.units))
    if isinstance(field, Ticks):
        return replace(field, ticked=tuple(answer.get(field.key, ())))
    return replace(field, text=answer.get(field.key, ""))


def _pressed(field: Buttons, answer: Plain) -> Buttons:
    """What no button says, such as a retreat for each force, gets a button of its own."""
    written = [parse_document(button.line, "a button").data or {} for button in field.buttons]
    if not (key := next((key for each in written for key in each if key in answer), None)):
        return field
    given = {key: "true" if answer[key] is True else answer[key]}
    if given in written:
        return replace(field, default=written.index(given))
    kept = Button("As on file", f"{key}: {json.dumps(answer[key], ensure_ascii=False)}")
    return replace(field, buttons=(*field.buttons, kept), default=len(field.buttons))


def _after(unit: Combatant, losses: Plain) -> Combatant:
    if not isinstance(lost := losses.get(unit.id, {}), dict):
        lost = {unit.strengths[0].key: lost}
    strengths = (replace(each, lost=int(lost.get(each.key, 0))) for each in unit.strengths)
    return replace(unit, strengths=tuple(strengths))
