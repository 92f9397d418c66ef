"""When the open turn's orders are due."""

import re
from datetime import UTC, datetime, time, timedelta, tzinfo
from email.utils import parsedate_to_datetime
from zoneinfo import ZoneInfo

from fieldpost.archive.records import SEAL
from fieldpost.archive.turn_files import Clock, turn_file_text
from fieldpost.core.problems import quoted, refusal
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


def zone_of(campaign: Campaign) -> tzinfo | None:
    """The campaign's time zone, or None for this computer's."""
    rule = campaign.written.settings.deadline
    return ZoneInfo(rule.zone) if rule and rule.zone else None


def spoken(campaign: Campaign, moment: datetime) -> str:
    local = moment.astimezone(zone_of(campaign))
    return local.strftime(f"%a %d %b %Y %H:%M{':%S' if local.second else ''} %Z")


def read_time(campaign: Campaign, text: str, now: datetime, ahead: bool = False) -> datetime:
    """A time that the GM typed. A bare time of day is the last such, or with `ahead` the next."""
    zone, text = zone_of(campaign), text.strip()
    text = re.sub(r"(?<![\d:+-])(\d:\d\d)", r"0\1", text)
    try:
        if re.fullmatch(r"\d\d:\d\d(:\d\d)?", text):
            today = now.astimezone(zone).date()
            days = [today + timedelta(days=step) for step in (-1, 0, 1)]
            times = [
                datetime.combine(d, time.fromisoformat(text), zone).astimezone(UTC) for d in days
            ]
            return min(t for t in times if t > now) if ahead else max(t for t in times if t <= now)
        iso = re.match(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d", text)
        moment = datetime.fromisoformat(text) if iso else parsedate_to_datetime(text)
        return (moment if moment.tzinfo else moment.replace(tzinfo=zone)).astimezone(UTC)
    except (ValueError, OverflowError):
        fix = 'write "21:20", "2027-01-04 21:20" or "2027-01-04T21:20+01:00"'
        raise refusal(f"{quoted(text)} is not a time", fix) from None


def start_clock(
    campaign: Campaign, now: datetime, minutes: float | None, until: str | None, again: bool
) -> str:
    """Give the open turn a deadline of its own, and say what it is."""
    campaign.refuse_if_over()
    if campaign.pending:
        raise refusal(f"turn {campaign.turn} has its orders, and waits for replies")
    path, rule = campaign.open_path("clock.yaml"), campaign.written.settings.deadline
    running = campaign.folder.model(path, Clock)
    if until:
        ends = read_time(campaign, until, now, ahead=True)
        if ends <= now:
            fix = "give a later time, or go on at once with fieldpost resolve --now"
            raise refusal(f"{spoken(campaign, ends)} has passed", fix)
    elif running and running.deadline and not again:
        said = spoken(campaign, running.deadline)
        return f"Turn {campaign.turn}'s clock is already set for {said}. Restart it with --again."
    elif minutes := minutes or (rule.minutes if rule else None):
        ends = (now + timedelta(minutes=minutes)).replace(microsecond=0)
    else:
        raise refusal("the turn's length is not known", "give --minutes or --until")
    text = turn_file_text(Clock(deadline=ends), "Set by `fieldpost open`.")
    campaign.commit({path: text}, f"set the deadline of turn {campaign.turn}")
    return f"Orders for turn {campaign.turn} are due by {spoken(campaign, ends)}."
