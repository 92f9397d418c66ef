"""Messages with no envelope. The GM's own files are filed, and mail is held for him."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from hashlib import sha256

from fieldpost.archive.repository import Changes
from fieldpost.core.problems import Refused, errors, refusal
from fieldpost.core.remedies import Step
from fieldpost.intake.lines import Heading
from fieldpost.intake.messages import message_texts
from fieldpost.post.delivery import Delivery
from fieldpost.umpire.campaign.links import Holder, holders
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders import held_mail
from fieldpost.umpire.orders.checking import check_orders
from fieldpost.umpire.orders.filing import Arrival, submit
from fieldpost.umpire.orders.post_log import logged, runs_that_took, text_receipt
from fieldpost.umpire.turns.collecting.items import Item, TurnedAway, Why
from fieldpost.umpire.turns.plain_replies import PlainReplies, PlainReply
from fieldpost.umpire.turns.replies import open_questions, question_for


@dataclass(frozen=True)
class Filing:
    """What the GM says of a message, where it would drop orders that are on file."""

    add: bool = False
    replace: bool = False
    also: Changes = field(default_factory=dict)


def heading_of(content: bytes, name: str) -> Heading | None:
    """The first line of the newest form in a message."""
    try:
        lines = [line for text in message_texts(content, name) for line in text.rows]
    except Refused:
        return None
    headed = [(line.depth, line.under.heading) for line in lines if line.under]
    return min(headed, key=lambda each: each[0])[1] if headed else None


def is_results(content: bytes) -> bool:
    return re.search(rb"^question:", content.replace(b"\0", b""), re.MULTILINE) is not None


def take_file(
    campaign: Campaign, delivery: Delivery, heading: Heading | None, now: datetime
) -> tuple[Campaign, Item]:
    """As `submit` or `reply` would, but once: a folder may be collected again and again."""
    side, part = (heading.side, heading.part) if heading else (None, None)
    sender = "/".join(filter(None, (side, part))) or None
    item = Item("ignored", None, campaign.name, sender)
    if heading and heading.turn != campaign.turn:
        return campaign, replace(
            item, why=Why.CLOSED if heading.turn < campaign.turn else Why.NOT_OPEN
        )
    if runs := runs_that_took(campaign, delivery.content):
        why = Why.REPEATED if campaign.run in runs else Why.BEFORE_ROLLBACK
        return campaign, replace(item, why=why)
    try:
        return _file(campaign, delivery, side, None, Filing(), now)
    except TurnedAway as away:
        return campaign, replace(item, why=away.why, problems=away.problems)


def take_mail(
    campaign: Campaign,
    delivery: Delivery,
    heading: Heading | None,
    listed: Sequence[Holder],
    now: datetime,
) -> tuple[Campaign, Item]:
    """`listed` are the commanders who have the address that it claims to come from."""
    named = heading and "/".join(filter(None, (heading.side, heading.part))).casefold()
    claimed = [each for each in listed or holders(campaign).values() if each.id.casefold() == named]
    sender = next((each.id for each in (*claimed, *listed)), None)
    mail = held_mail.HeldMail(
        id=sha256(delivery.name.encode(errors="replace") + delivery.content).hexdigest()[:8],
        turn=campaign.turn,
        received=min(delivery.received or now, now),
        address=delivery.sender and delivery.sender[:254],
        sender=sender,
        listed=bool(listed),
    )
    item = Item("ignored", None, campaign.name, sender)
    if held_mail.was_held(campaign, mail.id):
        return campaign, replace(item, why=Why.REPEATED)
    if campaign.result or (heading and heading.turn != campaign.turn and not listed):
        return campaign, replace(item, why=Why.CLOSED)
    if after := held_mail.hold(campaign, mail, delivery.content):
        return after, replace(item, fate="held", why=Why.PLAIN_TEXT, held_as=mail.id)
    return campaign, replace(item, why=Why.TOO_MANY)


def accept(
    campaign: Campaign, mail_id: str, sender: Holder | None, now: datetime, how: Filing
) -> tuple[Campaign, Item]:
    """File a held message as of when it came: as `sender`'s, or else as whose it claims to be."""
    mail = held_mail.find_held(campaign, mail_id)
    if not mail.kept:
        raise refusal(f"message {mail.id} was not kept", Step.READ_IN_MAILBOX(mail.id))
    holder = sender or holders(campaign).get(mail.sender or "")
    if not holder:
        raise refusal(f"message {mail.id} does not say whose it is", Step.NAME_SENDER())
    content, name = held_mail.content_of(campaign, mail), f"message {mail.id}"
    if mail.turn != campaign.turn and not heading_of(content, name):
        raise refusal(f"{name} came during turn {mail.turn}", Step.DROP_HELD(mail.id))
    delivery = Delivery(content, mail.received, name, mail.address)
    how = replace(how, also=held_mail.released(campaign, mail))
    try:
        return _file(campaign, delivery, holder.audience, holder.part, how, now)
    except TurnedAway as away:
        raise Refused(*away.problems or refusal(f"{name}: {away.why.value}").problems) from None


def _file(
    campaign: Campaign,
    delivery: Delivery,
    side: str | None,
    part: str | None,
    how: Filing,
    now: datetime,
) -> tuple[Campaign, Item]:
    if campaign.result:
        raise TurnedAway(Why.CLOSED)
    if campaign.pending:
        return _file_reply(campaign, delivery, side, part, how, now)
    try:
        side = campaign.side(str(side))
        checked = check_orders(campaign, side, delivery.content, delivery.name, part, add=how.add)
    except Refused as refused:
        raise TurnedAway(Why.FAULTY, *refused.problems) from None
    if faults := errors(checked.problems):
        raise TurnedAway(Why.FAULTY, *faults)
    part, message = checked.sent.part, checked.sent.message
    sender = f"{side}/{part}" if part else side
    received = min(delivery.received or (message and message.received) or now, now)
    receipt = text_receipt(campaign, delivery.content, sender, "orders", received).model_copy(
        update={"part": part, "address": delivery.sender}
    )
    also = {**how.also, **logged(campaign, [receipt])}
    try:
        filed = submit(campaign, checked, Arrival(received, replace=how.replace, also=also), now)
    except Refused as refused:
        if any(each.source.file != delivery.name for each in refused.problems):
            raise
        raise TurnedAway(Why.WOULD_LOSE, *refused.problems) from None
    warnings = tuple(checked.problems)
    item = Item("filed", None, campaign.name, sender, "orders", warnings, filed.is_late)
    return filed.campaign, item


def _file_reply(
    campaign: Campaign,
    delivery: Delivery,
    side: str | None,
    part: str | None,
    how: Filing,
    now: datetime,
) -> tuple[Campaign, Item]:
    content, name = delivery.content, delivery.name
    whose = None if is_results(content) else side
    received, replies = min(delivery.received or now, now), PlainReplies(campaign)
    try:
        asked = question_for(open_questions(campaign), content, name, whose)
        answer, text = asked.read(content, name)
        part = asked.writer(content, name, part)
        sent = PlainReply(asked, content, answer, text, received, part, delivery.sender)
        stands = replies.add(sent, is_the_gms=False)
    except Refused as refused:
        raise TurnedAway(Why.FAULTY, *refused.problems) from None
    if stands is None:
        raise TurnedAway(Why.OVERTAKEN)
    changes = {**how.also, **replies.changes}
    after = campaign.commit(changes, f"file replies for turn {campaign.turn}")
    return after, Item(
        "filed", None, campaign.name, sent.commander or asked.question.side, "answer"
    )
