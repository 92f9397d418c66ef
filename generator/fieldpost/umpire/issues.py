"""Each audience's view of a recorded turn."""

from collections.abc import Iterable

from fieldpost.archive.fingerprints import Record
from fieldpost.core.edition import Issue
from fieldpost.core.rulings import Message, Rulings, reaches
from fieldpost.core.view import PUBLIC
from fieldpost.umpire import ledger
from fieldpost.umpire.campaign import Campaign
from fieldpost.umpire.rollback import reruns


def issue_of(campaign: Campaign, record: Record, audiences: Iterable[str]) -> Issue:
    """A turn as it was recorded, under the scenario of its day. Nothing is adjudicated again."""
    setting = campaign.setting_for(record.inputs)
    outcome = ledger.outcome_of(setting, record)
    if record.turn == campaign.last and campaign.ending:
        closing = ledger.outcome_of(setting, campaign.ending)
        outcome.state, outcome.events = closing.state, outcome.events + closing.events
    rulings = Rulings.model_validate(record.inputs.get("rulings", {}))
    views = {each: setting.ruleset.view(setting.scenario, outcome, each) for each in audiences}
    return Issue(
        record.turn,
        record.fingerprint,
        setting.board,
        views,
        {audience: messages_to(rulings, audience) for audience in views},
        reruns(campaign, record.turn),
        [question.what for question in outcome.questions],
    )


def messages_to(rulings: Rulings, audience: str) -> list[Message]:
    """An audience's messages, which do not say who else gets them."""
    return [
        message
        if reaches((), audience)
        else message.model_copy(update={"to": (PUBLIC if PUBLIC in message.to else audience,)})
        for message in rulings.messages
        if reaches(message.to, audience)
    ]
