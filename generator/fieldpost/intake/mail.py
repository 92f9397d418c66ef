"""A saved e-mail message."""

from dataclasses import dataclass
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import parsedate_to_datetime
from html.parser import HTMLParser
from pathlib import PurePath

from fieldpost.archive.text import decode
from fieldpost.core.problems import Source, refusal

_NO_ORDERS = (".vcf", ".asc", ".p7s", ".ics", ".dat")
_BLOCKS = {"p", "div", "li", "tr", "blockquote", "pre", "h1", "h2", "h3", "h4", "hr"}
_UNREAD = {"style", "script", "title", "s", "strike", "del"}


@dataclass(frozen=True)
class Mail:
    body: str
    attachments: list[tuple[str, bytes]]
    sent: datetime | None


def read_mail(content: bytes, name: str) -> Mail:
    try:
        message = message_from_bytes(content.removeprefix(b"\xef\xbb\xbf"), policy=policy.default)
        part = message.get_body(("plain", "html"))
        attachments = [
            (title, _payload(attached))
            for attached in message.walk()
            if (title := PurePath(attached.get_filename() or "").name)
            and attached is not part
            and attached.get_content_maintype() in ("text", "application")
            and not title.lower().endswith(_NO_ORDERS)
        ]
        body = _body(part, name) if isinstance(part, EmailMessage) else ""
        stamps = [value for key, value in message.raw_items() if key.lower() == "received"]
    except (ValueError, LookupError, RecursionError, AttributeError, AssertionError):
        fix = "copy its text into a plain file"
        raise refusal("this e-mail cannot be read", fix, Source(name)) from None
    return Mail(_in_place(body, content), attachments, _received(stamps))


def _received(stamps: list[str]) -> datetime | None:
    """Each server writes above the last, and the sender can forge all but the topmost."""
    try:
        when = parsedate_to_datetime(str(stamps[0]).rpartition(";")[2])
    except (IndexError, ValueError, OverflowError):
        return None
    return when if when.tzinfo else when.replace(tzinfo=UTC)


def _payload(part: EmailMessage) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _body(part: EmailMessage, name: str) -> str:
    content, charset = _payload(part), part.get_content_charset()
    if charset not in (None, "us-ascii", "utf-8", "iso-8859-1"):
        content = content.decode(str(charset)).encode()
    text = decode(content, name)
    if part.get_content_subtype() == "html":
        page = _PageText()
        page.feed(text)
        page.close()
        return "".join(page.text)
    if str(part.get_param("format")).lower() == "flowed":
        return _unflowed(text, str(part.get_param("delsp")).lower() == "yes")
    return text


def _unflowed(text: str, delete_space: bool) -> str:
    """Join the lines that the mail program broke, which it marks with a last space."""
    lines: list[str] = []
    open_depth = None
    for row in text.split("\n"):
        words = row.lstrip(">")
        depth, flows = len(row) - len(words), row.endswith(" ") and words.lstrip() != "-- "
        words = words.removeprefix(" ")[: -1 if flows and delete_space else None]
        if depth == open_depth:
            lines[-1] += words
        else:
            lines.append("> " * depth + words)
        open_depth = depth if flows else None
    return "\n".join(lines)


def _in_place(body: str, content: bytes) -> str:
    """Move the body down to where it stands in the file, so that problems give the file's lines."""
    before, found, _ = content.replace(b"\r\n", b"\n").partition(body[:200].encode() or b"\0")
    return "\n" * before.count(b"\n") + body if found else body


class _PageText(HTMLParser):
    """The text of an HTML message, with `>` before what it quotes."""

    def __init__(self) -> None:
        super().__init__()
        self.text: list[str] = []
        self.open = dict.fromkeys(("blockquote", "pre", *_UNREAD), 0)
        self.fresh = True

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._tag(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        self._tag(tag, -1)

    def handle_data(self, data: str) -> None:
        if any(self.open[tag] for tag in _UNREAD) or (self.fresh and not data.strip()):
            return
        marks = "> " * min(self.open["blockquote"], 9)
        text = data.replace("\n", f"\n{marks}" if self.open["pre"] else " ")
        self.text.append(marks + text if self.fresh else text)
        self.fresh = False

    def _tag(self, tag: str, step: int) -> None:
        if tag in self.open:
            self.open[tag] = max(0, self.open[tag] + step)
        if (tag == "br" or tag in _BLOCKS) and not self.fresh:
            self.text.append("\n")
            self.fresh = True
        elif tag in ("td", "th") and step < 0:
            self.text.append("\t")
