"""`campaign.yaml`, `map.yaml` and `forces.yaml` as a GM writes them."""

import re
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, RootModel, field_validator, model_validator

from fieldpost.core import settings
from fieldpost.core.documents import FileModel, Id, Name
from fieldpost.core.geometry import Point

DRAW, QUICK = "draw", "quick"
MOST_LINES = 99
MOST_PLACES = 10_000
MOST_STRENGTH = 100_000_000

Published = Literal["battles", "control", "score"]
Cost = Annotated[float, Field(ge=0.001, le=1_000_000)]
Pixel = Annotated[float, Field(ge=0, le=1_000_000)]


def without_separators(written: Any) -> Any:
    """`2,400` and `2 400`, as a spreadsheet shows them."""
    if isinstance(written, str) and re.fullmatch(r"\d{1,3}(?:[,\s]\d{3})+", written):
        return re.sub(r"\D", "", written)
    return written


def _one_or_more(as_written: object) -> BeforeValidator:
    return BeforeValidator(lambda one: [one] if isinstance(one, str) else one, as_written)


Words = Annotated[tuple[str, ...], _one_or_more(str | list[str])]
Amount = Annotated[int, Field(ge=0, le=MOST_STRENGTH), BeforeValidator(without_separators)]


class Side(settings.Side):
    team: Name | None = None


class Campaign(settings.Settings):
    most_sides: ClassVar[int] = settings.MOST_SIDES

    sides: dict[str, Side]  # type: ignore[assignment]
    battles: Literal["quick", "played"] = Field(
        "quick", description="Whether the dice settle battles, or they are played on a table"
    )
    shared_sight: bool = True
    public: Annotated[tuple[Published, ...], _one_or_more(Published | list[Published])] = ()

    @field_validator("sides")
    @classmethod
    def _apart_from_results(cls, sides: dict[str, Side]) -> dict[str, Side]:
        if taken := [side for side in sides if side.lower() in (DRAW, QUICK)]:
            raise ValueError(f"{taken[0]} is a battle's result; give the side another id")
        return sides


class Squares(FileModel):
    columns: int = Field(ge=1, le=MOST_LINES)
    rows: int = Field(ge=1, le=MOST_LINES)
    centres: dict[str, Point] = {}
    """The pixels of the image at the middles of two of them."""


class Hexes(Squares):
    top: Literal["flat", "pointed"] = "flat"
    shifted: Literal["odd", "even"] = "even"


class PlaceEntry(FileModel):
    name: Name | None = None
    at: tuple[Pixel, Pixel] | None = None
    outline: tuple[tuple[Pixel, Pixel], ...] = Field((), max_length=2000)
    terrain: str | None = None
    points: int = Field(0, ge=0, le=1_000_000)
    held_by: str | None = None
    supplies: Words = ()


class LinkEntry(FileModel):
    kind: str
    path: tuple[str, ...] = Field(min_length=2)
    length: Cost | None = None
    """Of each step along the path."""


class EdgeEntry(FileModel):
    kind: str
    between: tuple[tuple[str, str], ...]


class Map(FileModel):
    image: str | None = None
    hexes: Hexes | None = None
    squares: Squares | None = None
    terrain: dict[str, Words] = {}
    places: dict[Name, PlaceEntry] = Field({}, max_length=MOST_PLACES)
    links: tuple[LinkEntry, ...] = ()
    edges: tuple[EdgeEntry, ...] = ()

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.hexes and self.squares:
            raise ValueError("the map has both hexes and squares; keep one")
        if not (self.hexes or self.squares or self.places):
            raise ValueError("the map is empty; give places, hexes or squares")
        return self


class UnitEntry(FileModel):
    """Any other key is a column of the GM's own (M7)."""

    model_config = ConfigDict(extra="allow")

    id: Id
    name: Name | None = None
    parent: str | None = None
    type: str | None = None
    strength: Amount | None = None
    at: str | None = None
    arrives: int | None = Field(None, ge=0, le=settings.MOST_TURNS)
    units: tuple["UnitEntry", ...] = ()


class Forces(RootModel[dict[str, tuple[UnitEntry, ...]]]):
    model_config = ConfigDict(frozen=True, defer_build=True)
