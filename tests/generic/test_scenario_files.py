"""Mistakes in a GM's own files, and the shipped scenario."""

import shutil
from collections import Counter

import pytest

from fieldpost.core.problems import Refused
from fieldpost.umpire.campaign.scenario import load_scenario
from fieldpost.umpire.simulation.simulate import Simulation
from support.games import EXAMPLES, shipped

TOWNS, PASS = "generic-river-towns", "generic-hex-pass"


def edited(tmp_path, example, file, old, new):
    path = shutil.copytree(EXAMPLES / example, tmp_path / "own") / file
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")
    return load_scenario(path.parent)


@pytest.mark.parametrize(
    ("example", "where", "old", "new", "complaint"),
    [
        (TOWNS, "forces.csv:3", "Garth,pikes", "Grath,pikes", "did you mean Garth?"),
        (TOWNS, "forces.csv:3", "pikes,1600", "pike,1600", "did you mean pikes?"),
        (TOWNS, "forces.csv:3", "1600", "", "1Pike has no strength"),
        (TOWNS, "forces.csv:3", "1600", "lots", "whole number"),
        (TOWNS, "forces.csv:2", "Column,,,,", "Column,,,3000,", "its strength is their sum"),
        (TOWNS, "forces.csv:2", "Column,,", "Column,1Pike,", "beneath itself"),
        (TOWNS, "forces.csv:5", "450,,Highgarth", "450,,", "Müller is nowhere"),
        (TOWNS, "forces.csv:7", "Fenmen", "muller", "the id Müller is taken"),
        (TOWNS, "forces.csv:7", "Militia,Reeve", "Militia,Garth", 'delta has no unit "Garth"'),
        (TOWNS, "forces.csv:9", "Wardens,Port", "Umpire,Port", "cannot be told from an order"),
        (TOWNS, "forces.csv:10", "at,arrives", "at,arives", "did you mean arrives?"),
        (TOWNS, "map.yaml:4", "{at: [240, 120]}", "{}", "Weir has no position"),
        (TOWNS, "map.yaml:4", "[240, 120]", "[2400, 120]", "640 pixels wide"),
        (TOWNS, "map.yaml:7", "Beacon:", "WEIR:", "cannot tell WEIR from Weir"),
        (TOWNS, "map.yaml:3", "held_by: upland", "held_by: uplands", "did you mean upland?"),
        (TOWNS, "map.yaml:13", "kind: track", "kind: trail", "no kind of link"),
        (PASS, "map.yaml:10", '"0202", "0302"', '"0302"', "0102 and 0302 do not touch"),
        (PASS, "map.yaml:12", '["0402", "0502"]', '["0402", "0602"]', "share no edge"),
        (PASS, "map.yaml:3", '"0204"', '"0209"', "from 0101 to 0705"),
        (PASS, "map.yaml:4", '"0401"', '"0204"', "both wood and lake"),
        (PASS, "map.yaml:1", "even}", 'even, centres: {"0101": [5, 5]}}', "two different centres"),
        (PASS, "rules.yaml:3", "{wood: null}", "{woods: null}", "did you mean wood?"),
        (PASS, "campaign.yaml:8", "Grey Army", "Grey, team: allies", "nobody has an enemy"),
    ],
)
def test_a_mistake_is_named_by_its_line(tmp_path, example, where, old, new, complaint):
    with pytest.raises(Refused) as refused:
        edited(tmp_path, example, where.partition(":")[0], old, new)

    lines = str(refused.value).splitlines()
    assert any(line.startswith(f"{where}: ") and complaint in line for line in lines), lines


def test_a_column_is_counted_only_if_all_of_it_is_whole_numbers(tmp_path):
    park = load_scenario(EXAMPLES / TOWNS).scenario.units["delta"]["Park"]
    mixed = edited(tmp_path, TOWNS, "forces.csv", "1600,", '"1,600",none').scenario.units

    assert (park.counts, park.notes) == ({"guns": 8}, {})
    assert (mixed["delta"]["Park"].counts, mixed["delta"]["Park"].notes) == ({}, {"guns": "8"})
    assert mixed["upland"]["1Pike"].strength == 1600


def test_each_claimant_to_the_salt_crown_can_win_it_and_none_by_standing_still():
    loaded = shipped("generic")
    ends = [game.standings[-1] for game in Simulation(loaded, "1").games(24, 1)]
    wins = Counter(end.result.winner for end in ends)

    assert all(wins[side] >= 4 for side in loaded.sides)
    for side in loaded.sides:
        assert Simulation(loaded, "1", (side,)).play(0).standings[-1].result.winner != side
