"""`rules.yaml`: the GM's unit types, ground and tables."""

from bisect import bisect_right
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from fieldpost.core.board import Ground
from fieldpost.core.documents import FileModel, Name
from fieldpost.core.view import Symbol
from fieldpost.rulesets.generic.model.files import Cost

OPEN = "open"

Figure = Annotated[float, Field(ge=0, le=1_000_000)]
Percent = Annotated[
    float,
    Field(ge=0, le=100),
    BeforeValidator(lambda text: text.rstrip(" %") if isinstance(text, str) else text),
]


@cache
def exact(figure: float) -> Fraction:
    """A figure as it was written, so that ten steps of 0.1 come to 1 (M9)."""
    return Fraction(str(figure)).limit_denominator(10_000)


def apportioned(amount: int, weights: Mapping[str, int]) -> dict[str, int]:
    """Whole shares that add up to `amount`."""
    whole, shares = sum(weights.values()), {}
    for key, weight in weights.items():
        shares[key] = weight and round(Fraction(amount * weight, whole))
        amount, whole = amount - shares[key], whole - weight
    return shares


class UnitType(FileModel):
    speed: Figure
    sight: int = Field(1, ge=0, le=20)
    power: Figure = 1
    symbol: Symbol | None = None
    costs: dict[str, Cost | None] = {}
    """Its own, by kind of terrain, link or edge."""


class Terrain(FileModel):
    cost: Cost | None = 1
    defence: Cost = 1
    hides: bool = False
    looks: Ground | None = None
    """How it is drawn, where its name does not say."""


class Couriers(FileModel):
    speed: Cost
    capture: Percent = 50


class Supply(FileModel):
    range: Figure
    loss: Percent


class Odds(FileModel):
    """A row of the quick battle's table. `wins` and `draws` are the attacker's least rolls."""

    odds: Figure
    wins: int = Field(ge=1, le=7)
    draws: int = Field(ge=1, le=7)
    attacker_loses: Percent
    defender_loses: Percent

    @model_validator(mode="after")
    def _a_win_is_harder(self) -> Self:
        if self.draws > self.wins:
            raise ValueError("a draw needs a higher roll than a win; make draws no more than wins")
        return self


class Tables(FileModel):
    types: dict[Name, UnitType] = Field(min_length=1)
    terrain: dict[Name, Annotated[Terrain, BeforeValidator(lambda row: row or {})]]
    links: dict[Name, Cost | None]
    edges: dict[Name, Figure | None]
    couriers: Couriers | None = None
    supply: Supply | None = None
    points_per_loss: Figure
    quick_battle: tuple[Odds, ...] = Field(min_length=1)
    loser_loses: Percent
    """On top of the row's losses."""
    bands: tuple[Annotated[int, Field(ge=2)], ...] = Field(min_length=1)
    """The strengths at which each band of size after the first begins."""

    @field_validator("quick_battle")
    @classmethod
    def _rising_odds(cls, rows: tuple[Odds, ...]) -> tuple[Odds, ...]:
        if any(low.odds >= high.odds for low, high in pairwise(rows)):
            raise ValueError("the odds do not rise from row to row; put the lowest first")
        return rows

    @field_validator("bands")
    @classmethod
    def _rising_bands(cls, bands: tuple[int, ...]) -> tuple[int, ...]:
        if any(low >= high for low, high in pairwise(bands)):
            raise ValueError("the bands do not rise; put the smallest first")
        return bands

    @property
    def terrains(self) -> dict[str, Terrain]:
        """Open ground is there even when the GM does not list it."""
        return {OPEN: Terrain(), **self.terrain}

    def band(self, strength: int) -> tuple[int, int]:
        """M17: the least and the most of a band. The last has no most, and gives 0."""
        bounds, index = (1, *self.bands, 1), bisect_right(self.bands, strength)
        return bounds[index], bounds[index + 1] - 1
