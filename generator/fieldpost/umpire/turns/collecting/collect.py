"""The one way in for every carrier. It commits as it goes, and takes nothing in twice."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from fieldpost.post.delivery import Delivery
from fieldpost.post.envelope import SIZES, Keyring, Opened
from fieldpost.post.finding import envelope_words
from fieldpost.post.link_keys import LinkKey
from fieldpost.post.spool import Spool
from fieldpost.umpire.campaign.links import Holder, holders
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.post_log import receipts_for
from fieldpost.umpire.turns.collecting import plain_text
from fieldpost.umpire.turns.collecting.envelopes import take_envelope
from fieldpost.umpire.turns.collecting.items import Collected, Item, Why


def collect(
    campaigns: Sequence[Campaign], deliveries: Iterable[Delivery], now: datetime
) -> Collected:
    """Raises `Refused` for what the GM must mend. What was committed until then stands."""
    sorter, collected = _Sorter(campaigns, now), Collected()
    for delivery in deliveries:
        collected.items += (
            replace(item, name=delivery.name, address=delivery.sender)
            for item in sorter.take(delivery)
        )
    return collected


def collect_spool(campaign: Campaign, now: datetime) -> tuple[Campaign, Collected]:
    """Take in what a room's server has given receipts for. No turn goes on until that is done."""
    collected = Collected()
    if campaign.git.folder is None:
        return campaign, collected
    spool = Spool(campaign.repository, campaign.name)
    if not (waiting := spool.waiting()):
        return campaign, collected
    sorter = _Sorter([campaign], now)
    for delivery in waiting:
        collected.items += sorter.take(delivery)
        spool.remove(delivery)
    return sorter.campaigns[campaign.name], collected


class Keys:
    """All the keys that may have sealed an envelope for these campaigns."""

    def __init__(self, campaigns: Iterable[Campaign]) -> None:
        self.holders: list[tuple[str, Holder]] = []
        retired: list[tuple[tuple[str, str], LinkKey]] = []
        for campaign in campaigns:
            self.holders += ((campaign.name, each) for each in holders(campaign).values())
            for sender, keys in campaign.secret.retired.items():
                retired += (((campaign.name, sender), LinkKey(key)) for key in keys)
        self._current = Keyring(((name, each), each.key) for name, each in self.holders)
        self._retired = Keyring(retired)

    def open(self, letters: str) -> tuple[str, Opened[Holder]] | None:
        """With its campaign's name. Two campaigns share keys if one is a copy of the other."""
        found = list(self._current.open(letters))
        found.sort(key=lambda opened: opened.holder[0] != opened.envelope.campaign)
        if not found:
            return None
        (name, holder), first = found[0].holder, found[0]
        return name, Opened(first.id, holder, first.envelope, first.word)

    def replaced(self, letters: str) -> Opened[tuple[str, str]] | None:
        """With the campaign and the sender, if a link that has since been replaced sealed it."""
        return next(iter(self._retired.open(letters)), None)


class _Sorter:
    def __init__(self, campaigns: Sequence[Campaign], now: datetime) -> None:
        self.campaigns = {campaign.name: campaign for campaign in campaigns}
        self.keys, self.now = Keys(campaigns), now

    def take(self, delivery: Delivery) -> list[Item]:
        words = envelope_words(delivery.content)
        items = list(self._envelopes(words, delivery))
        # A mail program may cut a long envelope short. Its sender would want the GM to know.
        whole = any(len(letters) >= SIZES[0] * 8 // 5 for letters in words)
        if plain := self._plain_text(delivery, items, by_address=not whole):
            return [*items, plain]
        why = Why.UNOPENED if words else Why.JUNK if delivery.content else Why.EMPTY
        return items or [Item("ignored", why)]

    def _envelopes(self, words: list[str], delivery: Delivery) -> Iterator[Item]:
        found = {letters: self.keys.open(letters) for letters in words}
        received = min(delivery.received or self.now, self.now)
        for name, opened in {each[1].id: each for each in found.values() if each}.values():
            self.campaigns[name], item = take_envelope(
                self.campaigns[name], opened, received, delivery.sender, self.now
            )
            yield item
        stale = (self.keys.replaced(letters) for letters, opened in found.items() if not opened)
        yield from dict.fromkeys(map(self._stale, filter(None, stale)))

    def _stale(self, opened: Opened[tuple[str, str]]) -> Item:
        name, sender = opened.holder
        taken = receipts_for(self.campaigns[name], opened.envelope.turn)
        why = Why.REPEATED if any(each.id == opened.id for each in taken) else Why.REPLACED
        return Item("ignored", why, name, sender)

    def _plain_text(self, delivery: Delivery, sealed: list[Item], by_address: bool) -> Item | None:
        heading = plain_text.heading_of(delivery.content, delivery.name)
        if (
            heading
            and delivery.trusted
            and any(
                item.kind in ("orders", "answer")
                and (item.side, item.part) == (heading.side, heading.part)
                for item in sealed
            )
        ):
            return None  # his envelope says when it was written, and his plain copy does not
        named = [
            name
            for name, each in self.campaigns.items()
            if heading and _is_called(each, heading.campaign)
        ]
        if delivery.trusted:
            if not heading and plain_text.is_results(delivery.content):
                named = [name for name, each in self.campaigns.items() if each.pending]
            if len(named) != 1:
                return Item("ignored", Why.ELSEWHERE) if heading else None
            taken = plain_text.take_file(self.campaigns[named[0]], delivery, heading, self.now)
        else:
            listed = [
                (name, each)
                for name, each in self.keys.holders
                if each.email and each.email.casefold() == (delivery.sender or "").casefold()
            ]
            playing = [name for name, _ in listed if by_address and not self.campaigns[name].result]
            if not (named := named or playing):
                return None
            his = [each for name, each in listed if name == named[0]]
            taken = plain_text.take_mail(self.campaigns[named[0]], delivery, heading, his, self.now)
        self.campaigns[named[0]], item = taken
        return item


def _is_called(campaign: Campaign, name: str) -> bool:
    return name.casefold() in map(str.casefold, (campaign.name, *campaign.former_names))
