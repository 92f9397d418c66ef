"""Between a record's plain data and the game's own objects."""

import re
from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from typing import Any

from fieldpost import __version__
from fieldpost.archive.fingerprints import Record, fingerprint
from fieldpost.archive.turn_inputs import Decided, SideInputs, TurnInputs
from fieldpost.core.dice import Dice
from fieldpost.core.documents import Plain
from fieldpost.core.orders import Defaulted
from fieldpost.core.plain import events_from_plain, events_to_plain, from_plain, to_plain
from fieldpost.core.problems import Source, refuse_errors
from fieldpost.core.rulings import Rulings
from fieldpost.core.settings import FORMAT
from fieldpost.core.turn import Inputs, Outcome, Question, Submission
from fieldpost.core.words import Written
from fieldpost.umpire.campaign.scenario import LoadedScenario

Answer = Callable[[Outcome[Any], Question], Plain | None]
"""The answer to a question of a waiting turn, or None if there is none yet."""


def frozen_inputs(
    turn: int, loaded: LoadedScenario, before: Record | None, decided: Decided
) -> TurnInputs:
    now, was = loaded.hashes, before.inputs["scenario"] if before else {}
    changed = {stem: loaded.frozen[stem] for stem in now if now[stem] != was.get(stem)}
    return {
        "format": FORMAT,
        "program": __version__,
        "turn": turn,
        **decided,
        "scenario": now,
        "stored": changed,
    }


def is_earlier(version: str) -> bool:
    """Whether a record's `program` is a version of Fieldpost from before this one."""
    if not re.fullmatch(r"\d{1,9}(\.\d{1,9})*", version, re.ASCII):
        return False
    theirs, ours = ([*map(int, each.split("."))] for each in (version, __version__))
    return theirs < ours


def outcome_of(loaded: LoadedScenario, record: Record) -> Outcome[Any]:
    ruleset = loaded.ruleset
    return Outcome(
        from_plain(ruleset.state_type, record.state),
        events_from_plain(ruleset, record.events),
        [Question(**question) for question in record.questions],
    )


def play(
    loaded: LoadedScenario,
    seed: bytes,
    inputs: TurnInputs,
    before: Record | None,
    answer: Answer = lambda waiting, question: None,
) -> Record:
    """What frozen inputs lead to. Resolving and verifying both come through here."""
    ruleset, scenario, turn = loaded.ruleset, loaded.scenario, inputs["turn"]
    if before is None:
        return _recorded(seed, inputs, ruleset.opening(scenario, Dice(seed, turn)), None)
    state = from_plain(ruleset.state_type, before.state)
    if inputs.get("end"):
        return _recorded(seed, inputs, ruleset.conclude(scenario, state), before)
    sides = {side: _submission(loaded, state, side, inputs["sides"][side]) for side in loaded.sides}
    rulings = Rulings.model_validate(inputs["rulings"])
    decided = Inputs(sides, inputs["first"], rulings, inputs["replies"])
    outcome, replies = play_through(loaded, state, decided, seed, turn, answer)
    return _recorded(seed, {**inputs, "replies": dict(replies)}, outcome, before)


def under_todays_rules(loaded: LoadedScenario, inputs: TurnInputs, before: Record) -> TurnInputs:
    """A waiting turn's inputs, for this version to finish.

    An order that an earlier version accepted and a corrected rule forbids gets its default.
    """
    sides = dict(inputs["sides"])
    for side, frozen in sides.items() if is_earlier(inputs["program"]) else ():
        reader = loaded.order_reader(from_plain(loaded.ruleset.state_type, before.state), side)
        lines = [Written(line, Source(side, n)) for n, line in enumerate(frozen["orders"], 1)]
        reading = reader.read(lines, reader.formations)
        orders, defaulted = reader.settle(reading.orders, reader.check(reading, reader.formations))
        sides[side] = {
            **frozen,
            "orders": [str(order) for order in orders],
            "defaulted": [*frozen["defaulted"], *map(asdict, defaulted)],
        }
    return {**inputs, "program": __version__, "sides": sides}


def play_through(
    loaded: LoadedScenario, state: Any, inputs: Inputs[Any], seed: bytes, turn: int, answer: Answer
) -> tuple[Outcome[Any], Mapping[str, Plain]]:
    """Adjudicate, and again from the start for as long as answers carry the turn further."""
    while True:
        outcome = loaded.ruleset.adjudicate(loaded.scenario, state, inputs, Dice(seed, turn))
        answers = {
            question.id: given
            for question in outcome.questions
            if (given := answer(outcome, question)) is not None
        }
        if not answers:
            return outcome, inputs.replies
        inputs = replace(inputs, replies={**inputs.replies, **answers})


def _recorded(
    seed: bytes, inputs: TurnInputs, outcome: Outcome[Any], before: Record | None
) -> Record:
    state, events = to_plain(outcome.state), events_to_plain(outcome.events)
    previous = before.fingerprint if before else None
    mark = fingerprint(seed, inputs, state, events, previous)
    questions = [asdict(question) for question in outcome.questions]
    return Record(inputs["turn"], inputs, state, events, previous, mark, questions)


def _submission(
    loaded: LoadedScenario, state: object, side: str, frozen: SideInputs
) -> Submission[Any]:
    reader = loaded.order_reader(state, side)
    source = Source(f"the recorded orders of {side}")
    reading = reader.read([Written(line, source) for line in frozen["orders"]], reader.formations)
    refuse_errors(reader.check(reading, reader.formations, source.file))
    defaulted = tuple(Defaulted(**entry) for entry in frozen["defaulted"])
    return Submission(reading.orders, frozen["late"], defaulted)
