"""What each holder of a link is given beside his side's pages. `assets/post_outbox.js` reads it.

Whatever depends on who has sent is here and nowhere else, so that the pages never show it.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import cached_property

from fieldpost.core.documents import Plain
from fieldpost.core.problems import Refused
from fieldpost.core.publication import PersonalFile
from fieldpost.core.rulings import Message, Rulings
from fieldpost.core.view import UMPIRE
from fieldpost.umpire.campaign.links import Holder, holders
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders import post_log
from fieldpost.umpire.orders.handing_over import orders_left_for
from fieldpost.umpire.orders.inbox import OrderInbox, filed
from fieldpost.umpire.orders.post_log import PostReceipt
from fieldpost.umpire.turns.answer_forms import askings
from fieldpost.umpire.turns.players_words import for_the_umpire, unsettled
from fieldpost.umpire.turns.replies import open_questions

_RECEIPT = {"id", "kind", "turn", "run", "received", "state", "part", "question", "late", "closed"}
_MOST_RECEIPTS = 30


def personal_files(campaign: Campaign) -> list[PersonalFile]:
    mailbox, keys = campaign.written.settings.mailbox, campaign.keys
    commanders = any(side.commanders for side in campaign.written.settings.sides.values())
    messages = list(_messages(campaign)) if commanders else []
    return [
        PersonalFile(
            holder.audience,
            f"personal/{holder.key.file_name}" if holder.part else "post",
            holder.key.personal if holder.part else holder.key.raw,
            {
                "campaign": campaign.name,
                "id": holder.id,
                "name": holder.name,
                "part": holder.part,
                "overall": holder.overall,
                "files": holder.files,
                "sends": holder.sends,
                "pageKey": keys[holder.audience],
                "mailbox": mailbox and mailbox.address,
                "turn": campaign.turn,
                "run": campaign.run,
                "open": not campaign.result,
                "post": post,
            },
            [(turn, each) for turn, each in messages if holder.part and holder.id in each.to],
        )
        for holder, post in post_for_each(campaign)
    ]


def post_for_each(campaign: Campaign) -> list[tuple[Holder, Plain]]:
    """The part that changes as orders come, which a room's server also gives between builds."""
    post = _Post(campaign)
    return [(holder, post.for_holder(holder)) for holder in post.holders.values()]


def _messages(campaign: Campaign) -> Iterator[tuple[int, Message]]:
    for turn in range(1, campaign.turn):
        rulings = Rulings.model_validate(campaign.record(turn).inputs["rulings"])
        yield from ((turn, message) for message in rulings.messages)
    if not campaign.result:
        yield from ((campaign.turn, message) for message in open_rulings(campaign).messages)


