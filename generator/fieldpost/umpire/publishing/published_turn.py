"""Each audience's view of a recorded turn."""

from collections.abc import Iterable

from fieldpost.archive.fingerprints import Record
from fieldpost.core.publication import PublishedTurn
from fieldpost.core.rulings import Message, Rulings, reaches
from fieldpost.core.view import PUBLIC
from fieldpost.umpire.campaign import replay
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.turns.rollback import reruns


def published_turn(campaign: Campaign, record: Record, audiences: Iterable[str]) -> PublishedTurn:
    """A turn as it was recorded, under the scenario of its day. Nothing is adjudicated again."""
    loaded = campaign.scenario_for(record.inputs)
    outcome = replay.outcome_of(loaded, record)
    if record.turn == campaign.last and campaign.ending:
        closing = replay.outcome_of(loaded, campaign.ending)
        outcome.state, outcome.events = closing.state, outcome.events + closing.events
    rulings = Rulings.model_validate(record.inputs.get("rulings", {}))
    views = {each: loaded.ruleset.view(loaded.scenario, outcome, each) for each in audiences}
    return PublishedTurn(
        record.turn,
        record.fingerprint,
        loaded.board,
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
