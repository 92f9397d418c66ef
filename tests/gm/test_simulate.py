"""Whole games in memory."""

import pytest

from fieldpost.core.problems import Refused
from fieldpost.core.simulation_report import Share
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from support.games import EXAMPLES, SEED, shipped
from support.gm import GETTYSBURG, GM, SMALL


@pytest.mark.parametrize("scenario", SMALL)
def test_the_same_seed_gives_the_same_figures_for_any_number_of_jobs(tmp_path, scenario):
    command = f"simulate {EXAMPLES / scenario} --games 6"
    one, two, other = (
        GM(tmp_path).json(f"{command} {more}")
        for more in ("--jobs 1", "--jobs 2", "--jobs 1 --seed 2")
    )

    assert one == two != other | {"seed": one["seed"]}
    assert sum(one["wins"].values()) + one["draws"] == one["games"] == 6
    assert one["orders"] > 0


def test_it_prints_a_table_and_writes_a_page_of_charts(tmp_path):
    said = GM(tmp_path)(f"simulate {EXAMPLES / GETTYSBURG} --games 3 --jobs 1 --html charts.html")

    assert "Win rate (95% interval)" in said
    assert (tmp_path / "charts.html").read_text(encoding="utf-8").count("<svg") >= 3


def test_a_game_in_memory_is_the_game_that_resolve_records(start):
    gm, match = start("konrad"), GameInMemory(shipped("konrad"), SEED)
    gm("autoplay --turns 3")
    for _ in range(3):
        match.play(match.submissions())

    view = gm.view("umpire")
    assert (view["score"], view["casualties"]) == (match.standing.score, match.standing.casualties)
    assert min(view["casualties"].values()) > 0


def test_the_computers_orders_go_through_the_same_checks(monkeypatch):
    match = GameInMemory(shipped("konrad"), SEED)
    monkeypatch.setattr(type(match.loaded.ruleset), "computer", lambda *_: [])

    with pytest.raises(Refused, match="K7"):
        match.submissions()


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(5, 15, 0.152, 0.583), (0, 5, 0, 0.434), (100, 200, 0.431, 0.569)],
)
def test_win_rates_have_wilson_intervals(wins, games, low, high):
    share = Share.of(wins, games)

    assert (share.low, share.high) == pytest.approx((low, high), abs=0.001)
