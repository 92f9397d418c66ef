"""The part of `campaign.yaml` that every game shares."""

import datetime
import re
from contextlib import suppress
from typing import Annotated, Any, ClassVar, Literal, Self, get_args
from zoneinfo import ZoneInfo, available_timezones

from pydantic import BeforeValidator, Field, field_validator, model_validator

from fieldpost.core.documents import FileModel, Id, Name
from fieldpost.core.post_settings import Address, Mailbox, Post
from fieldpost.core.problems import listed, nearest, quoted, suggest
from fieldpost.core.view import PUBLIC, UMPIRE

FORMAT = 1
MOST_TURNS = 999
MOST_SIDES = 12

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
_DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_TAKEN = (PUBLIC, UMPIRE, "turns")


def _weekday(day: Any) -> Any:
    name = str(day).lower()
    return name[:3] if name in _DAY_NAMES or name in WEEKDAYS else day


class Deadline(FileModel):
    """A fixed `time` in a `zone` on some `days`, or `minutes` from the referee's signal."""

    time: datetime.time | None = None
    zone: str | None = None
    days: tuple[Annotated[Weekday, BeforeValidator(_weekday)], ...] = Field(WEEKDAYS, min_length=1)
    notice_hours: int = Field(3, ge=0, le=1000)
    minutes: float | None = Field(None, gt=0, le=100_000)

    @field_validator("time", mode="before")
    @classmethod
    def _on_the_clock(cls, time: Any) -> Any:
        if isinstance(time, str) and not re.fullmatch(r"\d?\d:\d\d(:\d\d)?", time):
            raise ValueError(f'{quoted(time)} is no time of day; write one such as "21:00"')
        return "0" + time if isinstance(time, str) and time[1] == ":" else time

    @field_validator("zone")
    @classmethod
    def _a_known_zone(cls, zone: str | None) -> str | None:
        with suppress(KeyError, ValueError, OSError):
            return zone and ZoneInfo(zone).key
        # Windows finds a zone in any letter case, so the nightly job's Linux must too.
        zones = sorted(available_timezones())
        if spelt := nearest(str(zone), zones, cutoff=1):
            return spelt
        fix = suggest(str(zone), ["Europe/Budapest", *zones])
        raise ValueError(f"{quoted(str(zone))} is no time zone; {fix}")

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.time is None) == (self.minutes is None):
            raise ValueError("a deadline is a time or a number of minutes; give one of the two")
        if self.time is not None and not self.zone:
            raise ValueError("the deadline has no time zone; add one such as zone: Europe/London")
        return self


class Commander(FileModel):
    """A player who sends his own part of a side's orders. A bare list gives his `units`."""

    name: Name | None = None
    units: tuple[Id, ...] = ()
    overall: bool = False
    email: Address | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_a_list(cls, written: Any) -> Any:
        return {"units": written} if isinstance(written, list) else written

    @model_validator(mode="after")
    def _has_a_command(self) -> Self:
        if not self.overall and "units" not in self.model_fields_set:
            raise ValueError("this commander has no units; list them, or write overall: true")
        return self


class Side(FileModel):
    name: Name
    commanders: dict[str, Commander] = {}
    staff: dict[Name, Name] = {}
    colour: str | None = None

    @field_validator("colour")
    @classmethod
    def _red_green_blue(cls, colour: str | None) -> str | None:
        if colour is not None and not re.fullmatch(r"#[0-9A-Fa-f]{6}", colour):
            raise ValueError(
                f'{quoted(colour)} is no colour; write one such as "#2456a6", in quotes'
            )
        return colour

    @field_validator("commanders")
    @classmethod
    def _fit_for_file_names(cls, commanders: dict[str, Commander]) -> dict[str, Commander]:
        for part in commanders:
            if not re.fullmatch(r"\w[\w-]{0,39}", part):
                raise ValueError(
                    f"{quoted(part)} cannot be part of a file's name; use letters and digits, "
                    "and give the full name as name:"
                )
        if len({part.casefold() for part in commanders}) < len(commanders):
            raise ValueError("two commanders differ only in capitals; rename one")
        if len(overall := [part for part, each in commanders.items() if each.overall]) > 1:
            raise ValueError(f"{listed(overall)} are each marked overall; a side has one at most")
        return commanders

    @property
    def overall(self) -> str | None:
        """The commander who sends the side's own file."""
        return next((part for part, each in self.commanders.items() if each.overall), None)


class Settings(FileModel):
    """A game subclasses this for keys of its own, and `Side` for keys of a side's."""

    most_sides: ClassVar[int] = 2
    """A game that can take more raises this, as far as `MOST_SIDES`."""

    format: int
    title: Name
    ruleset: str
    turns: int = Field(ge=1, le=MOST_TURNS)
    sides: dict[str, Side]
    about: str = Field("", max_length=20_000)
    demo: bool = False
    deadline: Deadline | None = None
    when_late: Literal["wait", "resolve"] = "wait"
    orders_to: Annotated[str, Field(pattern=r"^[^\s@<>?&]+@[^\s@<>?&]+$")] | None = None
    pad_kib: int | None = Field(None, ge=1, le=65_536)
    post: Post | None = None

    @property
    def mailbox(self) -> Mailbox | None:
        return self.post.mailbox if self.post else None

    def side_name(self, side: str) -> str:
        return self.sides[side].name

    def enemy_of(self, side: str) -> str:
        first, second = self.sides
        return second if side == first else first

    @field_validator("sides")
    @classmethod
    def _plain_ids(cls, sides: dict[str, Side]) -> dict[str, Side]:
        for side in sides:
            if not re.fullmatch(r"[A-Za-z0-9]{1,40}", side) or side.lower() in _TAKEN:
                raise ValueError(
                    f"{quoted(side)} cannot be a side's id; use letters and digits, "
                    "other than public, umpire and turns"
                )
        if not 2 <= len({side.lower() for side in sides}) == len(sides) <= cls.most_sides:
            count = "two" if cls.most_sides == 2 else f"2 to {cls.most_sides}"
            raise ValueError(f"this game has {count} sides; list {count}, with different ids")
        return sides


ADMINISTRATIVE: dict[str, Any] = {
    **dict.fromkeys(("about", "demo", "deadline", "when_late", "orders_to", "pad_kib"), True),
    "post": True,
    "sides": {"__all__": {"commanders", "staff", "colour"}},
}
"""The keys that decide no result. They stay out of the record, and so out of its download."""
