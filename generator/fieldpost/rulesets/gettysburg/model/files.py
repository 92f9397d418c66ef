"""`campaign.yaml`, `map.yaml` and `forces.yaml` as a GM writes them."""

import datetime
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, RootModel, model_validator

from fieldpost.core.documents import FileModel, Id, Name
from fieldpost.core.grid import MOST_LETTERS, MOST_NUMBERS
from fieldpost.core.settings import MOST_TURNS, Settings

UnitType = Literal["infantry", "cavalry", "artillery", "horse-artillery", "headquarters"]
MOST_COMBAT = 99
Cost = Annotated[int, Field(ge=1, le=99)]


class Campaign(Settings):
    tactics: Literal["written", "ask"] = Field(
        "written",
        description="Whether tactics are written with the orders, or asked for after movement",
    )
    invader: str | None = None
    """The side that scores by marching on Washington."""
    start: datetime.date = Field(datetime.date(1863, 7, 1), le=datetime.date(9000, 1, 1))
    first_hour: int = Field(7, ge=0, le=23)
    hours_a_day: int = Field(14, ge=1, le=24)


class Square(FileModel):
    name: Name | None = None
    terrain: str = "open"
    points: int = Field(0, ge=0, le=1000)
    cost: Cost | None = None
    """The least that any of its lines and corners costs, off the road."""


class Road(FileModel):
    name: Name
    path: tuple[str, ...] = Field(min_length=1)
    to_washington: bool = False


class Stream(FileModel):
    """Map art: only the printed costs slow a unit."""

    name: Name | None = None
    course: tuple[tuple[float, float], ...] = Field(min_length=2)


class Map(FileModel):
    columns: int = Field(ge=1, le=MOST_LETTERS)
    rows: int = Field(ge=1, le=MOST_NUMBERS)
    square_km: float = Field(0.6, gt=0, le=1000)
    crossing_cost: Cost = 2
    corner_cost: Cost | None = None
    crossings: dict[str, Cost] = {}
    squares: dict[str, Square] = {}
    roads: tuple[Road, ...] = ()
    streams: tuple[Stream, ...] = ()


class Arrives(FileModel):
    turn: int = Field(ge=1, le=MOST_TURNS)
    road: str
    or_by: tuple[str, ...] = ()


class UnitEntry(FileModel):
    id: Id
    type: UnitType
    name: Name | None = None
    corps: Name | None = None
    leader: Name | None = None
    combat: int = Field(0, ge=0, le=MOST_COMBAT)
    capture_points: int = Field(0, ge=0, le=10_000)
    at: str | None = None
    arrives: Arrives | None = None

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if (self.at is None) == (self.arrives is None):
            raise ValueError(f"{self.id} starts on the map or arrives; give either at or arrives")
        if self.type == "headquarters" and self.combat:
            raise ValueError("a headquarters does not fight; give capture_points and no combat")
        if self.type != "headquarters" and not self.combat:
            raise ValueError(f"{self.id} has no combat value; add one such as combat: 4")
        if self.type != "headquarters" and self.capture_points:
            raise ValueError("only a headquarters has capture_points; remove them")
        return self


class Forces(RootModel[dict[str, tuple[UnitEntry, ...]]]):
    model_config = ConfigDict(frozen=True, defer_build=True)
