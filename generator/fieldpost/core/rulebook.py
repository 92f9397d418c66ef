"""A game's rules in words, as its `rulebook.yaml` holds them."""

from typing import Literal

from fieldpost.core.documents import FileModel


class Rule(FileModel):
    id: str
    kind: Literal["source", "ruling", "house"]
    text: str
    enforced: bool = True
    """False for a rule about people, which no program can apply."""


class Chapter(FileModel):
    title: str
    rules: tuple[Rule, ...]


class Example(FileModel):
    write: str
    means: str


class Rulebook(FileModel):
    title: str
    credit: str
    """Who made the game and where its facts come from, in Markdown."""
    casualties: str
    """What casualties are counted in, such as `men`."""
    notation: tuple[Example, ...]
    chapters: tuple[Chapter, ...]
