"""`inputs.yaml`: all that decided a turn, as the plain data that is fingerprinted."""

from typing import NotRequired, Required, TypedDict

from fieldpost.core.documents import Plain


class SideInputs(TypedDict):
    received: dict[str, str]
    """When each of its files counts as received."""
    late: bool
    defaulted: list[Plain]
    orders: list[str]
    """Canonical lines, which a replay reads again."""
    silent: NotRequired[dict[str, str | None]]
    """Each commander who sent nothing, and who wrote for him: a file's name, `computer` or None."""


class Decided(TypedDict, total=False):
    """What people decided. Turn 0 has none of it, and an early end has only `end`."""

    deadline: str | None
    first: str | None
    ruled_first: str | None
    sides: dict[str, SideInputs]
    rulings: Plain
    replies: dict[str, Plain]
    end: bool


class TurnInputs(Decided, total=False):
    format: Required[int]
    program: Required[str]
    turn: Required[int]
    scenario: Required[dict[str, str]]
    """A short hash of each scenario file."""
    stored: Required[dict[str, Plain]]
    """The scenario files that differ from the turn before."""
