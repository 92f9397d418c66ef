"""What has come into a mailbox since it was last read. Nothing in it is changed, or marked read."""

from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, date
from email.parser import BytesHeaderParser
from email.utils import parseaddr
from hashlib import sha256
from typing import Any, NamedTuple

from fieldpost.archive.text import KIB
from fieldpost.core.post_settings import Mailbox
from fieldpost.post.delivery import LARGEST, Delivery
from fieldpost.post.mail_servers import imap

FLOOD = 500
"""Of more new messages than this, only those that the server finds promising are fetched."""
FROM_A_STRANGER = 128 * KIB
"""How much is fetched of a mail from an unlisted address, or of one that is too large."""

_MARK = "fieldpost"
_AT_A_TIME = 100
_ALSO_READ = {b"\\junk", b"\\archive", b"\\all"}
"""Where a spam filter or a tidy GM may have moved a player's mail."""


class Bookmark(NamedTuple):
    """How far a folder has been read. The server's `validity` changes if it numbers mail anew."""

    validity: int
    last: int


class MailboxReader:
    def __init__(self, mailbox: Mailbox, listed: Collection[str], since: date) -> None:
        self.mailbox, self.since = mailbox, since
        self.listed = {address.casefold() for address in listed}
        self.bookmarks: dict[str, Bookmark] = {}
        """How far each folder is read, once `deliveries` has been gone through."""
        self.passed_over = 0
        """Junk in a flood, which was counted and never fetched."""

    def deliveries(self, bookmarks: dict[str, Bookmark]) -> Iterator[Delivery]:
        with imap(self.mailbox) as self.client:
            yield from self._folders(bookmarks)

    def _folders(self, bookmarks: dict[str, Bookmark]) -> Iterator[Delivery]:
        others = [
            name
            for flags, _, name in self.client.list_folders()
            if _ALSO_READ.intersection(map(bytes.lower, flags))
        ]
        for folder in ("INBOX", *others):
            validity = self.client.select_folder(folder, readonly=True)[b"UIDVALIDITY"]
            mark = bookmarks.get(folder)
            last = mark.last if mark and mark.validity == validity else 0
            wanted = ["UID", f"{last + 1}:*"] if last else ["SINCE", self.since]
            new = sorted(uid for uid in self.client.search(wanted) if uid > last)
            promising = sorted(self._promising(wanted) & set(new)) if len(new) > FLOOD else new
            for start in range(0, len(promising), _AT_A_TIME):
                yield from self._fetch(promising[start : start + _AT_A_TIME])
            self.passed_over += len(new) - len(promising)
            if new or last:
                self.bookmarks[folder] = Bookmark(validity, max(new, default=last))

    def _promising(self, wanted: Sequence[object]) -> set[int]:
        signs = [("TEXT", _MARK), ("TEXT", f"{_MARK}1")]  # some servers find only whole words
        signs += [("FROM", address) for address in self.listed if address.isascii()]
        return {uid for sign in signs for uid in self.client.search([*wanted, *sign])}

    def _fetch(self, uids: Sequence[int]) -> Iterator[Delivery]:
        items = ["INTERNALDATE", "RFC822.SIZE", f"BODY.PEEK[]<0.{FROM_A_STRANGER}>"]
        for uid, mail in sorted(self.client.fetch(uids, items).items()):
            if uid not in uids or not (content := _body(mail)):
                continue  # it was deleted meanwhile
            sender, size = _sender(content), mail[b"RFC822.SIZE"]
            received = mail[b"INTERNALDATE"].astimezone(UTC)
            name = sha256(f"{received} ".encode() + content).hexdigest()[:32]
            if size > FROM_A_STRANGER:
                if size <= LARGEST and str(sender).casefold() in self.listed:
                    content = _body(self.client.fetch([uid], ["BODY.PEEK[]"]).get(uid, {}))
                elif _MARK.encode() not in content:
                    content = b""
            yield Delivery(content, received, name, sender)


def _body(mail: dict[bytes, Any]) -> bytes:
    return bytes(mail.get(b"BODY[]<0>") or mail.get(b"BODY[]") or b"")


def _sender(content: bytes) -> str | None:
    """An out-of-office reply is from nobody, so that it holds no turn up and gets no answer."""
    headers = BytesHeaderParser().parsebytes(content)
    if str(headers.get("Auto-Submitted", "no")).strip().lower() != "no":
        return None
    return parseaddr(str(headers.get("From", ""))[:1000])[1] or None
