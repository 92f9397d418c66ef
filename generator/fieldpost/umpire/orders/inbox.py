"""The files of orders that a side has in the open turn, and when each counts as received."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import PurePosixPath

from fieldpost import __version__
from fieldpost.archive.fingerprints import file_digest
from fieldpost.archive.text import LARGEST_MESSAGE
from fieldpost.archive.turn_files import Receipt, Receipts, turn_file_text
from fieldpost.core.order_reader import Reading
from fieldpost.core.problems import Problem, Refused, Source, errors, listed, refusal
from fieldpost.umpire.campaign import deadlines
from fieldpost.umpire.campaign.former_commanders import ids_ever
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.older_files import changed_readings
from fieldpost.umpire.orders.reading import MessageReader, OrderFile
from fieldpost.umpire.orders.understood import read_again


def filed(campaign: Campaign) -> dict[str, list[tuple[str, str | None]]]:
    """The open turn's order files and their parts, by side."""
    sides = {side.casefold(): side for side in campaign.written.sides}
    found: dict[str, list[tuple[str, str | None]]] = {side: [] for side in sides.values()}
    for path in campaign.folder.files(campaign.open_path("orders")):
        side, _, part = PurePosixPath(path).name.partition(".")[0].partition("-")
        if side.casefold() not in sides:
            names = listed([f"{each}.txt" for each in found], "or")
            raise refusal("this file is named for no side", f"rename it {names}", Source(path))
        found[sides[side.casefold()]].append((path, part or None))
    return found


def receipts(campaign: Campaign) -> dict[str, Receipt]:
    found = campaign.folder.model(campaign.open_path("receipts.yaml"), Receipts)
    return dict(found.root) if found else {}


def receipts_file(campaign: Campaign, kept: dict[str, Receipt]) -> dict[str, str]:
    note = "Written by Fieldpost: when each file came in, and how it was understood."
    text = turn_file_text(Receipts(dict(sorted(kept.items()))), note)
    return {campaign.open_path("receipts.yaml"): text}


def file_stem(side: str, part: str | None) -> str:
    return f"{side}-{part}" if part else side


