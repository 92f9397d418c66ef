"""Non-interference with many sides, over letters, played battles and turns that wait."""

import re
from dataclasses import replace

import pytest

from fieldpost.core.dice import Dice
from fieldpost.core.documents import Document
from fieldpost.core.problems import refuse_errors
from fieldpost.core.rulings import Rulings
from fieldpost.core.turn import Inputs, Submission
from fieldpost.rulesets.generic.model.events import Fought, Read
from fieldpost.rulesets.generic.phases.played import battle_in
from fieldpost.rulesets.generic.phases.sighting import Watch
from support.built import as_read
from support.games import SEED, Script, read_orders, scenario_of
from support.generic_twins import TURNS, TwoCountries
from support.gm import at, git
from support.stored_games import NOON, scripted


def play(game):
    """Each turn's lines of orders, its outcome as it waited if it did, and its outcome."""
    loaded, ruleset, scenario = game.loaded, game.loaded.ruleset, game.loaded.scenario
    outcome = ruleset.opening(scenario, Dice(SEED, 0))
    yield {}, None, outcome
    for turn in range(1, TURNS + 1):
        state, sides = outcome.state, {}
        lines = {side: game.orders(state, side) for side in game.sides}
        for side in game.sides:
            orders, problems = read_orders(loaded, state, side, lines[side])
            refuse_errors(problems)
            sides[side] = Submission(orders)
        inputs = Inputs(sides, rulings=Rulings.model_validate(game.rulings(state)))
        waiting = ruleset.adjudicate(scenario, state, inputs, Dice(SEED, turn))
        replies = {
            each.id: ruleset.read_results(
                scenario, waiting, each, Document("", game.result(battle_in(waiting, each)))
            )
            for each in waiting.questions
        }
        inputs = replace(inputs, replies=replies)
        outcome = ruleset.adjudicate(scenario, state, inputs, Dice(SEED, turn))
        yield lines, waiting if replies else None, outcome


def all_that_is_told(game, turns, audience):
    ruleset, scenario = game.loaded.ruleset, game.loaded.scenario
    told = {}
    for turn, (_, waiting, outcome) in enumerate(turns):
        told[turn] = [
            ruleset.view(scenario, outcome, audience),
            ruleset.outlook(scenario, outcome.state, Rulings(), audience),
        ]
        if audience in game.sides:
            known = ruleset.observe(scenario, outcome.state, audience)
            scope, chance = frozenset(ruleset.formations(known)), Dice(SEED, turn).chance("")
            told[turn] += [known.army.position, ruleset.form(known, scope)]
            if turn == TURNS:
                told[turn] += [ruleset.choices(known), ruleset.computer(known, chance)]
        if waiting:
            forms = [ruleset.answer_form(scenario, waiting, q, audience) for q in waiting.questions]
            told[turn, "waiting"] = [
                ruleset.view(scenario, waiting, audience),
                {question.what for question in waiting.questions},
                [(q.id, form) for q, form in zip(waiting.questions, forms, strict=True) if form],
            ]
    return told


def differences(count, shared_sight, blind):
    """The turns in which twins differ for the blind and the public. A `seer` can tell them."""
    games = [TwoCountries(count, shared_sight, blind, twin) for twin in (0, 1)]
    turns = [list(play(game)) for game in games]
    found, seer = {}, games[0].others[0]
    for audience in (*games[0].blind, "public"):
        one, other = (all_that_is_told(*each, audience) for each in zip(games, turns, strict=True))
        # That a turn waits at all is no secret (M13), so only turns that both wait are compared.
        found[audience] = [key for key in one if key in other and one[key] != other[key]]
    found["seer"] = turns[0][0][2].state.sides[seer] != turns[1][0][2].state.sides[seer]
    return found, [event for *_, outcome in turns[0] for event in outcome.events]


