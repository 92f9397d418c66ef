"""Where a campaign stands, and whether all its files are in order."""

from dataclasses import dataclass, field
from datetime import datetime

from fieldpost.core.problems import Problem, Refused, Source
from fieldpost.core.view import Result
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.strays import strays
from fieldpost.umpire.turns.in_progress import TurnInProgress, Wait


@dataclass(frozen=True)
class Status:
    last_turn: int
    result: Result | None = None
    deadline: datetime | None = None
    waits: list[Wait] = field(default_factory=list)
    due: bool = False


def status(campaign: Campaign, now: datetime) -> Status:
    if campaign.result:
        return Status(campaign.last, campaign.result)
    in_progress = TurnInProgress(campaign, now)
    waits, deadline = in_progress.waits, in_progress.deadline
    shown = waits or ([] if campaign.pending else in_progress.unready)
    return Status(campaign.last, None, deadline, shown, due=not waits)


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
            files = [sent for _, side_orders in in_progress.sides for sent in side_orders.files]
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
