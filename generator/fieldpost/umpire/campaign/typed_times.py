"""Times as a GM types them, or copies them from a mail or a chat."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from fieldpost.core.problems import quoted, refusal
from fieldpost.umpire.campaign.stored import Campaign

_HOURS_EAST = {
    **{"WET": 0, "WEST": 1, "BST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "MSK": 3},
    **{"EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7, "JST": 9},
    **{"AWST": 8, "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13},
}
"""Names such as CST and IST stand for several zones, so they count only as the campaign's own."""

_PLACE = re.compile(r"[a-z]{2,}/[a-z_/-]+", re.IGNORECASE)
_DAYS_TRIED = (-366, -7, -6, -1, 0, 1, 7, 366)


def zone_of(campaign: Campaign) -> tzinfo | None:
    """The campaign's time zone, or None for this computer's."""
    rule = campaign.written.settings.deadline
    return ZoneInfo(rule.zone) if rule and rule.zone else None


def zone_names() -> list[str]:
    return sorted(available_timezones())


def written_time(campaign: Campaign, moment: datetime) -> str:
    """In the campaign's zone, and as `read_time` takes it."""
    local = moment.astimezone(zone_of(campaign))
    return local.strftime(f"%a %d %b %Y %H:%M{':%S' if local.second else ''} %Z")


def read_time(campaign: Campaign, text: str, now: datetime, ahead: bool = False) -> datetime:
    """A time of day or a weekday alone is the last such, or with `ahead` the next."""
    from dateutil import parser

    zone, words = zone_of(campaign), text
    if place := _PLACE.search(text):
        zones = {name.casefold(): name for name in zone_names()}
        if place[0].casefold() not in zones:
            raise refusal(f"{quoted(place[0])} is no time zone", "write one such as Europe/London")
        zone, words = ZoneInfo(zones[place[0].casefold()]), text.replace(place[0], "")
    # dateutil takes GMT+1 for an hour west, as POSIX does and people do not.
    words = re.sub(r"(?:GMT|UTC) ?(?=[+-])", " ", words[:200].upper())
    today = now.astimezone(zone).replace(hour=0, minute=0, second=0, microsecond=0, tzinfo=None)

    def named(name: str | None, offset: int | None) -> tzinfo | None:
        if offset is not None:
            return timezone(timedelta(seconds=offset))
        seasons = [now.replace(month=month, day=1).astimezone(zone) for month in (1, 7)]
        known = {key: timedelta(hours=hours) for key, hours in _HOURS_EAST.items()}
        known |= {str(each.tzname()): each.utcoffset() or timedelta() for each in seasons}
        if name and name not in known:
            raise refusal(f"{quoted(name)} is no time zone that is known", "write it as +01:00")
        return timezone(known[name]) if name else zone

    def read(days: float, day_first: bool = False) -> datetime:
        default = today + timedelta(days=days)
        return parser.parse(words, default=default, dayfirst=day_first, tzinfos=named).astimezone(
            UTC
        )

    try:
        if read(0) != read(0.5):
            raise ValueError("it has no time of day")
        if not re.search(r"\d{4}[-/.]\d\d?[-/.]", words) and read(0) != read(0, day_first=True):
            message = f"in {quoted(text)}, the day and the month could be either way round"
            raise refusal(message, 'write the date as "2027-01-04" or "4 Jan 2027"')
        meanings = sorted(map(read, _DAYS_TRIED), key=lambda moment: abs(moment - now))
    except (ValueError, OverflowError):
        fix = 'write "21:20", "9:20 PM CET", "2027-01-04 21:20" or "2027-01-04T21:20+01:00"'
        raise refusal(f"{quoted(text)} is not a time", fix) from None
    soon = (each for each in meanings if (each > now) == ahead and abs(each - now).days < 8)
    return next(soon, meanings[0])
