"""The words of a public page, for Material's search index."""

import re

from fieldpost.publish.files import Page

# All text in a page is escaped, so whatever looks like a tag is one.
_FENCE = re.compile(r"<!--(/?)unsearched-->")
_TITLE = re.compile(r"<h1.*?</h1>", re.DOTALL)
_HEADING = re.compile(r'<(?:h2|div class="fp-rule") id="([^"]+)">(.*?)</(?:h2|a)>', re.DOTALL)
"""A rule counts as a section, with its number for a heading."""
_TAG = re.compile(r"<[^>]*>|&nbsp;")


def digest(page: Page) -> str:
    """One line of HTML: the page's headings and their text, without maps, dice or navigation."""
    opening, *sections = _HEADING.split(_TITLE.sub("", _unfenced(page.text)))
    parts = [f"<p>{_words(opening)}</p>"]
    for anchor, heading, text in zip(sections[::3], sections[1::3], sections[2::3], strict=True):
        parts.append(f'<h2 id="{anchor}">{_words(heading)}</h2><p>{_words(text)}</p>')
    return f"<div>{''.join(parts)}</div>"


def _unfenced(markup: str) -> str:
    """What lies outside the `unsearched` comments, which may nest."""
    first, *rest = _FENCE.split(markup)
    kept, depth = [first], 0
    for closes, text in zip(rest[::2], rest[1::2], strict=True):
        depth += -1 if closes else 1
        if not depth:
            kept.append(text)
    return " ".join(kept)


def _words(markup: str) -> str:
    return " ".join(_TAG.sub(" ", markup).split())
