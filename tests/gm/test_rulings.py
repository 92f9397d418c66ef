"""The GM's interventions, and who hears of them."""

import pytest

RULINGS = "turns/001/rulings.yaml"


def ruled(gm, text):
    gm.write(RULINGS, text)
    gm.stand_fast()
    gm("resolve")
    gm("verify")


def told(gm, why):
    audiences = ("public", "axis", "soviet", "umpire")
    return [each for each in audiences if why in str(gm.view(each))]


def test_an_unseen_move_is_told_to_its_owner_alone(gm):
    ruled(gm, "changes: [{move: 52RD, to: A9, why: Sent north by rail}]")

    assert gm.unit("52RD")["at"] == "A9"
    assert told(gm, "Sent north by rail") == ["soviet", "umpire"]


def test_a_change_of_ground_or_score_is_public(gm):
    unruled = gm.copy(gm.root.parent / "unruled")
    ruled(unruled, "")
    ruled(
        gm,
        """
changes:
  - {control: A6, side: axis, why: The garrison left}
  - {score: soviet, points: 7, why: A relief column}
""",
    )

    assert gm.view()["control"]["A6"] == "axis"
    assert gm.view()["score"]["soviet"] == unruled.view()["score"]["soviet"] + 7
    assert len(told(gm, "The garrison left")) == len(told(gm, "A relief column")) == 4


def test_a_unit_can_be_damaged_added_and_removed(gm):
    ruled(
        gm,
        """
changes:
  - {damage: I/PzG1, loses: 50, why: An air raid}
  - {remove: 52RD, why: Withdrawn}
  - side: axis
    why: Released from reserve
    add:
      id: 3Cav
      at: A2
      regiments: [{id: KR31, battalions: [{id: I/KR31, type: infantry, mobility: foot, men: 500}]}]
""",
    )

    assert gm.view("axis")["casualties"]["axis"] == 50
    assert "KR31:" in gm("form axis") and "RR429:" not in gm("form soviet")
    assert told(gm, "Released from reserve") == ["axis", "umpire"]


def test_a_unit_is_revealed_without_its_owner_knowing(gm):
    ruled(gm, "changes: [{reveal: 52RD, to: axis, detail: position, why: A deserter talks}]")

    seen = [(unit["id"], unit["side"]) for unit in gm.view("axis")["units"] if unit["at"] == "B8"]
    assert seen == [(None, "soviet")]
    assert told(gm, "A deserter talks") == ["axis", "umpire"]


def test_weather_and_messages_are_published_before_orders_are_written(gm):
    gm.write(
        RULINGS,
        """
weather: snow
why: A front from the east
messages:
  - {to: public, text: "**Budapest** holds out"}
  - {to: axis, from: Army Group South, text: Take Bicske}
""",
    )

    assert "snow" in gm("form soviet").lower()
    assert len(told(gm, "holds out")) == 4
    assert told(gm, "Take Bicske") == ["axis", "umpire"]
    gm("build")
    assert "<strong>Budapest</strong>" in gm.page("index.html")
    assert "A front from the east" in gm.page("index.html")


@pytest.mark.parametrize(
    ("ruling", "complaint"),
    [
        ("changes:\n  - {move: 52Rd, to: A9, why: x}", "did you mean 52RD?"),
        ("changes:\n  - {move: 52RD, to: Z9, why: x}", "Z9"),
        ("changes:\n  - {move: 52RD, to: A9}", "why is missing"),
        ("changes:\n  - {move: 52RD, why: x}", "move needs to"),
        ("changes:\n  - {score: axes, points: 1, why: x}", "did you mean axis?"),
        ("messages:\n  - {to: sovjet, text: x}", "did you mean soviet?"),
        ("messages:\n  - {to: axis, text: Hold on, help comes}", "a comma in quotes"),
        ("\nwether: snow", "did you mean weather?"),
        ("\nweather: snowy", "did you mean snow?"),
    ],
)
def test_a_mistaken_ruling_stops_the_turn_with_its_line(gm, ruling, complaint):
    gm.write(RULINGS, ruling)

    for command in ("check", "resolve --now"):
        said = gm.refused(command)
        assert f"{RULINGS}:2: " in said and complaint in said


def test_a_reason_that_the_weather_shares_with_a_secret_initiative_is_never_public(gm):
    gm.write(RULINGS, "weather: fog\ninitiative: [52RD]\nwhy: It slips away")
    gm("build")
    assert "The weather is fog" in gm.page("index.html")
    assert "It slips away" not in gm.page("index.html")

    gm.stand_fast()
    gm("resolve")
    assert told(gm, "It slips away") == ["soviet", "umpire"]


def test_the_weather_and_the_initiative_may_each_have_a_reason(gm):
    ruled(gm, "weather: fog\nweather_why: A thaw\ninitiative: [52RD]\ninitiative_why: Good scouts")

    assert told(gm, "A thaw") == ["public", "axis", "soviet", "umpire"]
    assert told(gm, "Good scouts") == ["soviet", "umpire"]


def test_neither_side_reads_a_reason_that_covers_the_enemys_initiative_too(gm):
    ruled(gm, "initiative: [1Pz, 52RD]\nwhy: 52RD is slow off the mark")

    assert told(gm, "slow off the mark") == ["umpire"]
