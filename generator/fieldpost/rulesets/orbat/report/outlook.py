"""The open turn, and what in it needs a side's attention."""

from collections.abc import Iterator

from fieldpost.core.problems import counted, listed
from fieldpost.core.rulings import Rulings
from fieldpost.core.view import Note, Outlook
from fieldpost.rulesets.orbat.model.known import Known, observe
from fieldpost.rulesets.orbat.model.markers import Trail
from fieldpost.rulesets.orbat.model.ruler import distance
from fieldpost.rulesets.orbat.model.scenario import Scenario
from fieldpost.rulesets.orbat.model.state import State, Unit
from fieldpost.rulesets.orbat.phases.movement import head


def outlook(scenario: Scenario, state: State, rulings: Rulings, audience: str) -> Outlook:
    campaign = scenario.campaign
    first = rulings.initiative[0] if rulings.initiative else state.first
    each = counted(campaign.activations_each, "card" if campaign.activation == "cards" else "roll")
    conditions = (
        ("First to act", campaign.sides[first].name),
        ("Activations", f"{each} a side, and {counted(campaign.tank_rolls, 'tank round')}"),
    )
    decisions: list[Note] = []
    if audience in campaign.sides:
        decisions += _decisions(observe(scenario, state, audience), begun=state.turn > 0)
    return Outlook(f"Turn {state.turn + 1} of {campaign.turns}", conditions, tuple(decisions))


def _names(units: list[Unit], one: str, many: str) -> str:
    return f"{listed([unit.name for unit in units])} {one if len(units) == 1 else many}"


def _decisions(known: Known, begun: bool) -> Iterator[Note]:
    platoon = known.platoon
    if known.turns_left == 1:
        yield Note("This is the last turn: the objectives held at its end decide.", "OH15")
    yield from _objectives(known, begun)
    yield from _leaders(known)
    yield from _wounded(known)
    able = [unit for unit in platoon.in_play() if platoon.fit(unit)]
    if stuck := [unit for unit in able if _lacks_markers(known, unit)]:
        text = f"{_names(stuck, 'has', 'have')} no marker to go on to"
        yield Note(f"{text}. Mark the way, or give another route.", "O14")
    if seen := [u for u in able if u.hides and any(stand.visible for stand in platoon.fit(u))]:
        yield Note(f"{_names(seen, 'is', 'are')} visible after firing. A move hides again.", "O17")
    if idle := [unit for unit in able if unit.kind != "medic" and not platoon.plan(unit).route]:
        yield Note(f"{_names(idle, 'has', 'have')} no route, and will stay.", "OR2")


def _objectives(known: Known, begun: bool) -> Iterator[Note]:
    """Nothing is taken, or disputed, before the first turn ends."""
    disputed, threatened, wanted = [], [], []
    footholds = known.platoon.footholds() if begun else []
    for key, objective in known.table.objectives.items():
        name, near = known.table.objective_name(key), objective.radius + known.tables.moves.team
        there = any(distance(at, objective.at) <= objective.radius for at in footholds)
        if there and key not in known.control:
            disputed.append(name)
        elif known.control.get(key) != known.platoon.side:
            wanted.append(name)
        elif any(
            not seen.age and "W" not in seen.tokens and distance(seen.at, objective.at) <= near
            for seen in known.enemy.sightings
        ):
            threatened.append(name)
    if disputed:
        yield Note(f"The enemy, seen or not, stands with you in {listed(disputed)}.", "OH14")
    if threatened:
        yield Note(f"The enemy is within a move of {listed(threatened)}, which you hold.", "OH14")
    if wanted:
        yield Note(f"Still to take: {listed(wanted)}.", "O1")


def _leaders(known: Known) -> Iterator[Note]:
    platoon = known.platoon
    for unit in platoon.in_play("sgt", "cmd"):
        if platoon.fit(unit) and platoon.leaves_markers(unit):
            yield Note(f"You have no Recon left, so {unit.name} now leaves the markers.", "O11")
        if unit.kind == "cmd" and platoon.fit(unit) and platoon.may_fight(unit):
            yield Note(f"You have no sergeant, so {unit.name} may fight.", "O9")


def _wounded(known: Known) -> Iterator[Note]:
    platoon = known.platoon
    if wounded := sum(stand.wounded for stand in platoon.on_table()):
        lie = counted(wounded, "stand lies", "stands lie")
        if not any(platoon.on_their_feet("medic")):
            yield Note(f"{lie} wounded, and you have no medic on his feet.", "O23")
        elif not any(platoon.plan(medic).helps for medic in platoon.in_play("medic")):
            yield Note(f"{lie} wounded, and the medic has no order to go and help.", "O23")
        else:
            yield Note(f"{lie} wounded, waiting for the medic.", "O23")


def _lacks_markers(known: Known, unit: Unit) -> bool:
    route = known.platoon.plan(unit).route
    if not (unit.follows_markers and route):
        return False
    at = head(known.table, unit, known.platoon.fit(unit), route[0])
    trail = Trail.of(unit, known.platoon, known.tables, known.table)
    return distance(at, route[0]) > trail.field.radius and not trail.next_stop(at, route[0])
