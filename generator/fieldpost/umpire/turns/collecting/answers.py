"""Players' answers to a waiting turn: a side's tactics, and the two halves of a battle's result.

A side sees only its half of a played battle. So each says who won and what it lost itself, and the
result is filed once the two agree. Until then, and in a dispute, the GM may answer as he sees fit.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from fieldpost.archive.yaml_reading import parse_document
from fieldpost.archive.yaml_writing import dump_record
from fieldpost.core.answer_forms import AnswerForm
from fieldpost.core.documents import Plain
from fieldpost.core.problems import Refused
from fieldpost.post.envelope import Envelope
from fieldpost.umpire.campaign.former_commanders import whose_now
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.post_log import PostReceipt, logged, receipts_for
from fieldpost.umpire.turns.battle_reports import BattleReports, SideReport, unagreed_words
from fieldpost.umpire.turns.collecting.halves import joined, overlaid, read_half, sifted
from fieldpost.umpire.turns.collecting.items import Item, TurnedAway, Why
from fieldpost.umpire.turns.replies import Asked, open_questions
from fieldpost.umpire.turns.shared_answers import SharedAnswer

_NAME = "answer.txt"
_HEADING = ("turn", "question", "side")


def take_answer(
    campaign: Campaign, envelope: Envelope, receipt: PostReceipt, item: Item
) -> tuple[Campaign, Item]:
    questions = {each.question.id: each for each in open_questions(campaign)}
    asked = questions.get(receipt.question or "")
    if not asked and campaign.pending and _was_put_to_the_gm(campaign, envelope):
        raise TurnedAway(Why.SETTLED)
    if not asked or asked.question.side not in (None, receipt.side):
        raise TurnedAway(Why.NOT_ASKED)
    if asked.question.side is None:
        return _take_half(asked, envelope.text, receipt, item)
    if receipt.kind == "dispute":
        raise TurnedAway(Why.NOT_ASKED)
    try:
        answer, text = asked.read(envelope.text.encode(), _NAME)
    except Refused as refused:
        raise TurnedAway(Why.FAULTY, *refused.problems) from None
    shared, pressed = SharedAnswer(asked), envelope.pressed
    keys = shared.chosen_in(answer, receipt.sender) if pressed is None else answer.keys() & pressed
    if not (taken := shared.take(answer, keys, receipt)):
        raise TurnedAway(Why.OVERTAKEN)
    changes = {asked.path: shared.text(answer, text), **logged(campaign, [taken])}
    after = campaign.commit(changes, f"file replies for turn {campaign.turn}")
    return after, replace(item, fate="filed")


def corrects_a_result(campaign: Campaign, envelope: Envelope, side: str) -> bool:
    """Whether a word that comes too late says something new of a battle that has its result."""
    turn, question = envelope.turn, envelope.question
    if envelope.kind not in ("answer", "dispute") or not _was_put_to_the_gm(campaign, envelope):
        return False
    filed = [
        json.loads(each.text)
        for each in receipts_for(campaign, turn)
        if (each.side, each.question, each.run, each.state)
        == (side, question, envelope.run, "filed")
    ]
    with suppress(Refused):
        if filed and isinstance(data := parse_document(envelope.text, _NAME).data, dict):
            said = {key: value for key, value in data.items() if value and key not in _HEADING}
            return envelope.kind == "dispute" or said != reduce(overlaid, filed)
    return True


def _was_put_to_the_gm(campaign: Campaign, envelope: Envelope) -> bool:
    replies = campaign.folder.turn(envelope.turn, "replies")
    return f"{replies}/{envelope.question}.yaml" in campaign.folder.files(replies)


def _take_half(asked: Asked, sent: str, receipt: PostReceipt, item: Item) -> tuple[Campaign, Item]:
    campaign, side = asked.campaign, receipt.side
    before = BattleReports(asked, unagreed_words(asked))
    if side not in before.forms:
        raise TurnedAway(Why.NOT_ASKED)
    if asked.answer_on_file() is not None:
        raise TurnedAway(Why.SETTLED)
    if receipt.kind == "dispute":
        if not before.sides.keys() - {side}:
            raise TurnedAway(Why.NOT_ASKED)
        new = [receipt.model_copy(update={"text": sent.strip()})]
    else:
        try:
            his = _saying(receipt, before.forms[side], sent)
        except Refused as refused:
            raise TurnedAway(Why.FAULTY, *refused.problems) from None
        ours = before.sides.get(side)
        new = list(_beside_colleagues(campaign, his, ours)) if ours else [his]
    others = (each for each in before.words if each.sender != receipt.sender)
    words = {each.id: each for each in (*others, *new)}.values()
    reports = BattleReports(asked, (each for each in words if each.stands))
    changes = {}
    if not reports.is_disputed and (reports.to_confirm or not reports.is_complete):
        why = Why.TO_CONFIRM if side in reports.to_confirm else Why.UNCONFIRMED
        state, item = "reported", replace(item, fate="filed", why=why)
    elif not reports.is_disputed and (whole := _whole(asked, reports.words)):
        state, item, changes[asked.path] = "filed", replace(item, fate="filed"), whole
    else:
        why = Why.TORN if reports.sides[side].is_torn else Why.DISPUTED
        state, item = "disputed", replace(item, fate="held", why=why)
    stated = (each.model_copy(update={"state": state}) if each.stands else each for each in words)
    changes |= logged(campaign, stated)
    return campaign.commit(changes, f"take in a battle's result for turn {campaign.turn}"), item


def _saying(receipt: PostReceipt, form: AnswerForm, text: str) -> PostReceipt:
    half = read_half(form, parse_document(text, _NAME))
    told = {"text": json.dumps(half.data), "claim": half.claim, "cost": half.cost}
    return receipt.model_copy(update=told)


def _beside_colleagues(
    campaign: Campaign, his: PostReceipt, ours: SideReport
) -> Iterator[PostReceipt]:
    """His colleagues' words as he amends them, and then his own. He amends only what he saw.

    A figure that he leaves as it was stays the colleague's, to correct. So does a dispute, but
    for that of a commander whom he has followed.
    """
    inherited = [
        each
        for each in ours.words
        if each.sender != his.sender and his.sender in whose_now(campaign, each.sender)
    ]
    for each in inherited:
        if each.kind == "dispute":
            yield each.model_copy(update={"state": "superseded"})
    if his.saw.get(his.side) == ours.mark_for(his.side):
        whole = own = json.loads(his.text)
        for each in (each for each in ours.halves if each.sender != his.sender):
            if each.claim == his.claim:
                theirs = sifted(json.loads(each.text), whole, alike=True)
                own = sifted(own, theirs, alike=False)
                with suppress(Refused):
                    yield _saying(each, ours.form, json.dumps(theirs))
            elif each.state != "disputed" or each in inherited:
                yield each.model_copy(update={"state": "superseded"})
            else:
                own = sifted(own, json.loads(each.text), alike=False)
        his = _saying(his, ours.form, json.dumps(own))
    yield his


def _whole(asked: Asked, words: list[PostReceipt]) -> str | None:
    """The reply that the halves make, if the game accepts it. Why not may tell of the enemy."""
    whole: Plain = {"turn": asked.campaign.turn, "question": asked.question.id}
    try:
        for each in sorted(words, key=lambda each: each.side):
            whole = joined(whole, json.loads(each.text))
        text = dump_record(whole, "Reported by one side, and confirmed by the other.")
        return asked.read(text.encode(), _NAME)[1]
    except (Refused, ValueError):
        return None
