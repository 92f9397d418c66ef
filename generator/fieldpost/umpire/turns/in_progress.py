"""The open turn in progress: what it waits for, and what it would come to."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import datetime
from enum import Enum, auto
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

from fieldpost import __version__
from fieldpost.archive.fingerprints import Record
from fieldpost.archive.turn_inputs import Decided, SideInputs, TurnInputs
from fieldpost.core.documents import Plain
from fieldpost.core.problems import Problem, Refused, errors
from fieldpost.core.turn import Outcome, Question
from fieldpost.umpire.campaign import deadlines, replay
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.filing import is_late
from fieldpost.umpire.orders.inbox import OrderInbox, SideOrders
from fieldpost.umpire.orders.reading import OrderFile
from fieldpost.umpire.turns.replies import Asked

Defaults = Collection[str | None]
"""The sides whose missing answers get their default, with None for the GM."""


class Awaited(Enum):
    ORDERS = auto()
    LEGAL_ORDERS = auto()
    COMMIT = auto()
    """Of orders that were saved by hand."""
    REPLY = auto()
    DEADLINE = auto()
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
    def sides(self) -> list[tuple[OrderInbox, SideOrders]]:
        inboxes = [OrderInbox(self.campaign, side) for side in self.campaign.in_force.sides]
        return [(inbox, inbox.side_orders(inbox.filed())) for inbox in inboxes]

    @cached_property
    def unready(self) -> list[Wait]:
        """The orders that are missing, illegal or not committed."""
        uncommitted = self.campaign.uncommitted(self.campaign.open_path("orders"))
        waits = []
        for inbox, side_orders in self.sides:
            waits += [Wait(Awaited.ORDERS, inbox.side, part) for part in side_orders.missing]
            for sent in side_orders.files:
                faults = tuple(errors(sent.problems))
                if faults and not (sent.receipt and sent.receipt.anyway):
                    waits.append(Wait(Awaited.LEGAL_ORDERS, inbox.side, sent.part, faults))
                elif sent.file in uncommitted:
                    waits.append(Wait(Awaited.COMMIT, inbox.side, sent.part))
        return waits

    @property
    def waits(self) -> list[Wait]:
        """What keeps the turn from being due."""
        if self.campaign.pending:
            return self.run().waits
        if self.campaign.held:
            return [*self.unready, Wait(Awaited.GO_AHEAD)]
        if self.deadline and self.now <= self.deadline:
            return [*self.unready, Wait(Awaited.DEADLINE, until=self.deadline)]
        return [] if self.overdue else self.unready

    @property
    def overdue(self) -> bool:
        """Whether the deadline has passed in a campaign that does not wait for the late."""
        late = self.deadline is not None and self.now > self.deadline
        return late and self.campaign.written.settings.when_late == "resolve"

    def run(self, first: str | None = None, defaults: Defaults = ()) -> Run:
        """Adjudicate in memory, and again for as long as the replies on file carry the turn on."""
        campaign = self.campaign
        inputs = (campaign.pending.inputs if campaign.pending else self._freeze(first)).copy()
        inputs["program"] = __version__
        inputs["rulings"] = open_rulings(campaign).model_dump(mode="json", exclude_defaults=True)
        earlier, inputs["replies"] = inputs["replies"], {}
        loaded, before = campaign.scenario_for(inputs), campaign.record(campaign.last)
        asked: list[Asked] = []
        waits: dict[str, Wait] = {}

        def answer(waiting: Outcome[Any], question: Question) -> Plain | None:
            asked.append(each := Asked(campaign, loaded, waiting, question))
            faults: tuple[Problem, ...] = ()
            try:
                if (content := each.on_file()) is not None:
                    return each.read(content, each.path)[0]
            except Refused as refused:
                faults = refused.problems
            if question.side in defaults:
                return question.default
            waits[question.id] = Wait(Awaited.REPLY, question.side, None, faults, each)
            return None if faults else earlier.get(question.id)

        record = replay.play(loaded, campaign.secret.dice, inputs, before, answer)
        return Run(record, asked, [waits[question["id"]] for question in record.questions])

    def _freeze(self, first: str | None) -> TurnInputs:
        sides: dict[str, SideInputs] = {}
        times = {}
        for inbox, side_orders in self.sides:
            orders, defaulted = inbox.settle(side_orders)
            received = [(sent, inbox.received(sent)) for sent in side_orders.files]
            sides[inbox.side] = {
                "received": {_name(sent): time.isoformat() for sent, time in received},
                "late": not received
                or any(is_late(sent.receipt, time, self.deadline) for sent, time in received),
                "defaulted": [asdict(each) for each in defaulted],
                "orders": [str(order) for order in orders],
            }
            if received:
                times[inbox.side] = max(time for _, time in received)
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


def _name(sent: OrderFile) -> str:
    return PurePosixPath(sent.file).name
