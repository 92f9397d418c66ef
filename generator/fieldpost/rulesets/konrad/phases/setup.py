"""How orders put each battalion on the battlefield (K32 to K37)."""

from collections.abc import Sequence
from typing import NamedTuple

from fieldpost.rulesets.konrad.model.command import Command
from fieldpost.rulesets.konrad.model.compass import OPPOSITE, on_edge, pulled_back
from fieldpost.rulesets.konrad.model.events import Fought, Group, Party, Placing
from fieldpost.rulesets.konrad.model.forces import INDIRECT_FIRE, Battalion
from fieldpost.rulesets.konrad.model.tables import Arrival
from fieldpost.rulesets.konrad.orders.kinds import RESERVE, Posture
from fieldpost.rulesets.konrad.phases.movement import Attack, rearguard
from fieldpost.rulesets.konrad.phases.turn import Turn


class _Post(NamedTuple):
    """Where a regiment comes on, and the rule that says so. Without an area it stays away."""

    rule: str
    area: str | None = None
    from_turn: int = 1
    chance: int | None = 100
    """None where it depends on how a battalion travels."""
    loaded: bool = False
    prepared: bool = False
    off_board: bool = False


_IN_RESERVE = _Post("K24", off_board=True)
_AT_HQ = _Post("K43", off_board=True)


def set_up(turn: Turn, attack: Attack, night: bool) -> Fought:
    attackers = _party(turn, attack.side, attack.edges, attacking=True)
    first_edge = next(iter(attack.edges.values()))
    edges = dict.fromkeys(attack.defenders, first_edge)
    defenders = _party(turn, turn.control[attack.at], edges, False, attack.rearguards)
    return Fought(attack.at, attack.edges, attackers, defenders, night)


def _party(
    turn: Turn, side: str, edges: dict[str, str], attacking: bool, rearguards: Sequence[str] = ()
) -> Party:
    command, arrival = turn.commands[side], turn.tables.arrival
    party = Party(side, {division: command.force.positions[division] for division in edges}, [])
    party.rearguards = list(rearguards)
    for division, edge in edges.items():
        away, written = division in rearguards, turn.plans[division].regiments
        here = rearguard(turn, command, division) if away else command.regiments(division)
        orders = {
            regiment: RESERVE if regiment in command.force.shattered else written[regiment].posture
            for regiment in here
        }
        cornered = turn.isolated(side, division) or set(orders.values()) == {RESERVE}
        settled = division not in turn.moved
        if settled and not attacking and division in command.force.dug_in:
            party.dug_in[division] = command.force.dug_in[division]
        for regiment, posture in orders.items():
            if posture == RESERVE:
                post = _last_reserve(arrival, edge, attacking) if cornered else _IN_RESERVE
            elif attacking:
                post = _attacker(arrival, posture, edge)
            else:
                post = _defender(arrival, posture, edge, settled)
            deployment = posture.deployment or ("REAR" if post.area else None)
            lines = tuple(_place(command, arrival, b, post) for b in command.battalions(regiment))
            party.groups.append(
                Group(division, regiment, str(posture), post.rule, deployment, lines)
            )
        if not away and (held := command.attachments(division)):
            lines = tuple(_place(command, arrival, asset, _AT_HQ) for asset in held)
            party.groups.append(Group(division, division, "HQ", _AT_HQ.rule, None, lines))
    return party


def _attacker(arrival: Arrival, posture: Posture, edge: str) -> _Post:
    area, forward = on_edge(posture.area, edge), posture.deployment == "FORW"
    if posture.mode == "DEF":
        return _Post("K20", area, arrival.def_forw.from_turn, None) if forward else _Post("K22")
    if not posture.direction:
        return _Post("KR12")
    if forward:
        return _Post("K32", area, loaded=True)
    return _Post("K33", area, arrival.mob_rear.from_turn, arrival.mob_rear.chance, loaded=True)


def _defender(arrival: Arrival, posture: Posture, edge: str, settled: bool) -> _Post:
    area = pulled_back(posture.area, edge)
    if posture.mode == "DEF":
        return _Post("K36", area, prepared=True) if settled else _Post("KR23", area)
    if posture.deployment == "FORW":
        return _Post("K34", area, loaded=True)
    rear = on_edge(posture.area, OPPOSITE[edge])
    return _Post("K35", rear, arrival.mob_rear.from_turn, arrival.mob_rear.chance, loaded=True)


def _last_reserve(arrival: Arrival, edge: str, attacking: bool) -> _Post:
    """KR15, KR20: the reserve of a division that is surrounded, or has nothing else, fights."""
    if attacking:
        return _Post("KR20", edge, arrival.def_forw.from_turn, None, off_board=True)
    return _Post("KR20", "C")


def _place(command: Command, arrival: Arrival, battalion: Battalion, post: _Post) -> Placing:
    strength = battalion.id, command.men(battalion), command.vehicles(battalion)
    chance = getattr(arrival.def_forw, battalion.mobility) if post.chance is None else post.chance
    if not (post.area and chance):
        return Placing(*strength, off_board=post.off_board and battalion.type in INDIRECT_FIRE)
    loaded = post.loaded and battalion.mobility != "foot"
    return Placing(*strength, chance, post.from_turn, post.area, loaded, post.prepared)
