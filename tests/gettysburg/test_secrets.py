"""The secrets that the random twins never vary, since their reserves keep out of all sight."""

import pytest

from fieldpost.core.turn import NO_RULINGS
from support.gettysburg_cases import Table

HETH = "Heth infantry 4 H7"
SCOUT = {"units": ["Stuart cavalry 3 H7"]}
ATTACK = {"units": [HETH], "orders": ["H7-H8"]}
RESERVES = ["Barlow infantry 3 L1", "Hays infantry 3 L2"]
EXIT = {"units": [HETH, "Hood infantry 3 H12"], "orders": ["Hood exit Taneytown Road"]}
WAYLAID = ["Gibbon infantry 4 H9", "Tyler artillery 2 H12"]
CUT_THE_ROAD = {"units": [HETH, "Stuart cavalry 3 F11"], "orders": ["H7-H8", "F11-H11"]}


def union(*orders, units=RESERVES, **more):
    return {"union": {"units": units, "orders": list(orders), **more}}


def ruled(**change):
    return union() | {"rulings": {"changes": [change | {"why": "Fog."}]}}


PAIRS = {
    "what unknown troops are": (
        {"confederate": SCOUT},
        union(units=["Gibbon infantry 9 H9"]),
        union(units=["Tyler artillery 1 H9", "Gregg cavalry 1 H10", "Hays infantry 2 H9"]),
    ),
    "whether unknown troops are the same as before": (
        {"confederate": SCOUT},
        union(units=["Gibbon infantry 3 H9", "Hays infantry 3 H11"]),
        union("H9-H11", "H11-H9", units=["Gibbon infantry 3 H9", "Hays infantry 3 H11"]),
    ),
    "who moved first": ({}, union("L1-K1") | {"first": "union"}, union("L2-K2")),
    "that a side was late": ({}, union("L1-K1", late=True), union()),
    "who goes to Washington": (
        {"confederate": EXIT},
        union() | {"then": [union("remove Barlow")]},
        union() | {"then": [union("remove Hays")]},
    ),
    "that a road is being blocked": (
        {"confederate": {"units": ["Stuart cavalry 3 H12"]}},
        union(),
        union(units=[*RESERVES, "Gibbon infantry 3 turn 2 by Taneytown Road"]),
    ),
    "that an attack had counted on guns": (
        {"confederate": CUT_THE_ROAD},
        union("H9-H8", "H12-H9", units=WAYLAID),
        union("H9-H8 supported", "H12-H9", units=WAYLAID),
    ),
    "a tactic that is written or answered while the turn waits": (
        {"confederate": ATTACK, "campaign": {"tactics": "ask"}},
        union("defend H8 delay", units=["Gibbon infantry 3 H8"], answers=["H8: 4"]),
        union("defend H8 central", units=["Gibbon infantry 3 H8"], answers=["H8: 5"]),
    ),
    "a ruling that moves a unit": ({}, union(), ruled(move="Hays", to="H4")),
    "a ruling that damages a unit": ({}, union(), ruled(damage="Hays", loses=3)),
    "a ruling that reveals a unit": ({}, union(), ruled(reveal="Picket", to="union")),
}


def all_that_is_read(case, audience):
    game = Table(case)
    for step in (case, *case.get("then", ())):
        game.play(step)
        assert not game.refused(None)
    ruleset, scenario = game.ruleset, game.scenario
    read = [game.view(audience), ruleset.outlook(scenario, game.state, NO_RULINGS, audience)]
    read += (question for question in game.outcome.questions if question.side == audience)
    if audience in scenario.sides and not game.outcome.questions:
        reader = game.loaded.order_reader(game.state, audience)
        read += (ruleset.form(reader.known, reader.formations), ruleset.choices(reader.known))
    return read


@pytest.mark.parametrize("secret", PAIRS)
def test_neither_the_enemy_nor_the_public_can_tell(secret):
    common, one, other = PAIRS[secret]

    def differs_for(audience):
        return all_that_is_read(common | one, audience) != all_that_is_read(
            common | other, audience
        )

    told = [each for each in ("public", "confederate", "umpire") if differs_for(each)]
    assert told == ["umpire"]
