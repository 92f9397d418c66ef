"""Sending a notice, by mail or to a channel that Apprise knows."""

import os
import smtplib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from email.message import EmailMessage
from email.utils import format_datetime
from hashlib import sha256
from typing import Any

from fieldpost.core.post_settings import Mailbox
from fieldpost.core.problems import Problem, Source
from fieldpost.post import mail_servers

CHANNELS = "FIELDPOST_NOTIFY"


@dataclass(frozen=True)
class Notice:
    about: str
    """What tells it from every other notice, such as `turn 3`."""
    subject: str
    text: str


class Channel:
    """An Apprise URL holds its password, so a channel is only ever named by its service."""

    def __init__(self, plugin: Any) -> None:
        self._plugin, self.service = plugin, str(plugin.service_name)
        self.id = _digest(plugin.url())

    def send(self, notice: Notice) -> bool:
        from apprise import Apprise, NotifyFormat

        return bool(
            Apprise(self._plugin).notify(notice.text, notice.subject, body_format=NotifyFormat.TEXT)
        )


def channels() -> tuple[list[Channel], list[Problem]]:
    """Those that the environment names."""
    if not (urls := os.environ.get(CHANNELS, "").strip()):
        return [], []
    from apprise import Apprise

    known, problems = Apprise(), []
    if not known.add(urls):
        message = f"{CHANNELS} holds an address that Apprise cannot use"
        fix = "compare it with Apprise's page for that service"
        problems.append(Problem(Source(), message, fix, severity="warning"))
    return list(map(Channel, known)), problems


@contextmanager
def mailing(mailbox: Mailbox, now: datetime) -> Iterator[Callable[[str, Notice, str], bool]]:
    """Give a function that mails a notice to an address, and says whether the server took it.

    The same `identity` gives the same Message-ID, by which mail programs hide a repeat.
    """

    def send(address: str, notice: Notice, identity: str) -> bool:
        mail = EmailMessage()
        try:
            mail["From"], mail["To"] = mailbox.address, address
            mail["Subject"] = " ".join(notice.subject.split())
            mail["Date"] = format_datetime(now)
            mail["Message-ID"] = f"<{_digest(identity)}@{mailbox.address.rpartition('@')[2]}>"
            mail["Auto-Submitted"] = "auto-generated"
            mail.set_content(notice.text, cte="quoted-printable")
            client.send_message(mail, mailbox.address, [address])
        except _ONE_MAIL_REFUSED:
            return False
        return True

    with mail_servers.smtp(mailbox) as client:
        yield send


_ONE_MAIL_REFUSED = (
    ValueError,
    smtplib.SMTPRecipientsRefused,
    smtplib.SMTPDataError,
    smtplib.SMTPNotSupportedError,
)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]
