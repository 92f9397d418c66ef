"""What ORBAT's reports say, and to whom."""

from functools import cache

from fieldpost.core.turn import NO_RULINGS
from support.orbat_cases import Table


@cache
def skirmish():
    """German Recon runs for the Farm. A sniper wounds it there, and the medic loses it."""
    return Table.played(
        {
            "campaign": {"activations": 2},
            "objectives": {"Farm": {"at": [45, 40]}},
            "terrain": ["wall 40,42 50,42"],
            "german": {
                "units": ["GR recon 45,20", "GMed medic 45,25", "GA team A 30,5"],
                "orders": ["GR: rush Farm; hold fire", "GA: move 5,60"],
            },
            "soviet": {"units": ["SSn sniper 45,85", "SMG mg 20,110"]},
            "dice": {"order": [3, 2, 4, 5, 3], "cover": [5], "combat": [6], "medic": [2]},
        }
    )


def activations(audience):
    (table,) = (each for each in skirmish().view(audience).tables if each.title == "Activations")
    return [(*row[:3], row[3].text) for row in table.rows]


def test_a_side_reads_its_own_dice_and_only_the_enemys_shots():
    assert activations("german") == [
        (
            "1",
            "German",
            "Order 3 (MG), again 2 (Recon)",
            "GR moved 20 cm to 45,40, leaving 2 markers.",
        ),
        ("2", "Soviet", "Cover 5 (needs 4), combat 6", "Soviet SSn fired at GR: wounded."),
        ("3", "German", "Order 5 (Medic)", "GMed made for the wounded, moving 15 cm to 45,40."),
        ("", "", "Medic 2", "GMed tended GR, who died."),
    ]


def test_the_public_reads_the_shots_alone():
    assert activations("public") == [
        ("2", "Soviet", "Cover 5 (needs 4), combat 6", "Soviet SSn fired at German GR: wounded.")
    ]
    view = skirmish().view("public")
    assert [arrow.kind for arrow in view.arrows] == ["fired"]
    assert view.markers == view.fates == []


def test_the_umpire_reads_every_activation():
    rows = activations("umpire")
    assert [row[0] for row in rows if row[0]] == ["1", "2", "3", "4"]
    assert rows[1][2] == "Order 4 (Sniper); cover 5 (needs 4), combat 6"


def test_the_headlines_lead_with_the_casualties():
    assert [(note.text, note.rule) for note in skirmish().view("german").headlines] == [
        ("GR was wounded by Soviet SSn at Farm (45,40).", "O22"),
        ("GMed tended GR, who died.", "O24"),
        ("The marker at 45,40 was lost with GR.", "O26"),
        ("Enemy seen: SSn and 1 unidentified contact.", "OR19"),
    ]


def test_a_firefight_shows_its_rolls():
    (battle,) = skirmish().view("public").battles
    assert (battle.attacker, battle.defender, battle.winner) == ("soviet", "german", "soviet")
    ((*cells, result, after),) = battle.workings[0].rows
    assert cells == [
        "Soviet SSn",
        "German GR",
        "sniper's rifle",
        "45 cm, from 45,85 to 45,40",
        "5, needing 4 (wall)",
        "6",
    ]
    assert (result.text, result.rule, after) == ("wounded", "O22", "hidden, wounded")


def test_every_order_has_its_fate():
    assert [(fate.order, fate.outcome.text) for fate in skirmish().view("german").fates] == [
        (
            "GR: rush 45,40; hold fire",
            "GR was activated once, moved 20 cm to Farm (45,40) and left 2 markers. "
            "The unit is lost.",
        ),
        (
            "GMed: stay; help anyone (as before)",
            "GMed was activated once, moved 15 cm to Farm (45,40) and tended 1 wounded stand.",
        ),
        ("GA: move 5,60; fire at will", "GA was not activated. Still to go: 60 cm."),
    ]


def test_markers_show_their_fields_to_their_own_side():
    markers = skirmish().view("german").markers
    assert [marker.at for marker in markers] == [(45, 20), (45, 30)]
    assert markers[0].fields == (("A", 180), ("B", 300), ("C", 60))
    assert skirmish().view("soviet").markers == []


