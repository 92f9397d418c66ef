"""Collecting from the campaigns' mailboxes, and trying their settings."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from fieldpost.core.post_settings import Mailbox
from fieldpost.post import mail_servers
from fieldpost.post.mail_servers import MailFailure, Service
from fieldpost.post.mailbox import Bookmark, MailboxReader
from fieldpost.umpire.campaign import deadlines
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders import mailbox_state as states
from fieldpost.umpire.turns.collecting.collect import collect
from fieldpost.umpire.turns.collecting.items import Collected, Item, Why

_BEFORE_THE_START = timedelta(days=14)
"""A mailbox may have had another life. Its first reading goes back no further than this."""


@dataclass(frozen=True)
class ServerCheck:
    service: Service
    server: str
    failure: MailFailure | None


def check_mailbox(mailbox: Mailbox) -> list[ServerCheck]:
    """Log in to both servers. Nothing is read or sent."""
    checks = []
    for service in ("imap", "smtp"):
        failure = None
        try:
            with getattr(mail_servers, service)(mailbox):
                pass
        except MailFailure as caught:
            failure = caught
        checks.append(ServerCheck(service, getattr(mailbox, service), failure))
    return checks


def by_mailbox(campaigns: Sequence[Campaign]) -> list[list[Campaign]]:
    """The campaigns that have a mailbox, with those that share one together."""
    sharing: dict[str, list[Campaign]] = {}
    for campaign in campaigns:
        if account := states.account(campaign):
            sharing.setdefault(account, []).append(campaign)
    return list(sharing.values())


def collect_mailbox(
    campaigns: Sequence[Campaign], now: datetime, bookmark: bool = True
) -> Collected:
    """Read the mailbox that these campaigns share. Raises `MailFailure` if that cannot be done.

    The bookmarks are committed last, so a run that dies is simply done again.
    """
    first = campaigns[0]
    mailbox = first.written.settings.mailbox
    assert mailbox
    first.git.refuse_when_behind()
    listed = [
        commander.email
        for campaign in campaigns
        for side in campaign.written.settings.sides.values()
        for commander in side.commanders.values()
        if commander.email
    ]
    starts = [each.git.last_change(each.folder.turn(0)) or now for each in campaigns]
    reader = MailboxReader(mailbox, listed, (min(now, *starts) - _BEFORE_THE_START).date())
    collected = collect(campaigns, reader.deliveries(_bookmarks(campaigns)), now)
    collected.items += [Item("ignored", Why.JUNK)] * reader.passed_over
    for campaign in campaigns if bookmark else ():
        _note_reading(campaign.reloaded(), reader.bookmarks, now)
    return collected


def _bookmarks(campaigns: Sequence[Campaign]) -> dict[str, Bookmark]:
    """Where the campaign that has read least has got to."""
    marks = [state.folders if (state := states.mailbox_state(each)) else {} for each in campaigns]
    return {
        folder: Bookmark(*min(each[folder] for each in marks))
        for folder in marks[0]
        if all(folder in each for each in marks)
    }


def _note_reading(campaign: Campaign, bookmarks: dict[str, Bookmark], now: datetime) -> None:
    """An empty mailbox makes no commit, except the once that a passed deadline waits for it."""
    before = states.mailbox_state(campaign)
    deadline = None if campaign.result else deadlines.deadline(campaign)
    awaited = deadline and deadline < now and states.is_unread(campaign, deadline)
    if awaited or bookmarks != (before.folders if before else {}):
        account = str(states.account(campaign))
        state = states.MailboxState(account=account, read=now, folders=dict(bookmarks))
        campaign.commit(states.stored(campaign, state), "read the mailbox")
