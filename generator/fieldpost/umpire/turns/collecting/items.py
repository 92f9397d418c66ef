"""What became of each thing that was collected."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Literal

from fieldpost.core.problems import Problem
from fieldpost.post.envelope import Kind

Fate = Literal["filed", "held", "ignored"]


class Why(Enum):
    REPEATED = "it was taken in before"
    BEFORE_ROLLBACK = "it was taken in before a rollback; to file it again, use submit or reply"
    OVERTAKEN = "each of its choices has been made again since"
    OLDER = "a newer one from the same sender stands"
    CLOSED = "its turn is closed"
    NOT_OPEN = "its turn is not open"
    ROLLED_BACK = "it was written before a rollback"
    LATE = "it came after the deadline, which would cost the move, so the punctual orders stand"
    NOT_ASKED = "the turn does not wait for this"
    SETTLED = "the umpire already has a result for this battle, and will be shown this one"
    REPLACED = "it was sealed with a link that has been replaced"
    NOT_HIS = "its sender's link does not send this"
    FAULTY = "it has faults"
    WOULD_LOSE = "it would displace good orders that are on file"
    TOO_MANY = "too many have come from there"
    TOO_LONG = "it is too long"
    UNOPENED = "no key opens it: it is forged, damaged or for another campaign"
    JUNK = "it holds no envelope, and no form's first line"
    EMPTY = "it is empty, or too large to read"
    ELSEWHERE = "it is for another campaign"
    PLAIN_TEXT = "it is plain text, and its sender cannot be proved"
    UNCONFIRMED = "the other side has yet to confirm it"
    TO_CONFIRM = "its sender has yet to see the other side's present report, and confirm it"
    TORN = "it differs from what a colleague has reported"
    DISPUTED = "the sides do not agree on the result"


@dataclass(frozen=True)
class Item:
    fate: Fate
    why: Why | None = None
    campaign: str | None = None
    sender: str | None = None
    """Such as `axis/tom`."""
    kind: Kind | None = None
    problems: tuple[Problem, ...] = ()
    late: bool = False
    held_as: str | None = None
    name: str = ""
    """The carrier's id for what it came in."""
    address: str | None = None

    @property
    def side(self) -> str | None:
        return self.sender and self.sender.partition("/")[0]

    @property
    def part(self) -> str | None:
        return (self.sender and self.sender.partition("/")[2]) or None


@dataclass
class Collected:
    items: list[Item] = field(default_factory=list)

    @property
    def filed(self) -> list[Item]:
        return [item for item in self.items if item.fate == "filed"]

    @property
    def held(self) -> list[Item]:
        return [item for item in self.items if item.fate == "held"]

    @property
    def ignored(self) -> list[Item]:
        return [item for item in self.items if item.fate == "ignored"]


class TurnedAway(Exception):
    """The fault is the sender's, and he may be told of it. A `Refused` is the GM's to mend."""

    def __init__(self, why: Why, *problems: Problem) -> None:
        super().__init__(why, *problems)
        self.why, self.problems = why, problems
