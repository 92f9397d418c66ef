"""How strong each side looks, and how far apart places are."""

from functools import lru_cache

from fieldpost.core.view import Symbol
from fieldpost.rulesets.konrad.model.command import FULL_MORALE
from fieldpost.rulesets.konrad.model.country import Country
from fieldpost.rulesets.konrad.model.forces import Battalion
from fieldpost.rulesets.konrad.model.known import Known

_PUNCH: dict[Symbol, float] = {"tank": 2, "mechanised": 2, "motorised": 1.4, "cavalry": 1.1}
"""How much stronger than infantry a division of each type is taken to be."""
_MEMORY = 3
"""The days for which a sighting is believed."""
HORIZON = 12
"""The days' march beyond which a division does not look, so that a large map costs no more."""


@lru_cache(maxsize=1024)
def marches_to(country: Country, goal: str) -> dict[str, int]:
    """The days' march to `goal` from every sector within the horizon."""
    days, queue = {goal: 0}, [goal]
    for at in queue:
        for to in country.exits[at].values():
            if to not in days and days[at] < HORIZON:
                days[to] = days[at] + 1
                queue.append(to)
    return days


class Appreciation:
    """An enemy division is taken to be as strong as one's own of its type would be."""

    def __init__(self, known: Known) -> None:
        self.known, command = known, known.command
        self.fire: dict[str, float] = {}
        """Of each fit regiment, and of each division without its reserve."""
        self.spirit: dict[str, float] = {}
        """Each division's mean morale, from 0 to 1, with none for a shattered regiment."""
        for division in command.divisions:
            self._weigh(division)
        divisions = [command.army.divisions[name] for name in command.divisions]
        punch = sum(_PUNCH.get(division.symbol, 1) for division in divisions)
        usual = sum(self.fire[division.id] for division in divisions) / (punch or 1)
        self.enemy: dict[str, float] = {}
        """His fire, by sector."""
        for contact in command.force.contacts:
            if not contact.left and known.day - contact.day <= _MEMORY:
                fire = usual * _PUNCH.get(contact.type, 1)
                self.enemy[contact.at] = self.enemy.get(contact.at, 0) + fire

    def is_ahead(self) -> bool:
        known, victory, lead = self.known, self.known.tables.victory, 0
        for at, points in known.country.points.items():
            kept = known.control[at] == known.country.first_owner[at]
            worth = points * (victory.held if kept else victory.captured)
            lead += worth if known.control[at] == known.command.side else -worth
        return lead > 0

    def is_mobile(self, division: str) -> bool:
        return self.known.command.army.divisions[division].symbol in _PUNCH

    def odds(self, divisions: list[str], at: str) -> float:
        known, tables = self.known, self.known.tables
        terrain, attack = known.country.terrain[at], 0.0
        for division in divisions:
            crossing = known.country.river_between(known.command.force.positions[division], at)
            attack += self.fire[division] * (tables.quick_battle.modifiers.river if crossing else 1)
        attack *= tables.weather_named(known.weather).attack
        return attack / max(self.enemy[at] * terrain.defence * tables.prepared(1), 1)

    def _weigh(self, division: str) -> None:
        command, fit = self.known.command, self.known.command.fit(division)
        quality = command.army.divisions[division].quality
        for regiment in fit:
            heart = (1 + command.morale(regiment) / FULL_MORALE) / 2
            self.fire[regiment] = (
                quality * heart * sum(map(self._worth, command.battalions(regiment)))
            )
        regiments = len(command.regiments(division))
        line = sorted(self.fire[regiment] for regiment in fit)[len(fit) == regiments > 1 :]
        self.fire[division] = sum(line)
        self.spirit[division] = sum(map(command.morale, fit)) / FULL_MORALE / regiments

    def _worth(self, battalion: Battalion) -> float:
        row, command = self.known.tables.fire[battalion.type], self.known.command
        return command.men(battalion) * row.man + command.vehicles(battalion) * row.vehicle
