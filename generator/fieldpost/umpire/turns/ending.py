"""Stopping play, and opening the record to everyone."""

import json
from collections.abc import Iterator
from itertools import chain

from fieldpost.archive.fingerprints import PARTS, Record
from fieldpost.archive.secret import seed_hash
from fieldpost.archive.yaml_writing import dump_record
from fieldpost.core.documents import Plain
from fieldpost.core.plain import ENCODING
from fieldpost.core.problems import refusal
from fieldpost.core.remedies import Step
from fieldpost.core.settings import FORMAT
from fieldpost.umpire.campaign import replay
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.turns.rollback import withdrawn


def end(campaign: Campaign) -> Campaign:
    """Score the game as it stands after the last resolved turn."""
    campaign.refuse_altered_record()
    if campaign.result:
        return campaign
    refuse_half_played(campaign)
    seed, before = campaign.secret.dice, campaign.record(campaign.last)
    loaded = campaign.scenario_for(before.inputs)
    inputs = replay.frozen_inputs(campaign.turn, loaded, before, {"end": True})
    record = replay.play(loaded, seed, inputs, before)
    changes = campaign.records.files(record, "ending")
    if campaign.new_opening:
        changes |= campaign.records.files(campaign.new_opening)
    return campaign.commit(changes, f"end the game after turn {campaign.last}")


def refuse_half_played(campaign: Campaign) -> None:
    if campaign.pending:
        raise refusal(f"turn {campaign.turn} is half played", Step.FINISH_TURN(campaign.last))


def refuse_unless_over(campaign: Campaign) -> None:
    campaign.refuse_altered_record()
    if not campaign.result:
        raise refusal(f"{campaign.name} is still being played", Step.END_FIRST())


def declassify(campaign: Campaign) -> None:
    refuse_unless_over(campaign)
    last = campaign.ending or campaign.record(campaign.last)
    note = "While this file is here, the site shows the whole record and the seed to everyone."
    text = dump_record({"fingerprint": last.fingerprint}, note)
    campaign.commit({campaign.folder.path("declassified.yaml"): text}, "declassify the record")


def whole_record(campaign: Campaign) -> Iterator[Record]:
    """Every turn, and then the final scoring if the GM stopped play."""
    return chain(campaign.history(), filter(None, [campaign.ending]))


def download(campaign: Campaign) -> bytes:
    """`record.json`: all that anyone needs for a replay, without keys or players' own words."""

    def entry(record: Record) -> Plain:
        return {key: getattr(record, key) for key in ("turn", "fingerprint", *PARTS)}

    seed = campaign.secret.dice
    head = {
        "format": FORMAT,
        "encoding": ENCODING,
        "seed": seed.hex(),
        "seed_hash": seed_hash(seed),
        "withdrawn": [
            {key: getattr(rerun, key) for key in ("turn", "why", "fingerprint", "was_ending")}
            for rerun in withdrawn(campaign)
        ],
    }
    turns = ", ".join(json.dumps(entry(record)) for record in whole_record(campaign))  # one by one
    return f'{json.dumps(head)[:-1]}, "turns": [{turns}]}}'.encode()