def test_the_outlook_tells_a_side_what_needs_deciding():
    def decisions(audience):
        table = skirmish()
        outlook = table.ruleset.outlook(table.scenario, table.state, NO_RULINGS, audience)
        return [note.text for note in outlook.decisions]

    assert decisions("public") == []
    assert decisions("german") == [
        "Still to take: Farm.",
        "GA has no marker to go on to. Mark the way, or give another route.",
    ]
    assert "SSn is visible after firing. A move hides again." in decisions("soviet")


def advice(table):
    outlook = table.ruleset.outlook(table.scenario, table.state, NO_RULINGS, "german")
    return [note.text for note in outlook.decisions]


def test_a_side_is_told_that_an_objective_is_disputed_but_not_before_it_is():
    case = {
        "objectives": {"Farm": {"at": [20, 60]}},
        "terrain": ["building 15,58 25,62"],
        "german": {"units": ["GMG mg 20,54"]},
        "soviet": {"units": ["SMG mg 20,66"]},
        "activate": [],
    }
    assert advice(Table(case))[0] == "Still to take: Farm."
    assert advice(Table.played(case))[0] == "The enemy, seen or not, stands with you in Farm."


def test_a_straggler_does_not_make_his_team_seem_short_of_markers():
    team = {"units": ["GA team A 45,72"], "markers": ["45,70", "45,80"]}
    case = {
        "german": {**team, "orders": ["GA: move 45,82"]},
        "activate": [],
        "rulings": {"changes": [{"move": "GA-1", "to": [45, 1], "why": "lost"}]},
    }
    assert advice(Table.played(case)) == ["Still to take: Farm."]


def test_a_tank_that_a_card_calls_is_activated_once_by_it():
    view = Table.played(
        {
            "campaign": {"activation": "cards", "activations": 1},
            "german": {"units": ["GTk tank 45,20"], "orders": ["GTk: move 45,90"]},
            "dice": {"card": ["Covering fire", "Scouts out"], "tank": [1, 2]},
        }
    ).view("german")
    assert view.fates[0].outcome.text.startswith("GTk was activated twice, moved 20 cm")
    assert [row[2] for row in view.tables[1].rows] == [
        "Card: Covering fire, tank 1 (M)",
        "Tank 2 (M)",
    ]


def test_a_wounded_man_is_not_reported_as_grounded():
    table = Table.played(
        {
            "german": {"units": ["GSn sniper 45,20"], "orders": ["GSn: fire at SR"]},
            "soviet": {"units": ["SR recon 45,40", "SX medic 90,120"]},
            "marked": {"SR": "W"},
            "activate": ["GSn"],
            "dice": {"combat": [3]},
        }
    )
    view = table.view("public")
    assert [note.text for note in view.headlines] == ["The firing did no harm: 1 shot in all."]
    assert view.tables[1].rows[0][3].text == "German GSn fired at Soviet SR: already down."


def test_a_stand_that_is_wounded_and_then_killed_counts_once():
    table = Table.played(
        {
            "german": {"units": ["GSn sniper 45,20"], "orders": ["GSn: fire at SA"]},
            "soviet": {"units": ["SA team A 45,40", "SX medic 90,120"]},
            "marked": {"SA-2": "dead", "SA-3": "dead", "SA-4": "dead"},
            "activate": ["GSn"] * 3,
            "dice": {"combat": [3, 2, 6]},
        }
    )
    assert table.view("public").headlines[0].text.endswith(": 1 killed.")


def test_firefights_near_one_landmark_are_told_apart_by_their_places():
    case = {
        "campaign": {"activations": 2},
        "objectives": {"Farm": {"at": [45, 60]}},
        "german": {"units": ["GSn sniper 5,40", "GR recon 85,45"]},
        "soviet": {"units": ["SSn sniper 85,85", "SR recon 5,80"]},
        "dice": {"order": [4, 4], "combat": [1, 1]},
    }
    assert sorted(battle.title for battle in Table.played(case).view("public").battles) == [
        "Firefight near Farm, at 5,60",
        "Firefight near Farm, at 85,65",
    ]
