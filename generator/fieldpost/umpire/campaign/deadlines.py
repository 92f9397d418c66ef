"""When the open turn's orders are due.

A turn's deadline is fixed as it opens, and stored. Only a change of the parsed rule moves it, and
only while it is still to come.
"""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from pydantic import ValidationError

from fieldpost.archive.folder import Folder
from fieldpost.archive.records import SEAL
from fieldpost.archive.turn_files import DUE, Clock, Due, turn_file_text
from fieldpost.core.problems import Refused
from fieldpost.core.settings import WEEKDAYS, Deadline
from fieldpost.umpire.campaign.stored import Campaign

_NOTE = "Written by Fieldpost: this turn's deadline, under the rule in campaign.yaml."


def opened(campaign: Campaign) -> datetime | None:
    """When the turn before the open one was committed."""
    return campaign.file_history.written(f"turns/{campaign.last:03}/{SEAL}")


def deadline(campaign: Campaign) -> datetime | None:
    """The turn's own deadline, or else the one that the campaign's rule gives it."""
    if clock := campaign.folder.model(campaign.open_path("clock.yaml"), Clock):
        return clock.deadline
    return None if is_unknown(campaign) else _due(campaign, datetime.now(UTC)).deadline


def is_unknown(campaign: Campaign) -> bool:
    """Whether the rule was changed at a time that a copy without its git history cannot tell."""
    if campaign.git.folder or campaign.folder.has(campaign.open_path("clock.yaml")):
        return False
    stored = campaign.folder.model(campaign.open_path(DUE), Due)
    return _meaning(stored.rule if stored else None) != _meaning(campaign.written.settings.deadline)


def opening_files(
    folder: Folder, turn: int, rule: Deadline | None, now: datetime
) -> dict[str, str | None]:
    """The change that stores the deadline of a turn which opens now."""
    return {folder.turn(turn, DUE): _text(_under(rule, now)) if _meaning(rule) else None}


def edited_files(campaign: Campaign, now: datetime) -> dict[str, str | None]:
    """The change that stores what an edit of `campaign.yaml` makes of the open turn's deadline."""
    due, path = _due(campaign, now), campaign.open_path(DUE)
    return {path: _text(due)} if due.deadline or campaign.folder.has(path) else {}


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


def _due(campaign: Campaign, now: datetime) -> Due:
    written = campaign.written.settings.deadline
    stored = campaign.folder.model(campaign.open_path(DUE), Due)
    if not stored and not _meaning(written):
        return Due(since=now)
    due = stored or Due(since=reopened(campaign) or opened(campaign) or now)
    rules = list(_rules_since(campaign, due.since))
    # A rule from before `since` counts only if the stored deadline cannot have allowed for it.
    for moment, rule in [*rules[bool(stored and rules[1:]) :], (now, written)]:
        if _meaning(rule) != _meaning(due.rule):
            passed = due.deadline and due.deadline <= moment
            due = Due(since=moment, rule=rule, deadline=due.deadline if passed else None)
            due = due if passed else _under(rule, moment)
    return due


def _rules_since(campaign: Campaign, since: datetime) -> Iterator[tuple[datetime, Deadline | None]]:
    """The rule that was committed at that time, and then each later one, with its time."""
    versions = campaign.file_history.versions("campaign.yaml", "--first-parent", "-m")
    first = max((n for n, each in enumerate(versions) if each.committed <= since), default=0)
    for number, version in enumerate(versions[first:], first):
        try:
            written = campaign.settings_in(version).get("deadline")
            rule = Deadline.model_validate(written) if written else None
        except (Refused, ValidationError):
            continue  # a mistake, which no turn could have been played under
        yield max(version.committed, since) if number else since, rule


def reopened(campaign: Campaign) -> datetime | None:
    """When a rollback last opened this turn, or the turn before was committed if that is later."""
    shelves = campaign.folder.numbered(campaign.open_path("superseded"))
    if not shelves:
        return None
    slip = f"turns/{campaign.turn:03}/superseded/{shelves[-1]}/rollback.yaml"
    return max(filter(None, [campaign.file_history.written(slip), opened(campaign)]), default=None)


def _under(rule: Deadline | None, moment: datetime) -> Due:
    moment = moment.replace(microsecond=0)
    if rule is None or rule.time is None:
        return Due(since=moment)
    due = next_slot(rule, moment + timedelta(hours=rule.notice_hours))
    return Due(since=moment, rule=rule, deadline=due)


def _meaning(rule: Deadline | None) -> object:
    """What is the same however the rule is written. A rule of minutes fixes no deadline."""
    if rule is None or rule.time is None:
        return None
    return rule.time, rule.zone, frozenset(rule.days), rule.notice_hours


def _text(due: Due) -> str:
    return turn_file_text(due, _NOTE)
