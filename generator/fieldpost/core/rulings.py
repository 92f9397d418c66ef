"""The GM's interventions in one turn, as `rulings.yaml` holds them.

Weather and messages are announced with the open turn, and initiative governs it. Changes take
effect at its end, before sighting, so that no order meets a position its author could not see.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from fieldpost.core.documents import FileModel, Id, Name
from fieldpost.core.problems import counted, listed
from fieldpost.core.view import PUBLIC, UMPIRE

_NEEDS: dict[str, tuple[str, ...]] = {
    "move": ("to",),
    "damage": ("loses",),
    "restore": ("gains",),
    "add": ("side",),
    "remove": (),
    "control": ("side",),
    "score": ("points",),
    "reveal": ("to",),
    "split": ("into", "strength"),
    "merge": ("into",),
    "team": ("to",),
    "open": (),
    "cut": (),
}
"""Each verb, and the keys that must go with it."""
COMMON_VERBS = ("move", "damage", "restore", "remove", "add", "control", "score", "reveal")
_MAY_HAVE = {
    "damage": ("vehicles", "counts"),
    "restore": ("vehicles", "counts"),
    "reveal": ("detail",),
    "split": ("name", "counts"),
    "open": ("kind", "length"),
}

Amount = Annotated[int, Field(ge=0, le=1_000_000_000)]

Words = Annotated[
    tuple[str, ...], BeforeValidator(lambda one: [one] if isinstance(one, str) else one)
]


class Change(FileModel):
    """One change to the position. Its verb is a key, such as `{move: 1Pz, to: C4, why: ...}`."""

    move: str | None = None
    damage: str | None = None
    restore: str | None = None
    add: dict[str, Any] | None = None
    """A unit, written as in `forces.yaml`."""
    remove: str | None = None
    control: str | None = None
    score: str | None = None
    reveal: str | None = None
    split: str | None = None
    merge: str | None = None
    team: str | None = None
    open: tuple[str, str] | None = None
    """The two places of a link, as for `cut`."""
    cut: tuple[str, str] | None = None
    to: str | tuple[float, float] | None = None
    """Where a unit moves, the side that it is revealed to, or a side's new team."""
    side: str | None = None
    loses: int | None = Field(None, ge=0)
    """In the game's own measure of casualties."""
    gains: int | None = Field(None, ge=0, le=1_000_000)
    """In the same measure. It makes losses good first, and then adds to the full strength."""
    vehicles: int | None = Field(None, ge=0, le=1_000_000)
    counts: dict[str, Amount] | None = None
    """Of the other things that a unit carries, such as guns."""
    into: Id | None = None
    strength: Amount | None = None
    name: Name | None = None
    kind: str | None = None
    length: float | None = Field(None, gt=0, le=1_000_000)
    points: int | None = Field(None, ge=-1_000_000, le=1_000_000)
    """Added to the score."""
    detail: Literal["position", "type", "name", "full"] | None = None
    """How much is revealed; all of it by default."""
    why: str = Field(min_length=1, max_length=2000)

    @property
    def verb(self) -> str:
        return next(verb for verb in _NEEDS if getattr(self, verb) is not None)

    @property
    def subject(self) -> str:
        """The unit, place or side that follows the verb."""
        return str(getattr(self, self.verb))

    def award(self, side: str) -> str:
        """A change of score, in words."""
        points = self.points or 0
        return f"{side} {'loses' if points < 0 else 'gains'} {counted(abs(points), 'point')}."

    @model_validator(mode="after")
    def _one_whole_change(self) -> Self:
        given = {key for key, value in self if value is not None}
        if len(given & set(_NEEDS)) != 1:
            raise ValueError(f"a change does one thing; give one of {listed(list(_NEEDS), 'or')}")
        verb = self.verb
        if missing := [key for key in _NEEDS[verb] if key not in given]:
            raise ValueError(f"{verb} needs {listed(missing)}; add it")
        if spare := sorted(given - {verb, "why", *_NEEDS[verb], *_MAY_HAVE.get(verb, ())}):
            raise ValueError(f"{verb} takes no {listed(spare, 'or')}; remove it")
        return self


class Message(FileModel):
    """News, or a commander's intent, in Markdown."""

    to: Words = Field(min_length=1)
    title: Name | None = None
    sender: Name | None = Field(None, alias="from")
    text: str = Field(max_length=50_000)


class Rulings(FileModel):
    weather: str | None = None
    initiative: Words = ()
    """Who moves first, in this order."""
    why: str = Field("", max_length=2000)
    """The reason for the weather or the initiative, where that has none of its own."""
    weather_why: str = Field("", max_length=2000)
    initiative_why: str = Field("", max_length=2000)
    changes: tuple[Change, ...] = ()
    messages: tuple[Message, ...] = ()

    @property
    def forecast(self) -> str:
        return f"The weather is {self.weather}."

    @property
    def initiative_reason(self) -> str:
        return self.initiative_why or self.why

    @property
    def weather_reason(self) -> str:
        """Everyone reads it, so it is never one that the initiative shares, which may be secret."""
        reason = self.weather_why or self.why
        return "" if self.initiative and reason == self.initiative_reason else reason

    @property
    def changes_in_order(self) -> list[Change]:
        """As written, but for reveals, which show the position after all the rest."""
        return sorted(self.changes, key=lambda change: change.verb == "reveal")


@dataclass(frozen=True, slots=True)
class Ruled:
    """The event of a ruling, in the words that `audiences` may read."""

    text: str
    why: str
    audiences: tuple[str, ...]

    def known_to(self, audience: str) -> bool:
        return reaches(self.audiences, audience)


def reaches(audiences: tuple[str, ...], audience: str) -> bool:
    """Whether what is meant for `audiences` may be read by `audience`."""
    return audience == UMPIRE or audience in audiences or PUBLIC in audiences
