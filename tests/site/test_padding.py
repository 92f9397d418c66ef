"""The size to which sealed pages are padded."""

from copy import deepcopy

import pytest

from fieldpost.umpire.publishing.padding import pad_kib
from support.games import GAMES, scenario_of, shipped


@pytest.mark.parametrize("game", GAMES)
def test_a_shipped_scenario_gets_64_kib(game):
    assert pad_kib(shipped(game)) == 64


def with_reserves(side, count, **settings):
    files = deepcopy(shipped("gettysburg").frozen)
    late = next(
        unit for unit in files["forces"][side] if "arrives" in unit and unit["type"] == "infantry"
    )
    files["forces"][side] += [late | {"id": f"Reserve{number}"} for number in range(count)]
    files["campaign"] |= settings
    return scenario_of(**files)


def test_a_large_scenario_gets_more_whichever_side_has_the_units():
    assert pad_kib(with_reserves("union", 400)) == pad_kib(with_reserves("confederate", 400)) == 256
    assert pad_kib(with_reserves("union", 20)) == 64


def test_the_gm_s_own_figure_stands():
    assert pad_kib(with_reserves("union", 400, pad_kib=100)) == 100
