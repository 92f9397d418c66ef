"""A side's orders for the open turn: what has come, what is wrong with it, and who is missing."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import PurePosixPath

from fieldpost.archive.fingerprints import file_digest
from fieldpost.archive.letters import Letter, open_letters
from fieldpost.archive.letters.lines import Heading, text_lines
from fieldpost.archive.slips import Receipt, Receipts
from fieldpost.archive.text import LARGEST_ORDERS
from fieldpost.core.orders import Defaulted, Order
from fieldpost.core.problems import Problem, Refused, Source, errors, in_order, listed, refusal
from fieldpost.core.reading import MOST_UNREAD, Reading, too_much_text
from fieldpost.core.view import Outlook
from fieldpost.core.words import Written
from fieldpost.umpire.campaign import Campaign
from fieldpost.umpire.forms import command_of, written_form
from fieldpost.umpire.postbag import meant_lines, pardoned


@dataclass
class Paper:
    """One file of orders. `part` is None for the side's own."""

    file: str
    part: str | None
    scope: frozenset[str]
    reading: Reading
    letter: Letter | None = None
    receipt: Receipt | None = None
    problems: list[Problem] = field(default_factory=list)
    """All that is wrong with it, taken together with the side's other papers."""

    def holds(self, source: Source) -> bool:
        return self.file in (source.file, source.file.rpartition("/")[0])


@dataclass(frozen=True)
class Bundle:
    """A side's papers, taken together."""

    papers: list[Paper]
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


