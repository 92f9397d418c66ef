import pytest

from support.cases import cases_of, rules_of, run_case
from support.games import GAMES

CASES = [
    pytest.param(game, case, id=f"{game} {rules_of(case)[0]} {case['title']}")
    for game in GAMES
    for case in cases_of(game)
]


@pytest.mark.parametrize(("game", "case"), CASES)
def test_a_rule_case_comes_out_as_written(game, case):
    run_case(game, case)
