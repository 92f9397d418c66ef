"""Where a campaign stands, and whether all its files are in order."""

from dataclasses import dataclass, field
from datetime import datetime

from fieldpost.core.problems import Problem, Refused, Source
from fieldpost.core.view import Result
from fieldpost.umpire import deadlines
from fieldpost.umpire.campaign import Campaign
from fieldpost.umpire.rulings import open_rulings
from fieldpost.umpire.sitting import Sitting, Wait
from fieldpost.umpire.strays import strays


@dataclass(frozen=True)
class Status:
    last_turn: int
    result: Result | None = None
    deadline: datetime | None = None
    deadline_text: str = ""
    waits: list[Wait] = field(default_factory=list)
    due: bool = False


def status(campaign: Campaign, now: datetime) -> Status:
    if campaign.result:
        return Status(campaign.last, campaign.result)
    sitting = Sitting(campaign, now)
    waits, deadline = sitting.waits, sitting.deadline
    text = deadlines.spoken(campaign, deadline) if deadline else ""
    shown = waits or ([] if campaign.pending else sitting.unready)
    return Status(campaign.last, None, deadline, text, shown, due=not waits)


def check_campaign(campaign: Campaign, now: datetime) -> list[Problem]:
    """Every problem with the scenario, the records, and the open turn's rulings and orders."""
    problems: list[Problem] = []
    try:
        list(campaign.history())
        campaign.keys  # noqa: B018 - reading them checks them
        if campaign.result:
            return []
        sitting = Sitting(campaign, now)
        problems += strays(campaign)
        if not campaign.pending:
            papers = [paper for _, bundle in sitting.bundles for paper in bundle.papers]
            problems += [problem for paper in papers for problem in paper.problems]
        open_rulings(campaign)
        problems += [problem for wait in sitting.waits if wait.file for problem in wait.problems]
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