class Intray:
    def __init__(self, campaign: Campaign, side: str) -> None:
        self.campaign, self.side = campaign, side
        self.staff = campaign.staff(side)
        self.everyone = self.staff.formations
        self.heading = Heading(campaign.name, campaign.turn, side)
        self._judged: dict[str, bool] = {}
        self._unread = 0
        self.commands = {
            part: self.everyone.intersection(commander.units)
            for part, commander in campaign.setting.settings.sides[side].commanders.items()
        }

    def read(self, content: bytes, file: str, part: str | None, by_heading: bool = False) -> Paper:
        """With `by_heading`, a commander's form counts as his part although none is named."""
        meant = meant_lines(open_letters(content, file), self.heading, self._is_order, self._blank)
        forms = {name and name.casefold() for name in meant.parts}
        if part is None and by_heading and len(forms) == 1:
            part, _ = command_of(self.campaign, self.side, forms.pop())
        elif part in self.commands and (others := forms - {None, str(part).casefold()}):
            source = next(line.under.source for line in meant.lines if line.under)
            message = f"this is the form of {min(map(str, others))}, not of {part}"
            raise refusal(message, "give the right --part, or correct this line", source)
        scope = self.everyone if part is None else self.commands.get(part, self.everyone)
        reading = self.staff.read((line.written for line in meant.lines), scope)
        reading.problems = pardoned(reading.problems, meant.lines) + meant.problems
        if not (reading.orders or reading.passed or errors(reading.problems)):
            fix = f"start from the form: fieldpost form {self.side}"
            reading.problems.append(Problem(Source(file), "there are no orders here", fix))
        return Paper(file, part, scope, reading, meant.letter)

    def filed(self) -> list[Paper]:
        """What is on file, oldest first. A later file for the same part replaces an earlier."""
        papers = [self._filed(path, part) for path, part in filed(self.campaign)[self.side]]
        if len({paper.part for paper in papers}) < len(papers):
            papers.sort(key=self.received)
        latest: dict[str | None, Paper] = {}
        for paper in papers:
            rival, latest[paper.part] = latest.get(paper.part), paper
            if rival and self.received(rival) == self.received(paper):
                message = f"this file came in together with {rival.file}"
                paper.reading.problems.append(Problem(Source(paper.file), message, "keep one"))
        return list(latest.values())

    def received(self, paper: Paper) -> datetime:
        """The time that `submit` noted, or else that of the commit."""
        if paper.receipt:
            return paper.receipt.received
        if before := first_received(self.campaign, self.side, paper.part):
            return before
        self.campaign.git.refuse_shallow()
        return self.campaign.git.last_change(paper.file) or datetime.now(UTC)

    def bundle(self, papers: list[Paper]) -> Bundle:
        """Check papers together, and give each its problems. A commander's own orders stand."""
        written = {paper.part for paper in papers}
        taken = {
            name: part for part in self.commands if part in written for name in self.commands[part]
        }
        orders: list[Order] = []
        for paper in papers:
            theirs = {} if paper.part in self.commands else taken
            paper.problems = [
                problem
                for problem in paper.reading.problems
                if not (problem.formations and theirs.keys() >= set(problem.formations))
            ]
            paper.problems += _overruled(paper, theirs)
            orders += [order for order in paper.reading.orders if order.formation not in theirs]
        missing = self._missing(papers)
        merged = self.staff.merge(orders)
        unread = [problem for paper in papers for problem in paper.problems]
        scope = self.everyone.difference(*missing.values())
        found = self.staff.check(Reading(merged.orders, unread + merged.problems), scope)
        known = set(unread)
        for problem in found if papers else ():
            if problem not in known:
                owner = self._owner(problem, papers)
                source = problem.source if problem.source.file else Source(owner.file)
                owner.problems.append(replace(problem, source=source))
        for paper in papers:
            paper.problems = in_order(paper.problems)
        return Bundle(papers, merged.orders, missing)

    def settle(self, bundle: Bundle) -> tuple[list[Order], list[Defaulted]]:
        """Legal orders, with the default for whatever is absent or at fault."""
        faults = [
            Problem(Source(), "no orders arrived", formations=tuple(sorted(formations)))
            for formations in bundle.missing.values()
        ]
        for paper in bundle.papers:
            # The record is published in the end, so it must not quote what a player wrote.
            faults += [
                replace(fault, message="its orders could not be read")
                if fault in paper.reading.problems
                else replace(
                    fault, message=fault.message.replace(self.campaign.open_path("orders/"), "")
                )
                for fault in errors(paper.problems)
            ]
        return self.staff.settle(bundle.orders, faults)

    def _filed(self, path: str, part: str | None) -> Paper:
        part = next(
            (name for name in self.commands if name.casefold() == str(part).casefold()), part
        )
        try:
            content = self.campaign.folder.read(path, LARGEST_ORDERS)
            paper = self.read(content, path, part)
        except Refused as refused:
            scope = self.commands.get(part or "", self.everyone)
            faults = [replace(each, formations=tuple(sorted(scope))) for each in refused.problems]
            return Paper(path, part, scope, Reading(problems=faults))
        receipt = receipts(self.campaign).get(PurePosixPath(path).name)
        if receipt and receipt.digest == file_digest(self.campaign.secret.dice, content):
            paper.receipt = receipt
        return paper

    def _missing(self, papers: list[Paper]) -> dict[str | None, frozenset[str]]:
        """The side's own paper answers for a commander if it passes or orders any of his units."""
        written = {paper.part for paper in papers}
        general = [paper.reading for paper in papers if paper.part not in self.commands]
        ordered = {order.formation for reading in general for order in reading.orders}
        passed = any(reading.passed for reading in general)
        missing: dict[str | None, frozenset[str]] = {
            part: command
            for part, command in self.commands.items()
            if command and part not in written and not passed and not command & ordered
        }
        rest = self.everyone.difference(*self.commands.values())
        if not general and (rest or not (papers or missing)):
            missing = {None: rest, **missing}
        return missing

    def _owner(self, problem: Problem, papers: list[Paper]) -> Paper:
        concerned = [paper for paper in papers if paper.holds(problem.source)] or [
            paper
            for paper in sorted(papers, key=lambda paper: paper.part in self.commands)
            if paper.scope.intersection(problem.formations)
        ]
        return (concerned or papers)[-1]

    def _is_order(self, written: Written) -> bool:
        """Whether a line is an order, or is meant as one."""
        if written.text not in self._judged:
            reading = self.staff.read([written], self.everyone)
            self._unread += not reading.orders
            if self._unread > MOST_UNREAD:
                raise Refused(too_much_text(written.source))
            self._judged[written.text] = bool(
                reading.orders or reading.passed or errors(reading.problems)
            )
        return self._judged[written.text]

    @cached_property
    def _blank(self) -> frozenset[str]:
        body = self.staff.ruleset.form(self.staff.known, self.everyone)
        form = written_form(self.heading, Outlook(""), body)
        return frozenset(line.written.text for line in text_lines(form, ""))


def _overruled(paper: Paper, theirs: dict[str, str]) -> Iterator[Problem]:
    firsts = {order.formation: order for order in reversed(paper.reading.orders)}
    for formation, order in firsts.items():
        if formation in theirs:
            message = f"not obeyed: {theirs[formation]}'s own orders stand for {formation}"
            yield Problem(order.source, message, severity="warning")
