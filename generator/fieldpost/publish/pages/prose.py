"""People's Markdown as HTML: no raw HTML, no images, and no links but HTTP(S)."""

from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup


class _Cautious(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("http://", "https://"))


@cache
def _parser() -> MarkdownIt:
    parser = _Cautious("commonmark", {"html": False})
    return parser.enable(["table", "strikethrough"]).disable("image")


@lru_cache(maxsize=256)
def prose(text: str) -> Markup:
    parser = _parser()
    tokens = parser.parse(text)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h4"  # below the page's own headings
        elif token.type == "table_open":
            token.attrSet("class", "fp-table")
    return Markup(parser.renderer.render(tokens, parser.options, {}))
