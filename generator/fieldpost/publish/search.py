"""The words of a public page, for Material's search index."""

import re
from html import escape

from fieldpost.publish.files import Page

# All text in a page is escaped, so whatever looks like a tag is one.
_UNSEARCHED = re.compile(r"<!--unsearched-->.*?<!--/unsearched-->|<h1.*?</h1>", re.DOTALL)
_HEADING = re.compile(r'<h2 id="([^"]+)">(.*?)</h2>', re.DOTALL)
_TAG = re.compile(r"<[^>]*>")


def digest(page: Page) -> str:
    """One line of HTML: the page's headings and their text, without maps, dice or navigation."""
    opening, *sections = _HEADING.split(_UNSEARCHED.sub("", page.text))
    parts = [f'<h1 id="top">{_words(escape(page.title))}</h1><p>{_words(opening)}</p>']
    for anchor, heading, text in zip(sections[::3], sections[1::3], sections[2::3], strict=True):
        parts.append(f'<h2 id="{anchor}">{_words(heading)}</h2><p>{_words(text)}</p>')
    return f"<div>{''.join(parts)}</div>"


def _words(markup: str) -> str:
    return " ".join(_TAG.sub(" ", markup).split())
