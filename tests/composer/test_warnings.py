"""Whatever the composer lets through is legal, and it has shown each warning of `check` first."""

import re
from collections import Counter
from pathlib import Path

import pytest

from fieldpost.core.problems import errors
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from support.composer_page import position
from support.games import GAMES, SEED, shipped, written

COMPOSE = Path(__file__).with_name("random_compositions.js").read_text(encoding="utf-8")
WARNED_OF = {
    "konrad": {"K57", "KR16"},
    "gettysburg": {"G6", "G22", "G27", "G35", "GR19"},
    "generic": {"MR5"},
    "orbat": {"O9", "OH6"},
}
OVERRULED = "GH7"
"""The composer's own warning, of a tactic that a stronger unit's will replace."""
WIDER = "MR5"
"""The composer gives it for a march that goes on as well, and `check` only for a new one."""


def writers(loaded, state, side, shared_out):
    """Each file's writer and formations: the whole side, or a commander and what he leaves."""
    everyone = sorted(loaded.order_reader(state, side).formations)
    return {"": everyone[1::2], "ann": everyone[::2]} if shared_out else {"": everyone}


@pytest.mark.parametrize("game", GAMES)
def test_random_orders_are_accepted_with_just_the_warnings_that_were_shown(page, bare, game):
    loaded, texts, warned = shipped(game), set(), set()
    match = GameInMemory(loaded, SEED)
    for stage, turns in enumerate((0, 3, 3, 1)):
        for _ in range(turns):
            match.play(match.submissions())
        state = match.outcome.state
        if game == "gettysburg" and stage > 1:
            state.sides["union"].owed = 5
        for side in loaded.sides[:2]:
            reader, files = (
                loaded.order_reader(state, side),
                writers(loaded, state, side, stage % 2),
            )
            shown = position(loaded, state, side, **{k: v for k, v in files.items() if k})
            for part, scope in files.items():
                bare(page, *shown, draft=f"{side}/{stage}", reader={"part": part})
                for text, warnings in page.evaluate(COMPOSE, [len(texts), 20, part]):
                    may_name = frozenset(scope) if part else reader.formations
                    reading = reader.read(written(text.splitlines()[1:]), may_name)
                    problems = reader.check(reading, frozenset(scope))
                    assert errors(problems) == [], text
                    given = Counter(each.rule for each in problems)
                    cited = Counter(re.findall(r"\((\w+)\)\.", each)[-1] for each in warnings)
                    del cited[OVERRULED]
                    assert set(cited) - {WIDER} <= set(given) <= set(cited), (
                        text,
                        problems,
                        warnings,
                    )
                    assert all(cited[rule] >= given[rule] for rule in given if rule != "G22")
                    texts.add(text)
                    warned |= set(given)
    assert len(texts) > 170
    assert warned >= WARNED_OF[game]
