"""What the four files say, ready for play."""

import datetime
from collections.abc import Sequence

from fieldpost.core.ruleset import Files
from fieldpost.rulesets.gettysburg.model.army import Army, Unit
from fieldpost.rulesets.gettysburg.model.battlefield import Battlefield
from fieldpost.rulesets.gettysburg.model.files import Campaign
from fieldpost.rulesets.gettysburg.model.tables import Lookup


class Scenario:
    def __init__(self, files: Files) -> None:
        self.campaign: Campaign = files.campaign
        self.field = Battlefield(files.map, files.rules)
        self.tables = Lookup(files.rules)
        self.sides = tuple(self.campaign.sides)
        self.enemy = {side: self.campaign.enemy_of(side) for side in self.sides}
        self.invader = self.campaign.invader or max(self.sides, key=self._is_confederate)
        self.units = [
            Unit.of(entry, side) for side in self.sides for entry in files.forces.root.get(side, ())
        ]
        self._armies: dict[tuple[Unit, ...], dict[str, Army]] = {}

    def armies(self, added: Sequence[Unit] = ()) -> dict[str, Army]:
        """Both orders of battle, with the units that rulings have added or enlarged."""
        key = tuple(added)
        if key not in self._armies:
            self._armies[key] = {
                side: Army(
                    (unit for unit in (*self.units, *added) if unit.side == side),
                    self.tables.movement,
                )
                for side in self.sides
            }
        return self._armies[key]

    def roster(self, side: str) -> list[str]:
        return list(self.armies()[side].units)

    def hour(self, turn: int) -> str:
        """G4, GR3: a turn is an hour, and the night is skipped."""
        days, hours = divmod(turn - 1, self.campaign.hours_a_day)
        midnight = datetime.datetime.combine(self.campaign.start, datetime.time())
        now = midnight + datetime.timedelta(days, hours=self.campaign.first_hour + hours)
        return f"{now.hour:02}:00, {now.day} {now:%B} {now.year}"

    def title(self, turn: int) -> str:
        return f"Turn {turn}: {self.hour(turn)}" if turn else "The opening position"

    def _is_confederate(self, side: str) -> bool:
        return "confedera" in f"{side} {self.campaign.side_name(side)}".lower()

    def fixtures(self) -> dict[tuple[str, str], object]:
        return {
            ("map", "columns"): self.field.grid.columns,
            ("map", "rows"): self.field.grid.rows,
            **{
                ("forces", unit.id): [unit.side, unit.type, unit.combat, unit.at]
                for unit in self.units
            },
        }