class _Post:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.holders = campaign, holders(campaign)
        self.receipts = list(post_log.all_receipts(campaign, campaign.turn - 2))
        self.standing = post_log.standing(campaign)
        self.unsettled = unsettled(campaign)
        self._intents: dict[str, Plain] = {}

    def for_holder(self, holder: Holder) -> Plain:
        side, own = holder.audience, [each for each in self.receipts if each.sender == holder.id]
        inbox, orders = self._orders.get(side, (None, []))
        seen = [each for each in orders if holder.overall or each["part"] in holder.files]
        return {
            "turn": self.campaign.turn,
            "run": self.campaign.run,
            "receipts": [self._receipt(each, orders) for each in own[-_MOST_RECEIPTS:]],
            "orders": seen,
            "missing": self._missing(holder, orders) if holder.overall else [],
            "offered": orders_left_for(self.campaign, holder, inbox),
            "intent": self._intent(side) if side != UMPIRE else None,
            "reports": list(self._reports(side)) if holder.sends else [],
            "answers": self._answers(side),
            "notes": list(self._notes()) if side == UMPIRE else [],
        }

    def _receipt(self, receipt: PostReceipt, orders: list[Plain]) -> Plain:
        plain = receipt.model_dump(mode="json", include={*_RECEIPT, "problems"})
        if receipt.kind == "orders" and receipt in self.standing and not self.campaign.pending:
            on_file = [(each["part"], each["received"]) for each in orders]
            if (receipt.part, receipt.received.isoformat()) not in on_file:
                plain["state"] = "superseded"  # by the GM's own hand
        if receipt.is_unagreed and receipt not in self.unsettled:
            plain["state"] = "settled"
        return plain | {
            "played": self._was_played(receipt),
            "setAside": self._was_set_aside(receipt, orders),
        }

    def _was_set_aside(self, receipt: PostReceipt, orders: list[Plain]) -> bool:
        """Whether a rollback took these orders, and none have come in their place."""
        campaign = self.campaign
        if (receipt.kind, receipt.state) != ("orders", "filed") or campaign.result:
            return False
        if receipt.turn != campaign.turn or campaign.pending:
            return receipt.turn > campaign.turn
        return receipt.run != campaign.run and all(each["part"] != receipt.part for each in orders)

    def _was_played(self, receipt: PostReceipt) -> bool:
        """Whether these orders are in the latest turn that has gone ahead."""
        if (receipt.kind, receipt.state) != ("orders", "filed"):
            return False
        inputs = self._latest_inputs
        received = inputs.get("sides", {}).get(receipt.side, {}).get("received", {}).values()
        return (
            receipt.received in map(datetime.fromisoformat, received)
            and receipt.turn == inputs["turn"]
        )

    @cached_property
    def _latest_inputs(self) -> Plain:
        return (self.campaign.pending or self.campaign.record(self.campaign.last)).inputs

    @cached_property
    def _orders(self) -> dict[str, tuple[OrderInbox, list[Plain]]]:
        """A file that the GM has misnamed is his to mend, and stops no build."""
        campaign, found = self.campaign, {}
        with suppress(Refused):
            files = {} if campaign.result or campaign.pending else filed(campaign)
            for inbox in (OrderInbox(campaign, side) for side, some in files.items() if some):
                found[inbox.side] = inbox, list(self._on_file(inbox))
        return found

    def _on_file(self, inbox: OrderInbox) -> Iterator[Plain]:
        reader = inbox.reader
        for sent in inbox.filed():
            orders = sent.reading.orders
            yield {
                "part": sent.part,
                "name": self._name(f"{inbox.side}/{sent.part}") if sent.part else "The side's own",
                "received": inbox.received(sent).isoformat(),
                "late": inbox.is_late(sent),
                "lines": [str(order) for order in orders],
                "meanings": [reader.ruleset.explain(reader.known, order) for order in orders],
            }

    def _missing(self, overall: Holder, orders: list[Plain]) -> list[str]:
        if self.campaign.result or self.campaign.pending:
            return []
        heard = {each["part"] for each in orders}
        return [
            each.name
            for each in self.holders.values()
            if each.audience == overall.audience and each.part and each != overall
            if each.part not in heard
        ]

    def _intent(self, side: str) -> Plain:
        """The last that the overall commander gave. By mail, it is often read a turn later."""
        if side not in self._intents:
            overall = self.campaign.written.settings.sides[side].overall
            intents = (
                {"name": self._name(each.sender), "turn": turn, "text": each.text}
                for turn in range(self.campaign.turn if overall else 0, 0, -1)
                for each in reversed(post_log.receipts_for(self.campaign, turn))
                if each.stands and (each.kind, each.sender) == ("intent", f"{side}/{overall}")
            )
            self._intents[side] = next(intents, None)
        intent = self._intents[side]
        return intent if intent and intent["text"] else None

    def _reports(self, side: str) -> Iterator[Plain]:
        """The other side's word on each battle that this side fought."""
        words = [each for each in self.unsettled if each.side != side]
        fought = {asking.question for asking in askings(self.campaign, side)} if words else ()
        for each in words:
            if each.question in fought:
                told = each.model_dump(include={"question", "claim", "cost"})
                own = [w for w in self.unsettled if (w.side, w.question) == (side, each.question)]
                told["answered"] = bool(own)
                told["changed"] = any(word.has_not_seen(each) for word in own)
                yield {"side": self._name(each.side), "from": each.side, "mark": each.mark, **told}

    def _answers(self, side: str) -> Plain:
        """What the side's commanders have chosen between them."""
        if not any(each.is_shared and each.side == side for each in self.standing):
            return {}
        asked = (each for each in open_questions(self.campaign) if each.question.side == side)
        return {
            each.question.id: each.read_back(answer, "", "").lines
            for each in asked
            if (answer := each.answer_on_file())
        }

    def _notes(self) -> Iterator[Plain]:
        for each in for_the_umpire(self.campaign):
            name = self._name(each.sender)
            about = f"{name} {each.about}" if each.question else f"From {name}"
            yield {"heading": about, "received": each.received.isoformat(), "text": each.words}

    def _name(self, sender: str) -> str:
        return self.holders[sender].name if sender in self.holders else sender
