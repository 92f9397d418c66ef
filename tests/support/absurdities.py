"""What must never happen in a turn. Each function yields a sentence for each case that it finds."""

from collections import Counter
from dataclasses import replace

from fieldpost.core.turn import Submission
from fieldpost.rulesets.generic.model import events as generic
from fieldpost.rulesets.gettysburg.model import events as gettysburg
from fieldpost.rulesets.gettysburg.orders.kinds import Move
from fieldpost.rulesets.konrad.model import events as konrad
from fieldpost.rulesets.orbat.model import events as orbat
from fieldpost.rulesets.orbat.model.ruler import length
from fieldpost.umpire.campaign.replay import play_through
from support.random_player import random_game


def absurdities(game, seed):
    for played in random_game(game, seed):
        loaded = played.match.loaded
        for audience in loaded.audiences:  # every report can be written
            loaded.ruleset.view(loaded.scenario, played.after, audience)
        for check in CHECKS[game]:
            yield from (f"{game} {seed}, turn {played.match.turn}: {it}" for it in check(played))


def _events(played, kind):
    return [event for event in played.after.events if isinstance(event, kind)]


def _twice(things):
    return [thing for thing, count in Counter(things).items() if count > 1]


def _again(played, rewritten):
    """The same turn under the same dice, with each order as `rewritten` gives it."""
    match = played.match
    sides = {
        side: Submission([*filter(None, map(rewritten, sent.orders))], sent.late)
        for side, sent in played.inputs.sides.items()
    }
    inputs = replace(played.inputs, sides=sides)
    return play_through(
        match.loaded, played.before, inputs, match.seed, match.turn, lambda _, q: q.default
    )[0]


def gettysburg_combats(played):
    results = played.match.loaded.scenario.tables.rules.combat.results
    fallen = {event.unit: event.how for event in _events(played, gettysburg.Destroyed)}
    for combat in _events(played, gettysburg.Combat):
        winner = combat.force(combat.winner)
        if winner.losses == winner.in_the_square:
            yield f"the winner at {combat.at} is destroyed"
        if any(not f.strength and fallen.get(f.unit) for f in winner.units):
            yield f"the winner at {combat.at} loses his headquarters"
        trapped = [f for f in combat.defence.units if f.loses and fallen.get(f.unit) == "trapped"]
        if trapped and results[combat.result].winner == "defender":
            yield f"a defender who repulsed the attack on {combat.at} is trapped"


def gettysburg_acts_once(played):
    forces = [f for c in _events(played, gettysburg.Combat) for f in (c.attack, c.defence)]
    forces += [shelling.attack for shelling in _events(played, gettysburg.Bombardment)]
    for unit in _twice(fighter.unit for force in forces for fighter in force.units + force.guns):
        yield f"{unit} fights twice"
    for unit in _twice(march.unit for march in _events(played, gettysburg.March)):
        yield f"{unit} marches twice"
    units = {unit.id: unit for unit in played.match.loaded.scenario.units}
    for force in forces:
        guns = [f for f in force.units + force.guns if "artillery" in units[f.unit].type]
        if force.tactic in ("supported", "preceded") and not guns:
            yield f"{force.side} has an artillery tactic without guns"


def gettysburg_removals(played):
    for side, position in played.before.sides.items():
        values = [
            r.value for r in _events(played, gettysburg.Removal) if r.side == side and r.value
        ]
        if values and sum(values) - min(values) >= position.owed:
            yield f"{side} removes {values} for a debt of {position.owed}"


def gettysburg_only_the_way_taken_counts(played):
    marches = {march.unit: march for march in _events(played, gettysburg.March)}
    chiefs = {army.headquarters for army in played.match.loaded.scenario.armies().values()}

    def as_it_went(order):
        march = marches.get(order.unit) if isinstance(order, Move) else None
        if not march or march.halt == "exited" or order.unit in chiefs:
            return order
        return replace(order, squares=march.path, exit="") if march.path[1:] else None

    if _again(played, as_it_went).state != played.after.state:
        yield "the turn changes when each order names only the way that its unit went"


def konrad_battles(played):
    battles = _events(played, konrad.Fought)
    for battle in battles:
        if battle.winner != battle.attack.side:
            continue
        lost = {share.unit: share.lost for share in battle.attack.shares}
        moving = (p for g in battle.attack.groups if g.rule in ("K32", "K33") for p in g.battalions)
        if all(lost[placing.unit] == placing.men for placing in moving):
            yield f"{battle.at} is taken by the dead"
    for battle in battles:
        winner = battle.attack if battle.winner == battle.attack.side else battle.defence
        lost = {share.unit: share.lost for share in winner.shares}
        if all(lost.get(p.unit) == p.men for g in winner.groups for p in g.battalions):
            yield f"the winner at {battle.at} is destroyed"
    shares = ((b.night, s.unit) for b in battles for party in b.parties for s in party.shares)
    yield from (f"{unit} fights two battles at once" for _, unit in _twice(shares))
    yield from (f"{at} has two battles" for at in _twice(battle.at for battle in battles))


