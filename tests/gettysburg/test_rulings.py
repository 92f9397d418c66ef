import pytest

from fieldpost.archive.yaml_reading import parse_document
from fieldpost.core.problems import Refused
from fieldpost.core.rulings import Rulings
from support.gettysburg_cases import Table

POSITION = {
    "confederate": {
        "units": [
            "Heth infantry 4 H4",
            "Lee headquarters 50 H4",
            "Pender infantry 4 C8",
            "Hood infantry 4 turn 5 by Chambersburg Pike",
        ]
    },
    "union": {"units": ["Wadsworth infantry 3 C9", "Buford cavalry 2 L9"]},
}
AUDIENCES = ("public", "confederate", "union", "umpire")


def ruled(*changes, **more):
    game = Table(POSITION)
    game.play({"rulings": {"changes": [each | {"why": "So."} for each in changes]}, **more})
    return game


def hearers(game):
    return [audience for audience in AUDIENCES if game.view(audience).rulings]


def unchanged_for(game, *audiences):
    return all(game.view(each) == ruled().view(each) for each in audiences)


def test_a_moved_escort_takes_its_headquarters_and_only_its_side_is_told():
    game = ruled({"move": "Heth", "to": "A3"})
    assert game.at(["Heth", "Lee"]) == {"Heth": "A3", "Lee": "A3"}
    assert hearers(game) == ["confederate", "umpire"]
    assert unchanged_for(game, "union", "public")


def test_damage_out_of_sight_stays_out_of_the_enemys_casualty_count():
    game = ruled({"damage": "Heth", "loses": 2}, {"damage": "Hood", "loses": 1})
    assert game.strength(["Heth", "Hood"]) == {"Heth": 2, "Hood": 3}
    assert game.view("confederate").casualties["confederate"] == 3
    assert unchanged_for(game, "union", "public")


def test_damage_in_contact_is_public_and_scores_nothing():
    game = ruled({"damage": "Pender", "loses": 9})
    assert hearers(game) == list(AUDIENCES)
    assert game.view("public").casualties["confederate"] == 4
    assert game.view("union").score["union"] == 0
    assert game.sees(["union"]) == {"union": []}


def test_an_added_unit_takes_orders_next_turn_or_arrives_at_its_hour():
    here = {"id": "Imboden", "type": "cavalry", "combat": 2, "at": "A3"}
    later = {"id": "Law", "type": "infantry", "combat": 1}
    later["arrives"] = {"turn": 1, "road": "Chambersburg Pike"}
    game = ruled({"add": here, "side": "confederate"}, {"add": later, "side": "confederate"})
    assert unchanged_for(game, "union", "public")
    game.play({"confederate": {"orders": ["Imboden A3-A5", "Law A1-C2"]}})
    assert game.at(["Imboden", "Law"]) == {"Imboden": "A5", "Law": "C2"}


def test_a_unit_that_is_removed_before_it_arrives_never_comes():
    game = ruled({"remove": "Hood"})
    for _ in range(4):
        game.play({})
    assert game.at(["Hood"]) == {"Hood": "removed"}


def test_control_and_score_rulings_are_public():
    game = ruled({"control": "H6", "side": "union"}, {"score": "confederate", "points": -3})
    assert game.view("public").score == {"confederate": -3, "union": 3}
    assert game.view("public").score_parts["rulings"] == {"confederate": -3, "union": 0}


@pytest.mark.parametrize(
    ("detail", "shown"),
    [
        ("position", (None, "unknown", "")),
        ("type", (None, "infantry", "")),
        ("name", ("Heth", "infantry", "")),
        ("full", ("Heth", "infantry", "4")),
    ],
)
def test_a_unit_is_revealed_as_far_as_the_ruling_says_and_its_owner_never_learns(detail, shown):
    game = ruled({"reveal": "Heth", "to": "union", "detail": detail})
    (unit,) = (unit for unit in game.view("union").units if unit.at == "H4")
    assert (unit.id, unit.symbol, unit.strength) == shown
    assert unchanged_for(game, "confederate", "public")


def test_a_ruling_that_the_turn_has_overtaken_is_explained_to_the_umpire_alone():
    game = ruled({"move": "Pender", "to": "K9"}, union={"orders": ["L9-K9"]})
    assert game.at(["Pender"]) == {"Pender": "C8"}
    assert hearers(game) == ["umpire"]
    assert "the enemy holds K9" in game.view().rulings[0].text


def test_the_initiative_overrules_the_time_of_receipt():
    game = Table(POSITION)
    orders = {"confederate": {"orders": ["C8-C9"]}, "union": {"orders": ["C9-C8"]}}
    game.play({"rulings": {"initiative": "union", "why": "So."}, **orders})
    assert [battle.attacker for battle in game.view("public").battles] == ["union"]
    assert hearers(game) == list(AUDIENCES)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("move: Hethh, to: A3", "did you mean Heth?"),
        ("move: Heth, to: Z3", "not on the map"),
        ("move: Heth, to: [3, 4]", "not on the map"),
        ("move: Hood, to: A3", "has not arrived"),
        ("damage: Lee, loses: 1", "is a headquarters"),
        ("damage: Heth, loses: 1, vehicles: 2", "no vehicles"),
        ("control: A3, side: union", "no objective"),
        ("reveal: Heth, to: confederate", "only be revealed to its enemy"),
        ("add: {id: heth, type: infantry, combat: 1, at: A3}, side: union", "is taken"),
        ("add: {id: Law, type: infantry, at: A3}, side: union", "no combat value"),
        ("add: {id: Law, type: headquarters, at: H4}, side: confederate", "its one headquarters"),
    ],
)
def test_a_faulty_ruling_is_refused_with_its_line(change, said):
    game = Table(POSITION)
    document = parse_document(f"changes:\n  - {{{change}, why: So.}}\n", "rulings.yaml")
    rulings = document.read(Rulings)
    (problem,) = game.ruleset.check_rulings(game.scenario, game.state, rulings, document)
    assert said in problem.text
    assert problem.source == ("rulings.yaml", 2)


def test_strength_given_back_in_contact_is_public_and_raises_what_the_unit_is_worth():
    game = ruled({"damage": "Pender", "loses": 3}, {"restore": "Pender", "gains": 5})

    assert hearers(game) == list(AUDIENCES)
    assert game.view("public").casualties["confederate"] == 0
    assert game.scenario.armies(game.state.added)["confederate"].units["Pender"].combat == 6


def test_a_verb_of_another_game_is_refused():
    with pytest.raises(Refused, match="a ruling in Gettysburg has no merge"):
        ruled({"merge": "Pender", "into": "Heth"})
