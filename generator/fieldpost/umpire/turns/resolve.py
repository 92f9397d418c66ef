"""Adjudicating the open turn."""

from dataclasses import dataclass, field
from datetime import datetime

from fieldpost.archive.fingerprints import Record
from fieldpost.archive.turn_files import DUE
from fieldpost.core.problems import refuse_errors
from fieldpost.umpire.campaign.deadlines import opening_files
from fieldpost.umpire.campaign.map_picture import kept_picture
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.strays import strays
from fieldpost.umpire.turns.collecting.collect import collect_spool
from fieldpost.umpire.turns.in_progress import Defaults, Run, TurnInProgress, Wait


@dataclass
class Resolution:
    campaign: Campaign
    """As it stands afterwards."""
    turn: int
    record: Record | None = None
    """What was adjudicated, if anything was."""
    waits: list[Wait] = field(default_factory=list)
    overdue: bool = False

    @property
    def resolved(self) -> bool:
        return self.record is not None and not self.record.questions


def resolve(
    campaign: Campaign,
    now: datetime,
    at_once: bool = False,
    first: str | None = None,
    dry_run: bool = False,
    computer: str | None = None,
) -> Resolution:
    """Adjudicate the open turn if it is due, or `at_once`, and commit the record.

    The side that the `computer` plays is never waited for to reply.
    """
    campaign.refuse_altered_record()
    if campaign.result:
        return Resolution(campaign, campaign.last)
    campaign.refuse_uncommitted()
    refuse_errors(strays(campaign))
    open_rulings(campaign)
    if not dry_run:
        campaign, _ = collect_spool(campaign, now)
    in_progress = TurnInProgress(campaign, now)
    if not at_once and not campaign.pending and in_progress.waits:
        return Resolution(campaign, campaign.turn, waits=in_progress.waits)
    # A side is asked once before it is passed over, even in a turn that waited for no orders.
    out_of_time = at_once and campaign.pending
    unasked = [side for side in campaign.in_force.sides if out_of_time or side == computer]
    resolution = adjudicate(in_progress, first, unasked, dry_run)
    resolution.overdue = in_progress.overdue
    return resolution


def adjudicate(
    in_progress: TurnInProgress, first: str | None, defaults: Defaults, dry_run: bool = False
) -> Resolution:
    campaign = in_progress.campaign
    run = in_progress.run(first, defaults)
    record = run.record
    if campaign.pending and record.fingerprint == campaign.pending.fingerprint:
        return Resolution(campaign, campaign.turn, waits=run.waits)
    resolution = Resolution(campaign, campaign.turn, record, run.waits)
    if not dry_run:
        what = (
            f"turn {record.turn} waits for replies" if run.waits else f"resolve turn {record.turn}"
        )
        resolution.campaign = campaign.commit(_changes(campaign, run, in_progress.now), what)
    return resolution


def resolve_all_due(campaign: Campaign, now: datetime) -> list[Resolution]:
    """Every turn that is due, but only one whose deadline forced it."""
    resolutions = [resolve(campaign, now)]
    while (last := resolutions[-1]).resolved and not last.overdue:
        resolutions.append(resolve(last.campaign, now))
    return resolutions


def _changes(campaign: Campaign, run: Run, now: datetime) -> dict[str, str | bytes | None]:
    record = run.record
    changes = dict[str, str | bytes | None](kept_picture(campaign.folder, campaign.in_force.files))
    if campaign.new_opening:
        changes |= campaign.records.files(campaign.new_opening)
    changes |= {campaign.open_path(file): None for file in ("pending.yaml", "held.yaml", DUE)}
    if not record.questions:
        settings = campaign.written.settings
        if record.turn < settings.turns:
            changes |= opening_files(campaign.folder, record.turn + 1, settings.deadline, now)
        return changes | campaign.records.files(record)
    blanks = {each.path: each.blank for each in run.asked if not campaign.folder.has(each.path)}
    return changes | blanks | campaign.records.files(record, "pending")
