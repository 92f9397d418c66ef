"""What a tap on the map does, in the real games."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from fieldpost.core.dice import Dice
from fieldpost.umpire.campaign.scenario import load_scenario
from support.composer_page import choose, lines, position, tap_place
from support.games import EXAMPLES, SEED, shipped
from support.gettysburg_cases import Table

ARMIES = {
    "confederate": {
        "units": [
            "Heth infantry 6 H7",
            "Archer infantry 2 H7",
            "Lee headquarters 50 H7",
            "Pegram artillery 2 H5",
            "Stuart cavalry 3 G7",
        ]
    },
    "union": {"units": ["Wadsworth infantry 3 H8", "Buford cavalry 2 I7"]},
}


@pytest.fixture
def gettysburg(page, bare):
    table = Table(ARMIES)
    bare(page, *position(table.loaded, table.state, "confederate"))
    return page


def opening(loaded):
    return loaded, loaded.ruleset.opening(loaded.scenario, Dice(SEED, 0)).state


def counter(page, unit):
    page.locator(f"[data-unit='{unit}']").click()


def moves(page):
    return [line for line in lines(page)[1:] if " defend " not in line]


def test_a_tap_on_a_friendly_counter_moves_there_and_offers_to_choose_it_instead(gettysburg):
    page = gettysburg
    counter(page, "Heth")
    counter(page, "Stuart")
    assert moves(page) == ["Heth H7-G7 linear attack"]
    page.get_by_text("Choose Stuart instead").click()
    assert moves(page) == []
    expect(page.get_by_label("Unit", exact=True)).to_have_value("Stuart")

    tap_place(page, "F7")
    counter(page, "Pegram")
    assert moves(page) == ["Stuart G7-F7 linear attack"]
    expect(page.get_by_label("Unit", exact=True)).to_have_value("Pegram")
    page.get_by_text("Send Stuart here instead").click()
    assert moves(page) == ["Stuart G7-H5 linear attack"]


def test_a_gun_that_is_tapped_onto_the_enemy_comes_into_range_and_fires(gettysburg):
    page = gettysburg
    counter(page, "Pegram")
    tap_place(page, "I7")
    assert moves(page) == ["Pegram H5-H6 linear attack", "Pegram fire at I7"]
    expect(page.locator(".fc-shot")).to_have_count(1)
    expect(page.locator(".fc-error")).to_have_count(0)
    tap_place(page, "I7")
    assert "Pegram fire at I7" not in moves(page)


def test_a_new_target_keeps_the_tactic(gettysburg):
    page = gettysburg
    counter(page, "Heth")
    tap_place(page, "H8")
    choose(page, "Heth", "If it meets the enemy", "All Out Attack")
    page.reload()
    counter(page, "Heth")
    for square in ("I7", "G6"):
        tap_place(page, square)
        assert moves(page) == [f"Heth H7-{square} all out attack"]


def test_a_stack_moves_together_with_one_tactic_and_a_second_tap_takes_it_back(gettysburg):
    page = gettysburg
    counter(page, "Archer")
    page.get_by_label("Move together with Heth and Lee").check()
    tap_place(page, "H8")
    choose(page, "Archer", "If it meets the enemy", "Cautious Advance")
    sent = ["Heth H7-H8 cautious advance", "Archer H7-H8 cautious advance", "Lee H7-H8"]
    assert moves(page) == sent
    tap_place(page, "H8")
    assert moves(page) == []
    page.get_by_text("Undo").click()
    assert moves(page) == sent


def test_a_stack_follows_a_unit_that_has_been_sent_ahead(gettysburg):
    counter(gettysburg, "Heth")
    tap_place(gettysburg, "H6")
    gettysburg.get_by_label("Move together").check()
    assert [line.split()[1] for line in moves(gettysburg)] == ["H7-H6"] * 3


def test_a_tactic_that_a_stronger_unit_s_will_replace_is_warned_of(gettysburg):
    page = gettysburg
    counter(page, "Archer")
    choose(page, "Archer: defence", "If attacked", "Withdrawal")
    expect(page.locator(".fc-warning")).to_contain_text(
        "Heth is the strongest there, so its Linear Defence is used, and not Archer's Withdrawal"
    )
    page.get_by_text("Linear Defence for both").click()
    expect(page.locator(".fc-warning")).to_have_count(0)
    assert "Archer defend linear defence" in lines(page)


def test_one_battery_is_not_counted_on_for_two_attacks(gettysburg):
    page, units = gettysburg, gettysburg.get_by_label("Unit", exact=True)
    for unit, square in (("Heth", "I7"), ("Stuart", "H8")):
        units.select_option(label=unit)
        tap_place(page, square)
        choose(page, unit, "If it meets the enemy", "Attack Supported by Artillery")
    expect(page.locator(".fc-error")).to_have_count(2)
    units.select_option(label="Pegram")
    choose(page, "Pegram", "Move", "Move to H7")
    expect(page.locator(".fc-problems p")).to_contain_text(["Pegram can serve only one attack"])
    choose(page, "Pegram: fire", "Target", "Fire at H8")
    expect(page.locator(".fc-problems p")).to_contain_text(["I7 that fire at nothing else"])


def test_one_tap_sends_a_panzer_division_in_with_its_tanks_and_explains_its_orders(page, bare):
    bare(page, *position(*opening(load_scenario(EXAMPLES / "konrad-two-sectors")), "axis"))
    untouched = lines(page)
    assert "PzR1: RES" in untouched
    counter(page, "1Pz")
    for words in ("prepared positions", "Where in the sector", "It meets an attack at once"):
        expect(page.locator(".fc-hint", has_text=words)).to_be_visible()
    tap_place(page, "C6")
    assert lines(page)[1:] == ["PzR1: MOB E E FORW", "PzG1: MOB E E FORW", "PzG113: RES"]
    choose(page, "1st Panzergrenadier Regiment", "Deployment", "Rear")
    tap_place(page, "B5")
    assert lines(page)[1:] == ["PzR1: MOB N N FORW", "PzG1: MOB N N REAR", "PzG113: RES"]
    counter(page, "1Pz")
    assert lines(page) == untouched


def test_a_soviet_commander_has_his_corps_assets_and_is_told_of_the_army_s_delay(page, bare):
    loaded, state = opening(load_scenario(EXAMPLES / "konrad-two-sectors"))
    shown = position(loaded, state, "soviet", ann=["80Gd"], bob=["52RD"])
    units, corps = page.get_by_label("Unit", exact=True), "Assets of 31st Guards Rifle Corps"
    bare(page, *shown, reader={"part": "bob"})
    expect(units).not_to_contain_text(corps)
    units.select_option(label="Assets of the army")
    expect(page.locator(".fc-hint").first).to_contain_text("must go to a corps first")
    choose(page, "1438th Assault Gun Regiment", "Asset", "Send to a corps")
    expect(page.locator(".fc-hint").first).to_contain_text("join a division there on day 2")
    assert lines(page)[-1] == "attach SU1438 to 68RC"

    bare(page, *shown, reader={"part": "ann"})
    units.select_option(label=corps)
    choose(page, "123rd Gun Battalion", "Asset", "Attach")
    expect(page.locator("optgroup")).to_have_attribute("label", "80th Guards Rifle Division")

    bare(page, *shown, reader={"part": ""})
    expect(units.locator("option")).to_have_text(["Choose a unit…", "Assets of the army", corps])
    assert lines(page) == ["# side"]


def test_a_tank_that_is_sent_into_a_wood_is_warned_and_its_last_point_can_be_taken_back(page, bare):
    loaded, state = opening(shipped("orbat"))
    side = loaded.sides[0]
    known = loaded.order_reader(state, side).known
    tank = next(unit for unit in known.platoon.in_play() if unit.kind == "tank")
    wood = next(area for area in known.table.obstacles if area.kind == "wood").shape.centroid
    x, y = known.platoon.centre(tank)
    bare(page, *position(loaded, state, side))
    page.get_by_label("Unit", exact=True).select_option(label=tank.name)
    tap_place(page, [x + 6, y])
    route = lines(page)
    tap_place(page, [wood.x, wood.y])
    expect(page.locator(".fc-warning")).to_contain_text(f"{tank.id} will stop at the")
    tap_place(page, [wood.x, wood.y])
    expect(page.locator(".fc-warning")).to_have_count(0)
    assert lines(page) == route


def test_on_a_table_a_tap_on_the_enemy_is_a_target_and_no_charge(page, bare):
    loaded, state = opening(shipped("orbat"))
    side = loaded.sides[0]
    platoon = loaded.order_reader(state, side).known.platoon
    tank = next(unit for unit in platoon.in_play() if unit.kind == "tank")
    bare(page, *position(loaded, state, side))
    page.get_by_label("Unit", exact=True).select_option(label=tank.name)
    page.locator(".fm-counter:not([data-unit])").first.click()
    (line,) = lines(page)[1:]
    assert re.fullmatch(rf"{tank.id}: stay fire at (?!will)\S+", line)
    expect(page.locator(".fc-shot")).to_have_count(1)


def test_filed_orders_of_a_gm_s_own_game_are_taken_up_and_a_detachment_is_sent_by_tap(page, bare):
    loaded, state = opening(shipped("generic"))
    side = loaded.sides[0]
    known = loaded.order_reader(state, side).known
    force = next(unit for unit in known.forces if known.army.members(unit)[1:])
    part, home = known.army.members(force)[1], known.place_of(force)
    near, far = [place for place in known.country.geometry.centres if place != home][:2]
    filed = [f"detach {part}", f"{part} to {near} cautious", "umpire: Is it 2.5 days, or 3?"]
    bare(page, *position(loaded, state, side), reader={"offers": [{"label": "X", "lines": filed}]})
    page.get_by_text("Start from: X").click()
    assert {f"detach {part} to {near} cautious", filed[-1]} < set(lines(page))

    counter(page, force)
    page.get_by_role("group", name=known.army.name(part)).get_by_role("textbox").focus()
    page.get_by_text("Whole map").click()
    tap_place(page, far)
    assert {f"{force} hold", f"detach {part} to {far} cautious"} < set(lines(page))


@pytest.mark.parametrize("scenario", ["generic", "generic-hex-pass"])
def test_the_way_that_is_drawn_is_the_way_that_a_force_will_march(page, bare, scenario):
    loaded = shipped(scenario) if scenario == "generic" else load_scenario(EXAMPLES / scenario, "")
    loaded, state = opening(loaded)
    chance = Random(7)
    for side in loaded.sides:
        known = loaded.order_reader(state, side).known
        bare(page, *position(loaded, state, side))
        for unit in (each for each in known.forces if known.army.profile(each).speed):
            going, start = known.going(unit), known.place_of(unit)
            places = sorted(known.ways.beside.keys() - set(going.out_of_reach(start)))
            trips = [chance.sample(places, chance.randint(1, 3)) for _ in range(25)]
            drawn = page.evaluate(
                """([unit, trips]) => {
                  const menu = JSON.parse(document.querySelector('[data-menu]').dataset.menu);
                  const [march] = new fieldpost.Draft(menu).of(unit);
                  march.open(1);
                  return trips.map((goals) => (march.set(1, goals), march.active()[1].path));
                }""",
                [unit, trips],
            )
            for path, goals in zip(drawn, trips, strict=True):
                assert path == [start, *(going.route(start, goals) or goals)]


def test_a_stack_marches_without_its_garrison_and_is_told_its_way(page, bare):
    loaded, state = opening(shipped("generic"))
    bare(page, *position(loaded, state, "harrow"))
    page.get_by_label("Unit", exact=True).select_option(index=1)
    page.get_by_label("Move together").check()
    page.get_by_text("Whole map").click()
    tap_place(page, "Saltmere")

    assert {"Duke to Saltmere", "Cuirassiers to Saltmere"} < set(lines(page))
    expect(page.locator(".fc-hint").filter(has_text="It goes by Kingsmead")).to_be_visible()
    page.get_by_role("textbox", name="To").first.fill("Southwik")
    page.keyboard.press("Tab")
    expect(page.get_by_text("“Southwik” is no place")).to_be_visible()
