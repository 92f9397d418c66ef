"""The form that answers a waiting turn's question, as data, so that a page needs no rules.

Each field writes lines of the reply, in the fields' order. A form is made for one audience, and
holds nothing that the audience may not know.
"""

from dataclasses import dataclass
from typing import TypeAlias

from fieldpost.core.view import Facts, Note, Table


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    line: str
    """What it writes, such as `H6: delay` or `holds: axis`."""
    hint: str = ""
    barred: bool = False
    """It is shown but cannot be pressed, and `hint` says why."""
    final: bool = False
    """It is the whole answer: the fields after it are put away, and write nothing."""


@dataclass(frozen=True, slots=True)
class Buttons:
    """One must be pressed before the reply can be sent."""

    label: str
    buttons: tuple[Button, ...]
    default: int | None = None
    figure: str = ""
    """What matters most to the choice, shown large, such as the odds."""
    facts: Facts = ()


@dataclass(frozen=True, slots=True)
class Strength:
    """Something that a unit can lose."""

    key: str
    """Its key in the reply, such as `men`. A bare number is of the unit's first strength."""
    has: int
    lost: int = 0
    """What the field holds at first."""


@dataclass(frozen=True, slots=True)
class Combatant:
    id: str
    name: str
    side: str
    """The name of its side. Each side has its own running totals."""
    strengths: tuple[Strength, ...]
    group: str = ""
    """The heading that it stands under, such as its regiment."""


@dataclass(frozen=True, slots=True)
class Losses:
    """Each is typed as a number or a percentage, and written as the number that the form shows.

    It writes `key:` and a line for each unit that lost anything, such as `"I/PzR1": {men: 40}`.
    """

    label: str
    key: str
    units: tuple[Combatant, ...]


@dataclass(frozen=True, slots=True)
class Ticks:
    """Any number of a list. It writes `key: ["PzR1", "PzG2"]`, or nothing if none is ticked."""

    label: str
    key: str
    items: Facts
    """Each one's id and name."""
    ticked: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Typed:
    """A few words. It writes `key: "the words"`, or nothing if there are none."""

    label: str
    key: str
    most: int
    """In characters."""
    text: str = ""


Field: TypeAlias = Buttons | Losses | Ticks | Typed


@dataclass(frozen=True, slots=True)
class AnswerForm:
    title: str
    fields: tuple[Field, ...]
    note: Note | None = None
    sheet: tuple[Table, ...] = ()
    """What to have at hand while filling it in, such as a battle's set-up sheet."""


@dataclass(frozen=True, slots=True)
class Asking:
    """A question's form, ready to be put to one audience."""

    question: str
    """The question's id."""
    heading: str
    """The lines that must head the reply."""
    form: AnswerForm
