"""Handing a command over to another player."""

from dataclasses import dataclass
from datetime import datetime
from itertools import chain, count
from typing import Any

from fieldpost.archive.repository import Changes
from fieldpost.archive.text import decode
from fieldpost.archive.yaml_editing import edited, rename_key
from fieldpost.archive.yaml_reading import parse_document
from fieldpost.core.problems import Problem, Refused, refusal
from fieldpost.core.remedies import Step
from fieldpost.umpire.campaign.former_commanders import ids_ever
from fieldpost.umpire.campaign.links import Holder, commander, holders
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.handing_over import left_to, orders_must_stand, set_aside
from fieldpost.umpire.orders.readdressing import readdressed
from fieldpost.umpire.publishing.rekeying import before_rekeying, rekeyed
from fieldpost.umpire.turns.collecting.items import Collected


@dataclass(frozen=True)
class Successor:
    """A new commander, or one of the side's own, who then has both commands."""

    id: str
    name: str | None = None
    email: str | None = None


@dataclass(frozen=True)
class Replaced:
    campaign: Campaign
    """As it stands afterwards."""
    successor: Holder
    had_orders: bool
    orders_stand: bool
    collected: Collected
    """What was waiting, and was taken in first."""
    warnings: list[Problem]


def replace_commander(
    campaign: Campaign, side: str, old: str, successor: Successor, now: datetime
) -> Replaced:
    """The side's link changes too, since the old commander has read its key."""
    campaign.refuse_uncommitted()
    listed = {part.casefold(): part for part in campaign.written.settings.sides[side].commanders}
    leaving = holders(campaign)[f"{side}/{commander(campaign, side, old)}"]
    new = listed.get(successor.id.casefold(), successor.id)
    heir, is_newcomer = f"{side}/{new}", new not in listed.values()
    if new == leaving.part:
        message = f"{new} has this command already"
        raise refusal(message, Step.OTHER_ID_OR_NEW_KEY(leaving.id))
    if is_newcomer and new.casefold() in ids_ever(campaign, side):
        message = f"{side} has had a commander {new}, whose private messages go with that id"
        raise refusal(message, f"give another, such as {unused_id(campaign, side, new)}")
    relisted = _relisted(campaign, leaving, new, successor)
    before = before_rekeying(campaign, now)
    campaign = before.campaign
    stand = orders_must_stand(campaign, now)
    aside = left_to(campaign, leaving, new) if stand else set_aside(campaign, leaving)
    changes = {
        **relisted,
        **readdressed(campaign, lambda name: [heir if name == leaving.id else name]),
        **rekeyed(campaign, [leaving.id, *[heir] * is_newcomer]),
        **aside,
    }
    campaign.commit(changes, f"hand the command of {leaving.id} to {new}")
    after, had_orders = Campaign(campaign.repository, campaign.name), aside or campaign.pending
    return Replaced(
        after, holders(after)[heir], bool(had_orders), stand, before.collected, before.warnings
    )


def unused_id(campaign: Campaign, side: str, *wishes: str) -> str:
    """The first that nobody on the side has ever had, or else the last with a number."""
    used, numbered = ids_ever(campaign, side), (f"{wishes[-1][:36]}-{n}" for n in count(2))
    return next(part for part in chain(wishes, numbered) if part.casefold() not in used)


def _relisted(campaign: Campaign, leaving: Holder, new: str, successor: Successor) -> Changes:
    side, path = leaving.audience, campaign.folder.path("campaign.yaml")
    before = campaign.written.settings.sides[side].commanders

    def change(data: Any) -> None:
        commanders = _at(_at(data["sides"], side), "commanders")
        old = next(key for key in commanders if str(key) == leaving.part)
        if new in before:
            gone = before[str(leaving.part)]
            del commanders[old]
            key, more = next(key for key in commanders if str(key) == new), gone.units
        else:
            rename_key(commanders, old, new)
            key, more = new, ()
        given = {"name": successor.name, "email": successor.email}
        entry = commanders[key]
        if isinstance(entry, list):
            if not (any(given.values()) or leaving.overall):
                return entry.extend(more)
            entry = commanders[key] = {"units": entry}
        for word, value in given.items():
            if value:
                entry[word] = value
            elif new not in before:
                entry.pop(word, None)
        if more:
            entry.setdefault("units", []).extend(more)
        if leaving.overall:
            entry["overall"] = True
        return None

    text = edited(_text(campaign, path), change)
    try:
        parse_document(text, path).read(type(campaign.written.settings))
    except Refused as refused:  # the line would be of a file that was never written
        raise refusal(refused.problems[0].message, refused.problems[0].fix) from None
    return {path: text}


def _at(mapping: Any, name: str) -> Any:
    return next(value for key, value in mapping.items() if str(key) == name)


def _text(campaign: Campaign, path: str) -> str:
    return decode(campaign.folder.read(path), path)
