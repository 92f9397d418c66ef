"""A side's orders for the open turn: what has come, what is wrong with it, and who is missing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import PurePosixPath

from fieldpost.archive.fingerprints import file_digest
from fieldpost.archive.text import LARGEST_ORDERS
from fieldpost.archive.turn_files import Receipt, Receipts
from fieldpost.core.order_reader import Reading
from fieldpost.core.orders import Defaulted, Order
from fieldpost.core.problems import Problem, Refused, Source, errors, in_order, listed, refusal
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.reading import MessageReader, OrderFile


@dataclass(frozen=True)
class SideOrders:
    """A side's papers, taken together."""

    files: list[OrderFile]
    orders: list[Order]
    missing: dict[str | None, frozenset[str]]
    """Each commander who has not written, or None for the side itself, with his formations."""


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


def first_received(campaign: Campaign, side: str, part: str | None) -> datetime | None:
    """In a turn that a rollback holds, when this sender's orders came in the first time."""
    sender = f"{side}-{part}" if part else side
    return campaign.held.received.get(sender.casefold()) if campaign.held else None


class OrderInbox(MessageReader):
    def filed(self) -> list[OrderFile]:
        """What is on file, oldest first. A later file for the same part replaces an earlier."""
        files = [self._filed(path, part) for path, part in filed(self.campaign)[self.side]]
        if len({sent.part for sent in files}) < len(files):
            files.sort(key=self.received)
        latest: dict[str | None, OrderFile] = {}
        for sent in files:
            rival, latest[sent.part] = latest.get(sent.part), sent
            if rival and self.received(rival) == self.received(sent):
                message = f"this file came in together with {rival.file}"
                sent.reading.problems.append(Problem(Source(sent.file), message, "keep one"))
        return list(latest.values())

    def received(self, sent: OrderFile) -> datetime:
        """The time that `submit` noted, or else that of the commit."""
        if sent.receipt:
            return sent.receipt.received
        if before := first_received(self.campaign, self.side, sent.part):
            return before
        self.campaign.git.refuse_shallow()
        return self.campaign.git.last_change(sent.file) or datetime.now(UTC)

    def side_orders(self, files: list[OrderFile]) -> SideOrders:
        """Check papers together, and give each its problems. A commander's own orders stand."""
        written = {sent.part for sent in files}
        taken = {
            name: part for part in self.commands if part in written for name in self.commands[part]
        }
        orders: list[Order] = []
        for sent in files:
            theirs = {} if sent.part in self.commands else taken
            sent.problems = [
                problem
                for problem in sent.reading.problems
                if not (problem.formations and theirs.keys() >= set(problem.formations))
            ]
            sent.problems += _overruled(sent, theirs)
            orders += [order for order in sent.reading.orders if order.formation not in theirs]
        missing = self._missing(files)
        merged = self.reader.merge(orders)
        unread = [problem for sent in files for problem in sent.problems]
        scope = self.everyone.difference(*missing.values())
        found = self.reader.check(Reading(merged.orders, unread + merged.problems), scope)
        known = set(unread)
        for problem in found if files else ():
            if problem not in known:
                owner = self._owner(problem, files)
                source = problem.source if problem.source.file else Source(owner.file)
                owner.problems.append(replace(problem, source=source))
        for sent in files:
            sent.problems = in_order(sent.problems)
        return SideOrders(files, merged.orders, missing)

    def settle(self, side_orders: SideOrders) -> tuple[list[Order], list[Defaulted]]:
        """Legal orders, with the default for whatever is absent or at fault."""
        faults = [
            Problem(Source(), "no orders arrived", formations=tuple(sorted(formations)))
            for formations in side_orders.missing.values()
        ]
        for sent in side_orders.files:
            # The record is published in the end, so it must not quote what a player wrote.
            faults += [
                replace(fault, message="its orders could not be read")
                if fault in sent.reading.problems
                else replace(
                    fault, message=fault.message.replace(self.campaign.open_path("orders/"), "")
                )
                for fault in errors(sent.problems)
            ]
        return self.reader.settle(side_orders.orders, faults)

    def _filed(self, path: str, part: str | None) -> OrderFile:
        part = next(
            (name for name in self.commands if name.casefold() == str(part).casefold()), part
        )
        try:
            content = self.campaign.folder.read(path, LARGEST_ORDERS)
            sent = self.read(content, path, part)
        except Refused as refused:
            scope = self.commands.get(part or "", self.everyone)
            faults = [replace(each, formations=tuple(sorted(scope))) for each in refused.problems]
            return OrderFile(path, part, scope, Reading(problems=faults))
        receipt = receipts(self.campaign).get(PurePosixPath(path).name)
        if receipt and receipt.digest == file_digest(self.campaign.secret.dice, content):
            sent.receipt = receipt
        return sent

    def _missing(self, files: list[OrderFile]) -> dict[str | None, frozenset[str]]:
        """The side's own file answers for a commander if it passes or orders any of his units."""
        written = {sent.part for sent in files}
        general = [sent.reading for sent in files if sent.part not in self.commands]
        ordered = {order.formation for reading in general for order in reading.orders}
        passed = any(reading.passed for reading in general)
        missing: dict[str | None, frozenset[str]] = {
            part: command
            for part, command in self.commands.items()
            if command and part not in written and not passed and not command & ordered
        }
        rest = self.everyone.difference(*self.commands.values())
        if not general and (rest or not (files or missing)):
            missing = {None: rest, **missing}
        return missing

    def _owner(self, problem: Problem, files: list[OrderFile]) -> OrderFile:
        concerned = [sent for sent in files if sent.holds(problem.source)] or [
            sent
            for sent in sorted(files, key=lambda sent: sent.part in self.commands)
            if sent.scope.intersection(problem.formations)
        ]
        return (concerned or files)[-1]


def _overruled(sent: OrderFile, theirs: dict[str, str]) -> Iterator[Problem]:
    firsts = {order.formation: order for order in reversed(sent.reading.orders)}
    for formation, order in firsts.items():
        if formation in theirs:
            message = f"not obeyed: {theirs[formation]}'s own orders stand for {formation}"
            yield Problem(order.source, message, severity="warning")
