"""The computer's intentions, written as each regiment's and each asset's orders."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from fieldpost.rulesets.konrad.computer.appreciation import Appreciation
from fieldpost.rulesets.konrad.computer.manoeuvre import Manoeuvre
from fieldpost.rulesets.konrad.model.command import MOST_ATTACHMENTS
from fieldpost.rulesets.konrad.model.compass import ALONG
from fieldpost.rulesets.konrad.model.forces import INDIRECT_FIRE, Asset
from fieldpost.rulesets.konrad.model.known import Known
from fieldpost.rulesets.konrad.orders import kinds
from fieldpost.rulesets.konrad.orders.assets import assignment, open_to

_BY_NIGHT = 0.3
"""How often infantry that attacks alone waits for the dark."""


def computer_orders(known: Known, chance: Random) -> list[kinds.KonradOrder]:
    seen = Appreciation(known)
    moves = Manoeuvre(seen, chance).decide()
    positions, exits = known.command.force.positions, known.country.exits
    targets = {division: exits[positions[division]][way] for division, way in moves.items()}
    bound_for = Counter(targets.values())
    orders: list[kinds.KonradOrder] = []
    for division in known.command.divisions:
        orders += _deploy(seen, division, moves.get(division), chance)
        to = targets.get(division, "")
        alone = to in seen.enemy and bound_for[to] == 1
        if alone and not seen.is_mobile(division) and chance.random() < _BY_NIGHT:
            orders.append(kinds.NightAttack(division))
    attacking = {division for division, to in targets.items() if to in seen.enemy}
    return [*orders, *_Quartermaster(seen, attacking).orders()]


def _deploy(
    seen: Appreciation, division: str, way: str | None, chance: Random
) -> Iterator[kinds.RegimentOrder]:
    """The weakest regiment rests, and the others each take a lane."""
    known, command = seen.known, seen.known.command
    regiments, line = command.regiments(division), command.fit(division)
    if len(line) == len(regiments) > 1:
        line.remove(min(line, key=lambda name: seen.fire[name] * command.morale(name)))
    exits = known.country.exits[command.force.positions[division]]
    facing = max(exits, key=lambda edge: seen.enemy.get(exits[edge], 0), default="N")
    lanes = chance.sample(ALONG[way or facing], 3)
    for regiment in regiments:
        posture = kinds.RESERVE
        if regiment in line:
            area = lanes[line.index(regiment) % 3]
            posture = (
                kinds.Posture("MOB", area, "FORW", way)
                if way
                else kinds.Posture("DEF", area, "FORW")
            )
        yield kinds.RegimentOrder(division, regiment, posture)


class _Quartermaster:
    """Finds work for idle assets: guns at an HQ, and the rest with the strongest regiments."""

    def __init__(self, seen: Appreciation, attacking: set[str]) -> None:
        self.seen, self.known, self.command = seen, seen.known, seen.known.command
        self.load = Counter(self.command.force.attached.values())
        self.within: dict[str, list[str]] = {}
        """The divisions of each formation, the most deserving last."""
        for division in sorted(
            self.command.divisions, key=lambda d: (d in attacking, seen.fire[d])
        ):
            for formation in {"", division, self.command.army.parent.get(division, "")}:
                self.within.setdefault(formation, []).append(division)

    def orders(self) -> Iterator[kinds.Attachment]:
        command, force = self.command, self.command.force
        for asset in command.army.assets.values():
            if asset.id in force.attached or not command.at_hand(asset, self.known.day):
                continue
            formation = open_to(self.known, asset.id)
            if formation is not None:
                to = self._holder(asset, self.within.get(formation, []))
            else:
                to = None if asset.id in force.placed else self._corps()
            if to:
                self.load[to] += 1
                yield assignment(command, asset.id, to)

    def _holder(self, asset: Asset, divisions: list[str]) -> str | None:
        for division in reversed(divisions):
            fit = sorted(self.command.fit(division), key=lambda name: -self.seen.fire[name])
            for holder in [division] if asset.type in INDIRECT_FIRE else fit[:2]:
                if self.load[holder] < MOST_ATTACHMENTS:
                    return holder
        return None

    def _corps(self) -> str | None:
        """Of those that have been sent least today, the one with the strongest division."""
        manned = [corps for corps in self.command.army.corps if corps in self.within]

        def claim(corps: str) -> tuple[int, float]:
            return -self.load[corps], self.seen.fire[self.within[corps][-1]]

        return max(manned, key=claim, default=None)
