"""Plain text from the mailbox. Its `From` line proves nothing, so it waits for the GM's word."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from pydantic import AwareDatetime

from fieldpost.archive.repository import Changes
from fieldpost.archive.turn_files import turn_file_text
from fieldpost.core.documents import FileModel
from fieldpost.core.problems import Refused, quoted, refusal
from fieldpost.core.remedies import Step
from fieldpost.intake.messages import message_texts
from fieldpost.umpire.campaign.stored import Campaign

LARGEST_KEPT = 64 * 1024
MOST_FROM_A_PLAYER, MOST_FROM_STRANGERS = 5, 20
LONGEST_WAIT = timedelta(days=1)
"""After the deadline. An address can be forged, so held mail cannot stop a turn for ever."""


class HeldMail(FileModel):
    id: str
    turn: int
    """The turn that was open when it was collected."""
    received: AwareDatetime
    address: str | None = None
    sender: str | None = None
    """Whose it claims to be, such as `axis/tom`."""
    listed: bool = False
    """Whether the address is the one that `campaign.yaml` gives for him."""
    kept: bool = True
    """If not, it was too large, or one of too many, and must be read in the mailbox."""


class _Tray(FileModel):
    held: tuple[HeldMail, ...] = ()
    done: tuple[str, ...] = ()
    """Accepted or dropped, and never to be held again."""


def held_mail(campaign: Campaign) -> list[HeldMail]:
    return list(_tray(campaign).held)


def was_held(campaign: Campaign, mail_id: str) -> bool:
    tray = _tray(campaign)
    return mail_id in tray.done or any(mail.id == mail_id for mail in tray.held)


def find_held(campaign: Campaign, mail_id: str) -> HeldMail:
    for mail in held_mail(campaign):
        if mail.id == mail_id.lower():
            return mail
    raise refusal(f"no message {quoted(mail_id)} is held", Step.SEE_HELD())


def content_of(campaign: Campaign, mail: HeldMail) -> bytes:
    return campaign.folder.read(_content_path(campaign, mail)) if mail.kept else b""


def lines_of(campaign: Campaign, mail: HeldMail) -> list[str]:
    """Its text, for the GM to judge it by."""
    try:
        texts = message_texts(content_of(campaign, mail), mail.id)
    except Refused as refused:
        return [f"({problem.message})" for problem in refused.problems]
    return [line for text in texts for line in text.content.splitlines() if line.strip()]


def hold(campaign: Campaign, mail: HeldMail, content: bytes) -> Campaign | None:
    """Commit it, unless there is no room. The last to find room stands for all that follow it."""
    tray = _tray(campaign)
    most = MOST_FROM_A_PLAYER if mail.listed else MOST_FROM_STRANGERS
    alike = [
        each
        for each in tray.held
        if (each.turn, each.listed) == (mail.turn, mail.listed)
        and (each.sender == mail.sender or not mail.listed)
    ]
    if len(alike) > most:
        return None
    kept = len(alike) < most and 0 < len(content) <= LARGEST_KEPT
    held = (*tray.held, mail.model_copy(update={"kept": kept}))
    changes = {_content_path(campaign, mail): content} if kept else {}
    return campaign.commit(
        {**changes, **_stored(campaign, _Tray(held=held, done=tray.done))}, "hold a message"
    )


def released(campaign: Campaign, *mails: HeldMail) -> Changes:
    """The changes that take messages out of the tray for good."""
    tray, gone = _tray(campaign), [mail.id for mail in mails]
    held = tuple(each for each in tray.held if each.id not in gone)
    contents = dict.fromkeys(_content_path(campaign, mail) for mail in mails if mail.kept)
    return {**contents, **_stored(campaign, _Tray(held=held, done=(*tray.done, *gone)))}


def drop(campaign: Campaign, mail_ids: list[str]) -> Campaign:
    mails = [find_held(campaign, mail_id) for mail_id in dict.fromkeys(mail_ids)]
    return campaign.commit(released(campaign, *mails), "drop held mail")


def holding_up(campaign: Campaign, deadline: datetime | None, now: datetime) -> Iterator[HeldMail]:
    """The messages that the open turn waits for, if their senders' orders are missing."""
    if deadline is None or now <= deadline + LONGEST_WAIT:
        yield from (
            each for each in held_mail(campaign) if each.listed and each.turn == campaign.turn
        )


def _tray(campaign: Campaign) -> _Tray:
    return campaign.folder.model(campaign.folder.path("post/held.yaml"), _Tray) or _Tray()


def _stored(campaign: Campaign, tray: _Tray) -> dict[str, str]:
    text = turn_file_text(tray, "Mail that waits for the GM to accept or drop it.")
    return {campaign.folder.path("post/held.yaml"): text}


def _content_path(campaign: Campaign, mail: HeldMail) -> str:
    return campaign.folder.path(f"post/held/{mail.id}")
