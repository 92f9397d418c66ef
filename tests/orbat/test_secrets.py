"""Twin positions for the secrets that the random twins of support/orbat_twins.py never vary."""

import pytest

from fieldpost.core.turn import NO_RULINGS
from support.orbat_cases import Table

# The German sniper trades shots with the Soviet MG. The rest of the Germans are behind a wood.
BEHIND = ["GMed medic 10,10", "GR recon 12,10", "GA team A 20,10", "GCmd cmd 30,10"]
POSITION = {
    "terrain": ["wood 0,30 60,50"],
    "german": {"units": ["GSn sniper 80,60", *BEHIND]},
    "soviet": {"units": ["SMG mg 80,95"]},
    "marked": {"GR": "W"},
    "activate": ["GSn", "SMG", "GMed"],
}


def aid(roll):
    return {"dice": {"combat": [1, 1], "medic": [roll]}}


def ruled(**change):
    return {**aid(6), "rulings": {"changes": [{**change, "why": "a secret"}]}}


def watched_by(kind):
    return {**aid(6), "german": {"units": ["GSn sniper 80,60", *BEHIND, f"GW {kind} 5,110"]}}


def drawing(card):
    return {
        "campaign": {"activation": "cards", "activations": 1},
        "activate": None,
        "dice": {"card": [card, "Scouts out"]},
    }


def all_that_is_read(changes, audience):
    table = Table.played({key: v for key, v in (POSITION | changes).items() if v is not None})
    ruleset, scenario = table.ruleset, table.scenario
    read = [table.view(audience), ruleset.outlook(scenario, table.state, NO_RULINGS, audience)]
    if audience != "public":
        known = ruleset.observe(scenario, table.state, audience)
        read += ruleset.choices(known), ruleset.form(known, frozenset(ruleset.formations(known)))
    return read


TWINS = {
    "a death in the medic's hands": (aid(6), aid(1)),
    "a patient being carried": (aid(6), aid(3)),
    "losses by a ruling": (aid(6), ruled(damage="GA", loses=2)),
    "a unit taken off": (aid(6), ruled(remove="GCmd")),
    "a unit moved": (aid(6), ruled(move="GA", to=[5, 20])),
    "a unit added": (aid(6), ruled(add={"id": "G9", "type": "tank", "at": [5, 5]}, side="german")),
    "being revealed": (aid(6), ruled(reveal="SMG", to="german")),
    "whether a contact is a scout": (watched_by("recon"), watched_by("mg")),
    "which card was drawn": (drawing("Platoon forward"), drawing("Garbled signal")),
}


@pytest.mark.parametrize("secret", TWINS)
def test_a_german_secret_changes_nothing_for_the_others(secret):
    one, other = TWINS[secret]
    assert all_that_is_read(one, "german") != all_that_is_read(other, "german")
    for audience in ("soviet", "public"):
        assert all_that_is_read(one, audience) == all_that_is_read(other, audience)
