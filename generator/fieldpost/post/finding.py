"""Finding envelopes in whatever carried them: a mail, a chat's export or a file."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from email import message_from_bytes

from fieldpost.post.envelope import words_in


def envelope_words(content: bytes) -> list[str]:
    """As `words_in` gives them, each once."""
    return list(dict.fromkeys(word for text in _texts(content) for word in words_in(text)))


def _texts(content: bytes) -> Iterator[str]:
    """An envelope is ASCII, and `words_in` drops all else, so no encoding need be known."""
    yield content.decode("ascii", "ignore")
    with suppress(ValueError, LookupError, RecursionError):
        for part in message_from_bytes(content).walk():
            if part.keys() and isinstance(payload := part.get_payload(decode=True), bytes):
                text = payload.decode("ascii", "ignore")
                is_html = part.get_content_subtype() == "html"
                yield html.unescape(re.sub("<[^<>]*>", "", text)) if is_html else text
