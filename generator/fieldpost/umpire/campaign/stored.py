"""A stored campaign as it stands. It reads each file once, so make a new one after a commit."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from fieldpost.archive.file_history import FileHistory, Version
from fieldpost.archive.folder import is_picture
from fieldpost.archive.repository import Changes
from fieldpost.archive.secret import seed_hash
from fieldpost.archive.text import decode
from fieldpost.archive.turn_files import Held, SetAside
from fieldpost.archive.yaml_reading import parse_document
from fieldpost.core.documents import Plain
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
from fieldpost.core.remedies import Remedy, Step
from fieldpost.core.turn import Outcome
from fieldpost.core.view import UMPIRE, Result
from fieldpost.umpire.campaign import replay
from fieldpost.umpire.campaign.history import History
from fieldpost.umpire.campaign.scenario import (
    LoadedScenario,
    check_commanders,
)
from fieldpost.umpire.campaign.scenario_edits import moved_fixtures


class Campaign(History):
    def commit(self, changes: Changes, what: str) -> "Campaign":
        """Commit, and return the campaign as it then stands. A clone that is behind may not."""
        self.git.refuse_when_behind()
        self.repository.commit(changes, f"{self.name}: {what}")
        after = self.reloaded()
        touched = {path.removeprefix(self.folder.path("turns/"))[:3] for path in changes}
        after._records = {n: read for n, read in self._records.items() if f"{n:03}" not in touched}
        return after

    def reloaded(self) -> "Campaign":
        after = Campaign(self.repository, self.name)
        after.written = self.written
        return after

    @property
    def keys(self) -> dict[str, str]:
        audiences = [*self.written.sides, UMPIRE]
        if missing := [audience for audience in audiences if audience not in self.secret.keys]:
            source = Source(self.folder.path("secret.yaml"))
            raise refusal(
                f"there is no key for {listed(missing)}", Step.NEW_KEY(missing[0]), source
            )
        return {audience: self.secret.keys[audience] for audience in audiences}

    @cached_property
    def held(self) -> Held | None:
        """Set while a turn that a rollback reopened waits for the GM's word."""
        return self.folder.model(self.open_path("held.yaml"), Held)

    @cached_property
    def file_history(self) -> FileHistory:
        return FileHistory(self.git, self.folder, seed_hash(self.secret.dice))

    @property
    def former_names(self) -> tuple[str, ...]:
        return tuple(sorted(self.file_history.former_names))

    def settings_in(self, version: Version) -> dict[str, Any]:
        """An earlier `campaign.yaml`, unchecked."""
        text = decode(self.file_history.content(version), "campaign.yaml")
        data = parse_document(text, "campaign.yaml").data
        return data if isinstance(data, dict) else {}

    def withdrawn(self, turn: int) -> list[tuple[str, SetAside]]:
        """Each time that a rollback took back what was published for a turn, and where that is."""
        shelves = self.folder.turn(turn, "superseded")
        found = (f"{shelves}/{number}/" for number in self.folder.numbered(shelves))
        notes = ((shelf, self.folder.model(f"{shelf}rollback.yaml", SetAside)) for shelf in found)
        return [(shelf, note) for shelf, note in notes if note and note.published]

    @cached_property
    def run(self) -> int:
        """The open turn's."""
        return self.run_of(self.turn)

    def run_of(self, turn: int) -> int:
        """Withdrawing a turn, or the one before, starts another run of it."""
        return 1 + len(self.withdrawn(turn - 1)) + len(self.withdrawn(turn))

    @property
    def declassified(self) -> bool:
        return self.folder.has(self.folder.path("declassified.yaml"))

    @cached_property
    def in_force(self) -> LoadedScenario:
        """The scenario for the open turn, checked against the game so far."""
        written, played = self.written, self.scenario_for(self.record(self.last).inputs)
        if written is not played:
            refuse_errors(list(moved_fixtures(played, written))[:50])
        present = {
            side: written.order_reader(self.outcome.state, side).formations
            for side in written.sides
        }
        if any(check_commanders(written, present)):
            # A commander may still be listed with a lost unit that a ruling brought in.
            ruled = frozenset(self._named_in_rulings())
            refuse_errors(check_commanders(written, {s: present[s] | ruled for s in present}))
        return written

    def _named_in_rulings(self) -> Iterator[str]:
        for path in self.folder.files(self.folder.path("turns")):
            if path.endswith("/rulings.yaml"):
                with suppress(Refused):
                    yield from _texts(self.folder.document(path).data)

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
            fix: str | Remedy = "" if self.declassified else Step.REOPEN()
            raise refusal(f"{self.name} ended after turn {self.last}", fix)

    def refuse_unless_open(self) -> None:
        """The open turn must still be taking orders."""
        self.refuse_if_over()
        if self.pending:
            raise refusal(f"turn {self.turn} has its orders, and waits for replies", Step.ANSWER())

    def uncommitted(self, path: str) -> list[str]:
        """What a turn would read here, and a clone would lack: even a file that git ignores."""
        sent = re.compile(r"/turns/\d+/(orders/|replies/|rulings\.yaml$)")
        ignored = [file for file in self.git.ignored(path) if sent.search(file)]
        read = set(self.folder.files(path)).intersection(ignored) if ignored else ()
        return sorted(file for file in (*self.git.uncommitted(path), *read) if not is_picture(file))

    def refuse_uncommitted(self) -> None:
        def fix(path: str) -> Remedy:
            is_reply = path.startswith(self.open_path("replies/"))
            return Step.FILE_REPLY(path) if is_reply else Step.SAVE()

        refuse_errors(
            Problem(Source(path), "this file has uncommitted changes", fix(path))
            for path in self.uncommitted(self.folder.path())
        )


def _one_of(written: str, known: list[str], kind: str) -> str:
    for name in known:
        if name.casefold() == written.casefold():
            return name
    raise refusal(f"there is no {kind} {quoted(written)}", suggest(written, known))


def _texts(data: Plain) -> Iterator[str]:
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _texts(item)
    elif data:
        yield data
