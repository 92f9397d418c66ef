"""Where a campaign stands, and whether all its files are in order."""

from dataclasses import dataclass, field
from datetime import datetime

from fieldpost.core.problems import Problem, Refused, Source
from fieldpost.core.turn import NO_RULINGS, Request
from fieldpost.core.view import Result
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.strays import strays
from fieldpost.umpire.turns.in_progress import TurnInProgress, Wait


@dataclass(frozen=True)
class OnFile:
    side: str
    part: str | None
    file: str
    received: datetime
    is_late: bool
    is_set_aside: bool
    """Its sender is no longer a commander."""


@dataclass(frozen=True)
class Status:
    last_turn: int
    result: Result | None = None
    deadline: datetime | None = None
    waits: list[Wait] = field(default_factory=list)
    due: bool = False
    on_file: list[OnFile] = field(default_factory=list)
    requests: list[Request] = field(default_factory=list)
    """Unlike the rest, these are secret."""


def status(campaign: Campaign, now: datetime) -> Status:
    if campaign.result:
        return Status(campaign.last, campaign.result)
    in_progress = TurnInProgress(campaign, now)
    waits, deadline = in_progress.waits, in_progress.deadline
    shown = waits or ([] if campaign.pending else in_progress.unready)
    on_file = [
        OnFile(inbox.side, sent.part, sent.file, inbox.received(sent), inbox.is_late(sent), aside)
        for each in ([] if campaign.pending else in_progress.sides)
        for inbox in [each.inbox]
        for files, aside in ((each.files, False), (inbox.set_aside(), True))
        for sent in files
    ]
    return Status(campaign.last, None, deadline, shown, not waits, on_file, _requests(in_progress))


def _requests(in_progress: TurnInProgress) -> list[Request]:
    campaign, loaded = in_progress.campaign, in_progress.campaign.in_force
    sent = {each.inbox.side: each.orders for each in in_progress.sides}
    try:
        rulings = open_rulings(campaign)
    except Refused:  # which `check` reports
        rulings = NO_RULINGS
    return list(loaded.ruleset.requests(loaded.scenario, campaign.outcome.state, sent, rulings))


def check_campaign(campaign: Campaign, now: datetime) -> list[Problem]:
    """Every problem with the scenario, the records, and the open turn's rulings and orders."""
    problems: list[Problem] = []
    try:
        campaign.refuse_altered_record()
        campaign.keys  # noqa: B018 - reading them checks them
        if campaign.result:
            return []
        in_progress = TurnInProgress(campaign, now)
        problems += strays(campaign)
        if not campaign.pending:
            files = [sent for each in in_progress.sides for sent in each.files]
            problems += [problem for sent in files for problem in sent.problems]
        open_rulings(campaign)
        problems += [
            problem for wait in in_progress.waits if wait.asked for problem in wait.problems
        ]
    except Refused as refused:
        problems += refused.problems
    return problems


def check_public(campaign: Campaign) -> list[Problem]:
    """Only a demonstration may sit where anyone can read its files."""
    if campaign.written.settings.demo:
        return []
    message = f"{campaign.name} is no demonstration, and its files hold every secret in the clear"
    source = Source(campaign.folder.path("campaign.yaml"))
    return [Problem(source, message, "keep this repository private")]
