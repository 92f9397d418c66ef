"""Giving the open turn a deadline of its own."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from fieldpost.archive.turn_files import Clock, turn_file_text
from fieldpost.core.problems import refusal
from fieldpost.core.remedies import Step
from fieldpost.umpire.campaign.stored import Campaign


@dataclass(frozen=True)
class ClockSet:
    deadline: datetime
    was_running: bool = False


def start_clock(
    campaign: Campaign, now: datetime, minutes: float | None, until: datetime | None, again: bool
) -> ClockSet:
    """A clock that is running is left alone, but for `until` or `again`."""
    campaign.refuse_unless_open()
    path, rule = campaign.open_path("clock.yaml"), campaign.written.settings.deadline
    running = campaign.folder.model(path, Clock)
    if until is None:
        if running and running.deadline and not again:
            return ClockSet(running.deadline, was_running=True)
        if not (minutes := minutes or (rule.minutes if rule else None)):
            raise refusal("the turn's length is not known", Step.GIVE_LENGTH())
        until = (now + timedelta(minutes=minutes)).replace(microsecond=0)
    elif until <= now:
        raise refusal("that time has passed", Step.LATER_TIME())
    text = turn_file_text(Clock(deadline=until), "Set by `fieldpost open`.")
    campaign.commit({path: text}, f"set the deadline of turn {campaign.turn}")
    return ClockSet(until)
