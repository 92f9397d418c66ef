"""One audience's view of one turn, for `show`."""

from dataclasses import asdict, dataclass

from fieldpost.core.documents import Plain
from fieldpost.core.plain import view_to_plain
from fieldpost.core.problems import refusal
from fieldpost.core.publication import Briefing, PublishedTurn
from fieldpost.core.rulings import Message
from fieldpost.core.view import View
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.publishing.publication import open_turn
from fieldpost.umpire.publishing.published_turn import published_turn


@dataclass(frozen=True)
class Shown:
    view: View
    published: PublishedTurn
    briefing: Briefing | None
    """For the turn that is open, if this one is the latest."""

    def plain(self) -> dict[str, Plain]:
        ahead = self.briefing
        return {
            **view_to_plain(self.view),
            "messages": _plain(self.published.messages[self.view.audience]),
            "awaited": self.published.awaited,
            "next": ahead and {**asdict(ahead.outlook), "messages": _plain(ahead.messages)},
            "fingerprint": self.published.fingerprint,
        }


def shown(campaign: Campaign, turn: int | None, audience: str) -> Shown:
    """By default the latest turn, even one that waits half way."""
    latest = campaign.pending or campaign.record(campaign.last)
    turn = latest.turn if turn is None else turn
    if turn > latest.turn:
        raise refusal(f"turn {turn} has not been played", f"name a turn from 0 to {latest.turn}")
    published = published_turn(
        campaign, latest if turn == latest.turn else campaign.record(turn), [audience]
    )
    ahead = None
    if turn == latest.turn and not campaign.result:
        ahead = open_turn(campaign, [audience]).briefings[audience]
    return Shown(published.views[audience], published, ahead)


def _plain(messages: list[Message]) -> list[Plain]:
    return [message.model_dump(mode="json") for message in messages]
