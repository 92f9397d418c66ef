"""`campaign.yaml`, and the four files together."""

import datetime
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from fieldpost.core.board import Board
from fieldpost.core.settings import Settings, Side
from fieldpost.rulesets.konrad.model.command import Command
from fieldpost.rulesets.konrad.model.country import Country
from fieldpost.rulesets.konrad.model.forces import Army, Battalion, Division
from fieldpost.rulesets.konrad.model.state import State
from fieldpost.rulesets.konrad.model.tables import Tables


class SideEntry(Side):
    army_asset_delay: int = Field(0, ge=0, le=100)


class Campaign(Settings):
    sides: dict[str, SideEntry]  # type: ignore[assignment]
    battles: Literal["quick", "played"] = Field(
        "quick", description="Whether the dice settle battles, or they are played on a table"
    )
    starts: datetime.date | None = Field(None, lt=datetime.date(9000, 1, 1))


@dataclass(frozen=True)
class Scenario:
    campaign: Campaign
    country: Country
    armies: dict[str, Army]
    tables: Tables

    def command(self, state: State, side: str) -> Command:
        return Command(self.armies[side], state.forces[side], state.mustered)

    def commands(self, state: State) -> dict[str, Command]:
        return {side: self.command(state, side) for side in self.armies}

    def control(self, state: State) -> dict[str, str]:
        """K49: every sector's owner."""
        return self.country.first_owner | state.taken

    def roster(self, side: str) -> list[str]:
        return list(self.armies[side].divisions)

    def board(self) -> Board:
        return self.country.board

    def day_title(self, day: int) -> str:
        if not self.campaign.starts:
            return f"Day {day}"
        date = self.campaign.starts + datetime.timedelta(days=day - 1)
        return f"Day {day}: {date.day} {date:%B} {date.year}"

    def weathers(self, /) -> list[str]:
        return list(self.tables.weather)

    def fixtures(self) -> dict[tuple[str, str], object]:
        country = self.country
        fixed: dict[tuple[str, str], object] = {
            ("campaign", "sides"): sorted(self.armies),
            ("map", "rows"): country.grid.rows,
            ("map", "columns"): country.grid.columns,
            ("map", "control"): country.first_owner,
        }
        for side, army in self.armies.items():
            for unit in army.units.values():
                copied: tuple[object, ...] = ()
                if isinstance(unit, Division):
                    copied = (unit.at, unit.arrives, unit.dug_in)
                elif isinstance(unit, Battalion):
                    start = getattr(unit, "arrives", 1), getattr(unit, "attached", None)
                    copied = (unit.men, unit.vehicles, *start)
                kind = type(unit).__name__
                fixed["forces", unit.id] = (side, kind, army.parent.get(unit.id), *copied)
        return fixed
