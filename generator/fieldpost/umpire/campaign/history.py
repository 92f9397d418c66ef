"""A campaign's recorded turns, and the scenario that each was played under."""

import pickle
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from fieldpost.archive.fingerprints import Record
from fieldpost.archive.folder import Folder
from fieldpost.archive.records import SEAL, Records
from fieldpost.archive.repository import Repository
from fieldpost.archive.secret import Secret
from fieldpost.archive.turn_inputs import TurnInputs
from fieldpost.core.problems import (
    Problem,
    Refused,
    Source,
    refusal,
)
from fieldpost.core.remedies import Step
from fieldpost.umpire.campaign import replay
from fieldpost.umpire.campaign.scenario import (
    STEMS,
    LoadedScenario,
    load_scenario,
    thaw_scenario,
)


class History:
    def __init__(self, repository: Repository, name: str) -> None:
        self.repository, self.git, self.name = repository, repository.git, name
        self.folder = Folder(repository.root, name)
        self._records: dict[int, bytes] = {}
        """Those read so far. Pickled, they take a tenth of the memory, and unpack at once."""
        self._is_whole = False
        self._settings: dict[tuple[str, ...], LoadedScenario] = {}

    @cached_property
    def written(self) -> LoadedScenario:
        """The scenario as its files have it now."""
        return load_scenario(self.folder.root / self.folder.path(), self.folder.path())

    @cached_property
    def secret(self) -> Secret:
        path = self.folder.path("secret.yaml")
        secret = self.folder.model(path, Secret)
        if secret is None:
            raise refusal("the seed and keys are missing", Step.RESTORE_SECRET(), Source(path))
        return secret

    @cached_property
    def records(self) -> Records:
        return Records(self.folder, self.secret.dice)

    @cached_property
    def last(self) -> int:
        """The last resolved turn."""
        return self.records.last()

    @property
    def turn(self) -> int:
        """The open turn, unless the game is over."""
        return self.last + 1

    def open_path(self, file: str = "") -> str:
        return self.folder.turn(self.turn, file)

    def record(self, turn: int) -> Record:
        stored = self._stored(turn)
        return (turn == 0 and self.new_opening) or stored

    def _stored(self, turn: int) -> Record:
        if turn not in self._records:
            try:
                self._records[turn] = pickle.dumps(self.records.load(turn))
            except Refused as refused:
                raise Refused(*self._with_remedy(self.folder.turn(turn, SEAL), refused)) from None
        record: Record = pickle.loads(self._records[turn])
        return record

    def read_records(self, turns: range) -> dict[int, bytes]:
        """For another process to `take_records`. A damaged one is left for that to refuse."""
        read = {}
        with suppress(Refused):
            for turn in turns:
                read[turn] = pickle.dumps(self.records.load(turn))
        return read

    def take_records(self, read: dict[int, bytes]) -> None:
        self._records |= read

    def history(self) -> Iterator[Record]:
        """The resolved turns from 0, each checked against its seal and the turn before."""
        previous = None
        for turn in range(self.turn):
            record = self._following(previous, self.record(turn), SEAL)
            previous = record.fingerprint
            yield record

    def refuse_altered_record(self, last: int | None = None) -> None:
        """Nothing may be built on resolved turns that were changed since."""
        if self._is_whole:
            return
        for record in self.history():
            if record.turn == last:
                return
        self._is_whole = True

    @cached_property
    def new_opening(self) -> Record | None:
        """Until turn 1 is adjudicated, an edit of the scenario deals the opening position anew."""
        begun = self.last or any(
            self.folder.has(self.open_path(file)) for file in ("pending.yaml", "ending.yaml")
        )
        if begun or self._stored(0).inputs["scenario"] == self.written.hashes:
            return None
        return opening_record(self.written, self.secret.dice)

    @cached_property
    def pending(self) -> Record | None:
        """The open turn, if it has stopped to wait."""
        try:
            record = self.records.load_loose(self.turn, "pending")
        except Refused as refused:
            raise Refused(*self._with_remedy(self.open_path("pending.yaml"), refused)) from None
        return record and self._following(
            self.record(self.last).fingerprint, record, "pending.yaml"
        )

    @cached_property
    def ending(self) -> Record | None:
        """The final scoring, if the GM has stopped play."""
        record = self.records.load_loose(self.turn, "ending")
        return record and self._following(self.record(self.last).fingerprint, record, "ending.yaml")

    def scenario_for(self, inputs: TurnInputs) -> LoadedScenario:
        """The scenario that was in force for a turn's inputs."""
        wanted = inputs["scenario"]
        key = tuple(wanted.values())
        if key not in self._settings:
            if wanted == self.written.hashes:
                self._settings[key] = self.written
            else:
                frozen, turn = dict(inputs["stored"]), inputs["turn"]
                while len(frozen) < len(STEMS):
                    turn -= 1
                    frozen = self.record(turn).inputs["stored"] | frozen
                self._settings[key] = thaw_scenario(frozen, self.folder.turn(turn, "inputs.yaml"))
        return self._settings[key]

    def _with_remedy(self, seal: str, refused: Refused) -> Iterator[Problem]:
        """Find the commit that sealed a turn, from which its files can be brought back."""
        ours = "--grep=: (resolve turn |turn [0-9]+ waits|start the campaign)"
        commit = self.git.ask("log", "-1", "--format=%h", "--extended-regexp", ours, "--", seal)
        for problem in refused.problems:
            file = problem.source.file
            if commit and file.startswith(seal.rpartition("/")[0]):
                known = self.folder.has(file) or self.git.content(commit, file) is not None
                fix = Step.RESTORE_TURN(commit, file) if known else Step.SAVE_ELSEWHERE()
                problem = replace(problem, fix=fix)
            yield problem

    def _following(self, previous: str | None, record: Record, file: str) -> Record:
        if record.previous != previous:
            source = Source(self.folder.turn(record.turn, file))
            message = f"this record does not follow from turn {record.turn - 1} as that now stands"
            raise refusal(message, Step.RESTORE_RECORD(), source)
        return record


def opening_record(loaded: LoadedScenario, seed: bytes) -> Record:
    return replay.play(loaded, seed, replay.frozen_inputs(0, loaded, None, {}), None)
