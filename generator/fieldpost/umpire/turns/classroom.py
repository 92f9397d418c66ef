"""A turn against the clock, which goes on as soon as everyone has sent or the time is up."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.turns.in_progress import TurnInProgress
from fieldpost.umpire.turns.resolve import Resolution, resolve

TIME_TO_ANSWER = timedelta(seconds=30)


@dataclass
class ClassTurn:
    turn: int
    run: int
    answers_due: datetime | None = None
    """While the turn waits for the sides' answers, and they have been shown its questions."""

    def is_over(self, campaign: Campaign) -> bool:
        return bool(campaign.result) or (campaign.turn, campaign.run) != (self.turn, self.run)

    def ends(self, campaign: Campaign, now: datetime) -> datetime | None:
        return self.answers_due if campaign.pending else TurnInProgress(campaign, now).deadline

    def can_go_on(self, campaign: Campaign, now: datetime) -> bool:
        """The GM's own answers, such as a battle's result, are waited for without limit."""
        in_progress, ends = TurnInProgress(campaign, now), self.ends(campaign, now)
        is_time_up = ends is not None and now > ends
        if not campaign.pending:
            return is_time_up or not in_progress.unready
        waits = in_progress.waits
        return not waits or (is_time_up and all(each.side for each in waits))

    def go_on(self, campaign: Campaign, now: datetime) -> Resolution:
        """A side is passed over only for a question that it had its time to answer."""
        is_time_up = self.answers_due is not None and now > self.answers_due
        self.answers_due = None
        return resolve(campaign, now, at_once=is_time_up or not campaign.pending)
