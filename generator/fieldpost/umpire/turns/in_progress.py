"""The open turn in progress: what it waits for, and what it would come to."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from functools import cached_property
from typing import Any

from fieldpost.archive.fingerprints import Record
from fieldpost.archive.turn_inputs import Decided, TurnInputs
from fieldpost.core.documents import Plain
from fieldpost.core.problems import Problem, Refused, Source, errors, refuse_errors
from fieldpost.core.remedies import Step
from fieldpost.core.rulings import Rulings
from fieldpost.core.turn import Outcome, Question
from fieldpost.umpire.campaign import deadlines, replay
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.held_mail import holding_up
from fieldpost.umpire.orders.inbox import OrderInbox
from fieldpost.umpire.orders.mailbox_state import is_unread
from fieldpost.umpire.orders.merging import SideOrders, side_orders
from fieldpost.umpire.turns.replies import Asked
from fieldpost.umpire.turns.shared_answers import yet_to_answer
from fieldpost.umpire.turns.side_inputs import side_inputs

Defaults = Collection[str | None]
"""The sides whose missing answers get their default, with None for the GM."""


class Awaited(Enum):
    ORDERS = auto()
    LEGAL_ORDERS = auto()
    READABLE_ORDERS = auto()
    """In place of a file that was accepted and now reads otherwise. Nothing overrules this."""
    HELD_MAIL = auto()
    """The GM's word on a message from the listed address of someone whose orders are missing."""
    COMMIT = auto()
    """Of orders that were saved by hand."""
    REPLY = auto()
    DEADLINE = auto()
    MAILBOX = auto()
    """To be read, now that the deadline has passed."""
    GIT_HISTORY = auto()
    """In a copy without it, whose deadline cannot be known."""
    GO_AHEAD = auto()
    """The GM's word, after a rollback that kept the orders."""


@dataclass(frozen=True)
class Wait:
    kind: Awaited
    side: str | None = None
    part: str | None = None
    problems: tuple[Problem, ...] = ()
    asked: Asked | None = None
    until: datetime | None = None
    lacking: tuple[str, ...] = ()
    """The formations that were given to a commander after he had sent his orders."""


@dataclass(frozen=True)
class Run:
    """How far the turn gets with the replies on file."""

    record: Record
    asked: list[Asked]
    """Every question on the way, answered or not."""
    waits: list[Wait]


