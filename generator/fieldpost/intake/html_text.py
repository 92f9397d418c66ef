"""The text of an HTML message as its reader sees it, with `>` before what it quotes."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from fieldpost.intake.struck import stroked

_BLOCKS = {"p", "div", "li", "tr", "blockquote", "pre", "h1", "h2", "h3", "h4", "h5", "h6", "table"}
_EMPTY = {"br", "hr", "img", "meta", "link", "input", "col", "wbr", "area", "base"}
_STRIKING_RULE = re.compile(r"(?<![^{}>])([^{}>]{1,300})\{[^{}]{0,2000}line-through", re.IGNORECASE)
_HIDING = re.compile(r"display ?: ?none|visibility ?: ?hidden", re.IGNORECASE)
_DEEPEST = 200


class _Element(NamedTuple):
    """An open element, with what it takes from those around it."""

    tag: str = ""
    struck: bool = False
    hidden: bool = False
    quotes: int = 0
    keeps_lines: bool = False


def html_text(page: str) -> str:
    parser = _PageText(page)
    parser.feed(page)
    parser.close()
    return "".join(parser.text)


class _PageText(HTMLParser):
    def __init__(self, page: str) -> None:
        super().__init__()
        selectors = ",".join(_STRIKING_RULE.findall(page))
        self.striking = {"s", "strike", "del", *re.findall(r"[.#]?[\w-]+(?=\s*(?:,|$))", selectors)}
        self.text: list[str] = []
        self.open = [_Element()]
        self.breaks = 0
        """The line ends that are owed before any more text."""
        self.cell_begins = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        said = {key: value or "" for key, value in attrs}
        if tag == "br":
            self.breaks += 1
        elif tag in ("td", "th") and self.open[-1].tag == "cells":
            self.text.append("\t")
            self.breaks, self.cell_begins = 0, True
        elif (tag in _BLOCKS and not self.cell_begins) or tag in ("hr", "tr"):
            self.breaks = max(self.breaks, 1)
        if tag in ("td", "th") and self.open[-1].tag == "tr":
            self.open[-1] = self.open[-1]._replace(tag="cells")
        if tag in _EMPTY or len(self.open) > _DEEPEST:
            return
        outer, style = self.open[-1], said.get("style", "").lower()
        names = {tag, f"#{said.get('id')}", *(f".{each}" for each in said.get("class", "").split())}
        self.open.append(
            _Element(
                tag,
                outer.struck or "line-through" in style or not self.striking.isdisjoint(names),
                outer.hidden or tag in ("style", "script", "title") or bool(_HIDING.search(style)),
                outer.quotes + (tag == "blockquote"),
                outer.keeps_lines or tag == "pre" or bool(re.search("white-space: ?pre", style)),
            )
        )

    def handle_endtag(self, tag: str) -> None:
        tags = ["tr" if each.tag == "cells" else each.tag for each in self.open]
        if tag in tags:
            del self.open[len(tags) - 1 - tags[::-1].index(tag) :]
        if tag in _BLOCKS:
            self.breaks, self.cell_begins = max(self.breaks, 1), False

    def handle_data(self, data: str) -> None:
        inside = self.open[-1]
        if inside.hidden or (not data.strip(" \t\n") and (self.breaks or not self.text)):
            return
        marks = "> " * min(inside.quotes, 9)
        if self.breaks or not self.text:
            self.text.append("\n" * self.breaks * bool(self.text) + marks)
        data = stroked(data) if inside.struck else data
        if inside.keeps_lines:
            self.text.append(data.replace("\n", f"\n{marks}"))
        else:
            self.text.append(re.sub(r"[\t\n]", " ", data))
        self.breaks = 0
        self.cell_begins &= not data.strip()
