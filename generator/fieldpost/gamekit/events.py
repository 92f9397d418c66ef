"""Who may know of an event, and a turn's events as one audience knows them."""

from collections.abc import Iterable
from dataclasses import dataclass
from types import ModuleType
from typing import Any, TypeVar, dataclass_transform

from fieldpost.core.rulings import Ruled
from fieldpost.core.view import UMPIRE, Ruling
from fieldpost.gamekit.records import grouped

E = TypeVar("E")


@dataclass_transform()
class Event:
    """A dataclass in a turn's record. Unless its kind says more, only the umpire knows of it."""

    def __init_subclass__(cls) -> None:
        dataclass(cls)

    def known_to(self, audience: str) -> bool:
        return audience == UMPIRE


class PublicEvent(Event):
    def known_to(self, audience: str) -> bool:
        return True


class SideEvent(Event):
    side: str

    def known_to(self, audience: str) -> bool:
        return audience in (self.side, UMPIRE)


class Belief(Event):
    """How things look to one audience. The umpire has beliefs of his own, which are true."""

    audience: str

    def known_to(self, audience: str) -> bool:
        return audience == self.audience


def events_in(module: ModuleType) -> tuple[type, ...]:
    """The kinds of event that a game's module defines."""
    kinds = (kind for kind in vars(module).values() if isinstance(kind, type))
    return tuple(k for k in kinds if issubclass(k, Event) and k.__module__ == module.__name__)


class Witness:
    """The events of a turn that one audience may know of. A report reads no others."""

    def __init__(self, events: Iterable[Event | Ruled], audience: str) -> None:
        self.audience = audience
        self.events: list[Any] = list(filter(self.knows, events))
        self._kinds = grouped((type(event), event) for event in self.events)

    def knows(self, event: Event | Ruled) -> bool:
        return event.known_to(self.audience)

    def of(self, kind: type[E]) -> list[E]:
        return self._kinds.get(kind, [])

    @property
    def rulings(self) -> list[Ruling]:
        return [Ruling(ruled.text, ruled.why) for ruled in self.of(Ruled)]
