"""A side's legal orders as data, so that the composer in the browser needs no rules.

A `Decision` writes one line of the form: the texts of its active picks, joined by spaces. It
writes none when the option of its first pick has no text. Chosen options of active picks switch
their tags on, and `Limit`s count tags. Every composition within all the limits is a legal form,
and so are the defaults.
"""

from dataclasses import dataclass

from fieldpost.core.board import Place


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    text: str
    tags: tuple[str, ...] = ()
    path: tuple[Place, ...] = ()
    """The arrow to draw. Tapping its last place on the map chooses the first such option."""


@dataclass(frozen=True, slots=True)
class Pick:
    label: str
    options: tuple[Option, ...]
    default: int = 0
    when: str = ""
    """If given, it is active only while an earlier pick of its decision has this tag on."""


@dataclass(frozen=True, slots=True)
class Route:
    """A pick made by tapping one to `most` points anywhere on the board, in whole units.

    It writes them as `12,30 to 40,55`, and draws an arrow from `start` through them.
    """

    label: str
    start: Place
    most: int
    default: tuple[tuple[int, int], ...]
    when: str = ""


@dataclass(frozen=True, slots=True)
class Decision:
    unit: str
    """The id of the counter that opens it, or empty for the side as a whole."""
    formation: str
    """Whose commander decides it, or empty for the side's own."""
    label: str
    picks: tuple[Pick | Route, ...]


@dataclass(frozen=True, slots=True)
class Limit:
    """While all of `when` are on, from `least` to `most` chosen options carry one of `tags`.

    With `distinct`, it is the different tags that are counted. Decisions outside the reader's
    command count at their defaults.
    """

    message: str
    rule: str | None
    tags: tuple[str, ...]
    least: int = 0
    most: int | None = None
    distinct: bool = False
    when: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Choices:
    decisions: tuple[Decision, ...]
    limits: tuple[Limit, ...] = ()
    nothing: str = ""
    """The line to send when no decision writes one, such as `pass`."""
