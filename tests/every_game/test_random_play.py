"""A few of the games that tools/random_games.py plays by the thousand."""

import pytest

from support.absurdities import CHECKS, absurdities


@pytest.mark.parametrize("game", CHECKS)
@pytest.mark.parametrize("seed", range(8))
def test_nothing_absurd_comes_of_random_legal_orders(game, seed):
    assert list(absurdities(game, seed)) == []
