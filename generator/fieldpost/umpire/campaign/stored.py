"""A stored campaign as it stands. It reads each file once, so make a new one after a commit."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from fieldpost.archive.fingerprints import Record
from fieldpost.archive.folder import Folder
from fieldpost.archive.records import SEAL, Records
from fieldpost.archive.repository import Changes, Repository
from fieldpost.archive.secret import Secret
from fieldpost.archive.turn_files import Held
from fieldpost.core.order_reader import OrderReader
from fieldpost.core.problems import (
    Problem,
    Refused,
    Source,
    listed,
    quoted,
    refusal,
    refuse_errors,
    suggest,
)
from fieldpost.core.turn import Outcome
from fieldpost.core.view import UMPIRE, Result
from fieldpost.umpire.campaign import replay
from fieldpost.umpire.campaign.scenario import (
    STEMS,
    LoadedScenario,
    check_commanders,
    load_scenario,
    thaw_scenario,
)


class Campaign:
    def __init__(self, repository: Repository, name: str) -> None:
        self.repository, self.git, self.name = repository, repository.git, name
        self.folder = Folder(repository.root, name)
        self._records: dict[int, Record] = {}
        self._settings: dict[tuple[str, ...], LoadedScenario] = {}

    def commit(self, changes: Changes, what: str) -> "Campaign":
        """Commit, and return the campaign as it then stands."""
        self.repository.commit(changes, f"{self.name}: {what}")
        return self.reloaded()

    def reloaded(self) -> "Campaign":
        after = Campaign(self.repository, self.name)
        after.written = self.written
        return after

    @cached_property
    def written(self) -> LoadedScenario:
        """The scenario as its files have it now."""
        return load_scenario(self.folder.root / self.folder.path(), self.folder.path())

    @cached_property
    def secret(self) -> Secret:
        path = self.folder.path("secret.yaml")
        secret = self.folder.model(path, Secret)
        if secret is None:
            fix = "restore it with git; to start a campaign from a scenario, use fieldpost new"
            raise refusal("the seed and keys are missing", fix, Source(path))
        return secret

    @property
    def keys(self) -> dict[str, str]:
        audiences = [*self.written.sides, UMPIRE]
        if missing := [audience for audience in audiences if audience not in self.secret.keys]:
            fix = f"make one with fieldpost keys --rotate {missing[0]}"
            source = Source(self.folder.path("secret.yaml"))
            raise refusal(f"there is no key for {listed(missing)}", fix, source)
        return {audience: self.secret.keys[audience] for audience in audiences}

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
                self._records[turn] = self.records.load(turn)
            except Refused as refused:
                raise Refused(*self._with_remedy(turn, refused.problems)) from None
        return self._records[turn]

    def history(self, last: int | None = None) -> Iterator[Record]:
        """The resolved turns from 0, each checked against its seal and the turn before."""
        previous = None
        for turn in range((self.last if last is None else last) + 1):
            record = self._following(previous, self.record(turn), SEAL)
            previous = record.fingerprint
            yield record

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
        record = self.records.load_loose(self.turn, "pending")
        return record and self._following(
            self.record(self.last).fingerprint, record, "pending.yaml"
        )

    @cached_property
    def ending(self) -> Record | None:
        """The final scoring, if the GM has stopped play."""
        record = self.records.load_loose(self.turn, "ending")
        return record and self._following(self.record(self.last).fingerprint, record, "ending.yaml")

    @cached_property
    def held(self) -> Held | None:
        """Set while a turn that a rollback reopened waits for `resolve --now`."""
        return self.folder.model(self.open_path("held.yaml"), Held)

    @property
    def declassified(self) -> bool:
        return self.folder.has(self.folder.path("declassified.yaml"))

    def scenario_for(self, inputs: dict[str, Any]) -> LoadedScenario:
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

    @cached_property
    def in_force(self) -> LoadedScenario:
        """The scenario for the open turn, checked against the game so far."""
        written, played = self.written, self.scenario_for(self.record(self.last).inputs)
        if written is not played:
            refuse_errors(list(_moved_fixtures(played, written))[:50])
        present = {
            side: written.order_reader(self.outcome.state, side).formations
            for side in written.sides
        }
        refuse_errors(check_commanders(written, present))
        return written

    @cached_property
    def outcome(self) -> Outcome[Any]:
        """The end of the last resolved turn."""
        record = self.record(self.last)
        return replay.outcome_of(self.scenario_for(record.inputs), record)

    @cached_property
    def result(self) -> Result | None:
        record = self.ending or self.record(self.last)
        loaded = self.scenario_for(record.inputs)
        outcome = replay.outcome_of(loaded, record) if self.ending else self.outcome
        return loaded.ruleset.standing(loaded.scenario, outcome).result

    def order_reader(self, side: str) -> OrderReader:
        return self.in_force.order_reader(self.outcome.state, side)

    def side(self, written: str) -> str:
        return _one_of(written, self.written.sides, "side")

    def audience(self, written: str) -> str:
        return _one_of(written, self.written.audiences, "audience")

    def refuse_if_over(self) -> None:
        if self.result:
            fix = "" if self.declassified else "fieldpost rollback can reopen it"
            raise refusal(f"{self.name} ended after turn {self.last}", fix)

    def refuse_uncommitted(self) -> None:
        def fix(path: str) -> str:
            if path.startswith(self.open_path("replies/")):
                return f"file it with fieldpost reply {path}"
            return "commit it with fieldpost save, or with git"

        refuse_errors(
            Problem(Source(path), "this file has uncommitted changes", fix(path))
            for path in self.git.uncommitted(self.folder.path())
        )

    def _with_remedy(self, turn: int, problems: Sequence[Problem]) -> Iterator[Problem]:
        """Spell out the git command that brings back a resolved turn's files."""
        seal, folder = self.folder.turn(turn, SEAL), self.folder.turn(turn)
        commit = self.git.ask("log", "-1", "--format=%h", "--grep=: resolve turn ", "--", seal)
        for problem in problems:
            if commit and problem.source.file.startswith(folder):
                command = f"git restore -SW --source={commit} {folder} and then fieldpost save"
                problem = replace(problem, fix=problem.fix.replace("git;", f"{command};"))
            yield problem

    def _following(self, previous: str | None, record: Record, file: str) -> Record:
        if record.previous != previous:
            source = Source(self.folder.turn(record.turn, file))
            message = f"this record does not follow from turn {record.turn - 1} as that now stands"
            raise refusal(message, "restore both with git, or use fieldpost rollback", source)
        return record


def opening_record(loaded: LoadedScenario, seed: bytes) -> Record:
    inputs = replay.frozen_inputs(0, loaded, None)
    return replay.recorded(seed, inputs, replay.play(loaded, seed, inputs, None), None)


def _one_of(written: str, known: list[str], kind: str) -> str:
    for name in known:
        if name.casefold() == written.casefold():
            return name
    raise refusal(f"there is no {kind} {quoted(written)}", suggest(written, known))


def _moved_fixtures(played: LoadedScenario, written: LoadedScenario) -> Iterator[Problem]:
    documents = written.files.documents
    if (played.game.name, played.sides) != (written.game.name, written.sides):
        message = "the ruleset and the sides' ids cannot change once play has begun"
        raise Refused(documents["campaign"].problem(("sides",), message, "restore them with git"))
    was, now = (each.ruleset.fixtures(each.scenario) for each in (played, written))
    for stem, name in {**was, **now}:
        key = stem, name
        if (key in was, was.get(key)) != (key in now, now.get(key)):
            verb = "removed" if key not in now else "changed" if key in was else "added"
            yield documents[stem].problem(
                documents[stem].find(name),
                f"{name} was {verb} after play began",
                "restore it, and change the position with the open turn's rulings.yaml",
            )
