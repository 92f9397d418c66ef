"""Checking a record's fingerprints, and replaying it from its inputs."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from fieldpost import __version__
from fieldpost.archive.fingerprints import PARTS, Record, fingerprint
from fieldpost.archive.secret import seed_hash
from fieldpost.archive.text import read_bytes
from fieldpost.core.documents import Plain
from fieldpost.core.plain import from_plain
from fieldpost.core.problems import Problem, Refused, Source, listed, refusal, refuse_errors
from fieldpost.core.publication import Rerun
from fieldpost.core.settings import FORMAT
from fieldpost.umpire.campaign import replay
from fieldpost.umpire.campaign.scenario import thaw_scenario
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.turns.ending import whole_record
from fieldpost.umpire.turns.rollback import withdrawn

_LARGEST_DOWNLOAD = 2**28


@dataclass(frozen=True)
class Verified:
    last_turn: int
    fingerprint: str
    seed_hash: str
    withdrawn: list[Rerun]
    not_replayed: dict[int, str]
    """The turns that today's rules play otherwise, and the earlier version that resolved each."""


def verify(campaign: Campaign, saved: Mapping[int, str]) -> Verified:
    """`saved` holds fingerprints that a player kept, by turn."""
    records = [*whole_record(campaign), *filter(None, [campaign.pending])]
    file = partial(campaign.folder.turn, file="inputs.yaml")
    return _verify(campaign.secret.dice, records, withdrawn(campaign), saved, file)


def verify_download(path: Path, saved: Mapping[int, str]) -> Verified:
    name, fix = str(path), "download record.json again"
    content = read_bytes(path, name, _LARGEST_DOWNLOAD)
    try:
        data = json.loads(content)
        if data["format"] > FORMAT:
            message = f"the record has format {data['format']}, which is newer than this Fieldpost"
            raise refusal(message, "upgrade Fieldpost", Source(name))
        seed = bytes.fromhex(data["seed"])
        if seed_hash(seed) != data["seed_hash"]:
            raise refusal("the seed does not match its announced hash", fix, Source(name))
        records = list(_chain(seed, data["turns"], name))
        reruns = from_plain(list[Rerun], data.get("withdrawn", []))
        return _verify(seed, records, reruns, saved, lambda turn: name)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise refusal("this is not a whole Fieldpost record", fix, Source(name)) from None


def _chain(seed: bytes, entries: Sequence[Plain], name: str) -> Iterator[Record]:
    previous = None
    for turn, entry in enumerate(entries):
        inputs, state, events = (entry[part] for part in PARTS)
        ours = fingerprint(seed, inputs, state, events, previous)
        if ours != entry["fingerprint"] or inputs["turn"] != turn:
            message = f"turn {turn} does not match its fingerprint, so it has been changed"
            raise refusal(message, "ask the GM for the record as it was", Source(name))
        yield Record(turn, inputs, state, events, previous, ours)
        previous = ours


def _verify(
    seed: bytes,
    records: Sequence[Record],
    reruns: list[Rerun],
    saved: Mapping[int, str],
    file: Callable[[int], str],
) -> Verified:
    turns = [record for record in records if not record.inputs.get("end")]
    problems, not_replayed = list(_unlike_saved(turns, reruns, saved)), {}
    for record, unlike in _unlike_replay(seed, records, file):
        version = record.inputs["program"]
        if replay.is_earlier(version):
            not_replayed[min(record.turn, turns[-1].turn)] = version
            continue
        message = f"the replay of turn {record.turn} differs in its {listed(unlike)}"
        fix = "the record does not follow from its inputs, so roll the turn back"
        if version != __version__:
            message += f": Fieldpost {version} resolved it, and this is {__version__}"
            fix = f"the record stands; replay it with Fieldpost {version}"
        problems.append(Problem(Source(file(record.turn)), message, fix))
    refuse_errors(problems)
    return Verified(turns[-1].turn, turns[-1].fingerprint, seed_hash(seed), reruns, not_replayed)


def _unlike_saved(
    records: Sequence[Record], reruns: Sequence[Rerun], saved: Mapping[int, str]
) -> Iterator[Problem]:
    reasons = {(rerun.turn, rerun.fingerprint): rerun.why for rerun in reruns}
    for turn, theirs in saved.items():
        ours = records[turn].fingerprint if turn < len(records) else None
        if ours != theirs and (why := reasons.get((turn, theirs))):
            message = f"that was the fingerprint of turn {turn} before a rollback: {why}"
            fix = "compare the one on the turn's page now" if ours else "compare an earlier turn's"
            yield Problem(Source(), message, fix)
        elif ours is None:
            yield Problem(Source(), f"the record has no turn {turn}", "check the turn's number")
        elif ours != theirs:
            message = f"turn {turn} has the fingerprint {ours}, not {theirs}"
            yield Problem(Source(), message, "ask the GM why the record has changed")


def _unlike_replay(
    seed: bytes, records: Sequence[Record], file: Callable[[int], str]
) -> Iterator[tuple[Record, list[str]]]:
    """Each record whose replay differs, and in which parts. Each starts from the one before."""
    frozen: dict[str, Plain] = {}
    before = None
    for record in records:
        inputs = record.inputs
        if inputs["stored"]:
            frozen |= inputs["stored"]
            loaded = thaw_scenario(frozen, file(record.turn))
        try:
            again = replay.play(loaded, seed, inputs, before)
            unlike = [part for part in PARTS if getattr(again, part) != getattr(record, part)]
        except Refused:
            unlike = ["orders"]
        if unlike:
            yield record, unlike
        before = record
