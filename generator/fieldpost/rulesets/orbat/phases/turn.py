"""A turn in the course of being played."""

from typing import Any, TypeVar

from fieldpost.core.board import Point
from fieldpost.core.dice import Dice
from fieldpost.rulesets.orbat.model.events import MarkerRemoved
from fieldpost.rulesets.orbat.model.platoon import Platoon
from fieldpost.rulesets.orbat.model.ruler import shifted
from fieldpost.rulesets.orbat.model.scenario import Scenario
from fieldpost.rulesets.orbat.model.state import Loss, Sighting, Stand, State, Unit
from fieldpost.rulesets.orbat.model.terrain import Tabletop

T = TypeVar("T")


def lay_out(table: Tabletop, unit: Unit, centre: Point) -> list[Stand]:
    """A unit's stands in their places around `centre`. OR17: soldiers start hidden."""
    places = unit.places.items()
    return [Stand(s, table.kept_on(shifted(centre, at)), not unit.hides) for s, at in places]


class Turn:
    def __init__(self, scenario: Scenario, state: State, dice: Dice) -> None:
        """`state` is the turn's own, to change."""
        self.scenario, self.state, self._dice = scenario, state, dice
        self.tables, self.table = scenario.tables, scenario.table
        self.platoons = scenario.platoons(state)
        for platoon in self.platoons.values():
            for tank in platoon.on_their_feet("tank"):
                tank.visible = True  # OR17, for one that Fieldpost 1.0 stored as hidden
        self.events: list[Any] = []
        self.step = 0
        self.revealed: dict[str, list[Sighting]] = {side: [] for side in scenario.sides}
        self.granted: dict[str, str] = {}
        """The objectives that rulings give, and to whom."""

    def enemy_of(self, platoon: Platoon) -> Platoon:
        return self.platoons[self.scenario.campaign.enemy_of(platoon.side)]

    def roll(self, purpose: str, faces: int = 6) -> int:
        return self._dice.roll(f"step {self.step}, {purpose}", faces)

    def throw(self, purpose: str, die: tuple[T, ...]) -> tuple[int, T]:
        pips = self.roll(purpose, len(die))
        return pips, die[pips - 1]

    def part_from_medic(self, platoon: Platoon, stand: Stand) -> None:
        """End any carrying that this stand does or receives."""
        stand.carrying = None
        if stand.wounded:
            for medic in platoon.on_their_feet("medic"):
                if medic.carrying == stand.id:
                    medic.carrying = None

    def lose(self, platoon: Platoon, stand: Stand, how: Loss) -> None:
        """Take a stand off. O26: a destroyed Recon's last marker goes with it."""
        self.part_from_medic(platoon, stand)
        stand.lost, stand.wounded, stand.grounded, stand.visible = how, False, False, False
        unit, markers = platoon.unit_of[stand.id], platoon.force.markers
        if not platoon.living(unit):
            platoon.force.plans.pop(unit.id, None)
        own = [marker for marker in markers if marker.by == unit.id]
        if unit.kind == "recon" and how != "removed" and own:
            markers.remove(own[-1])
            self.events.append(MarkerRemoved(unit.id, own[-1].at))
