"""What goes into the adjudication of a turn, and what comes out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from fieldpost.core.documents import Plain
from fieldpost.core.orders import Defaulted, Order
from fieldpost.core.problems import Problem
from fieldpost.core.rulings import Rulings
from fieldpost.core.view import Result

StateT = TypeVar("StateT")
OrderT = TypeVar("OrderT", bound=Order)

NO_RULINGS = Rulings()


@dataclass(frozen=True, slots=True)
class Submission(Generic[OrderT]):
    """One side's orders: legal, complete and in canonical order."""

    orders: Sequence[OrderT]
    late: bool = False
    """Some part came after the deadline, or the side sent nothing."""
    defaulted: tuple[Defaulted, ...] = ()


@dataclass(frozen=True, slots=True)
class Inputs(Generic[OrderT]):
    sides: Mapping[str, Submission[OrderT]]
    first: str | None = None
    """The side that handed in first, or None for a tie."""
    rulings: Rulings = NO_RULINGS
    replies: Mapping[str, Plain] = field(default_factory=dict)
    """The answers so far, by the id of their question."""


@dataclass(frozen=True, slots=True)
class Request:
    """What a side has asked of the GM in its orders. The turn does not wait for his answer."""

    side: str
    turn: int
    text: str


@dataclass(frozen=True, slots=True)
class Question:
    """Something that a turn needs from a person before it can go on."""

    id: str
    """Unique in the turn and fit for a file's name, such as `battle-C6`."""
    side: str | None
    """The side that answers, in lines of text; or None for the GM, who answers in YAML."""
    what: str
    """Such as `the result of the battle at C6`. The public reads it."""
    form: str
    """The text to fill in. Only whoever answers, and the umpire, may read it."""
    default: Plain
    """The answer that stands in when nobody is waited for."""
    formations: dict[str, list[str]] = field(default_factory=dict)
    """For each choice in a side's answer, its own formations that are at stake."""


@dataclass(frozen=True, slots=True)
class ReadBack:
    """An answer in plain words, with warnings of the figures that look like slips."""

    lines: Sequence[str]
    warnings: Sequence[Problem] = ()


@dataclass(slots=True)
class Outcome(Generic[StateT]):
    """A turn's end or, with `questions`, the point where it has stopped to wait.

    A waiting turn is adjudicated afresh from its start with each new reply.
    """

    state: StateT
    events: list[Any] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Standing:
    """The true figures after a turn. `result` is set once the game is over."""

    score: dict[str, int]
    casualties: dict[str, int]
    ground: dict[str, int]
    """The sectors or objectives that each side holds."""
    battles: int
    result: Result | None
