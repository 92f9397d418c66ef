"""What each ruling does, who is told of it, and how a faulty one is refused."""

import pytest

from fieldpost.archive.yaml_reading import parse_document
from fieldpost.core.plain import from_plain, to_plain
from fieldpost.core.rulings import Ruled, Rulings
from support.konrad_cases import Table

FAR = {"forces": {"1Pz": "C2", "96ID": "A1", "711ID": "A1", "80Gd": "C8"}}
GUNS = {"id": "Guns", "type": "artillery", "mobility": "towed", "men": 300}
FOOT = {"id": "I/R1", "type": "infantry", "mobility": "foot", "men": 500}
DIVISION = {"id": "New", "at": "E1", "regiments": [{"id": "R1", "battalions": [FOOT]}]}


def ruled(*changes):
    return Table(FAR).play({"rulings": {"changes": [c | {"why": "Because"} for c in changes]}})


def readers(table):
    return [each for each in table.loaded.audiences[:3] if table.view(each).rulings]


@pytest.mark.parametrize(
    ("change", "told", "text"),
    [
        ({"move": "1Pz", "to": "B2"}, ["axis"], "1st Panzer Division is moved to B2."),
        ({"move": "1Pz", "to": "B7"}, ["axis"], "stays in C2, since the enemy holds B7."),
        ({"move": "1Pz", "to": "A1"}, ["axis"], "stays in C2, since A1 is full."),
        ({"damage": "PzR1", "loses": 50, "vehicles": 4}, ["axis"], "loses 50 men and 4 vehicles."),
        ({"add": GUNS, "side": "soviet"}, ["soviet"], "Guns joins the army's assets."),
        ({"add": DIVISION, "side": "axis"}, ["axis"], "New joins at E1."),
        ({"add": DIVISION | {"arrives": 5}, "side": "axis"}, ["axis"], "will arrive on day 5."),
        ({"remove": "GR217"}, ["soviet"], "GR217 is withdrawn from the campaign."),
        ({"control": "A9", "side": "axis"}, ["public", "axis", "soviet"], "A9 passes to Axis."),
        ({"control": "C8", "side": "axis"}, [], "while its enemy stands there."),
        ({"score": "axis", "points": -3}, ["public", "axis", "soviet"], "Axis loses 3 points."),
        ({"reveal": "80Gd", "to": "axis"}, ["axis"], "with 1,700 men, is reported at C8."),
    ],
)
def test_a_ruling_is_told_with_its_reason_to_those_who_may_know(change, told, text):
    table = ruled(change)

    (ruling,) = table.view("umpire").rulings
    assert ruling.text.endswith(text) and ruling.why == "Because"
    assert readers(table) == told


def test_damage_is_shared_by_strength_and_can_destroy_a_division():
    table = ruled({"damage": "PzG1", "loses": 155}, {"damage": "711ID", "loses": 9999})

    assert [table.command("1Pz").strength(b) for b in ("I/PzG1", "Pak/PzG1")] == [630, 135]
    assert table.command("711ID").force.gone["711ID"] == "destroyed"
    assert table.view("public").casualties["axis"] == 155 + 1200


def test_a_withdrawn_division_is_no_casualty_and_frees_the_armys_asset():
    table = Table(FAR | {"before": {"attached": {"sPz509": "PzR1"}}})
    table.play({"rulings": {"changes": [{"remove": "1Pz", "why": "Recalled"}]}})
    table.play({"axis": ["attach sPz509 to Gren283"]})

    assert table.view("public").casualties["axis"] == 0
    assert table.state.forces["axis"].attached == {"sPz509": "Gren283"}


def test_added_units_survive_the_record_and_take_orders():
    table = ruled({"add": DIVISION, "side": "axis"}, {"add": GUNS, "side": "axis"})
    table.outcome.state = from_plain(table.ruleset.state_type, to_plain(table.state))
    table.play({"axis": ["R1: MOB-E-E-FORW", "attach Guns to R1"]})

    units = {unit.id: unit for unit in table.view("axis").units}
    assert (units["New"].at, units["Guns"].at, units["R1"].extra["men"]) == ("E2", "E2", 800)


@pytest.mark.parametrize(
    ("detail", "shown"),
    [
        ("position", (None, "unknown", "", 1)),
        ("type", (None, "infantry", "", 1)),
        ("name", ("80Gd", "infantry", "", 1)),
        ("full", ("80Gd", "infantry", "1.7k", 4)),
    ],
)
def test_a_reveal_shows_no_more_than_its_detail_and_its_owner_never_knows(detail, shown):
    table = ruled({"reveal": "80Gd", "to": "axis", "detail": detail})

    seen = [unit for unit in table.view("axis").units if unit.side == "soviet"]
    assert (seen[0].id, seen[0].symbol, seen[0].strength, len(seen)) == shown
    assert table.told("soviet") == ruled().told("soviet")


def test_the_initiative_ruling_names_no_enemy_division():
    table = Table(FAR).play({"first": ["80Gd", "1Pz"]})

    assert "80Gd" not in table.told("axis") and "1Pz" not in table.told("soviet")
    assert readers(table) == ["axis", "soviet"]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("weather: snowy", "did you mean snow?"),
        ("initiative: [1PZD]", "did you mean 1Pz?"),
        ("initiative: [1Pz, 1Pz]", "listed twice"),
        ("- {move: 2Pz, to: B2, why: x}", "did you mean 1Pz?"),
        ("- {move: PzR1, to: B2, why: x}", "(K26); name 1Pz"),
        ("- {move: 1Pz, to: Z9, why: x}", "use a sector from A1 to E9"),
        ("- {move: 1Pz, to: [3, 4], why: x}", "is not on the map"),
        ("- {remove: 31GdC, why: x}", "is a corps"),
        ("- {control: F1, side: axis, why: x}", "is not on the map"),
        ("- {control: A1, side: axes, why: x}", "did you mean axis?"),
        ("- {score: german, points: 1, why: x}", "use axis or soviet"),
        ("- {reveal: 1Pz, to: axis, why: x}", "write to: soviet"),
        (
            "- {add: {id: AA1, type: recon, mobility: foot, men: 1}, side: axis, why: x}",
            "used twice",
        ),
        ("- {add: {id: X, type: tnak, mobility: foot, men: 1}, side: axis, why: x}", "mean tank?"),
        ("- {add: {id: X, battalions: []}, side: axis, why: x}", "cannot be added by itself"),
    ],
)
def test_a_faulty_ruling_gets_its_line_and_a_fix(written, said):
    table = Table(FAR)
    document = parse_document(f"{'changes:' * (written[0] == '-')}\n{written}\n", "rulings.yaml")

    (problem,) = table.ruleset.check_rulings(
        table.scenario, table.state, document.read(Rulings), document
    )
    assert str(problem).startswith("rulings.yaml:2: ") and said in problem.text


def test_a_stored_day_whose_weather_bears_a_secret_rulings_reason_does_not_show_it():
    table = Table(FAR).play({"rulings": {"weather": "fog", "initiative": "80Gd", "why": "A ruse"}})
    events = table.outcome.events
    events[0] = Ruled("The weather is fog.", "A ruse", ("public",))  # as 1.0.0 recorded it

    reasons = {who: [ruling.why for ruling in table.view(who).rulings] for who in readers(table)}
    assert reasons == {"public": [""], "axis": [""], "soviet": ["A ruse", "A ruse"]}
