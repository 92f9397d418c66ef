"""Orders as people send them, turned into plain lines. Every game's orders come through here."""

import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import PurePath

from fieldpost.archive.text import LARGEST_ORDERS, decode, refuse_conflicts, within
from fieldpost.core.problems import Refused, Source, refusal
from fieldpost.intake.lines import Line, text_lines
from fieldpost.intake.sheets import has_header, sheet_lines, workbook_text
from fieldpost.intake.yaml_orders import yaml_lines

_YAML = re.compile(r"""^\W{0,2}orders["']?:[ \t]*(?:$|[\[{#])""", re.MULTILINE)
_MAIL = re.compile(rb"(?:[\w-]+:.*\n(?:[ \t].*\n)*){3,}\r?\n")
_MAIL_ONLY = re.compile(rb"^(?:MIME-Version|Message-ID|Content-Type):", re.I | re.MULTILINE)
_DOCUMENTS = (b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class MessageText:
    """A text that may hold orders. `content`, saved with `suffix`, reads back the same."""

    lines: list[Line]
    content: str
    suffix: str
    received: datetime | None = None


def message_texts(content: bytes, name: str) -> list[MessageText]:
    """The texts in a file: one, or an e-mail's body and its attachments."""
    within(content, name, LARGEST_ORDERS)
    head = _MAIL.match(content[:20_000])
    if PurePath(name).suffix.lower() == ".eml" or (head and _MAIL_ONLY.search(head[0])):
        return _open_mail(content, name)
    return [_open(content, name)]


def _open(content: bytes, name: str, sent: datetime | None = None) -> MessageText:
    suffix = PurePath(name).suffix.lower()
    if content.startswith(_DOCUMENTS) or suffix in (".docx", ".odt", ".ods"):
        fix = "copy the orders into a text file, or save a sheet as .xlsx or .csv"
        raise refusal("orders cannot be read from this kind of file", fix, Source(name))
    if content.startswith(b"PK\x03\x04"):
        text, suffix = workbook_text(content, name), ".csv"
    else:
        text = decode(content, name)
    refuse_conflicts(text, name)
    if suffix in (".csv", ".tsv") or has_header(text):
        return MessageText(sheet_lines(text, name), text, ".csv", sent)
    named_yaml = suffix in (".yaml", ".yml", ".json")
    if named_yaml or _YAML.search(text):
        try:
            return MessageText(yaml_lines(text, name), text, ".yaml", sent)
        except Refused:
            if named_yaml:
                raise
    return MessageText(text_lines(text, name), text, ".txt", sent)


def _open_mail(content: bytes, name: str) -> list[MessageText]:
    from fieldpost.intake.mail import read_mail

    mail = read_mail(content, name)
    attached = [_open(file, f"{name}/{title}", mail.sent) for title, file in mail.attachments]
    return [_open(mail.body.encode(), name, mail.sent), *attached]
