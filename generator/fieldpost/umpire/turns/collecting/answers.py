"""Players' answers to a waiting turn: a side's tactics, and the two halves of a battle's result.

A side sees only its half of a played battle. So each says who won and what it lost itself, and the
result is filed once the two agree. Until then, and in a dispute, the GM may answer as he sees fit.
"""

import json
from dataclasses import replace
from itertools import permutations

from fieldpost.archive.yaml_reading import parse_document
from fieldpost.archive.yaml_writing import dump_record
from fieldpost.core.documents import Plain
from fieldpost.core.problems import Refused
from fieldpost.post.envelope import Envelope
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.post_log import PostReceipt, logged, standing
from fieldpost.umpire.turns.answer_forms import askings
from fieldpost.umpire.turns.collecting.halves import joined, read_half
from fieldpost.umpire.turns.collecting.items import Item, TurnedAway, Why
from fieldpost.umpire.turns.replies import Asked, open_questions

_NAME = "answer.txt"


def take_answer(
    campaign: Campaign, envelope: Envelope, receipt: PostReceipt, item: Item
) -> tuple[Campaign, Item]:
    questions = {each.question.id: each for each in open_questions(campaign)}
    asked = questions.get(receipt.question or "")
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
    if receipt.is_shared:
        his, whole = _beside_the_others(asked, answer, envelope.pressed, receipt)
        text = text if whole == answer else asked.written(whole)
        receipt = receipt.model_copy(update={"text": json.dumps(his)})
    changes = {asked.path: text, **logged(campaign, [receipt])}
    after = campaign.commit(changes, f"file replies for turn {campaign.turn}")
    return after, replace(item, fate="filed")


def _beside_the_others(
    asked: Asked, answer: Plain, pressed: tuple[str, ...], receipt: PostReceipt
) -> tuple[Plain, Plain]:
    """A commander's form holds all his side's choices. Gives those that he made, and the whole."""
    earlier = [
        (each, json.loads(each.text))
        for each in standing(asked.campaign)
        if each.is_shared and each.question == receipt.question
    ]
    made = {*pressed, *(key for each, keys in earlier if each.rivals(receipt) for key in keys)}
    made |= {key for key, word in answer.items() if word != asked.question.default[key]}
    newer = {key for each, keys in earlier if each.is_later_than(receipt) for key in keys}
    his = {key: word for key, word in answer.items() if key in made}
    return his, (asked.answer_on_file() or answer) | {key: his[key] for key in his.keys() - newer}


def _take_half(asked: Asked, sent: str, receipt: PostReceipt, item: Item) -> tuple[Campaign, Item]:
    campaign, question = asked.campaign, asked.question.id
    forms = {
        side: asking.form
        for side in campaign.written.sides
        for asking in askings(campaign, side)
        if asking.question == question
    }
    others = [
        each
        for each in standing(campaign)
        if each.question == question and each.side != receipt.side
    ]
    if receipt.side not in forms or (receipt.kind == "dispute" and not others):
        raise TurnedAway(Why.NOT_ASKED)
    if asked.on_file() is not None:
        raise TurnedAway(Why.SETTLED)
    told = {"text": sent.strip()}
    if receipt.kind == "answer":
        try:
            half = read_half(forms[receipt.side], parse_document(sent, _NAME))
        except Refused as refused:
            raise TurnedAway(Why.FAULTY, *refused.problems) from None
        told = {"text": json.dumps(half.data), "claim": half.claim, "cost": half.cost}
    words, changes = [*others, receipt.model_copy(update=told)], {}
    alike = all(each.kind == "answer" and each.claim == words[0].claim for each in words)
    is_stale = any(one.has_not_seen(other) for one, other in permutations(words, 2))
    if alike and (is_stale or len(words) < max(len(forms), 2)):
        state, item = "reported", replace(item, fate="filed", why=Why.UNCONFIRMED)
    elif alike and (whole := _whole(asked, words)):
        state, item, changes[asked.path] = "filed", replace(item, fate="filed"), whole
    else:
        state, item = "disputed", replace(item, fate="held", why=Why.DISPUTED)
    changes |= logged(campaign, [each.model_copy(update={"state": state}) for each in words])
    return campaign.commit(changes, f"take in a battle's result for turn {campaign.turn}"), item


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
