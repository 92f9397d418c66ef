"""Replies in plain text, each filed with a receipt so that nothing older can replace it."""

from dataclasses import dataclass
from datetime import datetime

from fieldpost.core.documents import Plain
from fieldpost.core.view import UMPIRE
from fieldpost.umpire.campaign.links import commander
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.post_log import PostReceipt, logged, text_receipt
from fieldpost.umpire.turns.replies import Asked
from fieldpost.umpire.turns.shared_answers import SharedAnswer


@dataclass(frozen=True)
class PlainReply:
    asked: Asked
    content: bytes
    """As it came."""
    answer: Plain
    text: str
    received: datetime
    part: str | None = None
    """The commander who is said to have written it."""
    address: str | None = None

    @property
    def commander(self) -> str | None:
        """Raises `Refused` for one who is not listed, whose word is nobody's."""
        side = self.asked.question.side
        if not (side and self.part):
            return None
        return f"{side}/{commander(self.asked.campaign, side, self.part)}"

    def receipt(self, sender: str) -> PostReceipt:
        question = self.asked.question.id
        sent = text_receipt(self.asked.campaign, self.content, sender, "answer", self.received)
        name = f"{sent.id}-{question}-{sender}"  # two commanders may send the same words
        about = {"id": name, "question": question, "address": self.address}
        return sent.model_copy(update={**about, "written": self.received})


class PlainReplies:
    """Those of one commit."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._texts: dict[str, str] = {}
        self._receipts: list[PostReceipt] = []
        self._shared: dict[str, SharedAnswer] = {}

    def add(self, reply: PlainReply, is_the_gms: bool) -> Plain | None:
        """Give the answer as it then stands, or None if all of this one has been overtaken.

        The GM's own is the whole answer. A player's alters only what he chose.
        """
        asked, answer, side = reply.asked, reply.answer, reply.asked.question.side
        if not side:
            self._texts[asked.path] = reply.text
            self._receipts.append(reply.receipt(UMPIRE))
            return answer
        sender = reply.commander or (UMPIRE if is_the_gms else side)
        shared = self._shared.setdefault(asked.path, SharedAnswer(asked))
        keys = set(answer) if is_the_gms else shared.chosen_in(answer, sender)
        if not (receipt := shared.take(answer, keys, reply.receipt(sender))):
            return None
        self._texts[asked.path] = shared.text(answer, reply.text)
        self._receipts.append(receipt)
        return shared.answer

    @property
    def changes(self) -> dict[str, str]:
        return self._texts | logged(self._campaign, self._receipts)