@pytest.mark.parametrize(
    ("count", "shared_sight", "groups"),
    [
        (3, True, [(0, 1), (2,)]),
        (3, False, [(0,), (1,), (2,)]),
        (12, True, [(0, 1, 4, 5, 8, 9), (2, 3, 6, 7, 10, 11)]),
        (12, False, [(0, 2, 4, 6, 8, 10), (1, 3, 5, 7, 9, 11)]),
    ],
)
def test_no_side_nor_the_public_is_told_what_it_has_not_seen(count, shared_sight, groups):
    """Sides 0 and 1 are a team, as are 2 and 3. Every side is blind in one of the groups."""
    own_battles = own_letters = 0
    for blind in groups:
        found, events = differences(count, shared_sight, blind)

        assert found.pop("seer")
        assert found == {audience: [] for audience in found}
        own_battles += sum(isinstance(e, Fought) and any(map(e.known_to, found)) for e in events)
        own_letters += sum(isinstance(e, Read) and e.side in found for e in events)
    assert own_battles >= count // 2 and own_letters >= count // 2


def test_a_glance_into_the_thickets_would_be_caught(monkeypatch):
    honest = Watch.report

    def prying(self):
        for circle in self._eyes:
            self._note(circle, "0603")
        return honest(self)

    monkeypatch.setattr(Watch, "report", prying)

    assert differences(3, False, [0])[0]["s0"]


def published(gm, audience):
    key = gm.json("keys").get(audience, "").partition("=")[2] or None
    read = as_read(gm.root / "site", audience, key)
    unlike = rf"\b[0-9a-f]{{64}}\b|{key}"  # fingerprints, and the reader's own random key
    return {path: re.sub(unlike, "", text) for path, text in read.items()}


def test_the_sites_of_twelve_sided_twins_differ_only_for_those_who_saw(tmp_path):
    gms = []
    for twin in (0, 1):
        game = TwoCountries(12, True, [4, 5], twin, battles="quick")
        script = Script(game.loaded, [lines for lines, *_ in play(game)][1:2])
        gms.append(scripted(tmp_path / str(twin), script))
        with at(NOON):
            gms[-1]("build --no-resolve --stage site")

    for audience in ("public", "s4", "s5"):
        assert published(gms[0], audience) == published(gms[1], audience)
    assert published(gms[0], "s0") != published(gms[1], "s0")


def test_a_waiting_turn_tells_outsiders_neither_where_its_battles_are_nor_how_many(tmp_path):
    def troops(name, place):
        return {"id": name, "type": "infantry", "strength": 100, "at": place}

    loaded = scenario_of(
        campaign="{format: 1, title: T, ruleset: generic, turns: 3, battles: played, "
        "sides: {red: {name: Red}, blue: {name: Blue}, green: {name: Green}}}",
        map={"squares": {"columns": 9, "rows": 5}},
        forces={
            "red": [troops("R1", "0101"), troops("R2", "0103"), troops("R3", "0105")],
            "blue": [troops("B1", "0201"), troops("B2", "0203"), troops("B3", "0205")],
            "green": [troops("G", "0903")],
        },
    )
    gms, said = [], []
    for twin, attacks in enumerate(("R1 to 0201", "R2 to 0203\nR3 to 0205")):
        gms.append(gm := scripted(tmp_path / str(twin), Script(loaded, [])))
        with at(NOON):
            for side, text in (("red", attacks), ("blue", "pass"), ("green", "pass")):
                gm.write(f"turns/001/orders/{side}.txt", text)
            said.append(
                gm("build --stage site") + git(gm.root, "log", "--format=%B", "--name-only")
            )

    assert gms[0].json("show")["awaited"] == ["the umpire's results"]
    for audience in ("public", "green"):
        assert published(gms[0], audience) == published(gms[1], audience)
    assert published(gms[0], "blue") != published(gms[1], "blue")
    assert "replies/battle-" in said[0] and not re.search(r"\b020\d\b", "".join(said))
