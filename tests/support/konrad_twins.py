"""Pairs of Konrad games that differ only in what one side keeps from the other (K6, KR29, KR30).

A random game is played first. Its true record says which of the hidden side's divisions never met
the enemy, which battalions of the others never came on, and which of its sectors nobody saw or
used. The twin differs only there.
"""

import re
from copy import deepcopy
from random import Random

from fieldpost.rulesets.konrad.model.events import Fought, Marched, MoraleChecked, Retreated
from fieldpost.rulesets.konrad.model.forces import Division
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from support.games import SEED, Script, scenario_of
from support.konrad_random import (
    play_randomly,
    random_battalion,
    random_division,
    random_files,
    random_posture,
)

DAYS = 4


def twins(n, hidden_side):
    rng = Random(f"{n} {hidden_side}")
    files = random_files(rng)
    match = GameInMemory(scenario_of(**files), SEED)
    record, turns = [match.outcome], []
    for _ in range(DAYS):
        turns.append(play_randomly(match, rng))
        record.append(match.outcome)

    other, other_turns = deepcopy(files), deepcopy(turns)
    army = other["forces"][hidden_side]
    tested = _tested(match.loaded.scenario.armies[hidden_side], record)
    for division in army["divisions"]:
        if division["id"] not in tested:
            _disguise(rng, division, [day[hidden_side] for day in other_turns])
        if division["id"] not in record[-1].state.forces[hidden_side].gone:
            _alter_the_absent(rng, division, record[1:], [day[hidden_side] for day in other_turns])
            division["assets"].append(random_battalion(rng, f"{division['id']}idle"))  # K42
    army["assets"].append(random_battalion(rng, "Late") | {"arrives": rng.randint(2, DAYS + 2)})
    rear = _unseen_and_unused(match.loaded.scenario, record, hidden_side)
    _add_a_wanderer(rng, army, rear, match.loaded.scenario, [d[hidden_side] for d in other_turns])
    return Script(match.loaded, turns), Script(scenario_of(**other), other_turns)


def _tested(army, record):
    """The divisions whose strength or orders have counted in a battle or a morale check."""
    tested = set()
    for event in (event for outcome in record for event in outcome.events):
        if isinstance(event, Fought):
            tested.update(*(party.divisions for party in event.parties))
        elif isinstance(event, MoraleChecked):
            tested.add(army.division_of(event.regiment))
    return tested


def _disguise(rng, division, days):
    """A neighbour sees only its type and its place, so all else may change."""
    division.update(name=f"Secret Division {rng.randrange(1000)}", quality=2, dug_in=3)
    division["type"] = Division.model_validate(division).symbol
    for regiment in division["regiments"]:
        for battalion in regiment["battalions"]:
            battalion["men"] += rng.randint(1, 500)
        order = re.compile(rf"({regiment['id']}): (?:DEF|MOB-(\w))-.*")
        for lines in days:
            for number, line in enumerate(lines):
                if found := order.fullmatch(line):
                    lines[number] = f"{found[1]}: {random_posture(rng, found[2])}"


def _alter_the_absent(rng, division, record, days):
    """Even in a division that fought, a regiment that stayed away shows no strength or area."""
    for regiment in division["regiments"]:
        name, absences = regiment["id"], 0
        for outcome, lines in zip(record, days, strict=True):
            if name in _came_on(outcome):
                continue
            absences += 1
            for number, line in enumerate(lines):
                if found := re.fullmatch(rf"{name}: (?:DEF|MOB-(\w))-\w+-(\w+)", line):
                    posture = random_posture(rng, found[1]).rpartition("-")[0]
                    lines[number] = f"{name}: {posture}-{found[2]}"
        if absences == len(record):
            division["type"] = Division.model_validate(division).symbol
            for battalion in regiment["battalions"]:
                battalion["men"] += rng.randint(1, 500)


def _came_on(outcome):
    """The regiments that fired in the day's battles, from on the board or off it."""
    parties = [p for event in outcome.events if isinstance(event, Fought) for p in event.parties]
    came = {share.unit for party in parties for share in party.shares if share.came}
    groups = (group for party in parties for group in party.groups)
    return {group.unit for group in groups if any(p.unit in came for p in group.battalions)}


def _unseen_and_unused(scenario, record, side):
    """The side's own sectors that no enemy ever stood beside, and no division ever made for."""
    beside = scenario.country.grid.beside
    rear = {at for at, owner in scenario.country.first_owner.items() if owner == side}
    for outcome in record:
        rear -= set(outcome.state.forces[side].positions.values())
        for at in outcome.state.forces[scenario.campaign.enemy_of(side)].positions.values():
            rear -= {at, *beside[at]}
        for event in outcome.events:
            if isinstance(event, Marched):
                rear.discard(event.to)
            elif isinstance(event, Retreated):
                rear -= set(event.path)
    return sorted(rear)


def _add_a_wanderer(rng, army, rear, scenario, days):
    at = rng.choice(rear)
    division = random_division(rng, "Wanderer", at)
    army["divisions"].insert(0, division)
    first, *others = (regiment["id"] for regiment in division["regiments"])
    for lines in days:
        way, at = rng.choice(
            [(None, at), *((w, to) for w, to in scenario.country.exits[at].items() if to in rear)]
        )
        lines += [f"{first}: {random_posture(rng, way)}", *(f"{other}: RES" for other in others)]
        lines.append(f"attach Wanderera to {first}")
