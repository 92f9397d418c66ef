"""A saved e-mail message, taken apart."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import parsedate_to_datetime
from pathlib import PurePath
from typing import Any

from fieldpost.archive.text import LARGEST_ORDERS, decode, plain_line_ends, within
from fieldpost.core.problems import Source, quoted, refusal
from fieldpost.intake.html_text import html_text
from fieldpost.intake.struck import without_stroked

_OFTEN_UNTRUE = ("ascii", "utf-8", "iso8859-1")
"""Programs declare these for whatever they send."""
_WIDER = {"gb2312": "gb18030", "shift_jis": "cp932", "euc_kr": "cp949"}
_FURTHEST_LINE = 2000
_MOST_VERSIONS = 5


@dataclass(frozen=True)
class Attachment:
    title: str
    content: bytes
    kind: str
    """Its MIME type. An attached message is `message/rfc822`."""


@dataclass
class Mail:
    subject: str
    subject_line: int
    received: datetime | None
    body: str = ""
    """Each part stands at its own line of the file where it can, and always below the headers."""
    attachments: list[Attachment] = field(default_factory=list)
    versions: list[str] = field(default_factory=list)
    """The body as it reads in each other form that it was sent in, such as HTML."""


def read_mail(content: bytes, name: str) -> Mail:
    content = content.removeprefix(codecs.BOM_UTF8)
    saved = content[:LARGEST_ORDERS].replace(b"\r\n", b"\n")
    head = saved.partition(b"\n\n")[0]
    try:
        message = message_from_bytes(content, policy=policy.default)
        stamps = [value for key, value in message.raw_items() if key.lower() == "received"]
        above_subject = (b"\n" + head.lower()).partition(b"\nsubject:")[0].count(b"\n")
        mail = Mail(str(message["subject"] or ""), above_subject + 1, _received(stamps))
        mail.body = "\n" * (head.count(b"\n") + 1) if message.keys() else ""
        parts = list(_parts(message, name))
        mail.attachments = [part for part in parts if isinstance(part, Attachment)]
        pieces = [part for part in parts if not isinstance(part, Attachment)]
        mail.body, *mail.versions = (
            _body(mail.body, texts, saved, name) for texts in _versions(pieces)
        )
    except (ValueError, LookupError, RecursionError, AttributeError, AssertionError):
        fix = "copy its text into a plain file"
        raise refusal("this e-mail cannot be read", fix, Source(name)) from None
    return mail


def _received(stamps: list[str]) -> datetime | None:
    """Each server writes above the last, and the sender can forge all but the topmost."""
    try:
        when = parsedate_to_datetime(str(stamps[0]).rpartition(";")[2])
    except (IndexError, ValueError, OverflowError):
        return None
    return when if when.tzinfo else when.replace(tzinfo=UTC)


def _parts(part: Any, name: str) -> Iterator[list[str] | Attachment]:
    """Each piece of the body, in all its versions, and all that is attached."""
    kind, title = part.get_content_type(), PurePath(part.get_filename() or "").name
    if kind == "multipart/alternative" and part.is_multipart():
        yield from _alternatives([list(_parts(each, name)) for each in part.get_payload()])
    elif kind == "message/rfc822":
        (inner,) = part.get_payload()
        title = title or f"attached message {quoted(str(inner['subject'] or ''), 30)}"
        yield Attachment(title.replace("/", " "), inner.as_bytes(), kind)
    elif part.is_multipart():
        for each in part.get_payload():
            yield from _parts(each, name)
    elif kind in ("text/plain", "text/html") and not title and not part.is_attachment():
        yield [_text(part, name)]
    else:
        content = _in_utf8(part) if kind.startswith("text/") else _payload(part)
        yield Attachment(title or f"attached {part.get_content_subtype()}", content, kind)


def _alternatives(versions: list[list[list[str] | Attachment]]) -> Iterator[list[str] | Attachment]:
    """First comes the plainest that says anything, unless another strikes something out."""
    texts = ["\n".join(part[0] for part in each if isinstance(part, list)) for each in versions]
    yield sorted(filter(str.strip, texts), key=lambda text: without_stroked(text) == text) or [""]
    yield from (part for version in versions for part in version if isinstance(part, Attachment))


def _versions(pieces: list[list[str]]) -> Iterator[list[str]]:
    """The pieces of the body that is to be read, and then of each other version."""
    for at in range(min(max(map(len, pieces), default=1), _MOST_VERSIONS)):
        yield [texts[min(at, len(texts) - 1)] for texts in pieces]


def _body(body: str, texts: list[str], saved: bytes, name: str) -> str:
    for text in texts:
        body = _with_part(body, text, saved)
        within(body.encode(), name, LARGEST_ORDERS)
    return body


def _payload(part: EmailMessage) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _in_utf8(part: EmailMessage) -> bytes:
    """A charset that nobody knows is left to be told from the bytes, as if none were declared."""
    declared = re.sub(r"^x-|-[ie]$", "", part.get_content_charset() or "ascii")
    try:
        charset = codecs.lookup(declared.replace("windows-", "cp")).name
        if charset not in _OFTEN_UNTRUE:
            return _payload(part).decode(_WIDER.get(charset, charset), "replace").encode()
    except (LookupError, ValueError):
        pass
    return _payload(part)


def _text(part: EmailMessage, name: str) -> str:
    html = part.get_content_subtype() == "html"
    # A page may carry its pictures within it.
    content = re.sub(rb"base64,[\w+/=\s]{200,}", b"", _in_utf8(part)) if html else _in_utf8(part)
    text = decode(within(content, name, LARGEST_ORDERS * (4 if html else 1)), name)
    if html:
        return plain_line_ends(html_text(text))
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


def _with_part(body: str, part: str, saved: bytes) -> str:
    before, found, _ = saved.partition(b"\n\n" + part[:200].encode())
    place = before.count(b"\n") + 2 if found else 0
    gap = place - body.count("\n") if place < _FURTHEST_LINE else 0
    return body + "\n" * max(gap, bool(body)) + part
