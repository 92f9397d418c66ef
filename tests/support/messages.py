"""Messages to the GM, and what the reader makes of them, in each small example."""

import io
from email.message import EmailMessage
from functools import cache
from typing import NamedTuple

from openpyxl import Workbook

from fieldpost.core.problems import Refused, errors
from fieldpost.intake.picking import LineRanges
from fieldpost.umpire.campaign.site_root import SiteRoot
from fieldpost.umpire.orders.reading import MessageReader
from support.gm import GETTYSBURG, KONRAD, ORBAT

GENERIC = "generic-river-towns"
ORDERS = {
    KONRAD: (
        "axis",
        ("PzR1: MOB-E-NE-FORW", "PzG1: DEF-E-FORW", "PzG113: RES"),
        ("attach sPz509 to PzR1", "night 1Pz"),
        "1st Panzer Division",
    ),
    GETTYSBURG: (
        "confederate",
        ("Stuart G11-G9", "Heth H4-H5"),
        ("Pegram G5-F5", "Lee H4-G4"),
        "Heth:",
    ),
    ORBAT: (
        "german",
        ("GR: rush 45,60; hold fire", "GA: move 45,50; fire at will"),
        ("GTk: move 60,50; fire at will",),
        "GA:",
    ),
    GENERIC: ("upland", ("Garth to Weir", "Müller to Osier Holt"), ("detach 1Pike",), "Müller:"),
}


class Read(NamedTuple):
    orders: set[str]
    problems: list
    file: object = None

    @property
    def errors(self):
        return "\n".join(map(str, errors(self.problems)))

    @property
    def said(self):
        return "\n".join(map(str, self.problems))


class Desk(NamedTuple):
    """The `old` orders are for other units than the `new`, so no clash gives them away."""

    reader: MessageReader
    new: tuple[str, ...]
    old: tuple[str, ...]
    formation: str
    """A heading for the second of the new orders."""

    def text(self, template):
        first, *rest = self.new
        return template.format(
            new="\n".join(self.new),
            first=first,
            rest="\n".join(rest),
            old="\n".join(self.old),
            one_old=self.old[0],
            quoted="\n".join(f"> {line}" for line in self.old),
            quoted_new="\n".join(f"> {line}" for line in self.new),
            formation=self.formation,
            form=f"# {self.reader.heading}",
            old_form=f"# {self.reader.heading._replace(turn=0)}",
        )

    def read(self, content, name="m.txt", lines=None):
        content = self.text(content).encode() if isinstance(content, str) else content
        try:
            file = self.reader.read(content, name, None, True, lines and LineRanges.read(lines))
        except Refused as refused:
            return Read(set(), list(refused.problems))
        return Read(set(map(str, file.reading.orders)), file.reading.problems, file)

    def obeys(self, content, name="m.txt", lines=None):
        """Assert that it gives just the new orders."""
        read = self.read(content, name, lines)
        assert (read.errors, read.orders) == ("", set(self.new))
        return read

    def refuses(self, content, name="m.txt"):
        """Assert that nothing is obeyed, even if it is filed anyway, and give the errors."""
        read = self.read(content, name)
        assert read.errors and not read.orders
        return read.errors


@cache
def desk_at(root, scenario):
    side, *orders = ORDERS[scenario]
    return Desk(MessageReader(SiteRoot(root).campaign(), side), *orders)


def mail(body, subject="Re: orders", **options):
    message = EmailMessage()
    message["From"], message["Subject"] = "Ida <ida@example.org>", subject
    message.set_content(body, **options)
    return message


def workbook(change=lambda book: None, **sheets):
    book, out = Workbook(), io.BytesIO()
    del book["Sheet"]
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(out)
    return out.getvalue()
