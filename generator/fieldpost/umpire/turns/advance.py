"""What the scheduled job does before it builds: read the mailboxes, and resolve what is due."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from fieldpost.core.problems import Problem, Refused
from fieldpost.umpire.campaign import deadlines
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.turns.collecting.items import Collected
from fieldpost.umpire.turns.mailbox import by_mailbox, collect_mailbox
from fieldpost.umpire.turns.resolve import Resolution, resolve_all_due


@dataclass
class Advance:
    collected: list[Collected] = field(default_factory=list)
    resolutions: list[Resolution] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def advance(campaigns: Sequence[Campaign], now: datetime, daytime: bool = False) -> Advance:
    """A campaign whose mailbox cannot be read stands still, and holds no other up.

    In the `daytime`, only one with both a mailbox and a deadline moves on.
    """
    done = Advance()
    ready = [each for each in campaigns if not daytime and not each.written.settings.mailbox]
    for sharing in by_mailbox(campaigns):
        try:
            done.collected.append(collect_mailbox(sharing, now))
            ready += (each.reloaded() for each in sharing)
        except Refused as refused:
            done.problems += refused.problems
    for campaign in ready:
        try:
            if not daytime or deadlines.deadline(campaign):
                done.resolutions += resolve_all_due(campaign, now)
        except Refused as refused:
            done.problems += refused.problems
    return done
