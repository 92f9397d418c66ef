"""KH4: what each battalion's fire is worth in a quick battle, and why."""

from collections.abc import Iterator
from dataclasses import dataclass

from fieldpost.rulesets.konrad.model.command import FULL_MORALE
from fieldpost.rulesets.konrad.model.compass import ALONG, OPPOSITE, lane
from fieldpost.rulesets.konrad.model.events import Fought, Group, Party, Placing, Share
from fieldpost.rulesets.konrad.model.forces import ARMOUR, INDIRECT_FIRE, Arm
from fieldpost.rulesets.konrad.phases.turn import Turn

Modifier = tuple[str, float]


@dataclass(slots=True)
class Combatant:
    placing: Placing
    share: Share
    early_fire: int
    """Until it is in position."""
    exposure: float
    toll: float = 0
    """The part of its men that it has lost."""


def combatants(turn: Turn, battle: Fought, party: Party) -> list[Combatant]:
    """The battalions that have a share. Each modifier that counts is noted on the party.

    An enemy battalion that never comes on changes nothing, and so cannot be inferred (KR29).
    """
    return list(_Reckoning(turn, battle, party).combatants())


class _Reckoning:
    def __init__(self, turn: Turn, battle: Fought, party: Party) -> None:
        self.turn, self.battle, self.party = turn, battle, party
        self.attacking = party is battle.attack
        self.command = turn.commands[party.side]
        self.table = turn.tables.quick_battle.modifiers
        self.weather = turn.tables.weather_named(turn.state.weather)
        self.terrain = turn.country.terrain[battle.at]
        self.ground = turn.country.terrain_name[battle.at]
        enemy = battle.defence if self.attacking else battle.attack
        came = {share.unit for share in enemy.shares if share.came}
        fielded = [(g, p) for g in enemy.groups for p in g.battalions if p.area and p.unit in came]
        self.enemy_areas = {(group.division, str(placing.area)) for group, placing in fielded}
        types = turn.commands[enemy.side].army.battalions
        self.faces_armour = any(p.vehicles and types[p.unit].type in ARMOUR for _, p in fielded)

    def combatants(self) -> Iterator[Combatant]:
        tables = self.turn.tables
        losses = tables.quick_battle.losses
        shares = {share.unit: share for share in self.party.shares}
        for group in self.party.groups:
            taking_part = [p for p in group.battalions if p.unit in shares]
            shared = self.product(self.of_group(group)) if taking_part else 1
            for placing in taking_part:
                arm = self.command.army.battalions[placing.unit].type
                row = tables.fire[arm]
                fire = (placing.men * row.man + placing.vehicles * row.vehicle) * shared
                fire *= self.product(self.of_arm(arm)) * self.product(self.of_post(group, placing))
                early = fire * self.product(self.at_first(group, placing))
                exposure = row.exposure * (losses.prepared if placing.prepared else 1)
                exposure *= losses.loaded if placing.loaded else 1
                share = shares[placing.unit]
                share.fire = round(fire)
                yield Combatant(placing, share, round(early), 0 if placing.off_board else exposure)

    def product(self, modifiers: Iterator[Modifier]) -> float:
        product = 1.0
        for reason, factor in modifiers:
            if factor != 1:
                self.party.modifiers[reason] = factor
                product *= factor
        return product

    def of_group(self, group: Group) -> Iterator[Modifier]:
        turn, battle, division = self.turn, self.battle, group.division
        yield f"Quality of {division}", self.command.army.divisions[division].quality
        if (morale := self.command.morale(group.unit)) < FULL_MORALE:
            lowest = turn.tables.morale.fire_at_zero
            yield f"Morale of {group.unit}", round(lowest + (1 - lowest) * morale / FULL_MORALE, 2)
        if turn.isolated(self.party.side, division):
            yield f"{division} is out of supply", self.table.isolated
        if not self.attacking:
            yield f"Defending {self.ground}", self.terrain.defence
            return
        yield f"Attacking in {turn.state.weather} weather", self.weather.attack
        if len(set(battle.edges.values())) > 1:
            yield "Attacking from two sides", self.table.two_edges
        if turn.country.river_between(self.party.divisions[division], battle.at):
            yield f"{division} crosses a river", self.table.river
        if battle.night:
            yield "Surprise by night", self.table.night_surprise

    def of_arm(self, arm: Arm) -> Iterator[Modifier]:
        if arm in ARMOUR:
            yield f"Armour in {self.ground}", self.terrain.armour
            yield f"Armour in {self.turn.state.weather} weather", self.weather.armour
        elif arm in INDIRECT_FIRE:
            yield f"Artillery in {self.turn.state.weather} weather", self.weather.artillery
        elif arm == "anti-tank" and self.faces_armour:
            yield "Anti-tank guns against armour", self.table.anti_tank
        if self.battle.night and (arm in ARMOUR or arm in INDIRECT_FIRE):
            yield "Armour and artillery in the dark", self.table.night_guns

    def of_post(self, group: Group, placing: Placing) -> Iterator[Modifier]:
        if not placing.area:
            yield "Firing from off the board", self.table.off_board
            return
        if placing.loaded:
            table = self.table
            yield "On transport", table.loaded_attacker if self.attacking else table.loaded_defender
        if placing.prepared:
            days = self.party.dug_in.get(group.division, 0)
            yield f"Prepared positions of {group.division}", self.turn.tables.prepared(days)
        if self.attacking and not self.opposed(group, placing.area):
            yield f"{group.unit} finds its lane open", self.table.open_lane

    def at_first(self, group: Group, placing: Placing) -> Iterator[Modifier]:
        if self.attacking or not placing.area:
            return
        far_edge = OPPOSITE[next(iter(self.battle.edges.values()))]
        behind = group.deployment == "REAR" or placing.area in ALONG[far_edge]
        if behind or not self.opposed(group, placing.area):
            yield f"{group.unit} is out of position at first", self.table.out_of_position

    def opposed(self, group: Group, area: str) -> bool:
        """Whether an enemy shares its lane, as seen from the attacker's edge."""
        for division, other in self.enemy_areas:
            edge = self.battle.edges[group.division if self.attacking else division]
            if lane(area, edge) == lane(other, edge):
                return True
        return False
