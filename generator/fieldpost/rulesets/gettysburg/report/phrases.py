"""Units, forces and modifiers in words."""

from collections.abc import Iterable

from fieldpost.core.problems import listed
from fieldpost.core.view import Note
from fieldpost.rulesets.gettysburg.model.events import Combat, Fighter, Force
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.state import State
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES


def signed(value: int) -> str:
    return f"{value:+}" if value else "0"


class Narrator:
    """It can name any unit, so it must be asked only about those that its reader knows of."""

    def __init__(self, scenario: Scenario, state: State) -> None:
        self.scenario = scenario
        self.armies = scenario.armies(state.added)
        self.label = scenario.field.label
        self.side = scenario.campaign.side_name
        one, other = self.armies.values()
        self.units = one.units | other.units

    def name(self, unit: str) -> str:
        return self.units[unit].name

    def names(self, units: Iterable[str]) -> str:
        return listed([self.units[unit].name for unit in units])

    def fighters(self, fighters: Iterable[Fighter]) -> str:
        """Without the headquarters, which does no fighting."""
        return self.names(fighter.unit for fighter in fighters if fighter.strength)

    def muster(self, force: Force) -> str:
        """`Heth 4, and Pegram 2 firing from G5: 6 in all`."""
        parts = [f"{self.name(f.unit)} {f.strength}" for f in force.units if f.strength]
        parts += [f"{self.name(g.unit)} {g.strength} firing from {g.origin}" for g in force.guns]
        return listed(parts) + f": {force.strength} in all" * (len(parts) > 1)

    def modifier(self, combat: Combat, kind: str) -> Note:
        attack, defence = combat.attack, combat.defence
        if kind == "terrain":
            return Note(f"Terrain: {self.scenario.field.square(combat.at).terrain}", "GH8")
        if kind == "meeting":
            return Note("The defenders had only just entered, so the terrain does not count", "GR7")
        if kind == "flanked":
            return Note("The attack comes from more than one square", "GH8")
        if kind.endswith("headquarters"):
            side = attack.side if kind.startswith("attacking") else defence.side
            name = self.name(self.armies[side].headquarters)
            return Note(f"Headquarters within one square: {name}", "G28")
        pair = f"{ATTACKS.titles[attack.tactic]} against {DEFENCES.titles[defence.tactic]}"
        if kind == "tactics-flanked":
            return Note(f"{pair}, from more than one square", "G24")
        if kind == "tactics-meeting":
            return Note(f"{pair}, before the defenders had deployed", "GH4")
        return Note(pair, "G18")
