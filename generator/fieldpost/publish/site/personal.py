"""Sealing the personal files. All of a campaign's have one size, so none shows who has sent."""

import json
import zlib
from collections.abc import Iterator

from fieldpost.core.publication import PersonalFile, Publication
from fieldpost.publish.files import File
from fieldpost.publish.pages.prose import prose
from fieldpost.publish.site.sealing import packed, sealed_file

_LEAST_KIB = 16


def personal_files(publication: Publication) -> Iterator[File]:
    contents = [packed([_json(each)], zlib.Z_BEST_COMPRESSION) for each in publication.personal]
    size = max(_LEAST_KIB, publication.pad_kib // 4) * 1024
    while any(len(content) > size for content in contents):
        size *= 2
    for each, content in zip(publication.personal, contents, strict=True):
        path = f"{each.audience}/{each.name}.sealed.js"
        yield sealed_file(path, each.key, content.ljust(size, b"\0"))


def _json(personal: PersonalFile) -> bytes:
    messages = [
        {"turn": turn, "sender": each.sender, "title": each.title, "html": prose(each.text)}
        for turn, each in personal.messages
    ]
    return json.dumps(personal.content | {"messages": messages}).encode()
