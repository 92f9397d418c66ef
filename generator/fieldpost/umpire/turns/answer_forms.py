"""The forms in which an audience can answer a waiting turn."""

from fieldpost.core.answer_forms import Asking
from fieldpost.intake.lines import Heading
from fieldpost.umpire.campaign import replay
from fieldpost.umpire.campaign.stored import Campaign


def askings(campaign: Campaign, audience: str) -> list[Asking]:
    if not campaign.pending:
        return []
    loaded = campaign.scenario_for(campaign.pending.inputs)
    waiting, found = replay.outcome_of(loaded, campaign.pending), []
    for question in waiting.questions:
        if form := loaded.ruleset.answer_form(loaded.scenario, waiting, question, audience):
            if question.side:
                heading = f"# {Heading(campaign.name, campaign.turn, question.side)}"
            else:
                heading = f"turn: {campaign.turn}\nquestion: {question.id}"
            found.append(Asking(question.id, heading, form))
    return found