def konrad_marches(played):
    marches, state = _events(played, konrad.Marched), played.after.state
    yield from (f"{d} marches twice" for d in _twice(march.division for march in marches))
    orders = {each.division: each.orders for each in _events(played, konrad.Ordered)}
    for battle in _events(played, konrad.Fought):
        was, now = (s.forces[battle.attack.side].dug_in for s in (played.before, state))
        for division in battle.attack.divisions:
            stayed = any(o[:3] == "DEF" and o[-4:] == "REAR" for o in orders[division].values())
            if now.get(division, 0) > was.get(division, 0) and not stayed:
                yield f"{division} digs in while it attacks"
    control = played.match.loaded.scenario.control(state)
    for side, force in state.forces.items():
        yield from (f"{d} ends in {at}" for d, at in force.positions.items() if control[at] != side)
        yield from (
            f"{at} is overfull" for at, n in Counter(force.positions.values()).items() if n > 2
        )


def orbat_activations(played):
    scenario = played.match.loaded.scenario
    kinds = {unit.id: unit.kind for units in scenario.units.values() for unit in units}
    calls = _events(played, orbat.Activated)
    for call in calls:
        if any(n > 2 for n in Counter(r.die for r in call.rolls if r.die != "choice").values()):
            yield f"a die is rolled more than twice at step {call.step}"
    steps = ((call.step, unit) for call in calls for unit in call.units if kinds[unit] != "tank")
    yield from (f"{unit} is called twice at step {step}" for step, unit in _twice(steps))
    deeds = Counter()
    for event in played.after.events:
        if isinstance(event, orbat.Activated):
            deeds = Counter()
        elif isinstance(event, orbat.Moved):
            deeds[event.unit, "moves"] += 1
            if round(length(event.path)) == 0 and event.manner == "ordered":
                yield f"{event.unit} spends an activation on moving {length(event.path)} cm"
        elif isinstance(event, orbat.Shot) and not event.returned:
            deeds[event.firer, event.target if "mg" in event.weapon else "fires"] += 1
            unit = event.firer if event.firer in kinds else event.firer[:-2]
            if deeds[unit, "moves"] and kinds[unit] != "tank":
                yield f"{unit} both moves and fires"
        yield from (f"{who} acts twice in one activation" for (who, _), n in deeds.items() if n > 1)


def orbat_a_route_to_where_it_stands_is_none(played):
    platoons = played.match.loaded.scenario.platoons(played.before).values()
    places = {unit.id: p.centre(unit) for p in platoons for unit in p.in_play()}
    cards = played.match.loaded.settings.activation == "cards"
    carried = {event.stand for event in _events(played, orbat.Recovered)}

    def padded(order):
        plan = order.plan
        if plan.route or cards or order.unit.kind in ("team", "medic") or order.unit.id in carried:
            return order  # something else may move it, and so give it a way to go
        return replace(order, plan=replace(plan, route=(places[order.unit.id],), rush=True))

    again = _again(played, padded).state.forces
    for side, force in played.after.state.forces.items():
        if (force.stands, force.markers) != (again[side].stands, again[side].markers):
            yield f"{side} fares otherwise when those who stay are sent to where they are"


def generic_accounts(played):
    scenario, state = played.match.loaded.scenario, played.after.state
    for side, position in state.sides.items():
        army = scenario.army(state, side)
        on_the_map = sum(army.profile(force).strength for force in army.forces)
        due = sum(army.strength(unit) for unit in army.due)
        raised = sum(unit.strength for unit in scenario.units[side].values())
        if on_the_map + due + sum(position.losses.values()) != raised:
            yield f"the strength of {side} does not add up"


def generic_battles(played):
    state, battles = played.after.state, _events(played, generic.Fought)
    forces = (engaged.force for battle in battles for engaged in battle.forces)
    yield from (f"{force} fights twice" for force in _twice(forces))
    excused = {b.at for b in battles if b.drawn} | {a.at for a in _events(played, generic.Arrived)}
    for place, sides in state.shared.items():
        if place not in excused and not set(sides) <= set(state.team(sides[0])):
            yield f"enemies stand together at {place}"
    for battle in battles:
        winners = [each for each in battle.forces if battle.winner in battle.team(each.side)]
        if winners and all(each.lost == each.strength for each in winners):
            yield f"the winner at {battle.at} is destroyed"


CHECKS = {
    "generic": (generic_accounts, generic_battles),
    "konrad": (konrad_battles, konrad_marches),
    "gettysburg": (
        gettysburg_combats,
        gettysburg_acts_once,
        gettysburg_removals,
        gettysburg_only_the_way_taken_counts,
    ),
    "orbat": (orbat_activations, orbat_a_route_to_where_it_stands_is_none),
}
