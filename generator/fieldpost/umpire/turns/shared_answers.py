"""A side's answer, such as its tactics, which its commanders make between them.

A form holds all the side's choices, and its sender makes only some. For each, the latest stands.
"""

import json
from collections.abc import Collection

from fieldpost.core.documents import Plain
from fieldpost.core.view import UMPIRE
from fieldpost.umpire.campaign.former_commanders import as_last_listed, whose_now
from fieldpost.umpire.orders.post_log import PostReceipt, receipts_for
from fieldpost.umpire.turns.replies import Asked


class SharedAnswer:
    def __init__(self, asked: Asked) -> None:
        self.asked, self.receipts = asked, _receipts(asked)
        self.answer = asked.question.default | asked.choices_on_file()

    def chosen_in(self, answer: Plain, sender: str) -> set[str]:
        """Where nothing says which he pressed: what he has changed, or has chosen before."""
        question = self.asked.question
        if not self.asked.campaign.written.settings.sides[str(question.side)].commanders:
            return set(answer)
        changed = {key for key, word in answer.items() if word != question.default[key]}
        return (changed | self._his_to_correct(sender)).intersection(answer)

    def _his_to_correct(self, sender: str) -> set[str]:
        """Anyone may have written the side's own text, so it corrects only the side's affairs."""
        if sender != self.asked.question.side:
            senders = {each.sender for each in self.receipts}
            his = {each for each in senders if sender in whose_now(self.asked.campaign, each)}
            return {key for each in self.receipts if each.sender in his for key in _choices(each)}
        chooser = {key: each.sender for each in self.receipts for key in _choices(each)}
        owners = _owners(self.asked)
        return {
            key
            for key, formations in self.asked.question.formations.items()
            if chooser.get(key) == sender and any(each not in owners for each in formations)
        }

    def take(self, answer: Plain, keys: Collection[str], sent: PostReceipt) -> PostReceipt | None:
        """Make those choices, and give the receipt to log. None if each has been made since."""
        later = [each for each in self.receipts if _follows(each, sent)]
        fresh = set(keys).difference(*map(_choices, later))
        if keys and not fresh:
            return None
        self.answer = self.answer | {key: answer[key] for key in fresh}
        told = {key: word if key in keys else None for key, word in answer.items()}
        self.receipts.append(sent.model_copy(update={"is_shared": True, "text": json.dumps(told)}))
        return self.receipts[-1]

    def text(self, answer: Plain, as_sent: str) -> str:
        """What to file: its sender's own words, if they say it all."""
        return as_sent if answer == self.answer else self.asked.written(self.answer)


def yet_to_answer(asked: Asked) -> list[str | None]:
    """The commanders who have a formation at stake and have sent nothing, once another has.

    None is the side itself, for what no commander has. Nobody is awaited where the GM has chosen.
    """
    campaign, question = asked.campaign, asked.question
    if not question.side:
        return []
    sent = _receipts(asked)
    commands = {
        name: as_last_listed(campaign, name)
        for name in {each.sender for each in sent}
        if "/" in name
    }
    side, owners = campaign.written.settings.sides[question.side], _owners(asked)

    def speaks_for(sender: str, formation: str) -> bool:
        if his := commands.get(sender):
            return formation in his.units or (his.overall and formation not in owners)
        return sender == UMPIRE or (sender == question.side and formation not in owners)

    silent = (
        owners.get(formation, side.overall)
        for key, formations in (question.formations.items() if sent else ())
        for formation in formations
        if not any(_answers(each, key) and speaks_for(each.sender, formation) for each in sent)
    )
    return list(dict.fromkeys(silent))


def _owners(asked: Asked) -> dict[str, str]:
    commanders = asked.campaign.written.settings.sides[str(asked.question.side)].commanders
    return {unit: part for part, each in commanders.items() for unit in each.units}


def _receipts(asked: Asked) -> list[PostReceipt]:
    return [
        each
        for each in receipts_for(asked.campaign, asked.campaign.turn)
        if each.is_shared and each.question == asked.question.id and each.state != "refused"
        if each.run == asked.campaign.run
    ]


def _answers(receipt: PostReceipt, key: str) -> bool:
    """Whether its sender had this choice before him, even if he left it as it was."""
    return not receipt.text or key in json.loads(receipt.text)


def _choices(receipt: PostReceipt) -> set[str]:
    return {key for key, word in json.loads(receipt.text or "{}").items() if word is not None}


def _follows(logged: PostReceipt, sent: PostReceipt) -> bool:
    """What the GM files follows all that had come by then, whatever a player's clock said."""
    had_come = not sent.device and sent.written is not None and logged.received <= sent.written
    return not had_come and logged.is_later_than(sent)
