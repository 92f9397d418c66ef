"""The scenario files, as a GM writes them."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, RootModel

from fieldpost.core.documents import FileModel, Id, Name
from fieldpost.core.settings import Settings, Side
from fieldpost.rulesets.orbat.model.ruler import Edge, snapped
from fieldpost.rulesets.orbat.model.tables import AreaKind, Kind, Length, Letter, LineKind

Centimetres = Annotated[float, Field(ge=-10_000, le=10_000)]
Spot = Annotated[tuple[Centimetres, Centimetres], AfterValidator(snapped)]


class SideEntry(Side):
    edge: Edge | None = None
    """The table's edge at its back. By default, the one that its units start nearest to."""


class Campaign(Settings):
    sides: dict[str, SideEntry]  # type: ignore[assignment]
    activation: Literal["dice", "cards"] = "dice"
    activations: int | None = Field(None, ge=1, le=100)
    tank_rolls: int = Field(1, ge=1, le=20)

    @property
    def activations_each(self) -> int:
        """OR2. A card moves several units where a die moves one, so fewer make a turn."""
        return self.activations or (12 if self.activation == "dice" else 6)


class AreaEntry(FileModel):
    kind: AreaKind
    name: Name | None = None
    outline: tuple[Spot, ...] = Field(min_length=2, max_length=200)
    """Its corners in order, or two opposite corners of a rectangle."""


class LineEntry(FileModel):
    kind: LineKind
    name: Name | None = None
    path: tuple[Spot, ...] = Field(min_length=2, max_length=200)
    width: float | None = Field(None, gt=0, le=50)


class ObjectiveEntry(FileModel):
    name: Name | None = None
    at: Spot
    radius: Length = 8
    points: int = Field(1, ge=0, le=1000)
    held_by: str | None = None


class Map(FileModel):
    width: int = Field(90, ge=20, le=1000)
    height: int = Field(120, ge=20, le=1000)
    areas: tuple[AreaEntry, ...] = Field((), max_length=200)
    lines: tuple[LineEntry, ...] = Field((), max_length=200)
    objectives: dict[Id, ObjectiveEntry] = Field(min_length=1, max_length=50)


class UnitEntry(FileModel):
    id: Id
    type: Kind
    at: Spot
    name: Name | None = None
    letter: Letter | None = None
    counter: Annotated[Name, Field(max_length=3)] | None = None


class Forces(RootModel[dict[str, tuple[UnitEntry, ...]]]):
    """Each side's units."""
