"""Turn records on disk. Reading one checks it against its seal."""

from dataclasses import dataclass
from typing import Literal

from fieldpost.archive.fingerprints import PARTS, Record, file_digest, fingerprint, part_digest
from fieldpost.archive.folder import Folder, is_picture
from fieldpost.archive.secret import seed_hash
from fieldpost.archive.yaml_reading import load_record
from fieldpost.archive.yaml_writing import dump_turn_record
from fieldpost.core.documents import Plain
from fieldpost.core.plain import ENCODING
from fieldpost.core.problems import Problem, Refused, Source, refusal, refuse_errors
from fieldpost.core.remedies import Step
from fieldpost.core.settings import FORMAT

Loose = Literal["pending", "ending"]
"""A record in one file in the open turn's folder: a turn that waits, or an early end to play."""

SEAL = "fingerprint.yaml"
_HANDS_OFF = "Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`."
_MEND = Step.RESTORE_RECORD()


@dataclass(frozen=True)
class Records:
    folder: Folder
    seed: bytes

    def last(self) -> int:
        """The number of the last resolved turn."""
        for turn in reversed(self.folder.turns()):
            names = (SEAL, *(f"{part}.yaml" for part in PARTS))
            if any(self.folder.has(self.folder.turn(turn, name)) for name in names):
                return turn
        return 0

    def load(self, turn: int) -> Record:
        places = {part: self.folder.turn(turn, f"{part}.yaml") for part in PARTS}
        places["seal"] = self.folder.turn(turn, SEAL)
        data = {part: self._plain(path) for part, path in places.items()}
        return self._checked(turn, data, places, self._sent(turn))

    def load_loose(self, turn: int, kind: Loose) -> Record | None:
        path = self.folder.turn(turn, f"{kind}.yaml")
        if not self.folder.has(path):
            return None
        data = self._plain(path)
        places = dict.fromkeys((*PARTS, "questions", "seal"), path)
        if not isinstance(data, dict) or set(data) != set(places):
            raise _edited(path)
        return self._checked(turn, data, places, self._sent(turn, kind))

    def files(self, record: Record, kind: Loose | None = None) -> dict[str, str | None]:
        """The changes that store a record, sealed together with what was sent for its turn."""
        turn, parts = record.turn, {part: getattr(record, part) for part in PARTS}
        if kind:
            parts["questions"] = record.questions
        seal = {
            "fingerprint": record.fingerprint,
            "previous": record.previous,
            "seed_hash": seed_hash(self.seed),
            "format": FORMAT,
            "encoding": ENCODING,
            "parts": {part: part_digest(self.seed, data) for part, data in parts.items()},
            "sent": self._sent(turn, kind),
        }
        files = {kind: {**parts, "seal": seal}} if kind else {**parts, "fingerprint": seal}
        return {
            self.folder.turn(turn, f"{name}.yaml"): dump_turn_record(data, _HANDS_OFF)
            for name, data in files.items()
        }

    def claimed(self, turn: int, part: Literal["inputs", "seal"]) -> dict[str, Plain]:
        """What a resolved or waiting turn's files say, unchecked. Nothing, if they are damaged."""
        own = self.folder.turn(turn, SEAL if part == "seal" else f"{part}.yaml")
        try:
            if self.folder.has(own):
                return dict(self._plain(own))
            return dict(self._plain(self.folder.turn(turn, "pending.yaml"))[part])
        except (Refused, KeyError, TypeError, ValueError):
            return {}

    def blank_forms(self, turn: int) -> list[str]:
        """What a waiting turn has put out to be filled in, unchecked."""
        try:
            pending = self._plain(self.folder.turn(turn, "pending.yaml"))
            return [str(question["form"]) for question in pending["questions"]]
        except (Refused, KeyError, TypeError):
            return []

    def _sent(self, turn: int, kind: Loose | None = None) -> dict[str, str]:
        """A digest of each file that people gave for a turn, and that may no longer change."""
        inside = self.folder.turn(turn)
        frozen = {
            None: ("orders/", "receipts.yaml", "replies/", "rulings.yaml"),
            "pending": ("orders/", "receipts.yaml"),
            "ending": (),
        }[kind]
        return {
            name: file_digest(self.seed, self.folder.read(path))
            for path in self.folder.files(inside)
            if (name := path.removeprefix(inside)).startswith(frozen)
        }

    def _plain(self, path: str) -> Plain:
        if not self.folder.has(path):
            raise refusal("this file of a resolved turn is missing", _MEND, Source(path))
        try:
            return load_record(self.folder.root / path, path)
        except Refused as refused:
            problem = refused.problems[0]
            raise refusal(problem.message, _MEND, problem.source) from None

    def _checked(
        self, turn: int, data: dict[str, Plain], places: dict[str, str], sent: dict[str, str]
    ) -> Record:
        seal = data.pop("seal")
        try:
            self._check_seal(seal, places["seal"])
            problems = [
                problem
                for part in data
                if part_digest(self.seed, data[part]) != seal["parts"][part]
                for problem in _edited(places[part]).problems
            ]
            for name in sorted(sent.keys() | seal["sent"].keys()):
                was, now = seal["sent"].get(name), sent.get(name)
                if was != now and not is_picture(name):
                    verb = "changed" if was and now else "removed" if was else "added"
                    message = f"this file was {verb} after turn {turn} was adjudicated"
                    problems.append(Problem(Source(self.folder.turn(turn, name)), message, _MEND))
            refuse_errors(problems)
            record = Record(
                turn, **data, previous=seal["previous"], fingerprint=seal["fingerprint"]
            )
            ours = fingerprint(
                self.seed, record.inputs, record.state, record.events, record.previous
            )
            if ours != record.fingerprint or record.inputs["turn"] != turn:
                raise _edited(places["seal"])
        except (KeyError, TypeError, AttributeError, ValueError):
            raise _edited(places["seal"]) from None
        return record

    def _check_seal(self, seal: Plain, path: str) -> None:
        if seal["format"] > FORMAT:
            message = (
                f"the record has format {seal['format']}; this Fieldpost reads format {FORMAT}"
            )
            raise refusal(message, "upgrade Fieldpost to open this newer format", Source(path))
        if seal["seed_hash"] != seed_hash(self.seed):
            secret = self.folder.document(self.folder.path("secret.yaml"))
            message = f"the seed is not the one that {path} announces"
            raise Refused(secret.problem(("seed",), message, "restore it with git"))


def _edited(path: str) -> Refused:
    return refusal("this record was changed after it was written", _MEND, Source(path))
