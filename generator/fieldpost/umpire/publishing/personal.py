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
from fieldpost.umpire.campaign.former_commanders import whose_now
from fieldpost.umpire.campaign.links import Holder, holders
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders import post_log
from fieldpost.umpire.orders.handing_over import orders_left_for
from fieldpost.umpire.orders.inbox import OrderInbox, filed
from fieldpost.umpire.orders.post_log import PostReceipt
from fieldpost.umpire.turns.battle_reports import BattleReports
from fieldpost.umpire.turns.players_words import for_the_umpire, unsettled_battles
from fieldpost.umpire.turns.replies import open_questions
from fieldpost.umpire.turns.shared_answers import yet_to_answer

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
        self.asked, self.battles = open_questions(campaign), unsettled_battles(campaign)
        self.unsettled = [each for battle in self.battles.values() for each in battle.words]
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
            "halves": self._halves.get(side, {}),
            "answers": self._answers.get(side, {}),
            "awaited": self._awaited.get(holder.id, []),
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
        """The last that an overall commander gave. By mail, it is often read a turn later."""
        if side not in self._intents:
            overall = self.campaign.written.settings.sides[side].overall
            intents = (
                {
                    "name": self._name(each.sender, "your last commander"),
                    "turn": turn,
                    "text": each.text,
                }
                for turn in range(self.campaign.turn if overall else 0, 0, -1)
                for each in reversed(post_log.receipts_for(self.campaign, turn))
                if each.stands and (each.kind, each.side) == ("intent", side)
            )
            self._intents[side] = next(intents, None)
        intent = self._intents[side]
        return intent if intent and intent["text"] else None

    def _reports(self, side: str) -> Iterator[Plain]:
        """The other side's word on each battle that this side fought."""
        for question, battle in self.battles.items():
            for other in battle.sides.values() if side in battle.forms else ():
                if other.side != side:
                    claim, cost = other.shown
                    yield {
                        "side": self._name(other.side),
                        "from": other.side,
                        "mark": other.mark_for(side),
                        "question": question,
                        "claim": claim,
                        "cost": cost,
                        "answered": side in battle.sides,
                        "changed": side in battle.to_confirm,
                    }

    @cached_property
    def _halves(self) -> dict[str, Plain]:
        """By side, what it has itself said of each battle. Its commanders' forms start from it."""
        found: dict[str, Plain] = {}
        for asked in self.asked:
            question = asked.question.id
            words = [e for e in self.standing if e.question == question and not e.is_shared]
            if not words or asked.question.side:
                continue
            battle = self.battles.get(question) or BattleReports(asked, words)
            for side, report in battle.sides.items():
                disputes = (e for e in report.words if e.kind == "dispute" and e in self.unsettled)
                by = (name for e in disputes for name in whose_now(self.campaign, e.sender))
                found.setdefault(side, {})[question] = {
                    "data": report.half and report.half.data,
                    "mark": report.mark_for(side),
                    "by": [self._name(each.sender) for each in report.halves],
                    "torn": report.is_torn and question in self.battles,
                    "disputed": list(map(self._name, dict.fromkeys(by))),
                }
        return found

    @cached_property
    def _answers(self) -> dict[str, Plain]:
        """By side, what its commanders have chosen between them."""
        found: dict[str, Plain] = {}
        for each in self.asked:
            if (side := each.question.side) and (made := each.choices_on_file()):
                lines = each.read_back(made, "", "").lines
                found.setdefault(side, {})[each.question.id] = lines
        return found

    @cached_property
    def _awaited(self) -> dict[str, list[str]]:
        """By sender, the questions that his colleagues have answered and he has yet to."""
        found: dict[str, list[str]] = {}
        for each in self.asked:
            for part in yet_to_answer(each):
                sender = "/".join(filter(None, (each.question.side, part)))
                found.setdefault(sender, []).append(each.question.id)
        return found

    def _notes(self) -> Iterator[Plain]:
        for each in for_the_umpire(self.campaign):
            name = self._name(each.sender)
            about = f"{name} {each.about}" if each.question else f"From {name}"
            yield {"heading": about, "received": each.received.isoformat(), "text": each.words}

    def _name(self, sender: str, once_gone: str | None = None) -> str:
        return self.holders[sender].name if sender in self.holders else once_gone or sender
