"""`rules.yaml`: the source's figures and the house tables (KR24)."""

from itertools import pairwise
from typing import Annotated, Self, get_args

from pydantic import Field, field_validator, model_validator

from fieldpost.core.board import Ground
from fieldpost.core.documents import FileModel, Name
from fieldpost.core.problems import listed
from fieldpost.rulesets.konrad.model.forces import Arm

OPEN = "open"

Factor = Annotated[float, Field(ge=0.01, le=100)]
Amount = Annotated[float, Field(ge=0, le=1000)]
Percent = Annotated[int, Field(ge=0, le=100)]
BattleTurn = Annotated[int, Field(ge=1, le=50)]


class Weather(FileModel):
    chance: int = Field(ge=0, le=1000)
    attack: Factor = 1
    armour: Factor = 1
    artillery: Factor = 1


class Terrain(FileModel):
    ground: Ground = "open"
    defence: Factor = 1
    armour: Factor = 1
    passable: bool = True


class Fire(FileModel):
    man: Amount
    vehicle: Amount = 0
    exposure: Factor = 1


class RearEchelon(FileModel):
    from_turn: BattleTurn
    chance: Percent


class MarchToTheGuns(FileModel):
    from_turn: BattleTurn
    foot: Percent
    wheeled: Percent
    tracked: Percent
    towed: Percent


class Arrival(FileModel):
    mob_rear: RearEchelon
    def_forw: MarchToTheGuns


class Replacements(FileModel):
    infantry: Percent = Field(description="Men, for a day in reserve")
    armour: Percent = Field(description="Armour, on taking a sector with armour")


class Morale(FileModel):
    per_percent_lost: Amount = Field(description="Lost for each 1% of its men lost in a battle")
    defeat: Percent = Field(description="Lost in a defeat")
    passed_through: Percent = Field(description="Lost when a retreat passes through")
    steadiness: Percent = Field(description="Added to morale for a check")
    shattered: Percent = Field(description="The most that is left on shattering")
    rest: Percent = Field(description="Regained by a day in reserve")
    quiet_day: Percent = Field(description="Regained by any other quiet day")
    rally: Percent = Field(description="Needed to rally")
    fire_at_zero: Factor = Field(description="The factor on fire at no morale")


class Modifiers(FileModel):
    loaded_attacker: Factor = Field(description="An attacker on transport")
    loaded_defender: Factor = Field(description="A defender on transport")
    open_lane: Factor = Field(description="An attacker with no defender in its lane")
    out_of_position: Factor = Field(description="A defender out of position")
    two_edges: Factor = Field(description="Attackers from two sectors")
    river: Factor = Field(description="An attacker that crosses a river")
    anti_tank: Factor = Field(description="Anti-tank guns that face armour")
    off_board: Factor = Field(description="Artillery off the board")
    isolated: Factor = Field(description="An isolated division")
    night_surprise: Factor = Field(description="Attackers by night")
    night_guns: Factor = Field(description="Armour and artillery by night")


class Losses(FileModel):
    attacker: float = Field(
        ge=0, le=100, description="The attacker's per cent a round, at even fire"
    )
    defender: float = Field(
        ge=0, le=100, description="The defender's per cent a round, at even fire"
    )
    most: float = Field(ge=1, le=100, description="The most that bad odds multiply them by")
    prepared: Factor = Field(description="The factor in prepared positions")
    loaded: Factor = Field(description="The factor on transport")
    vehicles: Amount = Field(description="The factor for vehicles")
    beaten: float = Field(ge=0, le=100, description="Per cent more for a beaten defender")


class Odds(FileModel):
    odds: float = Field(gt=0, le=1000)
    chance: Percent


class QuickBattle(FileModel):
    rounds: BattleTurn
    in_position: BattleTurn
    luck: tuple[Factor, ...] = Field(min_length=1, max_length=100)
    modifiers: Modifiers
    losses: Losses
    odds: tuple[Odds, ...] = Field(min_length=1, max_length=100)

    @field_validator("odds")
    @classmethod
    def _rising(cls, rows: tuple[Odds, ...]) -> tuple[Odds, ...]:
        for low, high in pairwise(rows):
            if high.odds <= low.odds or high.chance < low.chance:
                raise ValueError(
                    f"the row for odds of {high.odds:g} does not rise from the one before; "
                    "list the odds from low to high, with chances that never fall"
                )
        return rows

    def chance(self, odds: float) -> int:
        """The attacker's, in per cent. Between two rows it lies on the line that joins them."""
        if odds <= self.odds[0].odds:
            return self.odds[0].chance
        for low, high in pairwise(self.odds):
            if odds <= high.odds:
                part = (odds - low.odds) / (high.odds - low.odds)
                return round(low.chance + part * (high.chance - low.chance))
        return self.odds[-1].chance


class Victory(FileModel):
    held: int = Field(ge=0, le=1000)
    captured: int = Field(ge=0, le=1000)
    men_per_point: int = Field(ge=1, le=1_000_000_000)
    levels: dict[Name, Annotated[int, Field(ge=1, le=1_000_000_000)]] = Field(min_length=1)


class Tables(FileModel):
    arrival: Arrival
    replacements: Replacements
    weather: dict[Name, Weather] = Field(min_length=1)
    terrain: dict[Name, Terrain]
    digging_in: tuple[Factor, ...] = Field(min_length=1, max_length=100)
    morale: Morale
    fire: dict[Arm, Fire]
    quick_battle: QuickBattle
    victory: Victory

    @field_validator("weather")
    @classmethod
    def _some_weather(cls, rows: dict[str, Weather]) -> dict[str, Weather]:
        if not any(row.chance for row in rows.values()):
            raise ValueError("no weather can be rolled; give one kind a chance above 0")
        return rows

    @field_validator("terrain")
    @classmethod
    def _open_ground(cls, rows: dict[str, Terrain]) -> dict[str, Terrain]:
        if OPEN not in rows:
            raise ValueError("the terrain table has no open ground; add a row named open")
        return rows

    @field_validator("fire")
    @classmethod
    def _every_arm(cls, rows: dict[Arm, Fire]) -> dict[Arm, Fire]:
        if missing := [arm for arm in get_args(Arm) if arm not in rows]:
            raise ValueError(f"the fire table lacks {listed(missing)}; give every type a row")
        return rows

    @model_validator(mode="after")
    def _time_to_arrive(self) -> Self:
        last = max(self.arrival.mob_rear.from_turn, self.arrival.def_forw.from_turn)
        if last > self.quick_battle.rounds:
            raise ValueError(
                f"some battalions arrive from turn {last}, after a quick battle has ended; "
                f"give quick_battle at least {last} rounds"
            )
        return self

    def prepared(self, days_dug: int) -> float:
        return self.digging_in[min(days_dug, len(self.digging_in) - 1)]

    def weather_named(self, name: str) -> Weather:
        """A kind that the GM struck from the table after it was rolled has no effect."""
        return self.weather.get(name) or Weather(chance=0)
