"""A turn's events, for a report to look up by kind."""

from collections.abc import Iterable
from typing import Any, TypeVar

E = TypeVar("E")


class Events:
    """Give it only those that the report's audience may know of."""

    def __init__(self, events: Iterable[Any]) -> None:
        self.events = list(events)
        self._kinds: dict[type, list[Any]] = {}
        for event in self.events:
            self._kinds.setdefault(type(event), []).append(event)

    def of(self, kind: type[E]) -> list[E]:
        return self._kinds.get(kind, [])
