"""Every rule is in the game's rule book, and every enforced rule has a case."""

import pytest

from fieldpost.umpire.campaign.games import game_named, installed
from support import cases
from support.games import GAMES

NUMBERED = {"konrad": ("K", 60), "gettysburg": ("G", 36), "orbat": ("O", 33), "generic": ("M", 23)}


def rules_of(game):
    return [rule for chapter in game_named(game).rulebook.chapters for rule in chapter.rules]


def cited_by_cases(game):
    return {rule for case in cases.cases_of(game) for rule in cases.rules_of(case)}


def test_the_shared_tests_cover_every_installed_game():
    assert set(GAMES) == set(installed())


@pytest.mark.parametrize("game", GAMES)
def test_the_rule_book_has_each_of_the_sources_rules_once(game):
    letter, count = NUMBERED[game]
    kind = "house" if game == "generic" else "source"  # it has no source but itself
    ids = [rule.id for rule in rules_of(game)]

    assert len(ids) == len(set(ids))
    assert {rule.id for rule in rules_of(game) if rule.kind == kind} == {
        f"{letter}{number}" for number in range(1, count + 1)
    }


@pytest.mark.parametrize("game", GAMES)
def test_no_enforced_rule_is_without_a_case(game):
    cited = cited_by_cases(game)

    assert [rule.id for rule in rules_of(game) if rule.enforced and rule.id not in cited] == []
    assert cited <= {rule.id for rule in rules_of(game)}
