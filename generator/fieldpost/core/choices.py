"""A side's legal orders as data, so that the composer in the browser needs no rules.

A `Decision` writes one line of the form: the texts of its active picks, joined by spaces. It
writes none when the option of its first pick has no text. Chosen options of active picks switch
their tags on, and `Limit`s count tags. Every composition within all the limits is a legal form,
and so are the defaults. Whatever `check` would warn of in it, the choices warn of too.

Word for word, and apart from punctuation, a line should be its order's canonical line. That is
how the composer takes up orders that were given before.
"""

from dataclasses import dataclass, field
from typing import TypeAlias

from fieldpost.core.board import Place, Point
from fieldpost.core.problems import Problem
from fieldpost.core.view import Note


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    text: str
    tags: tuple[str, ...] = ()
    path: tuple[Place, ...] = ()
    """The arrow to draw. Tapping its last place on the map chooses the first such option."""
    hint: Note | None = None
    """What it means, shown while it is chosen."""
    warnings: tuple[Note, ...] = ()
    group: str = ""
    """The heading that it stands under in its list."""
    formations: tuple[str, ...] = ()
    """If given, a commander is offered it only when he has one of these."""
    means: str = ""
    """For an option that writes nothing, the order that would come to the same."""
    targets: tuple[Place, ...] = ()
    """Where the enemy is that it fires at. A tap on him chooses it, rather than a move."""
    needs: tuple[str, ...] = ()
    """If none of these tags is on, that tap also chooses the option that has the first."""


@dataclass(frozen=True, slots=True)
class Pick:
    """One of a list. When it takes the place of a pick with the same label, it keeps the choice."""

    label: str
    options: tuple[Option, ...]
    default: int = 0
    when: str = ""
    """If given, it is active only while an earlier pick of its decision has this tag on."""
    hint: Note | None = None


@dataclass(frozen=True, slots=True)
class Hazard:
    """An area that earns a warning from any leg of a route that starts outside and touches it."""

    outline: tuple[Point, ...]
    warning: Note


@dataclass(frozen=True, slots=True)
class Route:
    """A pick made by tapping one to `most` points anywhere on the board, in whole units.

    It writes them as `12,30 to 40,55`, and draws an arrow from `start` through them.
    """

    label: str
    start: Place
    most: int
    default: tuple[Point, ...]
    when: str = ""
    hazards: tuple[Hazard, ...] = ()
    """Only the first that the route meets is told."""


@dataclass(frozen=True, slots=True)
class Roads:
    """Every step that some troops can take, so that the composer can show their cheapest way.

    Of equally cheap steps they take the one that ends nearest the goal, and then the first listed.
    """

    places: tuple[str, ...]
    centres: tuple[Point, ...] = field(hash=False)
    steps: tuple[tuple[tuple[int, int], ...], ...] = field(hash=False)
    """Into each place: how far along the list the step starts, which packs well, and its cost."""


@dataclass(frozen=True, slots=True)
class Destination:
    """A pick made by tapping any cell or place of the board, or by typing its name.

    It writes `Gault` or, with stops on the way, `Gault via Elstow, Harbury`, and draws the way
    from `start` through them, along `roads` if it has those. Until a place is chosen, the orders
    cannot be sent.
    """

    label: str
    start: str
    default: tuple[str, ...] = ()
    """The stops, and last the goal."""
    when: str = ""
    most_stops: int = 0
    barred: tuple[str, ...] = ()
    """The places that cannot be chosen."""
    hint: Note | None = None
    roads: Roads | None = None
    pace: float = 0
    """What it can spend in a turn, in the costs of `roads`."""


@dataclass(frozen=True, slots=True)
class FreeText:
    """A pick that is typed, and written on one line. While it is empty, its decision writes none.

    A `#` would begin a remark, so it is written as `No.`
    """

    label: str
    most: int
    """In characters."""
    when: str = ""
    hint: Note | None = None
    default: str = ""


AnyPick: TypeAlias = Pick | Route | Destination | FreeText


@dataclass(frozen=True, slots=True)
class Decision:
    unit: str
    """The id of the counter that opens it, or empty if none does."""
    formation: str
    """Whose commander decides it, or empty for the side's own."""
    label: str
    picks: tuple[AnyPick, ...]
    """The first is a `Pick`."""
    group: str = ""
    """Without a unit, the entry that it is listed under. With one, a heading among its orders."""
    note: Note | None = None
    """What to know before deciding, such as a regiment's strength."""
    shared: Note | None = None
    """If given, commanders may decide it as well as the side's own file, and are told this."""
    keep_back: int = 0
    """When a tap would send more of a unit than the limits allow, the highest of these stays."""


@dataclass(frozen=True, slots=True)
class Limit:
    """While all of `when` are on, from `least` to `most` chosen options carry one of `tags`.

    With `distinct`, it is the different tags that are counted, and with `weights` each tag counts
    for its weight. Decisions outside the reader's command count at their defaults. Where one of
    those could still mend a shortfall, the shortfall is only a warning.
    """

    message: str
    """`{count}` stands for what was counted, and `{short}` for what it lacks of `least`."""
    rule: str | None
    tags: tuple[str, ...]
    least: int = 0
    most: int | None = None
    distinct: bool = False
    when: tuple[str, ...] = ()
    weights: tuple[int, ...] = ()
    warns: bool = False
    """Orders that break it may still be sent."""


@dataclass(frozen=True, slots=True)
class Inference:
    """A tag that is on while one of `given` is, with all of `when` and none of `unless`.

    It lets a limit count what takes two decisions, such as a gun's square and its target. Each may
    build on those before it.
    """

    tag: str
    given: tuple[str, ...]
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Precedence:
    """Units that have one of `tags` on in common all follow one unit's choice for a pick.

    That is the first of `units` for which the pick is active. The others are warned.
    """

    pick: str
    """The pick's label."""
    units: tuple[str, ...]
    tags: tuple[str, ...]
    why: Note
    """A clause that follows the name of the unit that decides, such as `is the strongest there`."""


@dataclass(frozen=True, slots=True)
class Choices:
    decisions: tuple[Decision, ...]
    limits: tuple[Limit, ...] = ()
    nothing: str = ""
    """The line to send when no decision writes one, such as `pass`."""
    precedences: tuple[Precedence, ...] = ()
    standing: bool = False
    """Orders stand until they are changed, so the defaults are already the last turn's."""
    inferences: tuple[Inference, ...] = ()


@dataclass(frozen=True, slots=True)
class EarlierOrder:
    """One of the last turn's orders, for the composer to start from."""

    line: str
    formation: str
    fault: Note | None = None
    """Why it is no longer legal."""


def warning_of(problem: Problem) -> Note:
    """A warning of `check`, without its fix, which is for someone who types his orders."""
    return Note(problem.message, problem.rule)
