"""Filing the replies that a waiting turn asks for."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from fieldpost.core.documents import Plain
from fieldpost.core.problems import Problem, Refused, Source, refusal, refuse_errors
from fieldpost.core.remedies import Step
from fieldpost.core.turn import Question, ReadBack
from fieldpost.intake.picking import Picked
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.turns.in_progress import TurnInProgress
from fieldpost.umpire.turns.plain_replies import PlainReplies, PlainReply
from fieldpost.umpire.turns.replies import question_for


@dataclass(frozen=True)
class Answered:
    question: Question
    answer: Plain
    read_back: ReadBack


def reply(
    campaign: Campaign,
    files: Sequence[tuple[str, bytes]],
    side: str | None,
    now: datetime,
    picked: Picked | None = None,
    dry_run: bool = False,
    part: str | None = None,
) -> list[Answered]:
    """Check, file and commit answers. One from `part`, or that names a commander, is his alone."""
    campaign.refuse_if_over()
    in_progress = TurnInProgress(campaign, now)
    asked = in_progress.run().asked if campaign.pending or campaign.held else []
    if not asked:
        raise refusal(f"turn {campaign.turn} waits for no reply", Step.SEE_STATUS())
    replies, answered, problems = PlainReplies(campaign), [], list[Problem]()
    for name, content in files:
        try:
            each = question_for(asked, content, name, side, picked)
            answer, text = each.read(content, name, picked)
            writer = each.writer(content, name, part, picked)
            sent = PlainReply(each, content, answer, text, now, writer)
            if (answer := replies.add(sent, is_the_gms=not sent.commander)) is None:
                raise refusal(
                    "later choices are on file", "check this computer's clock", Source(name)
                )
            answered.append(Answered(each.question, answer, each.read_back(answer, text, name)))
        except Refused as refused:
            problems += refused.problems
    refuse_errors(problems)
    if not dry_run:
        campaign.commit(replies.changes, f"file replies for turn {campaign.turn}")
    return answered
