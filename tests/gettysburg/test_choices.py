from support.gettysburg_cases import Table

POSITION = {
    "confederate": {
        "units": [
            "Heth infantry 4 H7",
            "Lee headquarters 50 H7",
            "Pegram artillery 2 H5",
            "Stuart cavalry 3 G11",
            "Hood infantry 4 turn 3 by Chambersburg Pike or Emmitsburg Road",
            "Early infantry 4 turn 4 by Chambersburg Pike",
        ]
    },
    "union": {"units": ["Wadsworth infantry 3 H8"]},
}


def offered(case=POSITION):
    game = Table(case)
    choices = game.ruleset.choices(game.loaded.order_reader(game.state, "confederate").known)
    options = (o for d in choices.decisions for pick in d.picks for o in pick.options)
    return choices, {(option.label, option.text) for option in options}


def test_every_kind_of_order_is_offered():
    assert offered()[1] >= {
        ("Move to H4 (Gettysburg)", "Heth H7-H4"),
        ("Attack H8 from H7", "Heth H7-H8"),
        ("Attack Preceded by Artillery", "attack preceded by artillery"),
        ("Stay back", "no advance"),
        ("Delay", "Heth defend delay"),
        ("Fire at H8", "Pegram fire at H8"),
        ("Go with Heth", "Lee with Heth"),
        ("Move to H5", "Lee H7-H5"),
        ("Leave the map by the Taneytown Road", "Stuart exit Taneytown Road"),
        ("Leave the map by the Emmitsburg Road, for no points", "Stuart exit Emmitsburg Road"),
        ("Emmitsburg Road", "march Hood by Emmitsburg Road"),
        ("Early (due turn 4)", "Early"),
    }


def test_an_enemy_in_sight_can_be_passed_by_or_taken_in_the_flank():
    assert offered()[1] >= {("Move to H9", "Heth H7-G8-H9"), ("Attack H8 from I8", "Heth H7-I8-H8")}


def test_an_unseen_enemy_changes_no_choice():
    hidden = {"units": ["Wadsworth infantry 3 H8", "Gibbon infantry 3 H3"]}
    assert offered(POSITION | {"union": hidden})[0] == offered()[0]
