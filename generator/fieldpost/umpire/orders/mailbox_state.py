"""`post/mailbox.yaml`: how far the campaign's mailbox has been read, and when."""

from datetime import datetime

from pydantic import AwareDatetime

from fieldpost.archive.turn_files import turn_file_text
from fieldpost.core.documents import FileModel
from fieldpost.umpire.campaign.stored import Campaign


class MailboxState(FileModel):
    account: str
    read: AwareDatetime
    """All that had come by then is collected."""
    folders: dict[str, tuple[int, int]] = {}


def account(campaign: Campaign) -> str | None:
    mailbox = campaign.written.settings.mailbox
    return f"{mailbox.address} at {mailbox.imap}".lower() if mailbox else None


def mailbox_state(campaign: Campaign) -> MailboxState | None:
    """None until this very mailbox has been read."""
    state = campaign.folder.model(_path(campaign), MailboxState)
    return state if state and state.account == account(campaign) else None


def is_unread(campaign: Campaign, deadline: datetime) -> bool:
    """Whether orders that met the deadline could still be lying in the mailbox."""
    if not account(campaign):
        return False
    state = mailbox_state(campaign)
    return state is None or state.read <= deadline


def stored(campaign: Campaign, state: MailboxState) -> dict[str, str]:
    note = "How far the mailbox has been read. Without this file, it is read again."
    return {_path(campaign): turn_file_text(state, note)}


def _path(campaign: Campaign) -> str:
    return campaign.folder.path("post/mailbox.yaml")
