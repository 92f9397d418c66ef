"""When the open turn's orders are due."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from fieldpost.archive.records import SEAL
from fieldpost.archive.turn_files import Clock
from fieldpost.core.settings import WEEKDAYS, Deadline
from fieldpost.umpire.campaign.stored import Campaign

_DEADLINE_LINES = r"^[^#]*(deadline|time|zone|days|notice_hours) *:"


def opened(campaign: Campaign) -> datetime | None:
    """When the turn before the open one was committed."""
    return campaign.git.last_change(campaign.folder.turn(campaign.last, SEAL))


def deadline(campaign: Campaign) -> datetime | None:
    """The turn's own deadline, or else the first fixed one after it opened.

    A turn opens with the commit of the turn before, of a rollback, or of the deadline's lines.
    """
    folder, rule = campaign.folder, campaign.written.settings.deadline
    if clock := folder.model(campaign.open_path("clock.yaml"), Clock):
        return clock.deadline
    if rule is None or rule.time is None:
        return None
    git = campaign.git
    git.refuse_shallow()
    rolled_back = git.last_change(campaign.open_path("superseded"))
    moments = [
        opened(campaign),
        git.last_change(folder.path("campaign.yaml"), touching=_DEADLINE_LINES),
        rolled_back,
    ]
    latest = max(filter(None, moments), default=datetime.now(UTC))
    return next_slot(rule, latest + timedelta(hours=rule.notice_hours))


def next_slot(rule: Deadline, after: datetime) -> datetime:
    """A time that the clocks skip falls an hour later. Of one they repeat, the first counts."""
    assert rule.time is not None and rule.zone
    zone = ZoneInfo(rule.zone)
    day = after.astimezone(zone).date()
    while True:
        slot = datetime.combine(day, rule.time, zone).astimezone(UTC)
        if WEEKDAYS[day.weekday()] in rule.days and slot > after:
            return slot
        day += timedelta(days=1)
