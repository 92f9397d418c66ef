"""What players have told the umpire: their notes, and their halves of battles' results."""

import json
from contextlib import suppress

from fieldpost.core.documents import Plain
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.post_log import PostReceipt, all_receipts, standing
from fieldpost.umpire.turns.battle_reports import BattleReports
from fieldpost.umpire.turns.collecting.halves import joined
from fieldpost.umpire.turns.replies import open_questions


def for_the_umpire(campaign: Campaign) -> list[PostReceipt]:
    """This turn's and the last's notes and unfiled words on battles, and then the `unsettled`."""
    recent = [
        each for each in all_receipts(campaign) if (each.heard or each.turn) >= campaign.turn - 1
    ]
    notes = [each for each in recent if each.kind == "note" and each.stands]
    latest = {
        (each.turn, each.question, each.sender): each
        for each in recent
        if each.unfiled or (each.question and each.stands)
    }
    return [*notes, *(each for each in latest.values() if each.unfiled), *unsettled(campaign)]


def unsettled(campaign: Campaign) -> list[PostReceipt]:
    """Each player's word on a battle that has no result on file yet, or none that fits."""
    words = [each for each in standing(campaign) if each.is_unagreed]
    asked = open_questions(campaign) if words else []
    waiting = {each.question.id for each in asked if each.answer_on_file() is None}
    return [each for each in words if each.question in waiting]


def unsettled_battles(campaign: Campaign) -> dict[str, BattleReports]:
    """By the id of their question."""
    words = unsettled(campaign)
    return {
        asked.question.id: BattleReports(asked, its)
        for asked in (open_questions(campaign) if words else ())
        if (its := [each for each in words if each.question == asked.question.id])
    }


def reported(words: list[PostReceipt]) -> Plain:
    """As much of one battle's result as its halves give. What is in dispute is left out."""
    halves = [json.loads(each.text) for each in words if each.kind == "answer"]
    is_agreed = len({each.claim for each in words}) == 1
    so_far: Plain = {}
    for half in halves:
        for key, value in half.items():
            if is_agreed or isinstance(value, dict | list):
                with suppress(ValueError):
                    so_far[key] = joined(so_far.get(key), value)
    return so_far
