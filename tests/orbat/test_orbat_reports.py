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
    ((*cells, result),) = battle.workings[0].rows
    assert cells == [
        "Soviet SSn",
        "German GR",
        "sniper's rifle",
        "45 cm, from 45,85 to 45,40",
        "5, needing 4 (wall)",
        "6",
    ]
    assert (result.text, result.rule) == ("wounded", "O22")


def test_every_order_has_its_fate():
    assert [(fate.order, fate.outcome.text) for fate in skirmish().view("german").fates] == [
        (
            "GR: rush 45,40; hold fire",
            "GR was activated once, moved 20 cm to Farm (45,40) and left 2 markers. "
            "The unit is lost.",
        ),
        (
            "GMed: carry on",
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
