"""A ruling's message to a commander goes with his command, until its turn is played."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any

from fieldpost.archive.repository import Changes
from fieldpost.archive.text import decode
from fieldpost.archive.yaml_editing import edited
from fieldpost.core.problems import Refused
from fieldpost.core.rulings import Message, Rulings
from fieldpost.umpire.campaign.stored import Campaign

Readers = Callable[[str], list[str]]
"""Who reads what was addressed to someone."""


def readdressed(campaign: Campaign, readers: Readers) -> Changes:
    """The open turn's messages, and those that the GM has prepared for later ones."""
    folder, changes, readers = campaign.folder, {}, cache(readers)
    for path in (folder.turn(n, "rulings.yaml") for n in folder.turns() if n >= campaign.turn):
        with suppress(Refused):  # the turn itself says what is wrong with the file
            messages = folder.document(path).read(Rulings).messages
            if any(readers(name) != [name] for message in messages for name in message.to):
                text = decode(folder.read(path), path)
                changes[path] = edited(text, partial(_change, readers, messages))
    return changes


def _change(readers: Readers, messages: Sequence[Message], data: Any) -> None:
    for message, written in zip(messages, data["messages"], strict=True):
        to = list(dict.fromkeys(reader for name in message.to for reader in readers(name)))
        if to == list(message.to):
            continue
        if isinstance(written["to"], list):  # which keeps its layout
            written["to"].clear()
            written["to"].extend(to)
        else:
            written["to"] = to if to[1:] else to[0]
