"""Each audience's view of a recorded turn."""

from collections.abc import Sequence
from functools import partial

from fieldpost.archive.fingerprints import Record
from fieldpost.core.publication import PublishedTurn
from fieldpost.core.rulings import Message, Rulings, reaches
from fieldpost.core.view import PUBLIC, View
from fieldpost.umpire.campaign import replay
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.publishing.on_demand import ByAudience
from fieldpost.umpire.turns.rollback import reruns
from fieldpost.umpire.turns.side_inputs import silent_commanders


def published_turn(campaign: Campaign, record: Record, audiences: Sequence[str]) -> PublishedTurn:
    """A turn as it was recorded, under the scenario of its day. Nothing is adjudicated again."""
    loaded = campaign.scenario_for(record.inputs)
    outcome = replay.outcome_of(loaded, record)
    if record.turn == campaign.last and campaign.ending:
        closing = replay.outcome_of(loaded, campaign.ending)
        outcome.state, outcome.events = closing.state, outcome.events + closing.events
    rulings = Rulings.model_validate(record.inputs.get("rulings", {}))

    def view(audience: str) -> View:
        seen = loaded.ruleset.view(loaded.scenario, outcome, audience)
        seen.headlines += silent_commanders(campaign.written.settings, record.inputs, audience)
        return seen

    return PublishedTurn(
        record.turn,
        record.fingerprint,
        loaded.board,
        ByAudience(audiences, view),
        ByAudience(audiences, partial(messages_to, rulings)),
        reruns(campaign, record.turn),
        list(dict.fromkeys(question.what for question in outcome.questions)),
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
