"""The quick battle against the CDB90 engagements, and each thing that should count in it."""

from functools import cache
from hashlib import sha256
from statistics import fmean, median

import pytest

from fieldpost.core.dice import Dice
from fieldpost.core.turn import Inputs, Submission
from fieldpost.rulesets.konrad.model.events import Fought
from support.games import read_orders, scenario_of
from support.konrad_cases import Table, files_of

DEFENDERS = 6300
BANDS = [
    ((0.5, 0.75, 0.95), 0, 43),
    ((1, 1.25, 1.45), 15, 58),
    ((1.5, 1.75, 1.95), 36, 78),
    ((2, 2.5, 2.95), 58, 85),
    ((3, 4, 6), 45, 80),
]
"""Ratios of men, reserves included, and the 95% interval of the attacker's wins in per cent."""


def infantry(name, at, men):
    def regiment(r):
        foot = {"type": "infantry", "mobility": "foot", "men": men // 9}
        return {"id": f"{name}{r}", "battalions": [foot | {"id": f"{name}{r}b{b}"} for b in "123"]}

    return {"divisions": [{"id": name, "at": at, "regiments": [regiment(r) for r in "123"]}]}


@cache
def plain_battles(ratio):
    """200 battles on open ground, in the weather that the dice give."""
    forces = {
        "axis": infantry("Att", "C5", round(ratio * DEFENDERS)),
        "soviet": infantry("Hold", "C6", DEFENDERS),
    }
    loaded = scenario_of(**files_of({}) | {"forces": forces})
    ruleset, scenario = loaded.ruleset, loaded.scenario
    lines = {
        "axis": ["Att1: MOB-E-E-FORW", "Att2: MOB-E-E-FORW", "Att3: RES"],
        "soviet": ["Hold1: DEF-C-FORW", "Hold2: DEF-C-FORW", "Hold3: RES"],
    }
    start = ruleset.opening(scenario, Dice(b"", 0)).state
    inputs = Inputs({s: Submission(read_orders(loaded, start, s, lines[s])[0]) for s in lines})
    battles = []
    for number in range(200):
        seed = sha256(f"{ratio} {number}".encode()).digest()
        state = ruleset.opening(scenario, Dice(seed, 0)).state
        events = ruleset.adjudicate(scenario, state, inputs, Dice(seed, 1)).events
        battles += [event for event in events if isinstance(event, Fought)]
    return battles


def lost(party):
    return sum(share.lost for share in party.shares)


@pytest.mark.parametrize(("ratios", "low", "high"), BANDS)
def test_plain_infantry_wins_as_often_as_it_did_in_1943_to_1945(ratios, low, high):
    battles = [battle for ratio in ratios for battle in plain_battles(ratio)]

    assert low <= 100 * fmean(battle.winner == "axis" for battle in battles) <= high
    for ratio in ratios:
        assert low <= fmean(battle.chance for battle in plain_battles(ratio)) <= high


def test_the_attackers_chance_rises_with_the_ratio():
    chances = [fmean(b.chance for b in plain_battles(r)) for ratios, *_ in BANDS for r in ratios]

    assert chances == sorted(chances)


@pytest.mark.parametrize("ratio", [ratio for ratios, *_ in BANDS for ratio in ratios])
def test_median_losses_are_one_to_four_per_cent_of_a_sides_men(ratio):
    battles = plain_battles(ratio)

    assert 1 <= 100 * median(lost(b.attack) for b in battles) / (ratio * DEFENDERS) <= 4
    assert 1 <= 100 * median(lost(b.defence) for b in battles) / DEFENDERS <= 4


ATTACK = ["PzG1: MOB-E-E-FORW", "PzR1: DEF-C-REAR"]
BASE = {"first": ["1Pz"], "axis": ATTACK, "dice": {"fires": 3}}
LATE = {"axis": [ATTACK[0], "PzR1: DEF-E-FORW"]}


def chance(case):
    case = BASE | case
    return Table(case).play(case).battles[0].chance


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        pytest.param(
            LATE | {"dice": {"fires": 3, "round [56], I/PzR1": 76, "arrives": 1}},
            LATE | {"dice": {"fires": 3, "arrives": 1}},
            id="arrival rolls",
        ),
        pytest.param({}, {"soviet": ["GR217: DEF-N-FORW"]}, id="the defender's areas"),
        pytest.param({}, {"axis": ["PzG1: MOB-E-NE-FORW", ATTACK[1]]}, id="the attacker's areas"),
        pytest.param({}, {"soviet": ["GR217: DEF-C-REAR"]}, id="deployment"),
        pytest.param(
            {"rules": {"quick_battle": {"modifiers": {"loaded_attacker": 1}}}}, {}, id="transport"
        ),
        pytest.param({}, {"soviet": ["GR230: MOB-C6-C-FORW"]}, id="prepared positions"),
        pytest.param({"before": {"dug_in": {"80Gd": 3}}}, {}, id="days of digging"),
        pytest.param({"map": {"terrain": {"town": ["C6"]}}}, {}, id="terrain"),
        pytest.param(
            {"axis": [*ATTACK, "attach sPz509 to PzG1"], "before": {"short": {"sPz509": [0, 40]}}},
            {"axis": [*ATTACK, "attach sPz509 to PzG1"]},
            id="armour",
        ),
        pytest.param({}, {"axis": [*ATTACK, "attach Art73 to 1Pz"]}, id="off-board artillery"),
        pytest.param({"soviet": ["attach Art123 to GR232"]}, {}, id="artillery in reserve"),
        pytest.param({"rulings": {"weather": "blizzard"}}, {}, id="weather"),
    ],
)
def test_one_difference_changes_the_attackers_chance(worse, better):
    assert chance(worse) < chance(better)
