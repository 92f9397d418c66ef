"""Between a record's plain data and the game's own objects."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from fieldpost import __version__
from fieldpost.archive.fingerprints import Record, fingerprint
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


def frozen_inputs(
    turn: int, loaded: LoadedScenario, before: Record | None, **decided: Plain
) -> Plain:
    """A turn's `inputs.yaml`. A scenario file is stored only if it differs from the turn before."""
    now, was = loaded.hashes, before.inputs["scenario"] if before else {}
    changed = {stem: loaded.frozen[stem] for stem in now if now[stem] != was.get(stem)}
    head = {"format": FORMAT, "program": __version__, "turn": turn}
    return {**head, **decided, "scenario": now, "stored": changed}


def outcome_of(loaded: LoadedScenario, record: Record) -> Outcome[Any]:
    ruleset = loaded.ruleset
    return Outcome(
        from_plain(ruleset.state_type, record.state),
        events_from_plain(ruleset, record.events),
        [Question(**question) for question in record.questions],
    )


def play(loaded: LoadedScenario, seed: bytes, inputs: Plain, before: Record | None) -> Outcome[Any]:
    """What frozen inputs lead to. Resolving and verifying both come through here."""
    ruleset, scenario, dice = loaded.ruleset, loaded.scenario, Dice(seed, inputs["turn"])
    if before is None:
        return ruleset.opening(scenario, dice)
    state = from_plain(ruleset.state_type, before.state)
    if inputs.get("end"):
        return ruleset.conclude(scenario, state)
    sides = {side: _submission(loaded, state, side, inputs["sides"][side]) for side in loaded.sides}
    rulings = Rulings.model_validate(inputs["rulings"])
    decided = Inputs(sides, inputs["first"], rulings, inputs["replies"])
    return ruleset.adjudicate(scenario, state, decided, dice)


def recorded(seed: bytes, inputs: Plain, outcome: Outcome[Any], before: Record | None) -> Record:
    state, events = to_plain(outcome.state), events_to_plain(outcome.events)
    previous = before.fingerprint if before else None
    mark = fingerprint(seed, inputs, state, events, previous)
    questions = [asdict(question) for question in outcome.questions]
    return Record(inputs["turn"], inputs, state, events, previous, mark, questions)


def _submission(
    loaded: LoadedScenario, state: object, side: str, frozen: Mapping[str, Plain]
) -> Submission[Any]:
    reader = loaded.order_reader(state, side)
    source = Source(f"the recorded orders of {side}")
    reading = reader.read([Written(line, source) for line in frozen["orders"]], reader.formations)
    refuse_errors(reader.check(reading, reader.formations, source.file))
    defaulted = tuple(Defaulted(**entry) for entry in frozen["defaulted"])
    return Submission(reading.orders, frozen["late"], defaulted)