class TurnInProgress:
    def __init__(self, campaign: Campaign, now: datetime) -> None:
        self.campaign, self.now = campaign, now

    @cached_property
    def deadline(self) -> datetime | None:
        return None if self.campaign.pending else deadlines.deadline(self.campaign)

    @cached_property
    def sides(self) -> list[SideOrders]:
        inboxes = [OrderInbox(self.campaign, side) for side in self.campaign.in_force.sides]
        return [side_orders(inbox, inbox.filed()) for inbox in inboxes]

    @cached_property
    def unready(self) -> list[Wait]:
        """The orders that are missing, illegal or not committed."""
        waits = []
        for each in self.sides:
            side = each.inbox.side
            heard = {sent.part for sent in each.files}
            for part, silent in each.missing.items():
                lacking = tuple(sorted(silent)) if part in heard else ()
                waits.append(Wait(self._missing(side, part), side, part, lacking=lacking))
            for sent in each.files:
                faults = tuple(errors(sent.problems))
                if faults and each.inbox.reads_otherwise(sent):
                    waits.append(Wait(Awaited.READABLE_ORDERS, side, sent.part, faults))
                elif faults and not (sent.receipt and sent.receipt.anyway):
                    waits.append(Wait(Awaited.LEGAL_ORDERS, side, sent.part, faults))
                elif sent.file in each.inbox.uncommitted:
                    waits.append(Wait(Awaited.COMMIT, side, sent.part))
        return waits

    @property
    def waits(self) -> list[Wait]:
        """What keeps the turn from being due."""
        if pending := self.campaign.pending:
            # A question that the replies lead on to is not awaited until it has been put.
            put = {question["id"] for question in pending.questions}
            return [w for w in self.run().waits if w.asked and w.asked.question.id in put]
        if self.campaign.held:
            return [*self.unready, Wait(Awaited.GO_AHEAD)]
        if deadlines.is_unknown(self.campaign):
            return [*self.unready, Wait(Awaited.GIT_HISTORY)]
        if self.deadline and self.now <= self.deadline:
            return [*self.unready, Wait(Awaited.DEADLINE, until=self.deadline)]
        if self.deadline and is_unread(self.campaign, self.deadline):
            return [*self.unready, Wait(Awaited.MAILBOX)]
        if self.overdue:
            outlasting = (Awaited.READABLE_ORDERS, Awaited.HELD_MAIL)
            return [wait for wait in self.unready if wait.kind in outlasting]
        return self.unready

    def _missing(self, side: str, part: str | None) -> Awaited:
        sender = f"{side}/{part or self.campaign.written.settings.sides[side].overall}"
        held = holding_up(self.campaign, self.deadline, self.now)
        return Awaited.HELD_MAIL if any(mail.sender == sender for mail in held) else Awaited.ORDERS

    @property
    def nobody_has_sent(self) -> bool:
        return not self.campaign.pending and not any(each.files for each in self.sides)

    @property
    def overdue(self) -> bool:
        """Whether the deadline has passed in a campaign that does not wait for the late."""
        late = self.deadline is not None and self.now > self.deadline
        return late and self.campaign.written.settings.when_late == "resolve"

    def run(
        self, first: str | None = None, defaults: Defaults = (), rulings: Rulings | None = None
    ) -> Run:
        """Adjudicate in memory, and again for as long as the replies on file carry the turn on."""
        campaign = self.campaign
        inputs = campaign.pending.inputs if campaign.pending else self._freeze(first)
        loaded, before = campaign.scenario_for(inputs), campaign.record(campaign.last)
        inputs = replay.under_todays_rules(loaded, inputs, before)
        inputs["rulings"] = (rulings or open_rulings(campaign)).model_dump(
            mode="json", exclude_defaults=True
        )
        earlier, inputs["replies"] = inputs["replies"], {}
        asked: list[Asked] = []
        waits: dict[str, list[Wait]] = {}

        def answer(waiting: Outcome[Any], question: Question) -> Plain | None:
            asked.append(each := Asked(campaign, loaded, waiting, question))
            side, is_passed_over = question.side, question.side in defaults
            faults: tuple[Problem, ...] = ()
            silent: list[str | None] = []
            try:
                if (content := each.on_file()) is not None:
                    given = each.read(content, each.path)[0]
                    if is_passed_over or question.id in earlier:
                        return given
                    if not (silent := yet_to_answer(each)):
                        return given
            except Refused as refused:
                faults = refused.problems
            if is_passed_over:
                return question.default | each.choices_on_file() if side else question.default
            waits[question.id] = [
                Wait(Awaited.REPLY, side, part, faults, each) for part in silent or [None]
            ]
            return None if faults else earlier.get(question.id)

        record = replay.play(loaded, campaign.secret.dice, inputs, before, answer)
        return Run(record, asked, [wait for put in record.questions for wait in waits[put["id"]]])

    def _freeze(self, first: str | None) -> TurnInputs:
        refuse_errors(
            Problem(
                Source(file := wait.problems[0].source.file),
                "these orders were accepted, and no longer read the same",
                Step.FILE_AGAIN(file),
            )
            for wait in self.unready
            if wait.kind is Awaited.READABLE_ORDERS
        )
        sides, times = {}, {}
        for each in self.sides:
            sides[each.inbox.side], last_received = side_inputs(each)
            if last_received:
                times[each.inbox.side] = last_received
        earliest = [side for side, time in times.items() if time == min(times.values())]
        campaign = self.campaign
        first = first or (campaign.held.first if campaign.held else None)
        decided = Decided(
            deadline=self.deadline.isoformat() if self.deadline else None,
            first=first or (earliest[0] if len(earliest) == 1 else None),
            ruled_first=first,
            sides=sides,
            rulings={},
            replies={},
        )
        before = campaign.record(campaign.last)
        return replay.frozen_inputs(campaign.turn, campaign.in_force, before, decided)
