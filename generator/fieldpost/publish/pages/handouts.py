"""Each reader's link on a sheet of paper, for a room."""

from collections.abc import Sequence

import segno
from markupsafe import Markup

from fieldpost.publish.templating import template


def handouts(title: str, cards: Sequence[tuple[str, str]]) -> str:
    """A page that needs no other file. Each card is a reader's name and link, and gets a sheet."""
    sheets = [(name, link, _code(link)) for name, link in cards]
    return template("templates/handouts.html").render(title=title, sheets=sheets)


def _code(link: str) -> Markup:
    return Markup(segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff"))
