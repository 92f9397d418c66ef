"""`post:` in `campaign.yaml`: how orders reach the umpire by themselves."""

import re
from typing import Annotated

from pydantic import AfterValidator

from fieldpost.core.documents import FileModel
from fieldpost.core.problems import quoted


def _an_address(address: str) -> str:
    if len(address) > 254 or not re.fullmatch(r'[^\s@<>?&,;"]+@[^\s@<>?&,;"]+', address):
        raise ValueError(f"{quoted(address)} is no e-mail address; write one such as a@example.org")
    return address


def _a_server(server: str) -> str:
    found = re.fullmatch(r"[\w.-]{1,253}(?::(\d{1,5}))?", server)
    if not found or not 0 < int(found[1] or 1) < 65_536:
        raise ValueError(f"{quoted(server)} is no server; write HOST or HOST:PORT")
    return server


Address = Annotated[str, AfterValidator(_an_address)]
Server = Annotated[str, AfterValidator(_a_server)]


class Mailbox(FileModel):
    """The campaign's own mailbox. Its password is never written in a file."""

    address: Address
    imap: Server
    smtp: Server


class Post(FileModel):
    mailbox: Mailbox | None = None
