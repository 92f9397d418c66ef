"""Making the GM's changes at the end of a turn, and recording who is told of each."""

from typing import Any, ClassVar, Generic, Protocol, TypeVar

from fieldpost.core.rulings import Change, Ruled, Rulings

Told = tuple[str, *tuple[str, ...]]
"""What a change did, and then the audiences that may read it besides the umpire."""


class _Turn(Protocol):
    events: list[Any]


TurnT = TypeVar("TurnT", bound=_Turn)


class NotApplied(Exception):
    """The turn has overtaken a change. Its arguments are as in `Told`, with a clause for why."""


class Referee(Generic[TurnT]):
    """A game gives one method for each verb, which makes the change and returns its `Told`."""

    announces_first: ClassVar[bool] = False
    """Whether a ruling is recorded before the events that it causes."""

    def __init__(self, turn: TurnT) -> None:
        self.turn = turn

    def apply(self, rulings: Rulings) -> None:
        events = self.turn.events
        for change in rulings.changes_in_order:
            before = len(events)
            try:
                text, *audiences = getattr(self, change.verb)(change)
            except NotApplied as refusal:
                text, *audiences = self.not_applied(change, *refusal.args)
            place = before if self.announces_first else len(events)
            events.insert(place, Ruled(text, change.why, tuple(audiences)))

    def not_applied(self, change: Change, reason: str, *audiences: str) -> Told:
        return f"Not applied: {reason}.", *audiences
