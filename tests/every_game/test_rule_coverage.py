"""Every rule is in the game's rule book, and every enforced rule has a case."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from fieldpost.umpire.campaign.games import game_named, installed
from support.games import GAMES

CASES = Path(__file__).parents[1] / "cases"
NUMBERED = {"konrad": ("K", 60), "gettysburg": ("G", 36), "orbat": ("O", 33)}


def rules_of(game):
    return [rule for chapter in game_named(game).rulebook.chapters for rule in chapter.rules]


def cited_by_cases(game):
    cases = [case for file in (CASES / game).glob("*.yaml") for case in YAML(typ="safe").load(file)]
    cited = [case["rule"] for case in cases]
    return {rule for each in cited for rule in ([each] if isinstance(each, str) else each)}


def test_the_shared_tests_cover_every_installed_game():
    assert set(GAMES) == set(installed())


@pytest.mark.parametrize("game", GAMES)
def test_the_rule_book_has_each_of_the_sources_rules_once(game):
    letter, count = NUMBERED[game]
    ids = [rule.id for rule in rules_of(game)]

    assert len(ids) == len(set(ids))
    assert {rule.id for rule in rules_of(game) if rule.kind == "source"} == {
        f"{letter}{number}" for number in range(1, count + 1)
    }


@pytest.mark.parametrize("game", GAMES)
def test_no_enforced_rule_is_without_a_case(game):
    cited = cited_by_cases(game)

    assert [rule.id for rule in rules_of(game) if rule.enforced and rule.id not in cited] == []
    assert cited <= {rule.id for rule in rules_of(game)}
