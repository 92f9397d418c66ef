"""Saying each thing once, however often this runs and wherever it is stopped."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from hashlib import sha256

from fieldpost.core.problems import Problem, Source, quoted
from fieldpost.post.mail_servers import MailFailure
from fieldpost.post.notices import Notice, channels, mailing
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.publishing.notices import wording


@dataclass
class Notified:
    sent: int = 0
    problems: list[Problem] = field(default_factory=list)
    """Warnings. What could not be sent is tried again by the next run, if it is still true."""


def notify(campaign: Campaign, now: datetime, news: bool = True) -> Notified:
    """Without `news`, for when the site has not been published, only personal mail goes out."""
    mailbox, (group, problems) = campaign.written.settings.mailbox, channels()
    done = Notified(problems=problems)
    if not mailbox and not group:
        return done
    campaign.git.refuse_when_behind()  # or this would repeat what the job has said
    campaign.refuse_altered_record()
    public = list(wording.news(campaign, now)) if news else []
    with _said(campaign) as (said, note):
        for channel in group:
            for notice in public:
                if (key := _key(notice, channel.id)) in said:
                    continue
                if not channel.send(notice):
                    done.problems.append(_unsent(channel.service))
                    break
                note(key)
                done.sent += 1
        if mailbox:
            everyone = wording.addresses(campaign).values()
            letters = [(address, notice) for notice in public for address in everyone]
            letters += wording.personal(campaign, now)
            unsaid = {_key(notice, to): (to, notice) for to, notice in letters}
            if unsaid := {key: letter for key, letter in unsaid.items() if key not in said}:
                try:
                    with mailing(mailbox, now) as send:
                        for key, (to, notice) in unsaid.items():
                            if send(to, notice, f"{campaign.record(0).fingerprint} {key}"):
                                note(key)
                                done.sent += 1
                            else:
                                done.problems.append(_unsent(quoted(to)))
                except MailFailure as failure:
                    done.problems += (
                        replace(each, severity="warning") for each in failure.problems
                    )
    return done


def _key(notice: Notice, reader: str) -> str:
    return f"{notice.about} to {sha256(reader.casefold().encode()).hexdigest()[:10]}"


def _unsent(reader: str) -> Problem:
    message = f"a notice to {reader} could not be sent"
    return Problem(Source(), message, "check that address", severity="warning")


@contextmanager
def _said(campaign: Campaign) -> Iterator[tuple[set[str], Callable[[str], None]]]:
    """What has been said, and a way to add to it.

    Each addition goes at once to a file that outlasts a kill. One commit at the end takes them all.
    """
    path, draft = campaign.folder.path("post/notices.txt"), campaign.repository.private
    draft /= f"notices-{campaign.name}"
    committed = (
        campaign.folder.read(path).decode().splitlines() if campaign.folder.has(path) else []
    )
    with draft.open("a+", encoding="utf-8") as log:

        def note(key: str) -> None:
            log.write(f"\n{key}")
            log.flush()
            os.fsync(log.fileno())

        def everything() -> list[str]:
            log.seek(0)
            return list(dict.fromkeys(filter(None, [*committed, *log.read().splitlines()])))

        yield set(everything()), note
        said = everything()
    if said != committed:
        campaign.commit({path: "\n".join([*said, ""])}, "note the notices that were sent")
    draft.unlink()
