"""Taking in one envelope. Its receipt is in the same commit as whatever it files."""

from dataclasses import replace
from datetime import datetime, timedelta

from fieldpost.core.problems import Problem, Refused, errors
from fieldpost.post.envelope import Envelope, Opened
from fieldpost.umpire.campaign import deadlines
from fieldpost.umpire.campaign.links import Holder
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.checking import check_orders
from fieldpost.umpire.orders.filing import Arrival, submit
from fieldpost.umpire.orders.post_log import PostReceipt, logged, receipts_for
from fieldpost.umpire.turns.collecting.answers import corrects_a_result, take_answer
from fieldpost.umpire.turns.collecting.items import Item, TurnedAway, Why

MOST_A_TURN, MOST_NOTES = 100, 10
"""From one sender."""
LONGEST = {"intent": 4000, "note": 2000, "dispute": 2000, "answer": 20_000}
_CLOCKS_DIFFER = timedelta(minutes=2)
_MOST_PROBLEMS = 20
_NAME = "orders.txt"
_TOO_LATE = (Why.CLOSED, Why.ROLLED_BACK)


def take_envelope(
    campaign: Campaign,
    opened: Opened[Holder],
    received: datetime,
    address: str | None,
    now: datetime,
) -> tuple[Campaign, Item]:
    envelope, holder = opened.envelope, opened.holder
    item = Item("ignored", None, campaign.name, holder.id, envelope.kind)
    earlier = receipts_for(campaign, envelope.turn)
    if any(each.id == opened.id for each in earlier):
        return campaign, replace(item, why=Why.REPEATED)
    if sum(each.sender == holder.id for each in earlier) >= MOST_A_TURN:
        return campaign, replace(item, why=Why.TOO_MANY)
    if envelope.turn > campaign.turn:
        return campaign, replace(item, why=Why.NOT_OPEN)
    receipt = _receipt(campaign, opened, received, address)
    try:
        _turn_away_misfits(campaign, envelope, holder)
        _turn_away_older(campaign, receipt, earlier)
        if envelope.kind == "orders":
            return _take_orders(campaign, envelope, receipt, earlier, item, now)
        if envelope.kind in ("answer", "dispute"):
            return take_answer(campaign, envelope, receipt, item)
        receipt = receipt.model_copy(update={"text": envelope.text.strip()})
        item = replace(item, fate="filed")
    except TurnedAway as away:
        receipt = _refused(campaign, envelope, receipt, away)
        item = replace(item, why=away.why, problems=away.problems)
    return campaign.commit(logged(campaign, [receipt]), "take in an envelope"), item


def _receipt(
    campaign: Campaign, opened: Opened[Holder], received: datetime, address: str | None
) -> PostReceipt:
    envelope, began = opened.envelope, deadlines.opened(campaign)
    too_early = began is not None and envelope.written < began - _CLOCKS_DIFFER
    too_late = envelope.written > received + _CLOCKS_DIFFER
    asked = campaign.pending.questions if campaign.pending else []
    of_a_side = any(each["side"] and each["id"] == envelope.question for each in asked)
    return PostReceipt(
        id=opened.id,
        sender=opened.holder.id,
        received=received,
        state="filed",
        address=address and address[:254],
        written=None if too_early or too_late else envelope.written,
        part=envelope.part if envelope.kind == "orders" else None,
        question=envelope.question if envelope.kind in ("answer", "dispute") else None,
        saw=envelope.saw if envelope.kind == "answer" else {},
        is_shared=envelope.kind == "answer" and of_a_side,
        heard=campaign.turn if envelope.turn < campaign.turn else None,
        **envelope.model_dump(include={"kind", "turn", "run", "device", "number", "replaces"}),
    )


