"""What every game's orders have in common."""

import textwrap
from dataclasses import dataclass, field

from fieldpost.core.problems import NOWHERE, Source

_LINE_LENGTH = 70


@dataclass(slots=True)
class Order:
    """The base of a game's orders. `str(order)` is its canonical line, which reads back as itself.

    A formation is what a commander is given, and what falls back to default orders as a whole.
    """

    source: Source = field(default=NOWHERE, kw_only=True, compare=False)

    @property
    def formation(self) -> str:
        """The id of the formation that it concerns, or empty for the side as a whole."""
        return ""

    @property
    def subject(self) -> str:
        """What it decides, in words. Two different orders cannot share a subject."""
        return self.formation

    @property
    def is_allotment(self) -> bool:
        """Whether it shares out something that belongs to no commander, such as an army asset."""
        return False

    @property
    def recipient(self) -> str | None:
        """The id of the unit that it tells what to do, if it is that kind of order."""
        return None


@dataclass(frozen=True, slots=True)
class FormLine:
    """A line of the Orders Form: `unit: order  # remark`. A remark alone is a heading."""

    unit: str = ""
    order: str = ""
    remark: str = ""


def remark_lines(remark: str, indent: int = 0) -> list[str]:
    """A mail program would break a long remark, and leave its end looking like an order."""
    room = max(_LINE_LENGTH - indent - 2, 20)
    return [f"# {piece}" for piece in textwrap.wrap(remark, room, break_on_hyphens=False)]


@dataclass(frozen=True, slots=True)
class Defaulted:
    """A formation that got default orders, and a clause that says why."""

    formation: str
    why: str
    rule: str | None = None
