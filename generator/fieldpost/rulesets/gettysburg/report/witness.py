"""A turn's events, sorted by kind, as far as one audience may know of them."""

from collections.abc import Iterable
from typing import Any

from fieldpost.core.events import Events
from fieldpost.core.rulings import Ruled, reaches
from fieldpost.core.view import UMPIRE
from fieldpost.rulesets.gettysburg.model.events import (
    Bombardment,
    Combat,
    Destroyed,
    Ended,
    Exit,
    Initiative,
    Taken,
)

_PUBLIC = (Combat, Bombardment, Destroyed, Exit, Ended)


def _may_know(audience: str, event: Any) -> bool:
    """GR28. Every event of a view passes through here."""
    if isinstance(event, Taken):
        return event.audience == audience
    if isinstance(event, Ruled):
        return reaches(event.audiences, audience)
    if audience == UMPIRE or isinstance(event, _PUBLIC):
        return True
    return not isinstance(event, Initiative) and bool(event.side == audience)


class Witness(Events):
    def __init__(self, events: Iterable[object], audience: str) -> None:
        super().__init__(event for event in events if _may_know(audience, event))
