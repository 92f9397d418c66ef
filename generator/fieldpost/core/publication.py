"""All that the umpire hands over to be published: views and page keys, never a state or a seed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from fieldpost.core.answer_forms import Asking
from fieldpost.core.board import Board
from fieldpost.core.choices import Choices, EarlierOrder
from fieldpost.core.documents import Plain
from fieldpost.core.picture import Picture
from fieldpost.core.rulebook import Rulebook
from fieldpost.core.rulings import Message
from fieldpost.core.view import Outlook, Ruling, Table, View


@dataclass(frozen=True)
class Rerun:
    """A rollback that set a turn aside. It is public."""

    turn: int
    why: str
    fingerprint: str | None
    """What had been published for the turn, if it had been adjudicated."""
    was_ending: bool = False
    """Whether it took back only the GM's ending of the game, just before this turn."""
    when: datetime | None = None


@dataclass(frozen=True)
class PublishedTurn:
    """One turn. Everything keyed by audience is for that audience alone; the rest is public."""

    turn: int
    fingerprint: str
    board: Board
    """The same object for as long as the scenario is unchanged."""
    views: Mapping[str, View]
    messages: Mapping[str, list[Message]]
    reruns: list[Rerun] = field(default_factory=list)
    awaited: list[str] = field(default_factory=list)
    """What the turn waits for, if it has stopped half way. Only the last one can have."""


@dataclass(frozen=True)
class Part:
    """A commander's share of the open turn's orders."""

    id: str
    name: str
    formations: tuple[str, ...]
    heading: str
    form: str


@dataclass(frozen=True)
class Briefing:
    """What one audience gets for the open turn."""

    outlook: Outlook
    messages: list[Message] = field(default_factory=list)
    rulings: list[Ruling] = field(default_factory=list)
    heading: str = ""
    """The line that must head a side's orders: it names the campaign, the turn and the side."""
    form: str = ""
    """A side's Orders Form."""
    parts: list[Part] = field(default_factory=list)
    choices: Choices | None = None
    blanks: tuple[str, ...] = ()
    """The forms that this audience must fill in for a waiting turn. Each is a file of its own."""
    askings: tuple[Asking, ...] = ()
    """What it may answer on its page while the turn waits."""
    earlier: tuple[EarlierOrder, ...] = ()
    """The side's orders of the turn before."""


Sending = Literal["sent", "late", "faulty", "not saved", "set aside", "missing", "mail held"]


@dataclass(frozen=True)
class Sender:
    """Someone from whom the open turn has orders, or wants them."""

    side: str
    name: str
    """A commander's, or empty for the side itself."""
    sending: Sending
    received: datetime | None = None


@dataclass(frozen=True)
class OpenTurn:
    turn: int
    deadline: datetime | None
    briefings: Mapping[str, Briefing]
    reruns: list[Rerun] = field(default_factory=list)
    senders: Mapping[str, list[Sender]] = field(default_factory=dict)
    """For each audience that may know of them, which is the umpire alone."""


@dataclass(frozen=True)
class Declassified:
    seed: str
    record: bytes
    """The download, `record.json`."""


@dataclass(frozen=True)
class PersonalFile:
    """What the holder of one link is given beside his audience's pages."""

    audience: str
    name: str
    key: bytes = field(repr=False)
    content: Plain = field(repr=False)
    messages: list[tuple[int, Message]]
    """Those to him alone, each with its turn."""


class Times(NamedTuple):
    updated: datetime
    """When the record last changed."""
    resolved: dict[int, datetime]
    """When each turn was committed, where git knows."""


@dataclass(frozen=True)
class Publication:
    """One campaign."""

    name: str
    title: str
    about: str
    """In Markdown."""
    sides: dict[str, str]
    """Each side's id and name."""
    staff: dict[str, dict[str, str]]
    """Each side's roles and who fills them, for that side's pages."""
    last_turn: int
    """The turn at which the game stops, if nothing ends it sooner."""
    seed_hash: str
    keys: dict[str, str]
    """For each side and the umpire, 32 bytes in unpadded URL-safe base64."""
    pad_kib: int
    demo: bool
    orders_to: str | None
    rulebook: Rulebook
    tables: list[Table]
    turns: Sequence[PublishedTurn]
    """From turn 0 on. Each may be made anew whenever it is asked for, so go through them once."""
    open_turn: OpenTurn | None
    """None once the game is over. While a turn waits, it is that turn."""
    times: Callable[[], Times]
    """For the feed. Git is slow to give them, so they are asked for while other pages are made."""
    declassified: Declassified | None = None
    personal: Sequence[PersonalFile] = ()
    colours: dict[str, str | None] = field(default_factory=dict)
    """Each side's, where the GM has chosen one."""
    picture: Callable[[Picture], bytes] = lambda picture: b""
    """Gives a board's picture as it is to be published."""
    withdrawn: list[Rerun] = field(default_factory=list)
    """Every rollback, by turn, whether or not that turn was played again."""
