"""`rules.yaml`: the house tables, and how a figure is read from them."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from fieldpost.core.board import Ground
from fieldpost.core.documents import FileModel, Id, Name
from fieldpost.rulesets.gettysburg.model.events import Combat
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES

FACES = range(1, 7)

Points = Annotated[int, Field(ge=1, le=30)]
Shift = Annotated[int, Field(ge=-9, le=9)]
Loss = Annotated[int, Field(ge=0, le=99)]
Odds = Annotated[str, Field(pattern=r"^[1-9][0-9]?:[1-9][0-9]?$")]


class Movement(FileModel):
    infantry: Points
    cavalry: Points
    artillery: Points
    horse_artillery: Points = Field(alias="horse-artillery")
    headquarters: Points


class Terrain(FileModel):
    drawn_as: Ground = "open"
    defence: Shift = 0
    lookout: bool = False


class Tactic(FileModel):
    own_losses: Shift = 0
    enemy_losses: Shift = 0
    if_flanked: Shift = 0
    if_meeting: Shift = 0


class AttackTactic(Tactic):
    against: tuple[Shift, ...] = Field(min_length=6, max_length=6)


class DefenceTactic(Tactic):
    ground: Literal["contests", "yields", "stands"] = "contests"


class AttackTactics(FileModel):
    cautious: AttackTactic
    linear: AttackTactic
    all_out: AttackTactic
    rapid: AttackTactic
    supported: AttackTactic
    preceded: AttackTactic


class DefenceTactics(FileModel):
    linear: DefenceTactic
    delay: DefenceTactic
    withdrawal: DefenceTactic
    aggressive: DefenceTactic
    counterattack: DefenceTactic
    central: DefenceTactic


class CombatResult(FileModel):
    name: Name
    winner: Literal["attacker", "defender"]
    attacker_loses: Loss = 0
    defender_loses: Loss = 0


class CombatTable(FileModel):
    flanked: Shift
    standing_costs: Loss
    results: dict[Id, CombatResult] = Field(min_length=1)
    odds: tuple[Odds, ...] = Field(min_length=1, max_length=30)
    rolls: dict[Annotated[int, Field(ge=-30, le=30)], tuple[str, ...]] = Field(min_length=1)


class BombardmentTable(FileModel):
    firepower: tuple[Annotated[int, Field(ge=1)], ...] = Field(min_length=1, max_length=30)
    rolls: dict[Annotated[int, Field(ge=-30, le=30)], tuple[Loss, ...]] = Field(min_length=1)


class Tables(FileModel):
    movement: Movement
    sightings_fade_after: int = Field(ge=0, le=999)
    terrain: dict[Id, Terrain]
    attack_tactics: AttackTactics
    defence_tactics: DefenceTactics
    combat: CombatTable
    bombardment: BombardmentTable


@dataclass(frozen=True, slots=True)
class Verdict:
    """What one face of the die brings, once both tactics have had their effect."""

    result: str
    carried: bool = False
    attacker_loses: int = 0
    defender_loses: int = 0

    def between(self, attackers: int, defenders: int) -> "Verdict":
        """GH2: nobody loses more than he has in the square, and the wiped out cannot hold it.

        Where both would be wiped out, the winner keeps his last point.
        """
        lost, slain = min(self.attacker_loses, attackers), min(self.defender_loses, defenders)
        if (lost, slain) == (attackers, defenders):
            lost, slain = lost - self.carried, slain - (not self.carried)
        carried = lost < attackers and (self.carried or slain == defenders)
        return Verdict(self.result, carried, lost, slain)


def ratio(odds: str) -> tuple[int, int]:
    attack, defence = odds.split(":")
    return int(attack), int(defence)


class Lookup:
    def __init__(self, rules: Tables) -> None:
        self.rules = rules
        self.movement: dict[str, int] = rules.movement.model_dump()
        self.flanked = rules.combat.flanked
        self.attacks: dict[str, AttackTactic] = dict(rules.attack_tactics)
        self.defences: dict[str, DefenceTactic] = dict(rules.defence_tactics)
        self.matrix = {
            (attack, defence): shift
            for attack in ATTACKS.titles
            for defence, shift in zip(DEFENCES.titles, self.attacks[attack].against, strict=True)
        }
        self._ratios = [(odds, *ratio(odds)) for odds in reversed(rules.combat.odds)]
        self.odds = cache(self._odds)
        self._verdicts: dict[tuple[str, int, str, str], tuple[Verdict, ...]] = {}

    def _odds(self, attack: int, defence: int) -> str:
        """GH1: the best column that the attacker's strength reaches, or else the first."""
        for odds, attacking, defending in self._ratios:
            if attack * defending >= defence * attacking:
                return odds
        return self.rules.combat.odds[0]

    def tactical_modifiers(
        self, attack: str, defence: str, flanked: bool, meeting: bool
    ) -> dict[str, int]:
        """G18, G24: what the pair of tactics adds to the die."""
        attacker, defender = self.attacks[attack], self.defences[defence]
        modifiers = {"tactics": self.matrix[attack, defence]}
        if flanked and (shift := attacker.if_flanked + defender.if_flanked):
            modifiers["tactics-flanked"] = shift
        if meeting and (shift := attacker.if_meeting + defender.if_meeting):
            modifiers["tactics-meeting"] = shift
        return modifiers

    def verdicts(self, odds: str, modifier: int, attack: str, defence: str) -> tuple[Verdict, ...]:
        """G18: the range of results, for each face of the die in turn."""
        key = (odds, modifier, attack, defence)
        if key not in self._verdicts:
            table = self.rules.combat
            column = table.odds.index(odds)
            rows = (table.rolls[clamped(face + modifier, table)] for face in FACES)
            self._verdicts[key] = tuple(self._verdict(row[column], attack, defence) for row in rows)
        return self._verdicts[key]

    def verdict(self, combat: Combat, face: int) -> Verdict:
        """GR14: defenders with no way out stand wherever the die says that they held."""
        attack, defence, shift = combat.attack, combat.defence, sum(combat.modifiers.values())
        verdict = self.verdicts(combat.odds, shift, attack.tactic, defence.tactic)[face - 1]
        if combat.cornered and self.rules.combat.results[verdict.result].winner == "defender":
            verdict = replace(verdict, carried=False)
        return verdict.between(attack.in_the_square, defence.in_the_square)

    def bombardment_losses(self, firepower: int, modifier: int) -> tuple[int, ...]:
        """G20: the target's losses, for each face of the die in turn."""
        table = self.rules.bombardment
        column = sum(firepower >= least for least in table.firepower) - 1
        return tuple(
            table.rolls[clamped(face + modifier, table)][column] if column >= 0 else 0
            for face in FACES
        )

    def _verdict(self, code: str, attack: str, defence: str) -> Verdict:
        """GH4: tactics trade ground against losses."""
        result = self.rules.combat.results[code]
        attacker, defender = self.attacks[attack], self.defences[defence]
        carried = result.winner == "attacker"
        attacker_loses = result.attacker_loses + attacker.own_losses + defender.enemy_losses
        defender_loses = result.defender_loses + defender.own_losses + attacker.enemy_losses
        if carried and defender.ground == "stands":
            carried, defender_loses = False, defender_loses + self.rules.combat.standing_costs
        carried = carried or defender.ground == "yields"
        return Verdict(code, carried, max(attacker_loses, 0), max(defender_loses, 0))


def clamped(roll: int, table: CombatTable | BombardmentTable) -> int:
    """GR13: a roll beyond the table reads its last row."""
    return max(min(table.rolls), min(roll, max(table.rolls)))
