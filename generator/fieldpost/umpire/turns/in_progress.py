"""The open turn on the umpire's desk: what it waits for, and what it would come to."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

from fieldpost import __version__
from fieldpost.core.documents import Plain
from fieldpost.core.problems import Problem, Refused, errors
from fieldpost.core.turn import Outcome
from fieldpost.umpire.campaign import deadlines, replay
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.filing import is_late
from fieldpost.umpire.orders.inbox import OrderInbox, SideOrders
from fieldpost.umpire.orders.reading import OrderFile
from fieldpost.umpire.turns.replies import Asked

Defaults = Collection[str | None]
"""The sides whose missing answers get their default, with None for the GM."""


@dataclass(frozen=True)
class Wait:
    side: str | None
    part: str | None
    what: str
    problems: tuple[Problem, ...] = ()
    file: str | None = None

    def __str__(self) -> str:
        who = f"{self.side} ({self.part}): " if self.part else f"{self.side}: " * bool(self.side)
        return f"{who}{self.what}" + f", in {self.file}" * bool(self.file)


@dataclass
class Run:
    """How far the turn gets with the replies on file."""

    inputs: Plain
    outcome: Outcome[Any]
    asked: list[Asked] = field(default_factory=list)
    """Every question on the way, answered or not."""
    waits: list[Wait] = field(default_factory=list)


class TurnInProgress:
    def __init__(self, campaign: Campaign, now: datetime) -> None:
        self.campaign, self.now = campaign, now

    @cached_property
    def deadline(self) -> datetime | None:
        return None if self.campaign.pending else deadlines.deadline(self.campaign)

    @cached_property
    def bundles(self) -> list[tuple[OrderInbox, SideOrders]]:
        inboxes = [OrderInbox(self.campaign, side) for side in self.campaign.in_force.sides]
        return [(inbox, inbox.side_orders(inbox.filed())) for inbox in inboxes]

    @cached_property
    def unready(self) -> list[Wait]:
        """The orders that are missing, illegal or not committed."""
        uncommitted = self.campaign.git.uncommitted(self.campaign.open_path("orders"))
        waits = []
        for inbox, side_orders in self.bundles:
            waits += [Wait(inbox.side, part, "orders") for part in side_orders.missing]
            for sent in side_orders.files:
                faults = tuple(errors(sent.problems))
                if faults and not (sent.receipt and sent.receipt.anyway):
                    waits.append(Wait(inbox.side, sent.part, "legal orders", faults))
                elif sent.file in uncommitted:
                    waits.append(Wait(inbox.side, sent.part, "a commit of its orders"))
        return waits

    @property
    def waits(self) -> list[Wait]:
        """What keeps the turn from being due."""
        if self.campaign.pending:
            return self.run().waits
        if self.campaign.held:
            return [*self.unready, Wait(None, None, "fieldpost resolve --now, after the rollback")]
        if self.deadline and self.now <= self.deadline:
            due = deadlines.spoken(self.campaign, self.deadline)
            return [*self.unready, Wait(None, None, f"the deadline, {due}")]
        return [] if self.overdue else self.unready

    @property
    def overdue(self) -> bool:
        """Whether the deadline has passed in a campaign that does not wait for the late."""
        late = self.deadline is not None and self.now > self.deadline
        return late and self.campaign.written.settings.when_late == "resolve"

    def run(self, first: str | None = None, defaults: Defaults = ()) -> Run:
        """Adjudicate in memory, and again for as long as the replies on file carry the turn on."""
        campaign = self.campaign
        inputs = dict(campaign.pending.inputs if campaign.pending else self._freeze(first))
        inputs["program"] = __version__
        inputs["rulings"] = open_rulings(campaign).model_dump(mode="json", exclude_defaults=True)
        earlier, inputs["replies"] = inputs["replies"], {}
        loaded, before = campaign.scenario_for(inputs), campaign.record(campaign.last)
        asked: list[Asked] = []
        while True:
            outcome = replay.play(loaded, campaign.secret.dice, inputs, before)
            run, answers = Run(inputs, outcome, asked), {}
            for question in outcome.questions:
                asked.append(each := Asked(campaign, loaded, outcome, question))
                faults: tuple[Problem, ...] = ()
                try:
                    if (content := each.on_file()) is not None:
                        answers[question.id] = each.read(content, each.path)[0]
                        continue
                except Refused as refused:
                    faults = refused.problems
                if question.side in defaults:
                    answers[question.id] = question.default
                elif question.id in earlier and not faults:
                    answers[question.id] = earlier[question.id]
                else:
                    run.waits.append(Wait(question.side, None, question.what, faults, each.path))
            if not answers:
                return run
            inputs["replies"] = inputs["replies"] | answers

    def _freeze(self, first: str | None) -> Plain:
        sides, times = {}, {}
        for inbox, side_orders in self.bundles:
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
        return replay.frozen_inputs(
            campaign.turn,
            campaign.in_force,
            campaign.record(campaign.last),
            deadline=self.deadline and self.deadline.isoformat(),
            first=first or (earliest[0] if len(earliest) == 1 else None),
            ruled_first=first,
            sides=sides,
            rulings={},
            replies={},
        )


def _name(sent: OrderFile) -> str:
    return PurePosixPath(sent.file).name
