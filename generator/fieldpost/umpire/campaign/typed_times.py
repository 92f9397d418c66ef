"""Times as a GM types them."""

import re
from datetime import UTC, datetime, time, timedelta, tzinfo
from email.utils import parsedate_to_datetime
from zoneinfo import ZoneInfo

from fieldpost.core.problems import quoted, refusal
from fieldpost.umpire.campaign.stored import Campaign


def zone_of(campaign: Campaign) -> tzinfo | None:
    """The campaign's time zone, or None for this computer's."""
    rule = campaign.written.settings.deadline
    return ZoneInfo(rule.zone) if rule and rule.zone else None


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
