"""The house tables, as `rules.yaml` holds them."""

from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, model_validator

from fieldpost.core.documents import FileModel, Name

T = TypeVar("T")

Kind = Literal["team", "recon", "mg", "sniper", "medic", "sgt", "cmd", "tank"]
Letter = Literal["A", "B", "C"]
Leader = Literal["cmd", "sgt"]
Weapon = Literal["rifle", "mg", "sniper", "grenade", "anti-tank", "cannon", "tank-mg"]
AreaKind = Literal["building", "ruin", "wood", "field", "rough", "hill", "marsh"]
LineKind = Literal["road", "railway", "hedge", "bocage", "wall", "stream"]

OrderFace = Literal["team", "recon", "mg", "sniper", "medic", "sgt"]
TankFace = Literal["M", "F", "MF", "X"]
CombatFace = Literal["miss", "wounded", "grounded", "return-fire", "killed"]
ArmourFace = Literal["miss", "ricochet", "track", "armour"]
MedicFace = Literal["dies", "carried", "healed"]


def _six_faces(faces: tuple[T, ...]) -> tuple[T, ...]:
    if len(faces) != 6:
        raise ValueError(f"a die has six faces, and this has {len(faces)}; list six")
    return faces


Die = Annotated[tuple[T, ...], AfterValidator(_six_faces)]
Length = Annotated[float, Field(ge=1, le=1000), AfterValidator(lambda cm: round(cm, 1))]
Pips = Annotated[int, Field(ge=1, le=6)]


class Faces(FileModel):
    order: Die[OrderFace]
    abc: Die[Letter]
    tank: Die[TankFace]
    combat: Die[CombatFace]
    armour: Die[ArmourFace]
    medic: Die[MedicFace]


class Moves(FileModel):
    team: Length
    recon: Length
    mg: Length
    sniper: Length
    medic: Length
    sgt: Length
    cmd: Length
    tank: Length
    carrying: Length
    withdrawal: Length

    def of(self, kind: Kind) -> float:
        return float(getattr(self, kind))


class Ranges(FileModel):
    team: Length
    recon: Length
    mg: Length
    sniper: Length
    sgt: Length
    cmd: Length
    grenade: Length
    anti_tank: Length
    cannon: Length
    tank_mg: Length

    def of(self, kind: Kind, weapon: Weapon) -> float:
        return float(getattr(self, kind if weapon == "rifle" else weapon.replace("-", "_")))

    def longest(self, kind: Kind) -> float:
        """Of any kind but the medic, who is unarmed."""
        return max(self.cannon, self.tank_mg) if kind == "tank" else self.of(kind, "rifle")


class Distances(FileModel):
    between_markers: Length
    around_marker: Length
    no_hiding: Length
    mg_spread: Length
    medic_reach: Length
    behind_cover: Length
    sight_into: Length


class Needs(FileModel):
    cover: Pips
    ruins: Pips
    mend_track: Pips


class Terrain(FileModel):
    blocks_sight: tuple[Literal[AreaKind, LineKind], ...]
    gives_cover: tuple[Literal[AreaKind, LineKind], ...]
    counts_as_ruins: tuple[AreaKind, ...]
    stops_tanks: tuple[AreaKind, ...]


class Ruler(FileModel):
    ruler: Length
    units: int = Field(ge=1, le=20)


class Command(FileModel):
    cmd: Ruler
    sgt: Ruler

    @model_validator(mode="after")
    def _the_sergeant_orders_fewer(self) -> Self:
        if self.sgt.units >= self.cmd.units:
            raise ValueError(
                "the sergeant must order fewer units than the commander (O10); lower his units"
            )
        return self


class Card(FileModel):
    name: Name
    leader: Leader
    calls: tuple[Literal[Letter, "team", "recon", "mg", "sniper", "medic", "tank"], ...] = Field(
        min_length=1
    )
    copies: int = Field(1, ge=1, le=20)
    disturbance: bool = False


class Tables(FileModel):
    dice: Faces
    moves: Moves
    ranges: Ranges
    distances: Distances
    needs: Needs
    tank_hits: int = Field(ge=1, le=4)
    turns_remembered: int = Field(ge=0, le=20)
    terrain: Terrain
    command: Command
    cards: tuple[Card, ...] = Field(min_length=1, max_length=100)