class OrderInbox(MessageReader):
    @cached_property
    def deadline(self) -> datetime | None:
        return deadlines.deadline(self.campaign)

    @property
    def lateness_costs_the_move(self) -> bool:
        return self.reader.ruleset.lateness_costs_the_move

    def filed(self) -> list[OrderFile]:
        """The file that counts for each sender. A later one replaces an earlier."""
        return self._one_each(sent for sent in self._on_disk if not self._has_left(sent))

    def played_by_departed(self) -> list[OrderFile]:
        """In a turn that a rollback holds, the files of those who have since left the list."""
        return self._one_each(sent for sent in self.set_aside() if self.before_rollback(sent.part))

    def set_aside(self) -> list[OrderFile]:
        """What commanders filed before they were taken off the list. It is never obeyed."""
        return [sent for sent in self._on_disk if self._has_left(sent)]

    def received(self, sent: OrderFile) -> datetime:
        """The time that was noted when it was filed, or else that of its commit."""
        if sent.receipt:
            return sent.receipt.received
        if before := self.before_rollback(sent.part):
            return before.received
        history = self.campaign.file_history
        written = sent.file not in self.uncommitted and history.written(self._inside(sent))
        return written or datetime.now(UTC)

    def is_late(self, sent: OrderFile) -> bool:
        receipt = sent.receipt or self.before_rollback(sent.part)
        if receipt and (receipt.late or receipt.computer):
            return receipt.late
        return self.deadline is not None and self.received(sent) > self.deadline

    def is_punctual_and_good(self, sent: OrderFile) -> bool:
        if self.is_late(sent):
            return False
        accepted = sent.receipt and sent.receipt.understood
        return bool(accepted or not errors(self.reader.check(sent.reading, sent.scope)))

    def before_rollback(self, part: str | None) -> Receipt | None:
        """In a turn that a rollback holds, how this sender's orders came in the first time."""
        held, sender = self.campaign.held, file_stem(self.side, part).casefold()
        if not held or sender not in held.received:
            return None
        late = any(
            receipt.late and name.partition(".")[0].casefold() == sender
            for name, receipt in self._receipts.items()
        )
        return Receipt(digest="", received=held.received[sender], late=late)

    def reads_otherwise(self, sent: OrderFile) -> bool:
        """Whether accepted orders, perhaps an earlier release's, no longer read the same."""
        faults, receipt = errors(sent.reading.problems), sent.receipt
        if receipt and receipt.understood:
            return len(faults) > len(receipt.understood.faults)
        if receipt and receipt.anyway:
            return any(sent.scope <= set(fault.formations) for fault in faults)
        return bool(faults and (receipt or self._upgraded))

    @cached_property
    def _upgraded(self) -> bool:
        return bool(self.campaign.record(self.campaign.last).inputs["program"] != __version__)

    @cached_property
    def _receipts(self) -> dict[str, Receipt]:
        return receipts(self.campaign)

    @cached_property
    def uncommitted(self) -> list[str]:
        return self.campaign.uncommitted(self.campaign.open_path("orders"))

    @cached_property
    def _on_disk(self) -> list[OrderFile]:
        names = {name.casefold(): name for name in self.commands}
        return [
            self._read_file(path, part and names.get(part.casefold(), part))
            for path, part in filed(self.campaign)[self.side]
        ]

    def _read_file(self, path: str, part: str | None, content: bytes | None = None) -> OrderFile:
        scope = self.commands.get(part or "", self.everyone)
        receipt = self._receipts.get(PurePosixPath(path).name)
        try:
            content = content or self.campaign.folder.read(path, LARGEST_MESSAGE)
            if receipt and receipt.digest != file_digest(self.campaign.secret.dice, content):
                receipt = None
            if receipt and receipt.understood:
                sent = OrderFile(
                    path, part, scope, read_again(receipt.understood, self.reader, path)
                )
            else:
                sent = self.read(content, path, part)
                if not errors(sent.reading.problems) or (receipt and receipt.anyway):
                    sent.reading.problems += self._changed_readings(sent, receipt)
        except Refused as refused:
            faults = [replace(each, formations=tuple(sorted(scope))) for each in refused.problems]
            sent = OrderFile(path, part, scope, Reading(problems=faults))
        sent.receipt = receipt
        return sent

    def _changed_readings(self, sent: OrderFile, receipt: Receipt | None) -> list[Problem]:
        anyway = bool(receipt and receipt.anyway)
        mended = anyway and not errors(self.reader.check(sent.reading, sent.scope))
        changed = changed_readings(sent, mended)
        return changed if changed and (receipt or self._upgraded) else []

    def _one_each(self, files: Iterable[OrderFile]) -> list[OrderFile]:
        senders: dict[str | None, list[OrderFile]] = {}
        for sent in files:
            senders.setdefault(sent.part, []).append(sent)
        return [self._standing(his) for his in senders.values()]

    def _standing(self, files: list[OrderFile]) -> OrderFile:
        """The latest of one sender's files, unless it would cost him a move that he had made."""
        if len(files) > 1:
            files.sort(key=self.received)
            if self.received(files[-2]) == self.received(files[-1]):
                message = f"this file came in together with {files[-2].file}"
                rivalry = Problem(Source(files[-1].file), message, "keep one")
                reading = files[-1].reading
                return replace(
                    files[-1], reading=replace(reading, problems=[*reading.problems, rivalry])
                )
        latest = files[-1]
        if latest.receipt or not (self.lateness_costs_the_move and self.is_late(latest)):
            return latest
        earlier = (*self._earlier_versions(latest), *reversed(files[:-1]))
        punctual = next(filter(self.is_punctual_and_good, earlier), latest)
        if punctual is not latest:
            message = "not obeyed: this correction is late, so the punctual orders stand"
            warning = Problem(Source(latest.file), message, severity="warning")
            punctual.reading.problems += [warning] * (warning not in punctual.reading.problems)
        return punctual

    def _earlier_versions(self, sent: OrderFile) -> Iterator[OrderFile]:
        history = self.campaign.file_history
        since = None if self.campaign.held else deadlines.reopened(self.campaign)
        for version in reversed(history.versions(self._inside(sent))):
            if not since or version.written > since:
                earlier = self._read_file(sent.file, sent.part, history.content(version))
                earlier.receipt = earlier.receipt or Receipt(digest="", received=version.written)
                yield earlier

    def _has_left(self, sent: OrderFile) -> bool:
        """A file under a name that no commander ever had is one more file of the side's own."""
        if sent.part is None or sent.part in self.commands:
            return False
        return PurePosixPath(sent.file).name in self._receipts or sent.part.casefold() in self._ever

    @cached_property
    def _ever(self) -> set[str]:
        return ids_ever(self.campaign, self.side)

    def _inside(self, sent: OrderFile) -> str:
        return sent.file.removeprefix(self.campaign.folder.path())
