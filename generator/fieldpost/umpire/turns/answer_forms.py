"""The forms in which an audience can answer a waiting turn."""

from collections.abc import Iterable

from fieldpost.core.answer_forms import Asking
from fieldpost.intake.lines import Heading
from fieldpost.umpire.campaign import replay
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.turns.replies import Asked


def askings(campaign: Campaign, audience: str) -> list[Asking]:
    if not campaign.pending:
        return []
    loaded = campaign.scenario_for(campaign.pending.inputs)
    waiting = replay.outcome_of(loaded, campaign.pending)
    asked = (Asked(campaign, loaded, waiting, question) for question in waiting.questions)
    return forms_of(asked, audience)


def forms_of(asked: Iterable[Asked], audience: str) -> list[Asking]:
    found = []
    for each in asked:
        campaign, loaded, question = each.campaign, each.loaded, each.question
        if form := loaded.ruleset.answer_form(loaded.scenario, each.waiting, question, audience):
            if question.side:
                heading = f"# {Heading(campaign.name, campaign.turn, question.side)}"
            else:
                heading = f"turn: {campaign.turn}\nquestion: {question.id}"
            found.append(Asking(question.id, heading, form))
    return found
