"""`forces.yaml`, and each side's order of battle as an index."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, RootModel

from fieldpost.core.documents import FileModel, Id, Name
from fieldpost.core.settings import MOST_TURNS
from fieldpost.core.view import Symbol

Arm = Literal[
    "infantry",
    "cavalry",
    "engineer",
    "recon",
    "tank",
    "assault-gun",
    "anti-tank",
    "artillery",
    "rocket",
]
Mobility = Literal["foot", "wheeled", "tracked", "towed"]
DayNumber = Annotated[int, Field(ge=1, le=MOST_TURNS)]

ARMOUR = ("tank", "assault-gun")
INDIRECT_FIRE = ("artillery", "rocket")


class Listed(FileModel):
    id: Id
    name: Name | None = None

    @property
    def title(self) -> str:
        return self.name or self.id


class Battalion(Listed):
    type: Arm
    mobility: Mobility
    men: int = Field(ge=1, le=1_000_000)
    vehicles: int = Field(0, ge=0, le=100_000)

    @property
    def symbol(self) -> Symbol:
        if self.type == "infantry" and self.mobility != "foot":
            return "mechanised" if self.mobility == "tracked" else "motorised"
        return self.type


class Asset(Battalion):
    arrives: DayNumber = 1


class DivisionAsset(Asset):
    attached: Id | None = Field(None, description="Its first regiment, or its division for the HQ")


class Regiment(Listed):
    """An RCU."""

    battalions: tuple[Battalion, ...] = Field(min_length=1)

    @cached_property
    def symbol(self) -> Symbol:
        return _symbol_of(self.battalions)


class Division(Listed):
    """A DSU."""

    at: str
    corps: Id | None = None
    arrives: DayNumber = 1
    type: Symbol | None = None
    quality: float = Field(1, ge=0.1, le=10)
    dug_in: int = Field(0, ge=0, le=MOST_TURNS)
    regiments: tuple[Regiment, ...] = Field(min_length=1)
    assets: tuple[DivisionAsset, ...] = ()

    @cached_property
    def symbol(self) -> Symbol:
        """Its type, which is all that a neighbour makes out (KR29)."""
        return self.type or _symbol_of([b for r in self.regiments for b in r.battalions])


class Corps(Listed):
    assets: tuple[Asset, ...] = ()


class SideForces(FileModel):
    assets: tuple[Asset, ...] = ()
    corps: tuple[Corps, ...] = ()
    divisions: tuple[Division, ...] = Field(min_length=1)


class Forces(RootModel[dict[str, SideForces]]):
    model_config = ConfigDict(frozen=True, defer_build=True)


def _symbol_of(battalions: Iterable[Battalion]) -> Symbol:
    men: dict[Symbol, int] = {}
    for battalion in battalions:
        men[battalion.symbol] = men.get(battalion.symbol, 0) + battalion.men
    return "tank" if "tank" in men else max(men, key=men.__getitem__)


class Army:
    """One side's order of battle: every unit by id, and what it belongs to."""

    def __init__(self, side: str, forces: SideForces, asset_delay: int) -> None:
        self.side, self.forces, self.asset_delay = side, forces, asset_delay
        self.corps = {corps.id: corps for corps in forces.corps}
        self.divisions = {division.id: division for division in forces.divisions}
        self.regiments = {r.id: r for division in forces.divisions for r in division.regiments}
        self.units: dict[str, Listed] = {}
        self.parent: dict[str, str] = {}
        for unit, parent in self._family():
            self.units[unit.id] = unit
            if parent:
                self.parent[unit.id] = parent
        self.rank = {unit: number for number, unit in enumerate(self.units)}
        self.battalions = {i: u for i, u in self.units.items() if isinstance(u, Battalion)}
        self.assets = {i: u for i, u in self.battalions.items() if isinstance(u, Asset)}

    def joined_by(self, divisions: Iterable[Division], assets: Iterable[Asset]) -> "Army":
        more = {
            "divisions": (*self.forces.divisions, *divisions),
            "assets": (*self.forces.assets, *assets),
        }
        return Army(self.side, self.forces.model_copy(update=more), self.asset_delay)

    def raised_by(self, more: Mapping[str, tuple[int, int]]) -> "Army":
        """With more men and vehicles in some battalions."""

        def raised(unit: Any) -> Any:
            if isinstance(unit, Battalion):
                men, vehicles = more.get(unit.id, (0, 0))
                figures = {"men": unit.men + men, "vehicles": unit.vehicles + vehicles}
                return unit.model_copy(update=figures)
            parts = {key: tuple(map(raised, value)) for key, value in unit if type(value) is tuple}
            return unit.model_copy(update=parts)

        return Army(self.side, raised(self.forces), self.asset_delay)

    def title(self, unit: str) -> str:
        return self.units[unit].title

    def division_of(self, unit: str) -> str:
        """The division that a unit is, or belongs to. Empty for a corps or a higher asset."""
        while unit and unit not in self.divisions:
            unit = self.parent.get(unit, "")
        return unit

    def _family(self) -> Iterator[tuple[Listed, str | None]]:
        yield from ((asset, None) for asset in self.forces.assets)
        for corps in self.forces.corps:
            yield corps, None
            yield from ((asset, corps.id) for asset in corps.assets)
        for division in self.forces.divisions:
            yield division, division.corps
            for regiment in division.regiments:
                yield regiment, division.id
                yield from ((battalion, regiment.id) for battalion in regiment.battalions)
            yield from ((asset, division.id) for asset in division.assets)
