"""Orders as people send them, turned into plain lines. Every game's orders come through here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import PurePath
from typing import TYPE_CHECKING, Literal

from fieldpost.archive.text import (
    LARGEST_MESSAGE,
    LARGEST_ORDERS,
    decode,
    refuse_conflicts,
    within,
)
from fieldpost.archive.yaml_reading import MOST_ORDER_NODES
from fieldpost.core.problems import Refused, Source, refusal
from fieldpost.intake.html_text import html_text
from fieldpost.intake.lines import READ_AS_ORDERS, Line, tidy
from fieldpost.intake.order_tables import is_header, sheet_lines
from fieldpost.intake.plain_text import subject_line, text_lines
from fieldpost.intake.struck import unstroked
from fieldpost.intake.tables import WORKBOOK, csv_rows, csv_text, workbook_sheets
from fieldpost.intake.undecorating import FreeText
from fieldpost.intake.yaml_orders import yaml_lines

if TYPE_CHECKING:
    from fieldpost.intake.mail import Attachment

MOST_PARTS = 30

_YAML = re.compile(r"""^\W{0,2}orders["']?:[ \t\xa0]*(?:$|[\[{#])""", re.MULTILINE)
_MAIL = re.compile(rb"(?:\xef\xbb\xbf)?(?:From .*\n)?(?:[\w-]+:.*\n(?:[ \t].*\n)*){3,}\r?\n")
_MAIL_ONLY = re.compile(rb"^(?:MIME-Version|Message-ID|Content-Type):", re.I | re.MULTILINE)
_DOCUMENTS = (b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")
_NO_ORDERS = (".vcf", ".asc", ".p7s", ".ics", ".dat")


@dataclass(frozen=True)
class MessageText:
    """One part of a message. `content`, saved with `suffix`, reads back as the same lines."""

    file: str
    rows: list[Line]
    """All that is not blank."""
    content: str = ""
    suffix: str = ".txt"
    received: datetime | None = None
    """When the receiving mail server took it."""
    role: Literal["file", "body", "attachment", "attached message"] = "file"
    unread: str = ""
    """Why it has no lines, if it could not be read."""
    versions: tuple["MessageText", ...] = ()
    """A mail's body as it reads in each other form that it was sent in, such as HTML."""
    unstruck: "MessageText | None" = None
    """Beside `versions`, the body without its strokes, as a plain version may show it."""

    @property
    def lines(self) -> list[Line]:
        """The rows that may be orders."""
        return [row for row in self.rows if row.kind in READ_AS_ORDERS]


def message_texts(content: bytes, name: str, free_text: FreeText = None) -> list[MessageText]:
    """Every part of a file: its text, a workbook's sheets, or a mail's body and attachments."""
    within(content, name, LARGEST_MESSAGE)
    head = _MAIL.match(content[:50_000])
    if PurePath(name).suffix.lower() == ".eml" or (head and _MAIL_ONLY.search(head[0])):
        parts = _mail_texts(content, name, free_text)
    else:
        parts = iter(_file_texts(content, name, free_text))
    texts = [text for _, text in zip(range(MOST_PARTS + 1), parts, strict=False)]
    if len(texts) > MOST_PARTS:
        message = f"the file passes the limit of {MOST_PARTS} attachments and sheets"
        raise refusal(message, "save the orders by themselves", Source(name))
    return texts or [MessageText(name, [])]


def _file_texts(content: bytes, name: str, free_text: FreeText) -> list[MessageText]:
    suffix = PurePath(name).suffix.lower()
    if content.startswith(_DOCUMENTS) or suffix in (".docx", ".odt", ".ods"):
        fix = "copy the orders into a text file, or save a sheet as .xlsx or .csv"
        raise refusal("orders cannot be read from this kind of file", fix, Source(name))
    if content.startswith(WORKBOOK):
        return list(_sheet_texts(content, name, free_text))
    text = decode(within(content, name, LARGEST_ORDERS), name)
    refuse_conflicts(text, name)
    if suffix in (".csv", ".tsv"):
        rows = sheet_lines(csv_rows(text, name, is_header), free_text, from_csv=True)
        return [MessageText(name, rows, text, ".csv")]
    if suffix in (".html", ".htm"):
        text = html_text(text)
    named_yaml = suffix in (".yaml", ".yml", ".json")
    if named_yaml or _YAML.search(text):
        try:
            return [MessageText(name, yaml_lines(text, name, free_text), text, ".yaml")]
        except Refused:
            if named_yaml:
                raise
    return [MessageText(name, text_lines(text, name, free_text), text)]


def _sheet_texts(content: bytes, name: str, free_text: FreeText) -> Iterator[MessageText]:
    for sheet in workbook_sheets(content, name, MOST_ORDER_NODES):
        if sheet.hidden:
            yield MessageText(sheet.file, [], unread="the sheet is hidden")
            continue
        text = csv_text(row.cells for row in sheet.rows)
        within(text.encode(), name, LARGEST_ORDERS)
        rows = sheet_lines(sheet.rows, free_text, from_csv=False)
        yield MessageText(sheet.file, rows, text, ".csv")


def _mail_texts(content: bytes, name: str, free_text: FreeText) -> Iterator[MessageText]:
    from fieldpost.intake.mail import read_mail

    mail = read_mail(content, name)

    def text_of(words: str) -> MessageText:
        return replace(_file_texts(words.encode(), name, free_text)[0], role="body")

    body, unstruck = text_of(mail.body), unstroked(mail.body)
    subject = subject_line(tidy(f"Subject: {mail.subject}"), Source(name, mail.subject_line))
    yield replace(
        body,
        rows=[subject, *body.rows] if subject else body.rows,
        received=mail.received,
        versions=tuple(map(text_of, mail.versions)),
        unstruck=text_of(unstruck) if mail.versions and unstruck != mail.body else None,
    )
    for each in mail.attachments:
        for text in _attached_texts(each, f"{name}/{each.title}", free_text):
            yield replace(text, received=mail.received)


def _attached_texts(each: "Attachment", name: str, free_text: FreeText) -> Iterator[MessageText]:
    kind = each.kind.partition("/")[0]
    try:
        if kind == "message" or name.lower().endswith(".eml"):
            for text in _mail_texts(each.content, name, free_text):
                yield replace(text, role="attached message")
        elif kind not in ("text", "application") or name.lower().endswith(_NO_ORDERS):
            why = "it is a picture" if kind == "image" else "it is no text"
            yield MessageText(name, [], role="attachment", unread=why)
        else:
            for text in _file_texts(each.content, name, free_text):
                yield replace(text, role="attachment")
    except Refused as refused:
        yield MessageText(name, [], role="attachment", unread=refused.problems[0].message)
