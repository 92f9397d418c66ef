"""Logging in to the mailbox's two servers, always encrypted and with the certificate checked."""

import errno
import imaplib
import os
import smtplib
import socket
import ssl
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum
from typing import Literal, TypeVar

from imapclient import IMAPClient
from imapclient.exceptions import CapabilityError, LoginError

from fieldpost.core.post_settings import Mailbox
from fieldpost.core.problems import Problem, Refused, Source

PASSWORD = "FIELDPOST_MAIL_PASSWORD"
Service = Literal["imap", "smtp"]
Connection = TypeVar("Connection")

_SECONDS = 30
_USUAL_PORTS = {"imap": 993, "smtp": 587}
_PORTS_THAT_START_PLAIN = (25, 143, 587)
_NO_ROUTE = (errno.ENETUNREACH, errno.EHOSTUNREACH, errno.EADDRNOTAVAIL)


class Trouble(Enum):
    """What is wrong with `{server}`, and how to mend it."""

    NO_PASSWORD = (
        "the password for {address} is not set",
        f"set {PASSWORD}, here in the environment and on GitHub as a secret",
    )
    NO_SUCH_SERVER = (
        "there is no server called {server}",
        "check the spelling of {service}: under post:, and that you are online",
    )
    NO_ANSWER = (
        "{server} does not answer",
        "check the name and port of {service}: under post:, or try again later",
    )
    CERTIFICATE = (
        "the certificate of {server} cannot be trusted, so the password was not sent",
        "use the exact server name that your mail provider gives",
    )
    NOT_ENCRYPTED = (
        "{server} offers no encryption, so the password was not sent",
        "use the port that your mail provider gives for SSL or TLS",
    )
    LOGIN = (
        "{server} refused the password for {address}",
        f"check {PASSWORD}; Gmail and most others want an app password, not your usual one",
    )
    BROKE_OFF = (
        "{server} broke off, or is no {service} server",
        "check that imap: and smtp: are the right way round, or try again later",
    )


class MailFailure(Refused):
    """It never quotes the server, whose words would end up in a job's log."""

    def __init__(self, trouble: Trouble, mailbox: Mailbox, service: Service) -> None:
        facts = {
            "address": mailbox.address,
            "server": getattr(mailbox, service),
            "service": service,
        }
        message, fix = (text.format(**facts) for text in trouble.value)
        super().__init__(Problem(Source(), message, fix))
        self.trouble, self.service = trouble, service


@contextmanager
def imap(mailbox: Mailbox) -> Iterator[IMAPClient]:
    def connect(host: str, port: int, at_once: bool) -> IMAPClient:
        context = ssl.create_default_context()
        client = IMAPClient(host, port, ssl=at_once, ssl_context=context, timeout=_SECONDS)
        if not at_once:
            client.starttls(context)
        return client

    with _explained(mailbox, "imap") as password:
        client = _encrypted(connect, mailbox, "imap")
        try:
            client.normalise_times = False
            client.login(mailbox.address, password)
            yield client
        finally:
            with suppress(OSError):
                client.shutdown()


@contextmanager
def smtp(mailbox: Mailbox) -> Iterator[smtplib.SMTP]:
    def connect(host: str, port: int, at_once: bool) -> smtplib.SMTP:
        # Naming ourselves spares a slow look-up, and keeps this computer's name out of the mail.
        context, us = ssl.create_default_context(), mailbox.address.rpartition("@")[2]
        if at_once:
            return smtplib.SMTP_SSL(host, port, us, timeout=_SECONDS, context=context)
        client = smtplib.SMTP(host, port, us, timeout=_SECONDS)
        client.starttls(context=context)
        return client

    with (
        _explained(mailbox, "smtp") as password,
        closing(_encrypted(connect, mailbox, "smtp")) as client,
    ):
        client.ehlo()
        if client.has_extn("auth"):
            client.login(mailbox.address, password)
        yield client


def _encrypted(
    connect: Callable[[str, int, bool], Connection], mailbox: Mailbox, service: Service
) -> Connection:
    """A server encrypts either at once or on request. On an unusual port, only trying tells."""
    host, _, written = str(getattr(mailbox, service)).partition(":")
    port = int(written or _USUAL_PORTS[service])
    if port not in _PORTS_THAT_START_PLAIN:
        try:
            return connect(host, port, True)
        except ssl.SSLCertVerificationError:
            raise
        except ssl.SSLError:
            pass
    return connect(host, port, False)


_CAUSES: list[tuple[type[Exception] | tuple[type[Exception], ...], Trouble]] = [
    (ssl.SSLCertVerificationError, Trouble.CERTIFICATE),
    ((CapabilityError, smtplib.SMTPNotSupportedError), Trouble.NOT_ENCRYPTED),
    ((LoginError, smtplib.SMTPAuthenticationError, UnicodeEncodeError), Trouble.LOGIN),
    ((socket.gaierror, UnicodeError), Trouble.NO_SUCH_SERVER),
    ((imaplib.IMAP4.error, smtplib.SMTPException, ssl.SSLError), Trouble.BROKE_OFF),
    ((ConnectionError, TimeoutError), Trouble.NO_ANSWER),
]


@contextmanager
def _explained(mailbox: Mailbox, service: Service) -> Iterator[str]:
    """Give the password, and turn a server's errors into a `MailFailure`."""
    password = os.environ.get(PASSWORD, "").strip()
    if not password:
        raise MailFailure(Trouble.NO_PASSWORD, mailbox, service)
    try:
        yield password
    except Exception as error:
        for kinds, trouble in _CAUSES:
            if isinstance(error, kinds):
                raise MailFailure(trouble, mailbox, service) from None
        if isinstance(error, OSError) and error.errno in _NO_ROUTE:
            raise MailFailure(Trouble.NO_ANSWER, mailbox, service) from None
        raise
