"""January 1945, and the computer that plays it."""

import re
from statistics import fmean

import pytest

from fieldpost.core.problems import errors
from fieldpost.rulesets.konrad.model.state import Contact
from fieldpost.umpire.campaign.games import game_named
from fieldpost.umpire.campaign.scenario import check_commanders
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from fieldpost.umpire.simulation.simulate import Simulation, report
from support.games import SEED, read_orders, scenario_of, shipped
from support.konrad_cases import Table


@pytest.fixture(scope="module")
def loaded():
    return shipped("konrad")


def test_it_has_a_month_two_armies_and_dated_reinforcements(loaded):
    armies = loaded.scenario.armies

    assert loaded.scenario.day_title(loaded.settings.turns) == "Day 31: 31 January 1945"
    assert len(armies["axis"].divisions) >= 10 and len(armies["soviet"].divisions) >= 18
    for army in armies.values():
        assert any(division.arrives > 1 for division in army.divisions.values())
        assert any(asset.arrives > 1 for asset in army.forces.assets)


def test_every_objective_lies_west_of_the_danube(loaded):
    country = loaded.scenario.country

    assert not [at for at in country.points if country.river_between("E6", at)]
    assert country.river_between("A5", "B5") and country.river_between("G8", "G9")


def test_the_commented_commanders_share_out_every_division():
    folder = game_named("konrad").data / "scenario"
    files = {path.stem: path.read_text(encoding="utf-8") for path in folder.glob("*.yaml")}
    files["campaign"] = re.sub(r"# (?=commanders:|  \w+: \[)", "", files["campaign"])
    loaded = scenario_of(**files)

    assert list(check_commanders(loaded, {})) == []
    for side, entry in loaded.settings.sides.items():
        given = [unit for commander in entry.commanders.values() for unit in commander.units]
        assert len(entry.commanders) == 6
        assert sorted(given) == sorted(loaded.scenario.armies[side].divisions)


def test_the_first_form_is_legal_as_it_stands(loaded):
    state = GameInMemory(loaded, SEED).outcome.state
    for side in loaded.sides:
        reader = loaded.order_reader(state, side)
        form = loaded.ruleset.form(reader.known, reader.formations)
        lines = [f"{line.unit}: {line.order}" for line in form if line.unit]

        assert not errors(read_orders(loaded, state, side, lines)[1])


def test_the_rules_page_shows_the_campaigns_own_figures():
    table = Table({"rules": {"morale": {"rally": 77}, "digging_in": [1.25]}})
    shown = {each.title: each.rows for each in table.ruleset.tables(table.scenario)}

    assert ("Needed to rally", "77") in shown["Morale"]
    assert shown["Prepared positions"] == (("0", "1.25"),)
    assert all(cell != "None" for rows in shown.values() for row in rows for cell in row)


def test_computer_games_are_open_fights_on_a_moving_front(loaded):
    simulation = Simulation(loaded, "balance")
    games = list(simulation.games(20, 1))
    found = report(simulation, games)

    assert all(0.3 <= wins / 20 <= 0.7 for wins in found.wins.values())
    assert found.turns_with_battles > 0.8
    assert found.turns_with_ground_changed > 0.5
    high_water = fmean(max(day.ground["axis"] for day in game.standings) for game in games)
    assert high_water > games[0].standings[0].ground["axis"] + 5


def test_the_axis_computer_beats_a_side_that_only_stands_fast(loaded):
    simulation = Simulation(loaded, "balance", ("soviet",))

    assert report(simulation, simulation.games(10, 1)).wins["axis"] >= 8


def test_the_computer_guards_an_objective_and_takes_an_open_one():
    sectors = {"C5": {"points": 5}, "A6": {"points": 5}}
    table = Table(
        {"forces": {"96ID": "C5", "1Pz": "A5", "80Gd": "C6"}, "map": {"sectors": sectors}}
    )
    match = GameInMemory(table.loaded, SEED)
    match.play(match.submissions(standing_fast=["soviet"]))

    assert match.outcome.state.forces["axis"].positions == {"96ID": "C5", "1Pz": "A6"}


def test_the_computers_infantry_keeps_the_line_and_fills_a_gap_in_it():
    forces = {"1Pz": "C5", "96ID": "B5", "80Gd": "C6", "4Gd": "B7"}
    table = Table({"forces": forces, "map": {"sectors": {"E4": {"points": 9}}}})
    match = GameInMemory(table.loaded, SEED)
    match.outcome.state.forces["soviet"].contacts.append(Contact("B5", 0, "infantry"))
    match.play(match.submissions(standing_fast=["axis"]))

    assert match.outcome.state.forces["soviet"].positions == {"80Gd": "C6", "4Gd": "B6"}