def _refused(
    campaign: Campaign, envelope: Envelope, receipt: PostReceipt, away: TurnedAway
) -> PostReceipt:
    why = away.why
    told = {
        "state": "superseded" if why in (Why.OLDER, Why.OVERTAKEN) else "refused",
        "why": why.value,
        "problems": tuple(map(_told, away.problems[:_MOST_PROBLEMS])) or (why.value,),
        "closed": why in _TOO_LATE,
    }
    if why in (Why.SETTLED, Why.CLOSED) and corrects_a_result(campaign, envelope, receipt.side):
        told |= {"unfiled": "too late", "text": envelope.text.strip()}
    return receipt.model_copy(update=told)


def _turn_away_misfits(campaign: Campaign, envelope: Envelope, holder: Holder) -> None:
    his = {
        "orders": envelope.part in holder.files,
        "intent": holder.overall,
    }.get(envelope.kind, holder.sends)
    if not his or envelope.sender != holder.id:
        raise TurnedAway(Why.NOT_HIS)
    if len(envelope.text) > LONGEST.get(envelope.kind, len(envelope.text)):
        raise TurnedAway(Why.TOO_LONG)
    if envelope.kind == "note":  # worth reading, however late it comes
        return
    if envelope.turn < campaign.turn or campaign.result:
        raise TurnedAway(Why.CLOSED)
    if envelope.run != campaign.run:
        raise TurnedAway(Why.ROLLED_BACK)
    if envelope.kind == "orders" and campaign.pending:
        raise TurnedAway(Why.CLOSED)


def _turn_away_older(campaign: Campaign, receipt: PostReceipt, earlier: list[PostReceipt]) -> None:
    """Where lateness costs the move, punctual orders outrank late ones, whichever are newer."""
    standing = [each for each in earlier if each.stands]
    if receipt.kind == "orders" and campaign.in_force.ruleset.lateness_costs_the_move:
        due = deadlines.deadline(campaign)
        if due and receipt.received <= due:
            standing = [each for each in standing if not each.late]
    if any(each.rivals(receipt) and each.is_later_than(receipt) for each in standing):
        raise TurnedAway(Why.OLDER)
    notes = [each for each in standing if (each.kind, each.sender) == ("note", receipt.sender)]
    if receipt.kind == "note" and len(notes) >= MOST_NOTES:
        raise TurnedAway(Why.TOO_MANY)


def _take_orders(
    campaign: Campaign,
    envelope: Envelope,
    receipt: PostReceipt,
    earlier: list[PostReceipt],
    item: Item,
    now: datetime,
) -> tuple[Campaign, Item]:
    campaign.order_reader(receipt.side)  # a fault in the GM's files is not the sender's to hear of
    content = envelope.text.encode()
    try:
        checked = check_orders(campaign, receipt.side, content, _NAME, envelope.part, strict=True)
    except Refused as refused:
        if any(each.source.file not in ("", _NAME) for each in refused.problems):
            raise
        raise TurnedAway(Why.FAULTY, *refused.problems) from None
    if faults := errors(checked.problems):
        raise TurnedAway(Why.FAULTY, *faults)
    inbox, on_file = checked.inbox, checked.earlier
    by_post = {each.received for each in earlier if each.stands and each.rivals(receipt)}
    if on_file and not (on_file.receipt and on_file.receipt.computer):
        since = inbox.received(on_file)
        if since not in by_post and since > (receipt.written or receipt.received):
            raise TurnedAway(Why.OLDER)
    late = inbox.deadline is not None and receipt.received > inbox.deadline
    if late and inbox.lateness_costs_the_move and on_file and inbox.is_punctual_and_good(on_file):
        raise TurnedAway(Why.LATE)
    also = logged(campaign, [receipt.model_copy(update={"late": late})])
    filed = submit(campaign, checked, Arrival(receipt.received, replace=True, also=also), now)
    return filed.campaign, replace(item, fate="filed", late=late)


def _told(problem: Problem) -> str:
    line = f"line {problem.source.line}: " if problem.source.line else ""
    return (line + problem.text)[:400]
